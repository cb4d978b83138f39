// Package worksheet draws puzzles and exercises for paper.
package worksheet
