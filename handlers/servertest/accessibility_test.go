package servertest

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

// pageStates are the looks of a page that the walk of the routes does not reach.
var pageStates = []string{
	"/lessons?q=pivot", "/lessons/x-chain", "/lessons/four-queens", "/lessons/first-solver", "/program?n=5", "/lessons/measuring-fairly", "/drills/mixed",
	"/drills/x-wing?ask=pattern", "/practice", "/placement",
	"/runs/{chains}?step=30", "/runs/{chains}?step=30&link=2", "/runs/{chains}?step=30&panel=else",
	"/runs/{chains}?step=30&panel=why&cell=r1c2", "/runs/{chains}?step=30&panel=difficulty", "/runs/{chains}?panel=puzzle", "/runs/{chains}?panel=keys",
	"/runs/{search}?step=99&panel=code", "/runs/{search}?step=99&panel=stack", "/runs/{search}?step=99&panel=tree", "/runs/{search}?step=99&panel=heat",
	"/try?n=4&moves=r1c1.r2c2&over=search", "/runs/{queens}?step=9", "/runs/{queens}?panel=solutions", "/worksheets?level=easy&count=2",
}

// The walk has every route, so a new kind of page is audited without being named here.
func TestEveryKindOfPagePassesAxeAndFitsTheScreen(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it audits about a hundred pages")
	}
	s := newSchool(t)
	owner, teacher := s.people[theOwner], s.people[theTeacher]
	for name, run := range map[string]object{
		"chains": {"puzzle": chainPuzzle}, "search": {"puzzle": easyPuzzle, "method": "backtrack-lists"}, "queens": {"method": "queens", "n": 6},
	} {
		s.things[name] = owner.create("/api/runs", run, "id")
		s.app.Recorder.Wait(t.Context(), s.things[name])
	}
	asOwner, asTeacher := owner.browserURL(), teacher.browserURL()

	pages := []string{asOwner + "/nowhere", s.app.URL + "/signin"}
	for _, state := range pageStates {
		if r := owner.GET(s.fill(state)); r.Status >= http.StatusBadRequest {
			t.Errorf("%s: status %d", state, r.Status)
		}
		pages = append(pages, asOwner+s.fill(state))
	}
	for _, v := range visits {
		method, target, _ := s.request(v)
		who, url := owner, asOwner
		if v.allowed&theOwner == 0 || target == "/classes" {
			who, url = teacher, asTeacher
		}
		if method != http.MethodGet {
			continue
		}
		if r := who.GET(target); strings.HasPrefix(r.Body, "<!doctype html>") && r.Header.Get("Content-Disposition") == "" {
			pages = append(pages, url+target)
		}
	}
	if len(pages) < 2*len(pageStates) {
		t.Fatalf("only %d pages were found", len(pages))
	}
	t.Log(len(pages), "pages")
	for half := range slices.Chunk(pages, len(pages)/2+1) {
		t.Run("half", func(t *testing.T) { auditPages(t, half) })
	}
}

func auditPages(t *testing.T, pages []string) {
	t.Parallel()
	axe, tab := browsertest.NewAuditor(t), browsertest.New(t)
	for _, page := range pages {
		tab.Open(page)
		if tab.Eval(`document.querySelector(".run-page") && document.documentElement.scrollHeight > innerHeight`) == "true" {
			t.Errorf("%s: the player does not fit 1366 by 768", page)
		}
		if violations := axe.Audit(tab); violations != "" {
			t.Errorf("%s:%s", page, violations)
		}
		tab.Resize(360, 740)
		if width := tab.Eval("document.documentElement.scrollWidth"); width != "360" {
			t.Errorf("%s is %s px wide on a screen of 360", page, width)
		}
		tab.Resize(1366, 768)
	}

	tab.Eval(`document.querySelector("main").append(document.createElement("button"))`)
	if !strings.Contains(axe.Audit(tab), "button-name") {
		t.Error("the audit misses a button with no name")
	}
}
