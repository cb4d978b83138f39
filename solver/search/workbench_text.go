package search

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// maxListed is the largest set of values that a sentence spells out.
const maxListed = 9

func (sc *scene) workbenchText(s Switches) string {
	switch {
	case sc.Kind == trace.Guess:
		return sentences(sc.workbenchOpening(s), sc.workbenchGuess(s), sc.consequences(), sc.emptied())
	case sc.Resumed:
		return sentences(sc.back(), sc.retreat("Every value in its domain has been tried"))
	case s.Inference == "":
		return sentences(sc.workbenchOpening(s), sc.retreat("Its domain is empty"))
	}
	finding := fmt.Sprintf("The domain of %s is empty", sc.name())
	if !sc.rules.IsVariable(sc.Item) {
		finding = "No place is left for " + sc.name()
		if sc.isQueens {
			finding = "No square is left for a queen in " + sc.name()
		}
	}
	if sc.isQueens && sc.Kind == trace.Exhausted {
		return sentences(finding+".", sc.retreat(finding))
	}
	return sc.retreat(finding)
}

func (sc *scene) workbenchOpening(s Switches) string {
	variable := "cell"
	if sc.isQueens {
		variable = "row"
	}
	switch {
	case sc.Resumed:
		return sc.back()
	case s.Variable == Fewest:
		return fmt.Sprintf("No empty %s has a smaller domain than %s.", variable, sc.name())
	}
	return fmt.Sprintf("The first empty %s is %s.", variable, sc.name())
}

func (sc *scene) workbenchGuess(s Switches) string {
	value := problem.Only(sc.rules.Option(sc.Place[0]).Value)
	guess, untried := listed(sc.isQueens, value), listed(sc.isQueens, sc.Left|value)
	domain := "Its domain holds " + untried
	if sc.Resumed {
		domain = "It has yet to try " + untried
	}
	switch {
	case sc.Left == 0 && sc.Resumed:
		return fmt.Sprintf("Guess %s, the last value of its domain.", guess)
	case sc.Left == 0:
		return fmt.Sprintf("Its domain holds only %s, so guess that.", guess)
	case s.Value == LeastConstraining:
		return fmt.Sprintf("%s. None of those rules out fewer of its neighbours' values than %s, so guess that.", domain, guess)
	}
	return fmt.Sprintf("%s: guess the lowest, %s.", domain, guess)
}

// consequences counts what a guess removes from domains.
func (sc *scene) consequences() string {
	clashing, rest := 0, sc.Removals
	for ; len(rest) > 0 && rest[0].Cause == trace.Clash; rest = rest[1:] {
		clashing += rest[0].Values.Len()
	}
	switch {
	case !sc.state.info.Infers:
		return ""
	case clashing == 0 && len(rest) == 0:
		return "No other domain changes."
	case clashing == 0:
		return "Then " + sc.inferred(rest) + "."
	case len(rest) == 0:
		return fmt.Sprintf("That takes %s from its neighbours.", counted(clashing, "value"))
	}
	return fmt.Sprintf("That takes %s from its neighbours, and then %s.", counted(clashing, "value"), sc.inferred(rest))
}

// inferenceTechnique names the deduction before the first guess.
func (sc *scene) inferenceTechnique() string {
	if slices.ContainsFunc(sc.Removals, func(r trace.Removal) bool { return r.Cause == trace.OnlyPlace }) {
		return "propagation"
	}
	return "arc-consistency"
}

func (sc *scene) inferred(removals []trace.Removal) string {
	values := 0
	for _, r := range removals {
		values += r.Values.Len()
	}
	return "inference removes " + counted(values, "value")
}

// emptied names the first domain that the step's removals leave empty.
func (sc *scene) emptied() string {
	for _, r := range sc.Removals {
		if sc.state.Domain(r.Variable) == 0 {
			return fmt.Sprintf("Nothing is left for %s.", sc.rules.Name(r.Variable))
		}
	}
	return ""
}

// listed writes digits as "1, 2 and 4", and the values of queens as "columns 1 and 3".
func listed(isQueens bool, values problem.Values) string {
	switch n := values.Len(); {
	case n > maxListed:
		return counted(n, "column")
	case isQueens:
		return prose.Plural(n, "column ", "columns ") + prose.And(values.All())
	}
	return prose.And(values.All())
}
