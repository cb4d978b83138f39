package servertest

import (
	"net/http"
	"testing"
)

func TestAWorksheetTellsOfEveryBadCellThatItLeavesOut(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for _, kind := range []string{"exercise", "quiz", "try"} {
		n := a.postNotebook("# Homework\n\n```" + kind + " n=99\n```\n")
		a.GET("/worksheets?notebook="+n.ID).want(http.StatusOK, "An exercise is left out. Line 3")
	}
}
