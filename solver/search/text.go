package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// maxNamed keeps a sentence short: about here it counts squares instead of naming them.
const maxNamed = 3

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " ")
}

func (s *State) fullBoardText(step trace.Step) string {
	switch {
	case step.Kind == trace.Backtrack:
		return fmt.Sprintf("That solution is counted. To look for more, take back the queen at %s.", step.Remove[0])
	case !s.isQueens && s.depth == 0:
		return "Every cell is a given and no digit clashes, so the puzzle is already solved."
	case !s.isQueens:
		return "Every cell is filled and no digit clashes, so the guesses still standing make a solution."
	case s.ended:
		return "Every row has a queen and no queen attacks another. This is the first solution, so the search stops."
	}
	return fmt.Sprintf("Every row has a queen and no queen attacks another: this is solution %d.", s.counts.Solutions)
}

func (sc scene) sudokuText(method trace.Method, passed []sudoku.Mark) string {
	var opening, finding string
	switch {
	case sc.resumed:
		opening = fmt.Sprintf("Back at %s, where %s led to a dead end.", sc.square, sc.previous.Digit)
	case method == trace.Recursive:
		opening = fmt.Sprintf("The first empty cell is %s.", sc.square)
	case method == trace.BacktrackLists:
		opening = fmt.Sprintf("The next empty cell down the columns is %s.", sc.square)
	default:
		opening = fmt.Sprintf("No empty cell has fewer candidates than %s.", sc.square)
	}
	switch {
	case sc.Kind == trace.Guess:
		return sentences(opening, sc.clashes(), sc.sudokuGuess(method))
	case method == trace.Recursive && sc.resumed:
		finding = "No digit is left to try"
	case method == trace.Recursive:
		finding = "No digit fits"
	case sc.resumed:
		finding = "Its list is used up"
	default:
		finding = "Its list is empty"
	}
	return sentences(opening, sc.clashes(), finding+sc.sudokuRetreat(passed))
}

func (sc scene) sudokuGuess(method trace.Method) string {
	digit := sc.Place[0].Digit
	switch {
	case method == trace.Recursive:
		return fmt.Sprintf("Nothing in its row, column or box rules out %s, so guess %s.", digit, digit)
	case sc.resumed && sc.remaining == 0:
		return fmt.Sprintf("Guess %s, the last digit on its list.", digit)
	case sc.resumed:
		return fmt.Sprintf("Guess %s, the next digit on its list, which leaves %s.", digit, prose.And(sudoku.Digits(sc.remaining).All()))
	case sc.remaining == 0:
		return fmt.Sprintf("Its list holds only %s, so guess %s.", digit, digit)
	}
	return fmt.Sprintf("Its list is %s: guess the smallest, %s.", prose.And(sudoku.Digits(sc.fitting).All()), digit)
}

func (sc scene) sudokuRetreat(passed []sudoku.Mark) string {
	if sc.Kind == trace.Exhausted {
		return ", and there is no guess to take back: the puzzle has no solution."
	}
	flight := ""
	if len(passed) >= maxNamed {
		flight = fmt.Sprintf("fly back past %d givens and ", len(passed))
	} else if len(passed) > 0 {
		flight = fmt.Sprintf("fly back past the %s at %s and ", prose.Plural(len(passed), "given", "givens"), prose.And(slices.Values(passed)))
	}
	return fmt.Sprintf(", so %stake back the latest guess, %s at %s.", flight, sc.Remove[0].Digit, sc.Remove[0])
}

// clashes writes "Its row already has 1 (r1c3) and 3 (r1c2); its box has 2 (r2c5)."
func (sc scene) clashes() string {
	var byHouse [3][]string
	for _, sight := range sc.Evidence.Sights {
		house := 2
		if sight.From.Row == sight.To.Row {
			house = 0
		} else if sight.From.Col == sight.To.Col {
			house = 1
		}
		byHouse[house] = append(byHouse[house], fmt.Sprintf("%s (%s)", sight.From.Digit, sight.From))
	}
	text, form := "", "Its %s already has %s"
	for i, digits := range byHouse {
		if digits != nil {
			text += fmt.Sprintf(form, sc.square.Cell().Houses()[i].Shape(), prose.And(slices.Values(digits)))
			form = "; its %s has %s"
		}
	}
	if text == "" {
		return ""
	}
	return text + "."
}

func (sc scene) queensText(n int) string {
	row := sc.square.Row
	opening := fmt.Sprintf("Row %d needs a queen.", row)
	if sc.resumed {
		opening = fmt.Sprintf("Back in row %d, everything that follows from %s has been tried.", row, sc.previous)
	}
	var ending string
	switch {
	case sc.Kind == trace.Guess:
		ending = fmt.Sprintf("No queen attacks %s, so try one there.", sc.Place[0])
	case sc.Kind == trace.Backtrack && sc.resumed:
		ending = fmt.Sprintf("The row has no square left to try, so take back the queen at %s.", sc.Remove[0])
	case sc.Kind == trace.Backtrack:
		ending = fmt.Sprintf("The row has no safe square, so take back the queen at %s.", sc.Remove[0])
	case sc.solutions == 0:
		ending = fmt.Sprintf("Nothing is left to try: there is no solution for %d queens.", n)
	default:
		ending = fmt.Sprintf("Nothing is left to try: the search found %d %s, and there are no others.",
			sc.solutions, prose.Plural(int(min(sc.solutions, 2)), "solution", "solutions"))
	}
	return sentences(opening, sc.attacks(), ending)
}

// attacks writes "The queen at r1c1 attacks r2c1 down its column and r2c2 along
// a diagonal." The rejected squares of one step always stand side by side.
func (sc scene) attacks() string {
	sights := sc.Evidence.Sights
	if len(sights) == 0 {
		return ""
	}
	inColumn := func(s trace.Sight) bool { return s.From.Col == s.To.Col }
	if len(sights) > maxNamed {
		columns := 0
		for _, s := range sights {
			columns += int(flag(inColumn(s)))
		}
		how := fmt.Sprintf("%d down a column and %d along a diagonal", columns, len(sights)-columns)
		switch columns {
		case 0:
			how = "each along a diagonal"
		case len(sights):
			how = "each down a column"
		}
		return fmt.Sprintf("Queens above attack all %d squares from %s to %s, %s.", len(sights), sights[0].To, sights[len(sights)-1].To, how)
	}
	var queens []sudoku.Mark
	attacked := map[sudoku.Mark][]string{}
	for _, s := range sights {
		if attacked[s.From] == nil {
			queens = append(queens, s.From)
		}
		line := "along a diagonal"
		if inColumn(s) {
			line = "down its column"
		}
		attacked[s.From] = append(attacked[s.From], s.To.String()+" "+line)
	}
	clauses := make([]string, len(queens))
	for i, queen := range queens {
		clauses[i] = fmt.Sprintf("%s attacks %s", queen, prose.And(slices.Values(attacked[queen])))
	}
	return "The queen at " + strings.Join(clauses, "; ") + "."
}
