package stuck

import (
	"errors"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/views"
	stuckview "github.com/pencilmark/pencilmark/views/stuck"
)

// answerFor says what a game that started from the sheet would say first.
func answerFor(s *stuckview.Sheet) stuckview.Answer {
	if s.IsEmpty() {
		return stuckview.Welcome
	}
	solutions := solver.Solve(s.Givens)
	if solutions.Count == 0 {
		clash, _ := errors.AsType[*solver.InputError](s.Givens.Validate())
		return stuckview.Unsolvable(clash, coach.Mends(s.Givens))
	}
	start, notes := startOf(s)
	several := solutions.Count > 1 && solver.SolvePuzzle(start).Count != 1
	advice := coach.NewLog(s.Givens, coach.Opening(start, notes), nil).Advise(0)
	answer := stuckview.Solved
	switch {
	case len(advice.Mistakes) > 0:
		answer = stuckview.Mistaken(advice.Mistakes, several)
		if slices.ContainsFunc(advice.Mistakes, func(m coach.Claim) bool { return slices.Contains(s.Doubtful, m.Cell().Mark(0)) }) {
			answer.Title += ", or the picture was misread"
		}
	case !coach.Complete(s.Grid):
		answer = stuckview.Hint(advice)
	}
	if several {
		verdict, _ := views.Verdict(s.Givens, solutions)
		answer.Warning = verdict + " A given may be missing, or shown as your own."
	} else if len(advice.Mistakes) == 0 && s.Grid != s.Givens && answer.Playable {
		answer.Remarks = append(answer.Remarks, "All of your digits are right.")
	}
	if notes != s.Notes {
		answer.Remarks = append(answer.Remarks, "Some empty cells have no marks, so yours count as notes, and rule nothing out.")
	}
	return answer
}
