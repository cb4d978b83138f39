package servertest

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestWorkbenchRunsAreRecordedAndReplayed(t *testing.T) {
	a := newApp(t)
	for _, tc := range []struct {
		ask    object
		method string
		counts string // guesses, choices
		grid   string // after two steps
	}{
		{object{"method": "search:forward:fewest", "n": 6}, "search:fewest:forward", "118 66", "Q.......Q..........................."},
		{object{"method": "exact-cover", "n": 4}, "exact-cover", "16 8", "Q.....Q........."},
		{object{"method": "search:singles", "puzzle": easyPuzzle}, "search:singles", "51 0", "534.7...."},
	} {
		run := a.finish(tc.ask)
		if counts := fmt.Sprint(run.Guesses, run.Choices); string(run.Method) != tc.method || counts != tc.counts {
			t.Errorf("%v was recorded as %s, with the counts %s", tc.ask, run.Method, counts)
		}
		a.GET("/api/runs/"+run.ID+"/position?step=2").want(http.StatusOK, tc.grid)
		for _, panel := range []string{"", "steps", "stack", "tree", "matrix", "removals&link=2", "code", "heat&cell=r2c3&jump=change"} {
			for step := range 4 {
				a.GET(fmt.Sprintf("/runs/%s?step=%d&panel=%s", run.ID, step, panel)).want(http.StatusOK)
			}
		}
	}
}

func TestWorkbenchRefusals(t *testing.T) {
	a := newApp(t)
	for want, ask := range map[string]object{
		"fewest, least-constraining, forward, arc and singles": {"method": "search:mrv", "n": 4},
		"two switches of one kind":                             {"method": "search:arc:forward", "n": 4},
		"1 to 32":                                              {"method": "exact-cover", "n": 0},
		"not both":                                             {"method": "search", "n": 4, "puzzle": easyPuzzle},
		"no method":                                            {"method": "program", "n": 4},
	} {
		a.postJSON("/api/runs", ask).want(http.StatusBadRequest, want)
	}
	again := "/runs/" + a.finish(object{"method": "search", "n": 4}).ID + "/again"
	a.postForm(again, url.Values{"method": {"backtrack"}}).want(http.StatusBadRequest, "does not solve N-Queens")
	a.postForm(again, url.Values{"method": {"queens"}}).want(http.StatusSeeOther)
}

func TestACellOpensThePanelsThatItNames(t *testing.T) {
	a := newApp(t)
	page := func(fence string) reply {
		made := a.postJSON("/api/notebooks", object{"source": "# Panels\n\n```" + fence + "\n```\n"})
		made.want(http.StatusCreated)
		return a.GET(strings.TrimPrefix(made.Header.Get("Location"), "/api"))
	}
	page("queens n=4 show=code,tree").want(http.StatusOK, `data-slot="pane-code"`, `data-slot="pane-tree"`, "show=code%2Ctree").lacks("pane-stack")
	page("queens n=4 show=matrix").words().want(http.StatusOK, `no panel "matrix"`, "tree, stack")
	page("queens n=4 method=search:mrv").words().want(http.StatusOK, "fewest, least-constraining, forward, arc and singles")
	page("compare n=4 methods=search,search:arc").want(http.StatusOK, "lanes-2", "Search, arc consistency")
}
