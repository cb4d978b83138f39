package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// scene is a step that needs its sentence, with the state after it.
type scene struct {
	trace.Scene
	state    *State
	rules    *problem.Rules
	isQueens bool
}

// maxNamed keeps a sentence short: about here it counts squares instead of naming them.
const maxNamed = 3

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " ")
}

// text words the steps that are alike in every method, and leaves to the
// method those that have an item in hand.
func (sc *scene) text() string {
	switch {
	case sc.state.info.Watched || sc.Free || sc.Kind == trace.Erased || sc.Kind == trace.Stuck:
		return sc.watchedText()
	case sc.HasItem:
		return sc.state.info.tell(sc)
	case sc.Kind == trace.Deduction:
		sc.Technique = sc.inferenceTechnique()
		return sentences("Before the first guess, "+sc.inferred(sc.Removals)+".", sc.emptied())
	case sc.Kind == trace.Backtrack:
		return fmt.Sprintf("That solution is counted. To look for more, take back the queen at %s.", sc.Remove[0])
	case sc.Kind == trace.Exhausted:
		return "Nothing is left to try."
	case !sc.isQueens && sc.state.Depth() == 0:
		return "Every cell is a given and no digit clashes, so the puzzle is already solved."
	case !sc.isQueens:
		return "Every cell is filled and no digit clashes, so the guesses still standing make a solution."
	case sc.state.Ended():
		return "Every row has a queen and no queen attacks another. This is the first solution, so the search stops."
	}
	return fmt.Sprintf("Every row has a queen and no queen attacks another: this is solution %d.", sc.state.Counts().Solutions)
}

// name names the item in hand.
func (sc *scene) name() string { return sc.rules.ItemName(sc.Item) }

// back opens the sentence of an item that has had a guess before.
func (sc *scene) back() string {
	if sc.isQueens {
		return fmt.Sprintf("Back in %s, everything that follows from %s has been tried.", sc.name(), sc.Previous)
	}
	if !sc.rules.IsVariable(sc.Item) {
		return fmt.Sprintf("Back at the item “%s”, where %s led to a dead end.", sc.name(), sc.Previous)
	}
	return fmt.Sprintf("Back at %s, where %s led to a dead end.", sc.name(), sc.Previous.Digit)
}

// retreat ends the sentence of an item that is given up.
func (sc *scene) retreat(finding string) string {
	solutions := sc.state.Counts().Solutions
	switch {
	case sc.Kind == trace.Backtrack && sc.isQueens:
		return fmt.Sprintf("%s, so take back the queen at %s.", finding, sc.Remove[0])
	case sc.Kind == trace.Backtrack:
		return fmt.Sprintf("%s, so %stake back the latest guess, %s.", finding, sc.flight(), placed(sc.Remove[0]))
	case !sc.isQueens:
		return finding + ", and there is no guess to take back: the puzzle has no solution."
	case solutions == 0:
		return fmt.Sprintf("Nothing is left to try: there is no solution for %d queens.", sc.rules.Size)
	}
	return fmt.Sprintf("Nothing is left to try: the search found %s, and there are no others.", counted(int(solutions), "solution"))
}

// placed writes "5 at r1c3", or "the queen at r1c3".
func placed(m sudoku.Mark) string {
	if m.Digit == 0 {
		return fmt.Sprint("the queen at ", m)
	}
	return fmt.Sprintf("%s at %s", m.Digit, m)
}

// counted writes "1 value" or "3 values".
func counted(n int, noun string) string { return fmt.Sprint(n, " ", prose.Plural(n, noun, noun+"s")) }
