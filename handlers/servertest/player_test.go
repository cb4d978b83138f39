package servertest

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func (a *app) stepsOf(run store.Run) (steps []solver.Step) {
	a.tb.Helper()
	for step, err := range a.Store.Steps(a.tb.Context(), run, 1, run.Steps) {
		if err != nil {
			a.tb.Fatal(err)
		}
		steps = append(steps, step)
	}
	return steps
}

func at(run store.Run, step int64, more string) string {
	return fmt.Sprintf("/runs/%s?step=%d&%s", run.ID, step, more)
}

func TestEveryStepHasAPageWithItsSentence(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for _, ask := range []object{
		{"puzzle": hardPuzzle, "method": "intuitive"}, {"puzzle": chainPuzzle}, {"puzzle": severalSolutions}, {"puzzle": "531" + easyPuzzle[3:]},
		{"puzzle": easyPuzzle, "method": "backtrack-fewest"}, {"method": "queens", "n": 4}, {"method": "queens", "n": 2},
	} {
		run := a.finish(ask)
		for _, step := range a.stepsOf(run) {
			shown := a.GET(at(run, step.N, ""))
			shown.words().want(http.StatusOK, step.Text)
			if step.Technique != "" {
				shown.want(http.StatusOK, `href="/lessons/`+step.Technique+`"`)
			}
			for link := range step.Evidence.Links {
				a.GET(at(run, step.N, fmt.Sprint("link=", link+1))).want(http.StatusOK)
			}
		}
		for _, p := range player.Panels {
			for _, step := range []int64{0, run.Steps / 2, run.Steps} {
				a.GET(at(run, step, "cell=r1c1&panel="+p.Name)).want(http.StatusOK)
			}
		}
		a.GET("/runs/"+run.ID+"?step=-1").want(http.StatusBadRequest, "must be the number of a step, from 0")
	}
}

func TestAnotherMoveSavesABranch(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"puzzle": hardPuzzle})
	frame, _ := a.Store.Frame(t.Context(), run, 5)
	moves, _ := solver.Find(frame.Before, "pointing")
	a.GET(at(run, 5, "panel=else&instead=pointing.1")).words().want(http.StatusOK, moves[0].Text)
	branch := a.ledTo(a.postForm("/runs/"+run.ID+"/branch", url.Values{"step": {"5"}, "instead": {"pointing.1"}}))
	if branch.Start != frame.Before || a.stepsOf(branch)[0].Text != moves[0].Text || branch.Solution != run.Solution || branch.Parent.Run != run.ID {
		t.Errorf("the branch is %+v", branch)
	}
	a.postForm("/runs/"+run.ID+"/branch", url.Values{"step": {"5"}, "instead": {"pointing.99"}}).want(http.StatusBadRequest)
}

func TestWhyNotNamesTheGivenOrTheStep(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"puzzle": hardPuzzle})
	a.GET(at(run, 0, "panel=why&cell=r1c1")).words().want(http.StatusOK, "The given 7 at r1c2 is in the same row.", "Still possible.")
	a.GET(at(run, 0, "panel=why&cell=r0c1")).words().want(http.StatusOK, "is not a cell")
	steps := a.stepsOf(run)
	step := steps[slices.IndexFunc(steps, func(s solver.Step) bool { return s.Technique == "x-wing" })]
	why := "panel=why&cell=" + step.Eliminate[0].Cell().String()
	a.GET(at(run, run.Steps, why)).words().want(http.StatusOK, fmt.Sprintf("Step %d, X-Wing", step.N), step.Text)
	a.GET(at(run, step.N-1, why)).words().lacks(step.Text)
}

// The search guesses 1 at r1c3 and 2 at r1c4, and in time takes both back.
func TestWhyNotInASearchNamesTheGuessInTheWay(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"puzzle": easyPuzzle, "method": "backtrack"})
	a.GET(at(run, 0, "panel=why&cell=r1c3")).words().want(http.StatusOK, "1Still possible.", "The given 3 at r1c2 is in the same row.")
	a.GET(at(run, 2, "panel=why&cell=r2c2")).words().want(http.StatusOK, "The given 1 at r2c4 is in the same row.", "2Still possible.")
	a.GET(at(run, 2, "panel=why&cell=r1c7")).words().want(http.StatusOK, "Step 1, Guess", "It guessed 1 at r1c3, in the same row.", "4Still possible.")
	a.GET(at(run, 2, "panel=why&cell=r1c4")).words().want(http.StatusOK, "It guessed 2 here.").lacks("Still possible.")
	steps := a.stepsOf(run)
	undone := steps[slices.IndexFunc(steps, func(s solver.Step) bool { return slices.Contains(s.Remove, steps[0].Place[0]) })]
	a.GET(at(run, undone.N, "panel=why&cell=r1c3")).words().want(http.StatusOK,
		fmt.Sprintf("Step %s, Backtrack", views.Number(undone.N)), "It took back the 1 that step 1 guessed here", "2Still possible.")
	a.GET(at(run, undone.N, "panel=why&cell=r1c7")).words().want(http.StatusOK, "1Still possible.")
	a.GET(at(run, 2, "panel=why")).want(http.StatusOK, `data-pick="why"`)
	a.GET(at(run, 2, "panel=steps")).want(http.StatusOK, `data-pick="heat"`)
}

// Each jump is held against a walk through all the steps, across several chunks.
func TestJumpsLandWhereAWalkWould(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"method": "queens", "n": 10})
	steps := append([]solver.Step{{}}, a.stepsOf(run)...)
	depths := make([]int, len(steps))
	for n := 1; n < len(steps); n++ {
		depths[n] = depths[n-1] + len(steps[n].Place) - len(steps[n].Remove)
	}
	for _, from := range []int{1, 2, 3, 77, 16383, 16384, 40001, len(steps) - 2} {
		first := func(otherwise int, wanted func(n int) bool) int {
			for n := from + 1; n < len(steps); n++ {
				if wanted(n) {
					return n
				}
			}
			return otherwise
		}
		want := map[string]int{
			"backtrack": first(from, func(n int) bool { return steps[n].Kind == solver.KindBacktrack }),
			"solution":  first(from, func(n int) bool { return steps[n].Kind == solver.KindSolution }),
			"change&cell=r2c1": first(from, func(n int) bool {
				return slices.ContainsFunc(slices.Concat(steps[n].Place, steps[n].Remove), func(m solver.Mark) bool { return m.Row == 2 })
			}),
		}
		if steps[from].Kind == solver.KindGuess {
			want["over"] = first(len(steps)-1, func(n int) bool { return depths[n] < depths[from] })
			want["out"] = first(len(steps)-1, func(n int) bool { return depths[n] < depths[from]-1 })
		}
		for jump, n := range want {
			a.GET(at(run, int64(from), "jump="+jump)).want(http.StatusOK, fmt.Sprintf(`data-step="%d"`, n))
		}
	}
}

func TestTheGalleryLinksEverySolutionToItsStep(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"method": "queens", "n": 8})
	found := 0
	for _, step := range a.stepsOf(run) {
		if step.Kind == solver.KindSolution {
			a.GET(at(run, 0, fmt.Sprint("panel=solutions&page=", found/player.GalleryPageSize+1))).want(http.StatusOK, fmt.Sprintf(`step=%d"`, step.N))
			found++
		}
	}
	if found != 92 {
		t.Errorf("found %d solutions", found)
	}
	a.postForm("/queens", url.Values{"n": {"4.5"}}).want(http.StatusBadRequest, "1 to 32", `value="4.5"`)
}

func TestMethodsAreComparedOnOneClock(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	form := url.Values{"puzzle": {easyPuzzle}, "methods": {"backtrack", "backtrack-lists", "backtrack-fewest"}}
	location := a.postForm("/compare", form).location()
	for id := range strings.SplitSeq(strings.TrimPrefix(location, "/compare?runs="), ",") {
		a.finished(id)
	}
	a.GET(location+"&step=100").want(http.StatusOK, `data-step="100"`, `data-last="8366"`, "2,330", "308")
	form["methods"] = form["methods"][:1]
	a.postForm("/compare", form).want(http.StatusBadRequest, "2 to 4", easyPuzzle)
}
