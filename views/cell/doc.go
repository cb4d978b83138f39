// Package cell draws a notebook's cells around their results.
package cell
