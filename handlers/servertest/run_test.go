package servertest

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// typedIn returns the entry form with a puzzle on its board, and other fields as names and values in turn.
func typedIn(puzzle string, fields ...string) url.Values {
	form := url.Values{}
	for c := range solver.CellCount {
		form.Set(c.String(), strings.Trim(puzzle[c:c+1], "."))
	}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return form
}

// ledTo returns the finished run that a form's answer leads to.
func (a *app) ledTo(r reply) store.Run {
	a.tb.Helper()
	path, _, _ := strings.Cut(r.location(), "?")
	return a.finished(strings.TrimPrefix(path, "/runs/"))
}

func TestABadEntryIsNamedAndStaysInTheForm(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.postForm("/runs", typedIn(easyPuzzle, "r2c2", "12", "title", "Tuesday")).want(422, "r2c2", `value="12"`, `value="Tuesday"`)
	a.postForm("/runs", typedIn(easyPuzzle, "r9c1", "q")).want(422, "r9c1", `value="q"`)
	a.postForm("/runs", typedIn(easyPuzzle, "r1c3", "7")).want(422, "row 1", "r1c3", "r1c5", `aria-invalid="true"`)
	a.postForm("/runs", url.Values{"puzzle": {easyPuzzle[1:]}}).want(422, "80", easyPuzzle[1:])
	long := strings.Repeat("1", 64<<10+1)
	a.postForm("/runs", url.Values{"puzzle": {long}}).want(413, "64 KB", long)
	a.postForm("/runs", typedIn(easyPuzzle, "title", strings.Repeat("t", 201))).want(400, "200", strings.Repeat("t", 201))
	a.GET("/api/runs").want(http.StatusOK, `"runs":[]`)
}

func TestOddPuzzlesAreSaidAtOnce(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for puzzle, want := range map[string]string{
		easyPuzzle:       "exactly one solution",
		easySolution:     "already full",
		sparseImpossible: "no solution",
		severalSolutions: "differ at r4c6, r4c9, r5c6 and r5c9",
		"12345678." + "........9" + strings.Repeat(".", 63): "r1c9 has no candidate",
	} {
		a.postForm("/entry/check", url.Values{"puzzle": {puzzle}}).want(http.StatusOK, want)
	}
}

func TestAStuckRunGoesOnWithCandidates(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	stuck := a.ledTo(a.postForm("/runs", typedIn(hardPuzzle, "method", "intuitive")))
	a.GET("/runs/"+stuck.ID+"?step="+web.Decimal(stuck.Steps)).want(http.StatusOK, "Go on from here with candidates")
	further := a.ledTo(a.postForm("/runs/"+stuck.ID+"/continue", nil))
	if filled := further.Start.Grid.Filled() - further.Start.Givens.Filled(); further.Outcome != store.Solved || int64(filled) != stuck.Steps-1 {
		t.Errorf("it went on from %d more digits, after %d steps, to %+v", filled, stuck.Steps, further.Result)
	}
	a.postForm("/runs/"+further.ID+"/continue", nil).want(http.StatusBadRequest)
	if again := a.ledTo(a.postForm("/runs/"+stuck.ID+"/again", url.Values{"method": {"backtrack-fewest"}})); again.Solution != further.Solution {
		t.Errorf("solved again, it is %q", again.Solution)
	}
}

func TestRenamingDeletingAndUndoing(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	path := "/runs/" + a.finish(object{"puzzle": easyPuzzle}).ID
	renamed := a.postForm(path+"/rename", url.Values{"title": {`<b>"Sunday"</b>`}, "back": {"//other.example"}})
	const shown = "&lt;b&gt;&#34;Sunday&#34;&lt;/b&gt;"
	a.GET(renamed.location()).want(http.StatusOK, shown, path).lacks("<b>")
	a.GET(path).want(http.StatusOK, shown).lacks(`<b>"`)
	a.GET(a.postForm(path+"/delete", nil).location()).want(http.StatusOK, "Undo").lacks(shown)
	a.GET(path).want(http.StatusNotFound)
	a.GET(a.postForm(path+"/restore", nil).location()).want(http.StatusOK, shown)
}

func TestARunKeepsToTheTechniquesTicked(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	form := typedIn(hardPuzzle)
	form["techniques"] = []string{"naked-single", "hidden-single", "basic-elimination"}
	run := a.ledTo(a.postForm("/runs", form))
	for _, step := range a.stepsOf(run) {
		if step.Technique != "" && !strings.HasSuffix(step.Technique, "-single") {
			t.Errorf("step %d uses %s", step.N, step.Technique)
		}
	}
	if run.Outcome != store.Solved || run.Guesses == 0 {
		t.Errorf("it came to %+v", run.Result)
	}
}

func TestTheExamplesAreWhatIsSaidOfThem(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for _, e := range views.Examples {
		run := a.finish(object{"puzzle": e.Puzzle, "method": e.Method, "path": web.PagePath(e.Method, "")})
		if run.Outcome != store.Solved || !strings.HasPrefix(e.About, views.Capital(string(run.Puzzle.Level))) || !e.Method.IsSearch() && run.Guesses > 0 {
			t.Errorf("%s is %s, and came to %+v", e.Title, run.Puzzle.Level, run.Result)
		}
		used := map[string]bool{}
		for _, step := range a.stepsOf(run) {
			used[step.Technique] = true
		}
		for _, technique := range solver.Techniques() {
			if strings.Contains(strings.ToLower(e.About), " "+strings.ToLower(technique.Title)) && !used[technique.Name] {
				t.Errorf("%s does not use %s", e.Title, technique.Name)
			}
		}
		if figure := regexp.MustCompile(`guesses ([\d,]+) times`).FindStringSubmatch(e.About); figure != nil && figure[1] != views.Number(run.Guesses) {
			t.Errorf("%s guesses %d times", e.Title, run.Guesses)
		}
	}
}

func TestANewPuzzleIsRepeatableAndOfItsLevel(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	form := url.Values{"level": {"hard"}, "seed": {"7"}}
	location := a.postForm("/generate", form).location()
	a.postForm("/generate", form, "Accept", "application/json").want(http.StatusOK, `{"location":`, "seed+7")
	made, _ := url.Parse(location)
	if run := a.finish(object{"puzzle": made.Query().Get("puzzle")}); run.Puzzle.Level != "hard" || a.postForm("/generate", form).location() != location {
		t.Errorf("%s is %s, or is not made again from its seed", location, run.Puzzle.Level)
	}
	a.postForm("/generate", url.Values{"technique": {"xwng"}}).want(http.StatusBadRequest, "x-wing")
}

func TestHistoryTellsBranchedAndLimitedRunsFromPlainOnes(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"puzzle": hardPuzzle})
	a.GET("/history").lacks("of another run").lacks("limited to")
	a.ledTo(a.postForm("/runs/"+run.ID+"/branch", url.Values{"step": {"5"}, "instead": {"pointing.1"}}))
	a.finish(object{"puzzle": easyPuzzle, "techniques": []string{"naked-single", "pointing"}})
	a.GET("/history").want(http.StatusOK, "from step 4 of another run", "limited to 2 techniques")
}
