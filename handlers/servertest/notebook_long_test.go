package servertest

import (
	"fmt"
	"html"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/views"
)

// longNotebook has 52 live cells, the last two of which are a quiz and a player.
func longNotebook() string {
	var source strings.Builder
	for i := range 50 {
		fmt.Fprintf(&source, "## Part %d\n\n%s", i, fenced("board", "1..4..1..1..4..1"))
	}
	return source.String() + fenced("notes", "Smile.") + fenced("quiz", "How many?\n- [ ] Two\n- [x] One\n\nBecause of rows.") + "```queens n=4\n```\n"
}

func TestALongNotebookIsDrawnACellAtATime(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	id := teacher.postNotebook(longNotebook()).ID
	path, reader := views.NotebookPath(id), teacher.student()
	reader = reader.withCookies(reader.GET(teacher.share("notebook", id)))

	page := reader.GET(path).want(http.StatusOK, "Part 49").lacks("How many?").lacks("Smile")
	if later := strings.Count(page.Body, "cell-later"); later != 46 {
		t.Errorf("%d cells are left for later, want 46", later)
	}
	quiz := html.UnescapeString(page.match(`cell-quiz"><p [^>]*data-source="([^"]+)"`))
	reader.GET(quiz).want(http.StatusOK, "How many?").lacks("Because of rows")
	whole, anchor, _ := strings.Cut(page.match(`cell-quiz"><p [^>]*><a href="([^"]+)"`), "#")
	reader.GET(whole).want(http.StatusOK, "How many?", `cell-quiz" id="`+anchor).lacks("cell-later").lacks("Because of rows").lacks("Smile")

	teacher.postJSON(path+"/save", object{"source": "Moved down.\n\n" + longNotebook(), "revision": 1}).want(http.StatusOK)
	reader.GET(quiz).want(http.StatusOK, "How many?")
	teacher.postJSON(path+"/save", object{"source": "Gone.", "revision": 2}).want(http.StatusOK)
	reader.GET(quiz).want(http.StatusNotFound, "changed or deleted")
}

func TestALongNotebookInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	path := a.postNotebook(longNotebook()).page()
	for _, page := range []string{path + "/edit", path} {
		tab.Open(a.URL + page)
		tab.Wait(`document.querySelector(".cell-queens .cell-later[data-ready]")`)
		tab.Eval(`document.querySelector(".cell-queens").scrollIntoView()`)
		tab.Wait(`document.querySelector(".cell-queens .player[data-ready]") && document.querySelectorAll(".cell-later").length > 30`)
	}
	tab.Print(chromedp.PaperA4)
	if left := tab.Eval(`document.querySelectorAll(".cell-later").length`); left != "0" {
		t.Errorf("%s cells were not drawn for printing", left)
	}
}
