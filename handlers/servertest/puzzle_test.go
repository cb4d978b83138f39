package servertest

import (
	"encoding/csv"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

func pageOfPuzzle(puzzle string) string { return "/puzzles/" + strings.ReplaceAll(puzzle, ".", "0") }

func TestPuzzlesAreFoundByEveryFilter(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.GET("/puzzles").want(200, "No puzzles yet")
	a.finish(object{"puzzle": easyPuzzle, "title": "Tuesday"})
	a.finish(object{"puzzle": hardPuzzle, "title": "Sunday", "method": "intuitive"})
	a.postForm(pageOfPuzzle(hardPuzzle), url.Values{"tags": {"Train, again"}, "notes": {"<b>stuck</b> near Crewe"}}).location()
	a.postForm(pageOfPuzzle(easyPuzzle)+"/star", url.Values{"starred": {"1"}}).location()
	a.GET(pageOfPuzzle(easyPuzzle)).want(200, "Tuesday", "exactly one solution", "/runs/")
	a.GET(pageOfPuzzle(hardPuzzle)).want(200, "&lt;b&gt;stuck", "#train").lacks("<b>stuck")
	hard, _ := a.Store.Puzzle(t.Context(), store.Owner, givensOf(t, hardPuzzle))
	easy, _ := a.Store.Puzzle(t.Context(), store.Owner, givensOf(t, easyPuzzle))
	needed := ""
	for name := range hard.Techniques {
		if easy.Techniques[name] == 0 {
			needed = name
		}
	}
	today, tomorrow := easy.Added.UTC().Format(time.DateOnly), time.Now().UTC().AddDate(0, 0, 1).Format(time.DateOnly)
	for query, want := range map[string]string{
		"": "Tuesday Sunday", "q=tues": "Tuesday", "q=crewe": "Sunday", "q=zebra": "", "tag=Train": "Sunday", "starred=1": "Tuesday",
		"level=easy": "Tuesday", "technique=" + needed: "Sunday", "outcome=stuck": "Sunday", "outcome=solved&q=sun": "",
		"from=" + today + "&to=" + today + "&starred=1": "Tuesday", "from=" + tomorrow: "", "to=2001-01-01": "", "page=99": "Tuesday Sunday",
	} {
		body := a.GET("/puzzles?" + query).want(200).Body
		found := slices.DeleteFunc([]string{"Tuesday", "Sunday"}, func(title string) bool { return !strings.Contains(body, title) })
		if got := strings.Join(found, " "); got != want {
			t.Errorf("%s found %q, want %q", query, got, want)
		}
	}
	for query, want := range map[string]string{
		"level=silly": "silly", "technique=magic": "magic", "from=31/12/2026": "2026-12-31", "from=2026-02-01&to=2026-01-01": "wrong way round", "page=x": "page",
	} {
		a.GET("/puzzles?q=kept&"+query).want(400, want, `value="kept"`)
	}
	if to := a.GET("/puzzles?q=" + hardPuzzle).location(); to != pageOfPuzzle(hardPuzzle) {
		t.Errorf("searching for a whole puzzle led to %s", to)
	}
}

func givensOf(tb testing.TB, puzzle string) solver.Grid {
	tb.Helper()
	p, err := solver.Parse(puzzle)
	if err != nil {
		tb.Fatal(err)
	}
	return p.Givens
}

func TestAPuzzlesPageSaysWhatItIs(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.GET(pageOfPuzzle(easyPuzzle)).want(200, "not among yours")
	a.GET(pageOfPuzzle(easySolution)).want(200, "already full")
	a.GET(pageOfPuzzle(strings.Repeat(".", 81))).want(200, "several solutions", "Another solution")
	a.GET(pageOfPuzzle("12345678.........9"+strings.Repeat(".", 63))).want(200, "no solution", "r1c9")
	a.GET(pageOfPuzzle("55"+easyPuzzle[2:])).want(422, "r1c1", "r1c2")
	a.GET("/puzzles/123").want(404, "81 digits")
	long := strings.Repeat("n", store.MaxNotes+1)
	a.postForm(pageOfPuzzle(easyPuzzle), url.Values{"notes": {long}, "title": {"Kept"}}).want(400, "20000", long, `value="Kept"`)
}

func TestEnteringAPuzzleAgain(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	first := a.postForm("/runs", typedIn(easyPuzzle)).location()
	a.GET(first).want(200).lacks("entered this puzzle before")
	again := a.postForm("/runs", typedIn(easyPuzzle)).location()
	if again != first+"?again=1" {
		t.Errorf("Solve led to %s, want the run %s again", again, first)
	}
	a.GET(again).want(200, "entered this puzzle before", pageOfPuzzle(easyPuzzle))
	a.GET(a.postForm("/runs", typedIn(easyPuzzle, "title", "New name")).location()).want(200, "New name", "entered this puzzle before")
	if other := a.postForm("/runs", typedIn(easyPuzzle, "method", "backtrack")).location(); other == again {
		t.Error("another method led to the same run")
	}
	a.postForm("/entry/check", url.Values{"puzzle": {easyPuzzle}}).want(200, pageOfPuzzle(easyPuzzle))
	a.postForm("/entry/check", url.Values{"puzzle": {hardPuzzle}}).want(200).lacks("known")
}

func TestAPasteIsSeenBeforeItIsSaved(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.postForm("/runs", url.Values{"puzzle": {":0000:x:53+4" + easyPuzzle[3:] + ":214::"}}).want(200, "This is what was read", "1 digit is kept as entered", "pencil marks are kept")
	a.postForm("/runs", url.Values{"puzzle": {easyPuzzle + "\n" + hardPuzzle}}).want(400, "data-collection>")
	form := url.Values{"puzzle": {hardPuzzle}, "read": {entry.Fingerprint(easyPuzzle)}, "methods": {"intuitive", "candidates"}}
	form.Set("read", a.postForm("/compare", form).want(200, "This is what was read").match(`name="read" value="(\w+)"`))
	a.GET("/puzzles").want(200, "No puzzles yet")
	a.postForm("/compare", form).location()
}

func TestDeletingPuzzlesCanBeUndone(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"puzzle": easyPuzzle, "title": "Tuesday"})
	a.finish(object{"puzzle": hardPuzzle, "title": "Sunday"})
	a.postForm("/puzzles/delete", url.Values{"count": {"1"}}).want(409, "2 puzzles")
	stamp := a.GET(a.postForm("/puzzles/delete?q=tue", url.Values{"count": {"1"}}).location()).want(200, "1 puzzle is deleted").match(`name="stamp" value="(\d+)"`)
	a.GET("/puzzles").want(200, "Sunday").lacks("Tuesday")
	a.GET("/runs/" + run.ID).want(404)
	a.postForm("/puzzles/restore", url.Values{"stamp": {stamp}}).location()
	a.GET(a.postForm("/runs/"+run.ID+"/delete", url.Values{"back": {pageOfPuzzle(easyPuzzle)}}).location()).want(200, "The run is deleted", "Techniques needed")
}

func TestAListsSpreadsheetHasNoFormulasAndReadsBack(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.postForm(pageOfPuzzle(easyPuzzle), url.Values{"title": {"=1+1"}, "tags": {"@x"}, "notes": {"\n-2;+3,\n\"so\""}}).location()
	a.postForm(pageOfPuzzle(easySolution), url.Values{"title": {"Full, café"}}).location()
	file := a.GET("/puzzles/export?format=csv&order=oldest").want(200).Body
	rows, err := csv.NewReader(strings.NewReader(file)).ReadAll()
	if err != nil || len(rows) != 3 || rows[1][1] != "'=1+1" || rows[1][5] != "'@x" || rows[1][6] != "'\n-2;'+3,\n\"so\"" || rows[2][0] != "'"+easySolution {
		t.Fatalf("%v in %q", err, rows)
	}
	for _, text := range []string{file, a.GET("/puzzles/export?format=line&order=oldest").Body} {
		var got []string
		for entry, err := range solver.Read(strings.NewReader(text)) {
			if got = append(got, entry.Position.Givens.String(), entry.Title); err != nil {
				t.Error(err)
			}
		}
		if want := []string{easyPuzzle, "=1+1", easySolution, "Full, café"}; !slices.Equal(got, want) {
			t.Errorf("%s read back as %q", text, got)
		}
	}
}

func TestPuzzlesAndUploadsArePrivate(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	ada, bob := teacher.student(), teacher.student()
	run := ada.solve("candidates")
	ada.post(pageOfPuzzle(easyPuzzle), "notes", "secret", "tags", "secret").location()
	held := ada.post("/puzzles/import", "puzzle", hardPuzzle).location()
	for _, other := range []person{bob, teacher, teacher.stranger()} {
		for _, path := range []string{"/puzzles", "/puzzles/export?format=csv", pageOfPuzzle(easyPuzzle)} {
			other.GET(path).want(200).lacks("secret").lacks(run)
		}
		other.GET(held).want(404)
		other.GET("/board?run=" + run).want(404)
	}
	bob.post(held).want(404)
	bob.post(pageOfPuzzle(easyPuzzle) + "/delete").want(404)
	ada.GET("/puzzles?q=secret").want(200, "1 puzzle")
}
