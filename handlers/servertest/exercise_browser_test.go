package servertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/handlers/lesson"
	"github.com/pencilmark/pencilmark/solver/exercise"
)

func TestALessonAndADrillInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	square := func(m exercise.Move) string { return fmt.Sprintf(".exercise .square[data-cell=%s]", m.Mark) }
	said := func(text string) {
		t.Helper()
		tab.WaitText(".exercise:not([aria-busy]) .exercise-say", text)
	}

	tab.Open(a.URL + "/lessons/rules")
	tab.Eval(`document.querySelector(".term").focus()`)
	tab.Keys(kb.Enter)
	tab.WaitText(".definition:popover-open", "A line of cells")
	tab.Keys(kb.Escape)

	move := lessonMove(t, "rules")
	tab.Click(square(move))
	tab.Click(fmt.Sprintf(`.exercise-pad [value="%d"]`, move.Digit%4+1))
	said("clashes with")
	for _, hint := range []string{"Hint 1.", "Hint 2.", "Hint 3."} {
		tab.Click(".exercise [value=hint]")
		said(hint)
	}
	tab.Keys(move.Digit.String()) // the last hint leaves the focus on its cell
	said("Right.")
	tab.Eval(`document.querySelector("#end").scrollIntoView()`)
	tab.WaitText("#end .badge:not([hidden])", "Read")

	tab.Open(a.URL + "/lessons")
	tab.WaitText(".course-next", "1 with hints")
	tab.WaitText(".course-missed", "Unique solution")

	tab.Open(a.URL + lesson.DrillPath("mixed-patterns", 4))
	move = drillQuestion(t, "mixed-patterns", 4).Moves()[0]
	tab.Click(square(move))
	tab.Keys(string(move.Action[0]) + move.Digit.String())
	said("Right, by")
	tab.Keys(kb.Enter)
	tab.WaitText(".drill-head", "1 of 1 right first time")
}
