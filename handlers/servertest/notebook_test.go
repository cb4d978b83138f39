package servertest

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/views"
)

type notebookReply struct {
	ID, Title, Source string
	Runs              []string
}

func fenced(head, body string) string { return "```" + head + "\n" + body + "\n```\n\n" }

func (n notebookReply) page() string { return views.NotebookPath(n.ID) }

func (p person) postNotebook(source string) notebookReply {
	p.app.tb.Helper()
	return decode[notebookReply](p.postJSON("/api/notebooks", object{"source": source}).want(http.StatusCreated))
}

func (a *app) postNotebook(source string) notebookReply {
	a.tb.Helper()
	return person{app: a}.postNotebook(source)
}

// recordNotebook is postNotebook, and waits for the notebook's runs.
func (p person) recordNotebook(source string) notebookReply {
	p.app.tb.Helper()
	made := p.postNotebook(source)
	for _, id := range made.Runs {
		p.app.Recorder.Wait(p.app.tb.Context(), id)
	}
	return made
}

func TestNotebookAPIRunsTheGoodCells(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	source := "# Order <b>matters</b>\n\n<script>alert(1)</script>\n\n" + fenced("sudoku method=backtrack to=60", easyPuzzle) +
		fenced("sudoku method=magic", easyPuzzle) + fenced("board", easyPuzzle) + fenced("queens n=4", "")
	made := a.postNotebook(source)
	if made.Title != "Order <b>matters</b>" || made.Source != source || len(made.Runs) != 2 {
		t.Fatalf("got %+v", made)
	}
	if first, second := a.finished(made.Runs[0]), a.finished(made.Runs[1]); first.Steps != 8366 || second.N != 4 {
		t.Errorf("the runs have %d steps and %d queens", first.Steps, second.N)
	}
	if again := decode[notebookReply](a.GET("/api/notebooks/" + made.ID).want(http.StatusOK)); !slices.Equal(again.Runs, made.Runs) {
		t.Errorf("unchanged cells have the runs %v, and had %v", again.Runs, made.Runs)
	}
	a.GET("/notebooks/"+made.ID).want(http.StatusOK, "Line 9:", "magic", "&lt;script&gt;", "Step 0 of 60").lacks("<script>alert").lacks("<b>")
	a.GET("/api/runs").want(http.StatusOK).lacks(made.Runs[0])
	a.do(http.MethodDelete, "/api/runs/"+made.Runs[0], "").want(http.StatusConflict)
	a.postJSON("/api/notebooks", object{"source": "No cells."}).want(http.StatusCreated, `"runs":[]`)
}

func TestNotebookAPIRefusals(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.postJSON("/api/notebooks", object{}).want(http.StatusBadRequest, "source")
	a.postJSON("/api/notebooks", object{"source": 3}).want(http.StatusBadRequest, "source")
	a.GET("/api/notebooks/none").want(http.StatusNotFound, "no such notebook")
	for source, limit := range map[string]string{
		strings.Repeat("a", 1<<20+1):                     "1 MB",
		strings.Repeat("<", 1<<20+1000):                  "1 MB",
		strings.Repeat(fenced("board", easyPuzzle), 201): "200 live cells",
	} {
		a.postJSON("/api/notebooks", object{"source": source}).want(http.StatusRequestEntityTooLarge, limit)
	}
	a.postNotebook(strings.Repeat("<", 1<<20)) // at the limit, and six times that as JSON
}
