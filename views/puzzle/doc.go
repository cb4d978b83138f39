// Package puzzle draws the library of puzzles, and imports.
package puzzle
