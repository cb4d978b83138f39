package board

import "slices"

// notePlaces are where a square's corner notes go, in the order in which they fill: the corners, then the edges.
var notePlaces = []struct{ x, y int }{{8, 15}, {52, 15}, {8, 56}, {52, 56}, {30, 13}, {30, 58}, {6, 35}, {54, 35}, {19, 13}}

// cornerNote is one of a player's notes in its place. Its text is empty if the place is only kept for a script.
type cornerNote struct {
	x, y int
	text string
}

func (s *square) cornerNotes(editable bool) []cornerNote {
	digits := slices.Collect(s.notes.All())
	var notes []cornerNote
	for i, at := range notePlaces {
		if i < len(digits) {
			notes = append(notes, cornerNote{at.x, at.y, digits[i].String()})
		} else if editable {
			notes = append(notes, cornerNote{x: at.x, y: at.y})
		}
	}
	return notes
}
