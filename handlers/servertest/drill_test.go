package servertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/lesson"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
)

func drillQuestion(tb testing.TB, name string, n uint64) exercise.Question {
	tb.Helper()
	drill, _ := exercise.DrillNamed(name)
	q, err := drill.Question(n)
	if err != nil {
		tb.Fatal(err)
	}
	return q
}

func TestEveryDrillIsListedAndServed(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	list := a.GET("/drills")
	for _, drill := range exercise.Drills() {
		list.want(http.StatusOK, `href="/drills/`+drill.Name+`"`)
		a.GET(a.GET("/drills/"+drill.Name).location()).want(http.StatusOK, `value="`+drill.Name+".")
	}
	a.GET("/drills/y-wing?n=999999999").want(http.StatusOK, `href="/drills/xy-wing?n=0"`)
	a.GET("/drills/x-wing?n=1000000000").want(http.StatusBadRequest, "999,999,999")
	a.GET("/drills/swordfsh").want(http.StatusNotFound, "swordfish")
}

func TestAMissedTechniqueComesBackUntilANewPositionIsRight(t *testing.T) {
	t.Parallel()
	owner := person{app: newApp(t)}
	first, move := owner.sitAt("/drills/death-blossom?n=1"), drillQuestion(t, "death-blossom", 1).Moves()[0]
	slip := move
	slip.Digit = solver.SolvePosition(drillQuestion(t, "death-blossom", 1).Position).First[move.Cell()]
	first.make(slip).says("That candidate must stay")
	first.make(move).says("Right.").want(http.StatusOK, `href="/drills/death-blossom?n=2"`)
	owner.GET("/lessons").want(http.StatusOK, "Worth another try", `href="/drills/death-blossom"`)

	owner.sitAt("/drills/death-blossom?n=2").make(drillQuestion(t, "death-blossom", 2).Moves()[0]).says("Right.")
	first.make(move).says("Right.") // an old slip does not bring it back
	owner.GET("/lessons").want(http.StatusOK).lacks("Worth another try")
	owner.GET("/drills").want(http.StatusOK, ">1 of 2<")
}

func TestAMixedDrillsPageKeepsItsTechniqueUntilItIsFound(t *testing.T) {
	t.Parallel()
	owner := person{app: newApp(t)}
	for n := range uint64(10) {
		path, q := lesson.DrillPath("mixed-all", int64(n)), drillQuestion(t, "mixed-all", n)
		technique, _ := solver.LookupTechnique(q.Answers[0].Technique)
		s := owner.sitAt(path)
		for _, page := range []reply{owner.GET(path), s.press("hint")} {
			page.Body, _, _ = strings.Cut(page.Body, "In this drill:") // the same for every position
			page.want(http.StatusOK, `value="place"`, `value="strike"`).lacks(technique.Title).lacks(`"` + technique.Name).lacks("/" + technique.Name)
		}
		s.make(q.Moves()[0]).says("Right, by").want(http.StatusOK, `href="/lessons/`+technique.Name+`"`)
	}
}
