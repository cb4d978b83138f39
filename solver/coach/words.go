package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/prose"
)

// describe says what a move did, without judging it.
func describe(before, move Move) solver.Step {
	step := solver.Step{N: move.N, Kind: solver.Kind(move.Action)}
	for c := range solver.CellCount {
		if was, is := before.Grid[c], move.Grid[c]; was != is {
			if was != 0 {
				step.Remove = append(step.Remove, c.Mark(was))
			}
			if is != 0 {
				step.Place = append(step.Place, c.Mark(is))
			}
		}
	}
	added, removed := gained(&before.Marks, &move.Marks), gained(&move.Marks, &before.Marks)
	noted, unnoted := gained(&before.Notes, &move.Notes), gained(&move.Notes, &before.Notes)
	switch {
	case move.Action == Bookmark:
		step.Text = "You set a bookmark."
	case move.goesBack():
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
	case len(noted) > 0:
		step.Text = "You noted " + marksWords(noted, "in", "digits") + "."
	case len(unnoted) > 0:
		step.Text = "You erased your note of " + marksWords(unnoted, "in", "digits") + "."
	case len(added) > 0:
		step.Text = "You pencilled " + marksWords(added, "in", "marks") + "."
	case len(removed) > 0:
		step.Text = "You struck " + marksWords(removed, "from", "marks") + "."
	default:
		step.Text = "This move changed nothing."
	}
	return step
}

// gained returns the small digits that are written after a move and were not before it.
func gained(before, after *Pencilling) (marks []solver.Mark) {
	for c := range solver.CellCount {
		for d := range (after[c] &^ before[c]).All() {
			marks = append(marks, c.Mark(d))
		}
	}
	return marks
}

// marksWords writes "4 in r1c3 and r1c5", or "4 and 7 in r1c3", or counts what is too much to list.
func marksWords(marks []solver.Mark, preposition, plural string) string {
	var digits solver.Digits
	var cells []string
	for i, m := range marks {
		digits = digits.With(m.Digit)
		if i == 0 || m.Cell() != marks[i-1].Cell() {
			cells = append(cells, m.String())
		}
	}
	if len(cells) > 6 || len(cells) > 1 && digits.Len() > 1 {
		return fmt.Sprintf("%d %s %s %d cells", len(marks), plural, preposition, len(cells))
	}
	return fmt.Sprintf("%s %s %s", prose.And(digits.All()), preposition, prose.And(slices.Values(cells)))
}

// forcedWords lists what a few steps do, and counts more than a few.
func forcedWords(steps []solver.Step) string {
	if len(steps) > 4 {
		return fmt.Sprintf("%d steps", len(steps))
	}
	var changes []string
	for _, step := range steps {
		if len(step.Place) > 0 {
			changes = append(changes, marksWords(step.Place, "into", "digits"))
		} else {
			changes = append(changes, marksWords(step.Eliminate, "out of", "candidates"))
		}
	}
	return strings.Join(changes, ", then ")
}
