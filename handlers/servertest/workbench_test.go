package servertest

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestWorkbenchRunsAreRecordedAndReplayed(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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

func TestFlippingASwitchShowsBothRuns(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	form := url.Values{"n": {"4"}, "method": {"search"}, "switch": {"fewest", "", "forward"}}
	path := a.postForm("/queens", form).want(http.StatusSeeOther).Header.Get("Location")
	a.GET(path).want(http.StatusOK, `value="search:fewest:arc"`, `value="search:forward"`, "changed by fewest")
	flip := func(method string) reply { return a.postForm(path+"/beside", url.Values{"method": {method}}) }
	both := flip("search:fewest:arc").want(http.StatusSeeOther).Header.Get("Location")
	a.GET(both).want(http.StatusOK, "lanes-2", "Search, fewest first, forward checking", "Search, fewest first, arc consistency")
	a.Recorder.Wait(t.Context(), both[strings.LastIndex(both, ",")+1:])
	if again := flip("search:arc:fewest").Header.Get("Location"); again != both {
		t.Errorf("the same flip led to %s, and then to %s", both, again)
	}
	flip("search:arc:singles").words().want(http.StatusBadRequest, "forward, arc or singles")
	form["switch"] = []string{"mrv"}
	a.postForm("/queens", form).words().want(http.StatusBadRequest, "fewest, least-constraining, forward, arc and singles")
}

func TestWhatInferenceRemovesIsShownAndExplained(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	small := "/runs/" + a.finish(object{"method": "search:arc", "puzzle": "......4232......"}).ID
	a.GET(small+"?step=0&panel=why&cell=r1c2").words().want(http.StatusOK, "1Still possible.")
	why := a.GET(small+"?step=3&panel=why&cell=r1c2").want(http.StatusOK, "link=2")
	why.words().want(http.StatusOK, "Step 1, removal 2", "r2c1 can only be 1, and is in the same box, so r1c2 loses 1.", "It guessed 4 here.")

	// With a queen at r1c2, nothing attacks r3c3 until row 2 is left with only r2c4.
	queens := "/runs/" + a.finish(object{"method": "search:arc", "n": 4}).ID
	const removed = "r3c3, empty, removed by inference"
	a.GET(queens + "?step=3&link=3").want(http.StatusOK).lacks(removed)
	a.GET(queens+"?step=3&link=5").want(http.StatusOK, removed)
	a.GET(queens+"?step=3").want(http.StatusOK, removed)
}

func TestACellOpensThePanelsThatItNames(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	page := func(fence string) reply { return a.GET(a.postNotebook("# Panels\n\n```" + fence + "\n```\n").page()) }
	page("queens n=4 show=code,tree").want(http.StatusOK, `data-slot="pane-code"`, `data-slot="pane-tree"`, "show=code%2Ctree").lacks("pane-stack")
	page("queens n=4 show=matrix").words().want(http.StatusOK, `no panel "matrix"`, "tree, stack")
	page("queens n=4 method=search:mrv").words().want(http.StatusOK, "fewest, least-constraining, forward, arc and singles")
	page("compare n=4 methods=search,search:arc").want(http.StatusOK, "lanes-2", "Search, arc consistency")
}
