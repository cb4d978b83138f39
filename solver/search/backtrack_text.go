package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

func (sc *scene) backtrackText() string {
	opening, finding := fmt.Sprintf("The first empty cell is %s.", sc.name()), "No digit fits"
	if sc.Resumed {
		opening, finding = sc.back(), "No digit is left to try"
	}
	if sc.Kind != trace.Guess {
		return sentences(opening, sc.clashes(), sc.retreat(finding))
	}
	return sentences(opening, sc.clashes(), fmt.Sprintf("Nothing in its row, column or box rules out %s, so guess %[1]s.", sc.Place[0].Digit))
}

// clashes writes "Its row already has 1 (r1c3) and 3 (r1c2); its box has 2 (r2c5)."
func (sc *scene) clashes() string {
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
			text += fmt.Sprintf(form, [...]string{"row", "column", "box"}[i], prose.And(slices.Values(digits)))
			form = "; its %s has %s"
		}
	}
	if text == "" {
		return ""
	}
	return text + "."
}

func (sc *scene) queensText() string {
	opening, finding := prose.Capital(sc.name())+" needs a queen.", "The row has no safe square"
	if sc.Resumed {
		opening, finding = sc.back(), "The row has no square left to try"
	}
	if sc.Kind != trace.Guess {
		return sentences(opening, sc.attacks(), sc.retreat(finding))
	}
	return sentences(opening, sc.attacks(), fmt.Sprintf("No queen attacks %s, so try one there.", sc.Place[0]))
}

// attacks writes "The queen at r1c1 attacks r2c1 down its column and r2c2 along
// a diagonal." The rejected squares of one step always stand side by side.
func (sc *scene) attacks() string {
	sights := sc.Evidence.Sights
	if len(sights) == 0 {
		return ""
	}
	inColumn := func(s trace.Sight) bool { return s.From.Col == s.To.Col }
	if len(sights) > maxNamed {
		columns := 0
		for _, s := range sights {
			if inColumn(s) {
				columns++
			}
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
