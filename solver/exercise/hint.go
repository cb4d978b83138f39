package exercise

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/prose"
)

// Grades is the number of hints: where to look, the pattern, and the move.
const Grades = 3

// Hint is some words, and as much of a step as may be drawn with them.
type Hint struct {
	Title string
	Text  string
	Step  solver.Step
}

// Hints returns the hints to the first answer, the gentlest first.
func (q Question) Hints() [Grades]Hint {
	step := q.Answers[0]
	where, pattern := whereToLook(q.Position.Shape(), step), q.pattern(step)
	if q.Method != "" {
		where, pattern = q.predictionHints(step)
	}
	where.Title, pattern.Title = "Where to look", "The pattern"
	return [Grades]Hint{where, pattern, {"The move", step.Text, step}}
}

// patternMarks returns the marks that a step rests on.
func patternMarks(step solver.Step) []solver.Mark {
	var marks []solver.Mark
	for _, g := range step.Evidence.Groups {
		marks = append(marks, g.Marks...)
	}
	return marks
}

// digitsOf returns the digits that a step is about.
func digitsOf(step solver.Step) (digits solver.Digits) {
	for _, m := range slices.Concat(patternMarks(step), step.Place, step.Eliminate) {
		digits = digits.With(m.Digit)
	}
	return digits
}

// aboutOneCell reports whether a step looks along all three houses of its cell.
func aboutOneCell(step solver.Step) bool {
	return step.Technique == "naked-single" || step.Technique == "residual-solution"
}

func whereToLook(shape solver.Shape, step solver.Step) Hint {
	boxOf := func(m solver.Mark) solver.House { return shape.BoxOf(m.Cell()) }
	houses, marks := step.Evidence.Houses, patternMarks(step)
	outside := func(m solver.Mark) bool {
		own := shape.HousesOf(m.Cell())
		return !slices.ContainsFunc(houses, func(h solver.House) bool { return slices.Contains(own[:], h) })
	}
	text := "Look at %s."
	switch digits := digitsOf(step); {
	case aboutOneCell(step):
		houses, text = []solver.House{boxOf(step.Place[0])}, "Look at the empty cells of %s."
	case len(houses) == 0 && len(marks) > 0:
		houses, text = []solver.House{boxOf(marks[0])}, "Part of the pattern lies in %s."
		if digits.Len() == 1 {
			text = "Follow the " + digits.String() + "s. " + text
		}
	case len(houses) == 0:
		houses = []solver.House{boxOf(MovesOf(step)[0].Mark)}
	case len(marks) > 0 && digits.Len() == 1:
		text = "Look at the places for " + digits.String() + " in %s."
	case slices.ContainsFunc(marks, outside):
		text = "Part of the pattern lies in %s."
	}
	var names []string
	for _, h := range houses {
		if !slices.Contains(names, h.String()) {
			names = append(names, h.String())
		}
	}
	return Hint{Text: fmt.Sprintf(text, prose.And(slices.Values(names))), Step: solver.Step{Evidence: solver.Evidence{Houses: houses}}}
}

// pattern shows a step's reasons without its conclusion.
func (q Question) pattern(step solver.Step) Hint {
	shown := solver.Step{Technique: step.Technique, Evidence: step.Evidence}
	marks, move := patternMarks(step), MovesOf(step)[0]
	var text string
	switch {
	case aboutOneCell(step) && q.Marks:
		text, shown.Evidence = fmt.Sprintf("Count the candidates of %s.", move.Mark), outlining(move.Mark)
	case aboutOneCell(step):
		text, shown.Evidence = fmt.Sprintf("Which digit is in none of the row, the column and the box of %s?", move.Mark), outlining(move.Mark)
		shown.Evidence.Houses = step.Evidence.Houses
	case step.Technique == "full-house" || step.Technique == "unique-solution":
		text = fmt.Sprintf("%s is the only gap in %s. Count from 1 to %d: which digit is missing?", move.Mark, step.Evidence.Houses[0], q.Size())
		shown.Evidence.Groups = outlining(move.Mark).Groups
	case len(marks) == 0:
		text = fmt.Sprintf("Follow the %ds. Where can the tinted house still put its %[1]d?", move.Digit)
	case !q.Marks:
		text = fmt.Sprintf("The marked places for %d rule out others, as the lines show. Which house has only one place left for it?", move.Digit)
	case move.Action == Place:
		text = "The pattern is marked" + cellList(marks) + ". Which digit does it force?"
	default:
		text, shown.Evidence.Sights = "The pattern is marked"+cellList(marks)+". Which candidate does it rule out?", nil
	}
	if q.Technique == "" {
		text = "The technique is " + title(step.Technique) + ". " + text
	}
	return Hint{Text: text, Step: shown}
}

func outlining(marks ...solver.Mark) solver.Evidence {
	group := solver.Group{Role: solver.RolePattern}
	for _, m := range marks {
		group.Marks = append(group.Marks, square(m))
	}
	return solver.Evidence{Groups: []solver.Group{group}}
}

// cellList names a pattern's cells, for a reader who cannot see the picture.
func cellList(marks []solver.Mark) string {
	var names []string
	for _, m := range marks {
		names = append(names, m.String())
	}
	slices.Sort(names)
	return ", in " + prose.And(slices.Values(slices.Compact(names)))
}

func (q Question) predictionHints(next solver.Step) (where, pattern Hint) {
	at, ok := q.workplace()
	switch {
	case !ok && q.Method.IsSearch():
		return Hint{Text: "Every row has its queen, but this search wants every solution."},
			Hint{Text: "To look for another, it treats the full board as a dead end. Which guess is the latest?"}
	case !ok:
		at = square(next.Remove[0])
	}
	name, marks := at.String(), []solver.Mark{at}
	if q.IsQueens() {
		name, marks = fmt.Sprint("row ", at.Row), nil
		for col := range q.Queens {
			marks = append(marks, solver.Mark{Row: at.Row, Col: col + 1})
		}
	}
	if house, squares, ok := deadHouse(next); ok && q.Method.IsSearch() {
		name, marks = house, squares
	}
	where = Hint{Text: "Look at " + name + ".", Step: solver.Step{Evidence: outlining(marks...)}}
	pattern.Step = where.Step
	switch {
	case !q.Method.IsSearch() && next.Kind == solver.KindGuess:
		pattern.Text = "No contradiction has appeared, so the method guesses one of the options there."
	case !q.Method.IsSearch():
		pattern.Text = "The board holds a contradiction. Which guess is the latest?"
	case next.Kind == solver.KindGuess && q.Method.Info().Candidates:
		pattern.Text = "The search guesses one of the values in the domain of " + name + "."
	case len(next.Evidence.Houses) > 0:
		pattern.Text = "A digit has no place left to try in " + name + ", so this is a dead end. Which guess is the latest?"
	case next.Kind == solver.KindGuess:
		pattern.Text = "Something that has not been tried still fits in " + name + ". The search takes the first that does."
	default:
		pattern.Text = "Nothing is left to try in " + name + ", so this is a dead end. Which guess is the latest?"
	}
	// What a guess removes from other domains would give it away.
	if info := q.Method.Info(); info.Searches && !info.Infers && !info.Covers {
		pattern.Step.Eliminate, pattern.Step.Evidence.Sights = next.Eliminate, next.Evidence.Sights
	}
	return where, pattern
}

// deadHouse names a backtrack's dead end if that is a house, or a column of
// queens, and not one cell or row.
func deadHouse(step solver.Step) (name string, squares []solver.Mark, ok bool) {
	for _, g := range step.Evidence.Groups {
		switch {
		case g.Role != solver.RoleContradiction || len(g.Marks) < 2 || step.Kind != solver.KindBacktrack:
		case len(step.Evidence.Houses) > 0:
			return step.Evidence.Houses[0].String(), g.Marks, true
		case g.Marks[0].Row != g.Marks[1].Row:
			return fmt.Sprint("column ", g.Marks[0].Col), g.Marks, true
		}
	}
	return "", nil, false
}
