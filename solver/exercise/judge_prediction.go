package exercise

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// workplace returns the cell, or a square of the row, where the search is about
// to try values. A full board has none.
func (q Question) workplace() (solver.Mark, bool) {
	next := q.Answers[0]
	if len(next.Place) > 0 {
		return square(next.Place[0]), true
	}
	for _, g := range next.Evidence.Groups {
		if g.Role == solver.RoleContradiction && len(g.Marks) > 0 {
			return square(g.Marks[0]), true
		}
	}
	return solver.Mark{}, false
}

// value is what a search tries in turn: a digit, or a queen's column.
func (q Question) value(m solver.Mark) int {
	if q.IsQueens() {
		return m.Col
	}
	return int(m.Digit)
}

func (q Question) whyNotNext(m Move) Verdict {
	if m.Action == TakeBack {
		return q.whyNotBack(m.Mark)
	}
	if info := q.Method.Info(); info.Searches && info.Candidates {
		return q.whyNotByDomains(m)
	}
	// The place comes before a clash, or the reader would try other values in the wrong place.
	if q.elsewhere(m) {
		return q.outOfTurn()
	}
	if v, ok := q.blocked(m); ok {
		return v
	}
	switch {
	case !q.Method.IsSearch() && q.Answers[0].Kind == solver.KindBacktrack:
		return wrong("The board already holds a contradiction, so no further guess can help.")
	case !q.Method.IsSearch():
		return wrong("That guess is possible, but the method guesses where the options are fewest, and another choice has fewer.")
	case q.resumed() && q.value(m.Mark) <= q.value(q.Last.Remove[0]):
		return alreadyTried(m)
	case q.IsQueens():
		return wrong("%s is safe, but the search goes from left to right, and reaches another safe square first.", m.Mark)
	}
	return wrong("%d fits in %s, but the search tries digits in rising order, and reaches a smaller one that fits first.", m.Digit, m.Mark)
}

// whyNotByDomains is for a search that a value may fit and yet be out of: it has
// been inferred away, or the dead end lies in another cell.
func (q Question) whyNotByDomains(m Move) Verdict {
	info := q.Method.Info()
	if v, ok := q.blocked(m); ok {
		return v
	}
	switch {
	case q.Answers[0].Kind == solver.KindBacktrack:
		return wrong("The search is at a dead end, so its next step is not a guess.")
	case slices.Contains(q.Inferred, m.Mark):
		return wrong("No queen attacks %s, but inference has removed it from the domain of row %d.", m.Mark, m.Row)
	case q.resumed() && m.Mark == q.Last.Remove[0]:
		return alreadyTried(m)
	case info.Covers && q.resumed():
		return wrong("After a backtrack, the search tries the next option of the same item, and that is another.")
	case info.Covers:
		return wrong("That clashes with nothing, but this search %s. It tries that item's options in reading order.", info.Order)
	case q.elsewhere(m):
		return q.outOfTurn()
	case info.Ascending:
		return wrong("That is the right %s, but the search takes the lowest untried value of its domain, and that is another.", q.unit())
	}
	return wrong("That is the right %s, but of the untried values of its domain the search takes the lowest of those that rule out the fewest others.", q.unit())
}

// resumed reports whether the search has just taken a guess back.
func (q Question) resumed() bool { return q.Last.Kind == solver.KindBacktrack }

// outOfTurn explains a guess that is [Question.elsewhere].
func (q Question) outOfTurn() Verdict {
	if q.resumed() {
		return wrong("After a backtrack, the search stays in the %s that it has just emptied.", q.unit())
	}
	return wrong("That %s's turn has not come: this search %s.", q.unit(), q.Method.Info().Order)
}

func alreadyTried(m Move) Verdict {
	return wrong("The search has already tried %s, and never tries it again while the earlier guesses stand.", piece(m.Mark))
}

// HasQueen reports whether a row, from 1, has its queen.
func (s Scene) HasQueen(row int) bool { return row <= len(s.Columns) && s.Columns[row-1] != 0 }

// elsewhere reports whether a guess is in an empty cell or row at which the search is not working.
func (q Question) elsewhere(m Move) bool {
	at, ok := q.workplace()
	switch {
	case !ok || !q.Method.IsSearch():
		return false
	case q.IsQueens():
		return m.Row != at.Row && !q.HasQueen(m.Row)
	}
	return square(m.Mark) != at && q.Position.Grid[m.Cell()] == 0
}

func (q Question) unit() string {
	if q.IsQueens() {
		return "row"
	}
	return "cell"
}

// blocked explains a guess that the board itself forbids.
func (q Question) blocked(m Move) (Verdict, bool) {
	if !q.IsQueens() {
		return q.illegal(m)
	}
	if q.HasQueen(m.Row) {
		return wrong("Row %d already has its queen, on r%[1]dc%d.", m.Row, q.Columns[m.Row-1]), true
	}
	for i, col := range q.Columns {
		queen := solver.Mark{Row: i + 1, Col: col}
		line := "column"
		if col == 0 {
			continue
		}
		if down, across := m.Row-queen.Row, m.Col-col; across == down || across == -down {
			line = "diagonal"
		} else if across != 0 {
			continue
		}
		v := wrong("%s is attacked by the queen on %s, along a %s.", m.Mark, queen, line)
		v.Clash = []solver.Sight{{From: queen, To: m.Mark}}
		return v, true
	}
	return Verdict{}, false
}

func (q Question) whyNotBack(at solver.Mark) Verdict {
	switch {
	case !slices.ContainsFunc(q.Guesses, func(g solver.Mark) bool { return square(g) == at }):
		return wrong("No guess stands on %s, so there is nothing to take back there.", at)
	case q.Answers[0].Kind == solver.KindBacktrack:
		return wrong("It is time to go back, but not so far. A backtrack takes back only the latest guess that is still standing.")
	case !q.Method.IsSearch():
		return wrong("The board holds no contradiction yet, so there is no reason to go back.")
	case q.Method.Info().Covers:
		return wrong("This is not a dead end. The search goes back only when its item has no option left to try, and here one is left.")
	}
	return wrong("This is not a dead end. The search goes back only when its %s has nothing left to try, and here something still fits.", q.unit())
}
