// Package run draws the pages around the player: a run, a comparison, History and queens.
package run


