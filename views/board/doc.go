// Package board draws the one board, for Sudoku and for queens, from a position and a step's evidence.
package board
