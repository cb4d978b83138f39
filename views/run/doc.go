// Package run draws the pages around the player: a run, a comparison, the list of runs and queens.
package run
