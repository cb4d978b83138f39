package servertest

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

const sparseImpossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

// withBlanks clears cells, counted from 0.
func withBlanks(grid string, cells ...int) string {
	text := []byte(grid)
	for _, c := range cells {
		text[c] = '.'
	}
	return string(text)
}

// severalSolutions lacks a rectangle of 1s and 3s, which can be filled either way.
var severalSolutions = withBlanks(easySolution, 32, 35, 41, 44)

func TestARunHasTheFieldsOfTheInterface(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for _, tc := range []struct {
		ask    object
		want   object
		absent []string
	}{
		{object{"puzzle": easyPuzzle, "method": "backtrack", "title": "Mine"}, object{
			"kind": "run", "title": "Mine", "puzzle": easyPuzzle, "status": "done", "outcome": "solved", "solution": easySolution,
			"unique": true, "steps": 8366, "guesses": 4208, "choices": 2330, "backtracks": 4157, "eliminations": 33444,
		}, []string{"n", "solutions", "reason"}},
		{object{"puzzle": easyPuzzle, "method": "backtrack-lists"}, object{"guesses": 621, "backtracks": 570, "eliminations": 4959}, nil},
		{object{"puzzle": easyPuzzle, "method": "backtrack-fewest"}, object{"guesses": 51, "backtracks": 0, "eliminations": 408}, nil},
		{object{"puzzle": hardPuzzle}, object{"method": "candidates", "outcome": "solved", "guesses": 0, "level": "hard"}, nil},
		{object{"puzzle": hardPuzzle, "method": "intuitive"}, object{"outcome": "stuck", "guesses": 0}, []string{"solution"}},
		{object{"puzzle": easySolution}, object{"outcome": "solved", "steps": 1, "unique": true}, nil},
		{object{"puzzle": strings.Repeat(".", 81), "method": "backtrack-fewest"}, object{"outcome": "solved", "unique": false}, nil},
		{object{"puzzle": severalSolutions}, object{"outcome": "solved", "unique": false, "guesses": 1, "choices": 1}, nil},
		{object{"puzzle": "531" + easyPuzzle[3:]}, object{"outcome": "impossible", "unique": false}, []string{"solution"}},
		{object{"method": "queens", "n": 8}, object{"n": 8, "solutions": 92, "guesses": 2056, "backtracks": 2056, "eliminations": 13664, "outcome": "solved"},
			[]string{"puzzle", "solution", "unique"}},
		{object{"method": "queens", "n": 8, "first": true}, object{"solutions": 1, "outcome": "solved"}, nil},
		{object{"method": "queens", "n": 3}, object{"solutions": 0, "outcome": "impossible"}, nil},
	} {
		got := decode[object](a.GET("/api/runs/" + a.finish(tc.ask).ID).want(http.StatusOK))
		for name, want := range tc.want {
			if fmt.Sprint(got[name]) != fmt.Sprint(want) {
				t.Errorf("%v: %s is %v, want %v", tc.ask, name, got[name], want)
			}
		}
		for _, name := range tc.absent {
			if value, ok := got[name]; ok {
				t.Errorf("%v: %s is %v, want none", tc.ask, name, value)
			}
		}
	}
}

func TestStepsAndPositions(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	path := "/api/runs/" + a.finish(object{"puzzle": easyPuzzle, "method": "backtrack"}).ID
	steps := func(query string) []solver.Step {
		return decode[struct{ Steps []solver.Step }](a.GET(path + "/steps" + query).want(http.StatusOK)).Steps
	}
	if all := steps("?limit=10000"); len(all) != 8366 || all[8365].Kind != solver.KindSolution || len(steps("")) != 1000 {
		t.Errorf("got %d steps, and %d by default", len(all), len(steps("")))
	}
	a.GET(path+"/steps?from=1&limit=1").want(http.StatusOK, `"n":1`, `"kind":"guess"`, `"place":[{"row":1,"col":3,"digit":1}]`, `"remove":[]`, `"eliminate":[]`)
	a.GET(path+"/steps?from=9000").want(http.StatusOK, `{"steps":[]}`)
	a.GET(path+"/steps?limit=10001").want(http.StatusBadRequest, "10,000")
	a.GET(path+"/position?step=0").want(http.StatusOK, `"step":0`, easyPuzzle)
	a.GET(path+"/position?step=8366").want(http.StatusOK, easySolution)
	a.GET(path+"/position?step=8367").want(http.StatusBadRequest, "8,366")

	queens := a.finish(object{"method": "queens", "n": 4, "first": true})
	a.GET(fmt.Sprintf("/api/runs/%s/position?step=%d", queens.ID, queens.Steps)).want(http.StatusOK, `".Q.....QQ.....Q."`)
	a.GET("/api/runs/" + queens.ID + "/steps").want(http.StatusOK).lacks(`"digit"`)
}

func TestRunsAreListedNewestFirstWithoutTheLessons(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.GET("/api/runs").want(http.StatusOK, `"runs":[]`, `"next":null`)
	var want, got []string
	for n := range 5 {
		want = slices.Insert(want, 0, a.finish(object{"method": "queens", "n": n + 1}).ID)
	}
	a.GET("/lessons/x-wing").want(http.StatusOK)
	for cursor := new(""); cursor != nil; {
		listed := decode[struct {
			Runs []struct{ ID string }
			Next *string
		}](a.GET("/api/runs?limit=2&cursor=" + *cursor).want(http.StatusOK))
		for _, run := range listed.Runs {
			got = append(got, run.ID)
		}
		cursor = listed.Next
	}
	if !slices.Equal(got, want) {
		t.Errorf("listed %v, want %v", got, want)
	}
	a.GET("/api/runs?cursor=x").want(http.StatusBadRequest, "cursor")
}

func TestStoppingAndDeletingARun(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	started := a.postJSON("/api/runs", object{"puzzle": sparseImpossible, "method": "backtrack"}).want(http.StatusCreated, `"status":"running"`, `"unique":false`)
	id := decode[object](started)["id"].(string)
	a.GET("/runs/"+id).want(http.StatusOK, "no solution", ">Stop<")
	a.do(http.MethodPost, "/api/runs/"+id+"/stop", "").want(http.StatusOK, `"status":"stopped"`, `"reason":"cancelled`).lacks("outcome")
	a.do(http.MethodDelete, "/api/runs/"+id, "").want(http.StatusNoContent)
	a.GET("/api/runs/"+id).want(http.StatusNotFound, `{"error":"There is no such run`)
	a.do(http.MethodDelete, "/api/runs/"+id, "").want(http.StatusNotFound)

	a.do(http.MethodPost, "/api/runs/"+id+"/restore", "").want(http.StatusOK, `"status":"stopped"`)
	a.GET("/api/runs/"+id+"/steps?limit=1").want(http.StatusOK, `"n":1`)
	a.do(http.MethodDelete, "/api/runs/"+id+"?erase=soon", "").want(http.StatusBadRequest, "true or false")
	a.do(http.MethodDelete, "/api/runs/"+id+"?erase=true", "").want(http.StatusNoContent)
	a.do(http.MethodPost, "/api/runs/"+id+"/restore", "").want(http.StatusNotFound, "no longer be brought back")
}

func TestBadRequestsForARunAreNamed(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for body, tc := range map[string]struct {
		status int
		want   []string
	}{
		`{"puzzle": "55` + easyPuzzle[2:] + `"}`:                   {422, []string{"5", "row 1", "r1c1", "r1c2", `"cells":[{"row":1,"col":1`}},
		`{"puzzle": "53..q` + easyPuzzle[5:] + `"}`:                {422, []string{"q", "r1c5"}},
		`{"puzzle": "` + easyPuzzle[1:] + `"}`:                     {422, []string{"80", "81"}},
		`{"puzzle": "` + strings.Repeat(".", 64<<10+1) + `"}`:      {413, []string{"64 KB"}},
		`{"puzzle": "` + strings.Repeat(".", 2<<20) + `"}`:         {413, []string{"64 KB"}},
		`{"puzzle": "` + easyPuzzle + `", "method": "magic"}`:      {400, []string{"magic", "backtrack-lists"}},
		`{"puzzle": "` + easyPuzzle + `", "techniques": ["xwng"]}`: {400, []string{"x-wing"}},
		`{"method": "queens", "n": 33}`:                            {400, []string{"1 to 32"}},
		`{"method": "queens", "n": 2.5}`:                           {400, []string{"1 to 32"}},
		`{"method": "queens", "n": "eight"}`:                       {400, []string{"1 to 32"}},
		`{"method": "queens"}`:                                     {400, []string{"1 to 32"}},
		`{"puzzle": 5}`:                                            {400, []string{"puzzle", "must be text, not a number."}},
		`{"puzzle": [[5]]}`:                                        {400, []string{"must be text, not an array."}},
		`{"first": "yes"}`:                                         {400, []string{"must be true or false, not text."}},
		`{"puzzle": `:                                              {400, []string{"not valid JSON"}},
		`[]`:                                                       {400, []string{"object"}},
		`{}`:                                                       {422, []string{"puzzle"}},
	} {
		a.do(http.MethodPost, "/api/runs", body).want(tc.status, append(tc.want, `{"error":"`)...)
	}
	a.GET("/api/runs").want(http.StatusOK, `"runs":[]`)
}

func TestAWrongMethodSaysWhatTheAddressTakes(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.GET("/api/runs/some/stop").want(http.StatusMethodNotAllowed, `{"error":"This address takes POST, not GET."}`)
	a.do(http.MethodPut, "/api/runs", "").want(http.StatusMethodNotAllowed, "takes GET or POST, not PUT.")
	a.GET("/runs/some/branch").want(http.StatusMethodNotAllowed, "No page here", "receives a form")
}
