package servertest

import (
	"encoding/xml"
	"html"
	"net/url"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/lesson"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
)

func TestAStepDownloadsInEveryFormat(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"puzzle": hardPuzzle})
	step := run.Steps / 3
	frame, err := a.Store.Frame(t.Context(), run, step)
	if err != nil {
		t.Fatal(err)
	}
	path := html.UnescapeString(a.GET("/runs/" + run.ID + "?step=" + web.Decimal(step)).match(`href="(/board[^"]+)`))
	for _, format := range solver.Formats() {
		a.GET(path).want(200, "as="+string(format)+`"`)
		file := a.GET(path + "&as=" + string(format)).want(200)
		got, err := solver.Parse(file.Body)
		switch format {
		case solver.FormatSDK, solver.FormatSDX, solver.FormatLibrary:
		case solver.FormatPencilMarks, solver.FormatCandidates:
			a.GET(path).want(200, "The "+string(format)+" format cannot tell")
			if err == nil && got.Givens.Filled() >= frame.After.Grid.Filled() {
				continue
			}
		default:
			got.Grid, got.Candidates = frame.After.Grid, frame.After.Candidates
		}
		if err != nil || got != frame.After || !strings.HasSuffix(file.Header.Get("Content-Disposition"), format.Extension()) {
			t.Errorf("%s does not read back: %v in\n%s", format, err, file.Body)
		}
	}
	a.GET(path+"&as=doc").want(400, "doc", "sdx")
	a.GET(a.postForm("/board", typedIn(easyPuzzle)).location()+"&as=line").want(200, easyPuzzle)
	a.postForm("/board", typedIn(easyPuzzle, "r9c1", "q")).want(422, `value="q"`)
}

func TestAPictureNeedsNoStyleSheet(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	sudoku, queens := a.finish(object{"puzzle": chainPuzzle}), a.finish(object{"method": "queens", "n": 5})
	paths := []string{"run=" + queens.ID + "&step=4", "queens=6", url.Values{"position": {easyPuzzle}, "marks": {"all"}, "highlight": {"r1c3", "box5"}}.Encode()}
	for step := range sudoku.Steps {
		paths = append(paths, "run="+sudoku.ID+"&step="+web.Decimal(step))
	}
	for _, path := range paths {
		picture := a.GET("/board?as=svg&"+path).want(200, `xmlns="http://www.w3.org/2000/svg"`, `text-anchor="middle"`, `fill="#`).lacks("var(").lacks(`=""`).lacks("class=")
		if err := xml.Unmarshal([]byte(picture.Body), new(struct{})); err != nil {
			t.Fatal(path, err)
		}
	}
	a.GET("/board?queens=9999").want(400, "32")
	a.GET("/board?queens=6&as=line").want(400, "svg")
}

func TestAnExercisesBoardKeepsItsCandidates(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	path := html.UnescapeString(a.GET(lesson.DrillPath("x-wing", 1)).want(200).match(`href="(/board[^"]+)`))
	got, err := solver.Parse(a.GET(path + "&as=sdx").want(200).Body)
	if want := drillQuestion(t, "x-wing", 1).Position; err != nil || got != want {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}
