package coach

import (
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// describe says what a move did, without judging it.
func describe(before, move store.Move) solver.Step {
	step := solver.Step{N: move.N, Kind: solver.Kind(move.Action)}
	var added, removed []solver.Mark
	for c := range solver.CellCount {
		if was, is := before.Grid[c], move.Grid[c]; was != is {
			if was != 0 {
				step.Remove = append(step.Remove, c.Mark(was))
			}
			if is != 0 {
				step.Place = append(step.Place, c.Mark(is))
			}
		}
		for d := range (before.Marks[c] ^ move.Marks[c]).All() {
			if move.Marks[c].Has(d) {
				added = append(added, c.Mark(d))
			} else {
				removed = append(removed, c.Mark(d))
			}
		}
	}
	switch {
	case move.Action == Bookmark:
		step.Text = "You set a bookmark."
	case goesBack(move):
		verb := map[string]string{Undo: "undid a move, which brings back", Redo: "redid a move, which brings back", Rewind: "went back to"}[move.Action]
		step.Text = fmt.Sprintf("You %s the board of move %d.", verb, move.To)
		if move.To == 0 {
			step.Text = fmt.Sprintf("You %s the starting board.", verb)
		}
	case len(step.Place) > 0:
		step.Text = "You put " + marksWords(step.Place, "in", "digits") + "."
	case len(step.Remove) > 0:
		step.Text = "You erased " + marksWords(step.Remove, "from", "digits") + "."
	case len(removed) > 0 && move.Action == Erase:
		step.Text = "You erased " + marksWords(removed, "from", "marks") + "."
	case len(added) > 0:
		step.Text = "You pencilled " + marksWords(added, "in", "marks") + "."
	case len(removed) > 0:
		step.Text = "You struck " + marksWords(removed, "from", "marks") + "."
	default:
		step.Text = "This move changed nothing."
	}
	return step
}

// marksWords writes "4 in r1c3 and r1c5", or "4 and 7 in r1c3", or counts what is too much to list.
func marksWords(marks []solver.Mark, preposition, plural string) string {
	var digits solver.Digits
	var cells []string
	for i, m := range marks {
		if digits = digits.With(m.Digit); i == 0 || m.Cell() != marks[i-1].Cell() {
			cells = append(cells, m.String())
		}
	}
	if len(cells) > 6 || len(cells) > 1 && digits.Len() > 1 {
		return fmt.Sprintf("%d %s %s %d cells", len(marks), plural, preposition, len(cells))
	}
	return fmt.Sprintf("%s %s %s", views.List(strings.Split(digits.String(), "")), preposition, views.List(cells))
}

// forcedWords lists what a few steps do, and counts more than a few.
func forcedWords(steps []solver.Step) string {
	if len(steps) > 4 {
		return views.Count(len(steps), "step", "steps")
	}
	var changes []string
	for _, step := range steps {
		changes = append(changes, views.StepChange(step))
	}
	return strings.Join(changes, ", then ")
}
