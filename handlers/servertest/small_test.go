package servertest

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/class"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
	"github.com/pencilmark/pencilmark/views"
)

// smallBoard is a puzzle, and a cell that lies just off its board.
type smallBoard struct {
	solver.Shape
	puzzle, solution, beyond string
	givens                   solver.Grid
}

// Every journey is made on both small sizes, each on a server of its own.
func TestSmallBoards(t *testing.T) {
	t.Parallel()
	journeys := map[string]func(*testing.T, smallBoard){
		"entry": smallEntry, "refusals": smallRefusals, "player": smallPlayer, "library": smallLibrary, "export": smallExport,
		"game": smallGame, "generate": smallGenerate, "notebook": smallNotebook, "exercise": smallExercise, "class": smallClass, "archive": smallArchive,
	}
	for _, puzzle := range []string{"..23........43..", "5..13.........6.4334.6.........32..5"} {
		b := smallBoard{puzzle: puzzle}
		if err := b.givens.UnmarshalText([]byte(puzzle)); err != nil {
			t.Fatal(err)
		}
		b.Shape, b.solution = b.givens.Shape(), solver.Solve(b.givens).First.String()
		b.beyond = fmt.Sprintf("r1c%d", b.Size()+1)
		for name, journey := range journeys {
			t.Run(fmt.Sprintf("%s/%d", name, b.Size()), func(t *testing.T) {
				t.Parallel()
				journey(t, b)
			})
		}
	}
}

func (b smallBoard) size() string { return strconv.Itoa(b.Size()) }

// typed returns the entry form with the puzzle typed in.
func (b smallBoard) typed() url.Values {
	form := url.Values{"size": {b.size()}}
	for i, c := range b.Cells() {
		form.Set(c.String(), b.puzzle[i:i+1])
	}
	return form
}

// drawnIn fails the test unless a page draws the board's last cell, and no cell or candidate beyond.
func (b smallBoard) drawnIn(r reply) reply {
	r.tb.Helper()
	r.want(http.StatusOK, fmt.Sprintf(`data-cell="r%dc%[1]d"`, b.Size()))
	return r.lacks(`data-cell="` + b.beyond).lacks(fmt.Sprintf(`data-digit="%d"`, b.Size()+1))
}

func smallEntry(t *testing.T, b smallBoard) {
	a, form := newApp(t), b.typed()
	form.Set(b.beyond, "9") // a hidden field is no part of the puzzle
	a.postForm("/entry/check", form).want(http.StatusOK, `"grid":"`+b.puzzle+`"`, "exactly one solution")
	path := a.postForm("/runs", form).location()
	if run := a.finished(strings.TrimPrefix(path, "/runs/")); run.Solution != b.solution {
		t.Errorf("the solution is %q", run.Solution)
	}
	b.drawnIn(a.GET(path))

	chosen := regexp.MustCompile(`<option value="(\d)"[^>]* selected`)
	for _, page := range []reply{a.GET("/?size=" + b.size()), a.GET("/?puzzle=" + b.puzzle), a.postForm("/runs", url.Values{"size": {"9"}, "puzzle": {b.puzzle}})} {
		if size := page.want(http.StatusOK).match(chosen.String()); size != b.size() {
			t.Errorf("%s has the size %s", page.asked, size)
		}
	}

	// A paste that has been read gives way to a board of another size.
	form.Set("puzzle", easyPuzzle)
	form.Set("read", decode[object](a.postForm("/entry/check", form))["read"].(string))
	a.postForm("/entry/check", form).want(http.StatusOK, `"grid":"`+b.puzzle+`"`).lacks(`"position"`)
}

func smallRefusals(t *testing.T, b smallBoard) {
	a, form := newApp(t), b.typed()
	form.Set("r2c2", "7")
	a.postForm("/runs", form).want(http.StatusUnprocessableEntity, "is too large for a "+b.String(), `name="r2c2" value="7"`)
	a.postJSON("/api/runs", object{"puzzle": "7" + b.puzzle[1:]}).want(http.StatusUnprocessableEntity, "too large for a "+b.String())
	form.Set("size", "5")
	for _, refusal := range []reply{a.postForm("/runs", form), a.postForm("/generate", form), a.GET("/worksheets?size=5"), a.GET("/puzzles?size=5")} {
		refusal.want(http.StatusBadRequest, "not 5×5")
	}
	a.postForm("/generate", url.Values{"size": {b.size()}, "level": {"expert"}}).want(http.StatusBadRequest, b.String())
	a.GET("/board?position="+b.puzzle+"&highlight=box7").want(http.StatusBadRequest, "has no box 7")
	a.GET("/board?position="+b.puzzle+"&highlight="+b.beyond).want(http.StatusBadRequest, "is not a cell")
}

var panelLink = regexp.MustCompile(`panel=(\w+)`)

func smallPlayer(t *testing.T, b smallBoard) {
	a := newApp(t)
	for _, method := range views.SudokuMethods() {
		run := a.finish(object{"puzzle": b.puzzle, "method": method})
		at := "/runs/" + run.ID + "?step=2"
		panels := map[string]bool{}
		for _, link := range panelLink.FindAllStringSubmatch(b.drawnIn(a.GET(at)).Body, -1) {
			panels[link[1]] = true
		}
		if !panels["why"] {
			t.Fatalf("%s has only the panels %v", method, panels)
		}
		for panel := range panels {
			b.drawnIn(a.GET(at + "&cell=r2c2&panel=" + panel))
		}
		a.GET(at+"&panel=why&cell=r2c2").want(http.StatusOK, "<dt>"+b.size()+"</dt>").lacks(fmt.Sprintf("<dt>%d</dt>", b.Size()+1))
		a.GET(at+"&panel=why&cell="+b.beyond).want(http.StatusOK, "is not a cell")
		b.drawnIn(a.GET("/present?run=" + run.ID + "&step=2"))
		a.GET("/offline/file?run="+run.ID).want(http.StatusOK, `data-size="`+b.size())
		if method != solver.Intuitive {
			a.GET(fmt.Sprintf("/api/runs/%s/position?step=%d", run.ID, run.Steps)).want(http.StatusOK, `"`+b.solution+`"`)
		}
	}
	b.drawnIn(a.GET(a.postForm("/compare", url.Values{"puzzle": {b.puzzle}, "methods": {"backtrack", "candidates"}}).location()))
}

func smallLibrary(t *testing.T, b smallBoard) {
	a := newApp(t)
	a.finish(object{"puzzle": b.puzzle})
	a.finish(object{"puzzle": easyPuzzle, "title": "Full size"})
	path := pageOfPuzzle(b.puzzle)
	b.drawnIn(a.GET(path)).want(http.StatusOK, b.String()+" Sudoku with", "exactly one solution")
	a.GET("/puzzles?size="+b.size()).want(http.StatusOK, path).lacks("Full size")
	a.GET("/puzzles?size=9").want(http.StatusOK, "Full size").lacks(path)
	if to := a.GET("/puzzles?q=" + b.puzzle).location(); to != path {
		t.Errorf("a pasted puzzle leads to %s", to)
	}

	for _, format := range []string{"csv", "line"} {
		other := newApp(t)
		upload := other.postFile("/puzzles/import", "puzzles", a.GET("/puzzles/export?format="+format).Body).location()
		other.GET(upload).want(http.StatusOK, "2 puzzles", `data-size="`+b.size())
	}
}

func smallExport(t *testing.T, b smallBoard) {
	a := newApp(t)
	at := "/board?step=2&run=" + a.finish(object{"puzzle": b.puzzle}).ID
	b.drawnIn(a.GET(at))
	a.GET(at+"&as=svg").want(http.StatusOK, fmt.Sprintf(`width="%d"`, 60*b.Size()))
	p, err := solver.Parse(a.GET(at + "&as=library").Body)
	if err != nil || p.Givens != b.givens || p.Grid.Filled() != b.givens.Filled()+2 {
		t.Errorf("the text reads as %v: %v", p.Grid, err)
	}
}

func smallGenerate(t *testing.T, b smallBoard) {
	a, form := newApp(t), url.Values{"size": {b.size()}, "level": {"gentle"}, "seed": {"1"}}
	want, err := solver.Generate(t.Context(), solver.GenerateOptions{Size: b.Size(), Level: solver.Gentle, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	a.GET("/generate").want(http.StatusOK, solver.Gentle.Description(), "Hard (from 6×6)", "Expert (9×9 only)")
	if to := a.postForm("/generate", form).location(); !strings.Contains(to, "puzzle="+want.String()+"&") {
		t.Errorf("the new puzzle is at %s", to)
	}
	a.GET("/worksheets?level=gentle&seed=1").want(http.StatusOK, "1 to 9 once") // the same seed, in stock at another size
	b.drawnIn(a.GET("/worksheets?marks=on&"+form.Encode())).want(http.StatusOK, "1 to "+b.size()+" once", "Answer key")
}

func smallGame(t *testing.T, b smallBoard) {
	a := newApp(t)
	path := a.postForm("/games", url.Values{"position": {b.puzzle}}).location()
	a.GET(path).want(http.StatusOK, `data-pad="`+b.size()).lacks(fmt.Sprintf(`data-pad="%d"`, b.Size()+1))
	a.GET("/games").want(http.StatusOK, fmt.Sprintf("%d cells to go", strings.Count(b.puzzle, ".")))
	b.drawnIn(a.GET(a.postForm("/games", url.Values{"size": {b.size()}, "level": {"gentle"}}).location()))
	a.postForm("/games", url.Values{"size": {b.size()}, "level": {"expert"}}).want(http.StatusBadRequest, b.String()+" puzzle is expert")
}

func smallNotebook(t *testing.T, b smallBoard) {
	p := person{app: newApp(t)}
	source := "# Small\n"
	for _, fence := range []string{"board marks=all highlight=box4", "sudoku", "sudoku method=backtrack", "compare", "exercise method=backtrack step=1"} {
		source += "\n```" + fence + "\n" + b.puzzle + "\n```\n"
	}
	id := p.recordNotebook(source).ID
	for _, path := range []string{"/notebooks/", "/present?slide=1&notebook=", "/worksheets?notebook="} {
		p.GET(path + id).want(http.StatusOK).lacks(`data-cell="` + b.beyond).lacks("is left out")
	}
	b.drawnIn(p.GET("/notebooks/"+id)).want(http.StatusOK, "Predict the next step")
	id = p.postNotebook("```board highlight=" + b.beyond + "\n" + b.puzzle + "\n```\n").ID
	p.GET("/notebooks/"+id).want(http.StatusOK, "board has no")

	page := p.GET("/notebooks/send?step=2&run=" + p.app.finish(object{"puzzle": b.puzzle}).ID).want(http.StatusOK)
	if strings.Contains(html.UnescapeString(page.Body), "For clashing") {
		t.Error("a step that is sent to a notebook loses digits")
	}
}

func smallExercise(t *testing.T, b smallBoard) {
	q, err := exercise.Spot(solver.NewPosition(b.givens), "hidden-single")
	if err != nil {
		t.Fatal(err)
	}
	s, move := person{app: newApp(t)}.sitAtCell("technique=hidden-single", b.puzzle), q.Moves()[0]
	tooLarge := strconv.Itoa(b.Size() + 1)
	b.drawnIn(s.GET(s.ref)).want(http.StatusOK, `name="do" value="`+b.size()).lacks(`name="do" value="` + tooLarge)
	s.at(move.Row, move.Col, exercise.Place, tooLarge).want(http.StatusBadRequest, "is not a move")
	b.drawnIn(s.press("hint").says("Hint 1."))
	s.make(move).says("Right.")
}

func smallClass(t *testing.T, b smallBoard) {
	teacher := newClassroom(t)
	run := teacher.app.finished(teacher.create("/api/runs", object{"puzzle": b.puzzle, "method": "backtrack"}, "id"))
	code := teacher.create("/api/classes", object{"run": run.ID}, "code")
	ann := teacher.student()
	ann.post(class.JoinPath(code), "name", "Ann").location()
	question, first := teacher.ask(code, 0), teacher.app.stepsOf(run)[0].Place[0]
	b.drawnIn(ann.GET(class.JoinPath(code)))
	ann.predict(code, question, first.String(), first.Digit.String())
	teacher.post(class.DeskPath(code)+"/question", "do", "reveal").location()
	b.drawnIn(teacher.GET(class.ProjectorPath(code))).want(http.StatusOK, "1 of 1")
	if rows := teacher.results(code); len(rows) != 1 || !strings.Contains(strings.Join(rows[0], "|"), "|right") {
		t.Errorf("the results are %q", rows)
	}
}

func smallArchive(t *testing.T, b smallBoard) {
	from, to := person{app: newApp(t)}, person{app: newApp(t)}
	paths := []string{views.PuzzlePath(b.givens)}
	for _, method := range views.SudokuMethods() {
		paths = append(paths, "/runs/"+from.app.finish(object{"puzzle": b.puzzle, "method": method}).ID+"?step=3")
	}
	game, err := from.app.Store.CreateGame(t.Context(), store.NewGame{Owner: store.Owner, Start: solver.NewPosition(b.givens)})
	if err != nil {
		t.Fatal(err)
	}
	from.app.maker().Play(game.ID, 3, 1500)
	paths = append(paths, "/runs/"+game.ID+"?step=3")
	file := from.exportArchive()

	// What would suit a 9×9 does not suit this board.
	text := sample.Unpack(t, []byte(file))
	for _, edit := range []struct{ old, changed, why string }{
		{`"grid":"` + b.puzzle, `"grid":"` + easyPuzzle, "has a 9×9 grid"},
		{`"candidates":"`, `"candidates":"9`, "is not on a " + b.String()},
		{`"houses":["`, `"houses":["box9","`, "all on the board"},
		{`"place":[{`, `"place":[{"row":9,"col":9,"digit":1},{`, "r9c9</span> is not on the board"},
	} {
		to.importArchive(string(sample.Gzip(strings.Replace(text, edit.old, edit.changed, 1)))).want(http.StatusBadRequest, edit.why)
	}

	to.importArchive(file).want(http.StatusOK, "The archive is imported")
	for _, path := range paths {
		if b.drawnIn(from.GET(path)).Body != to.GET(path).Body {
			t.Errorf("%s differs", path)
		}
	}
}
