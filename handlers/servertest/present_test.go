package servertest

import (
	"html"
	"net/http"
	"strings"
	"testing"
)

// talk has a slide of each kind. Its third section has two parts.
var talk = "# A <b>talk</b>\n\nWelcome.\n\n" +
	"## The puzzle\n\nLook at r1c3.\n\n" + fenced("board", easyPuzzle) +
	"## Two ways\n\nBy reasoning.\n\n" + fenced("sudoku to=2", easyPuzzle) +
	"Now a race.\n\n" + fenced("compare methods=intuitive,backtrack-fewest", easyPuzzle) +
	"## Your move\n\nSee [the lesson](/lessons/hidden-single).\n\n" + fenced("exercise technique=hidden-single", easyPuzzle) +
	"## A slip\n\n" + fenced("sudoku method=magic", easyPuzzle)

// postTalk saves the talk, waits for its runs, and returns its id.
func (a *app) postTalk() string {
	a.tb.Helper()
	return person{app: a}.recordNotebook(talk).ID
}

// slidesFrom follows "next slide" to the end.
func (a *app) slidesFrom(path string) (slides []reply) {
	a.tb.Helper()
	for {
		slide := a.GET(path).want(http.StatusOK)
		if slides = append(slides, slide); !strings.Contains(slide.Body, `rel="next"`) {
			return slides
		}
		path = html.UnescapeString(slide.match(`href="([^"]*)" rel="next"`))
	}
}

func TestPresentingARunOrAComparison(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	reasoned := a.finish(object{"puzzle": easyPuzzle, "title": "<Mine>"}).ID
	search := a.finish(object{"puzzle": easyPuzzle, "method": "backtrack"}).ID

	a.GET("/runs/"+reasoned+"?step=3").want(http.StatusOK, "/present?run="+reasoned+"&amp;step=3", "/offline?run="+reasoned)
	a.GET("/present?step=3&run="+reasoned).want(http.StatusOK, "&lt;Mine&gt;", "Step 3 of 52", `href="/runs/`+reasoned+`?step=3" data-stage="exit"`).lacks("<Mine>")
	a.GET("/present/frame?step=4&run="+reasoned).want(http.StatusOK, "Step 4 of 52").lacks("<html")
	a.GET("/present?step=1&panel=code&run="+search).want(http.StatusOK, "Pseudocode")
	a.GET("/present?step=1&panel=steps&run="+search).want(http.StatusOK, "Step 1 of 8,366").lacks("Pseudocode")
	a.GET("/present?step=60&runs="+reasoned+","+search).want(http.StatusOK, "Step 60 of 8,366", `class="stage"`)
	a.GET("/compare/frame?step=7&runs="+reasoned+","+search).want(http.StatusOK, search+`&amp;step=7">Present`)
	a.GET("/").want(http.StatusOK, `href="/present"`)
	a.GET("/present").want(http.StatusOK, `href="/worksheets"`, "/present?run="+search, "/present?lesson=x-wing")
}

func TestANotebooksSectionsAreItsSlides(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	slides := a.slidesFrom("/present?notebook=" + a.postTalk())
	want := [][]string{
		{"Slide 1 of 5", "Welcome.", "A &lt;b&gt;talk"},
		{"Slide 2 of 5", "Look at", "cell-board"},
		{"Slide 3 of 5", "part 1 of 2", "By reasoning.", "Step 0 of 2"},
		{"Slide 3 of 5", "part 2 of 2", "<h2>Two ways</h2>", "Now a race.", "cell-compare"},
		{"Slide 4 of 5", "cell-exercise"},
		{"Slide 5 of 5", "magic"},
	}
	if len(slides) != len(want) {
		t.Fatalf("there are %d screens, want %d", len(slides), len(want))
	}
	for i, slide := range slides {
		slide.want(http.StatusOK, want[i]...).lacks("<b>talk")
	}
	slides[0].lacks(`rel="prev"`).lacks("Look at")
}

func TestATextThatNamesCellsKeepsTheirBoardBesideIt(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# One\n\n" + fenced("board", easyPuzzle) + "## Two\n\nSo r1c3 is 4.\n\n## Three\n\nThe end.\n").ID
	a.GET("/present?slide=2&notebook="+id).want(http.StatusOK, `aria-label="r1c1, 5, given"`)
	a.GET("/present?slide=3&notebook="+id).want(http.StatusOK, "The end.").lacks(`class="board"`)
}

func TestPresentingRefusesWhatIsNotThere(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.GET("/present?run=nothing").want(http.StatusNotFound)
	a.GET("/present?lesson=nothing").want(http.StatusNotFound, "no lesson called")
	a.GET("/present?notebook="+a.postTalk()+"&slide=6").want(http.StatusBadRequest, "from 1 to 5")
	a.GET("/present?lesson=x-wing&part=9").want(http.StatusBadRequest, "part")
}

func TestEveryKindOfRunIsPresentedAndDownloaded(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	l := a.maker().Fill()
	for _, id := range []string{l.Reasoned, l.Branch, l.Guessing, l.Stuck, l.Stopped, l.Queens, l.InCell, l.Game, l.Finished} {
		a.GET("/present?step=2&run="+id).want(http.StatusOK, "Step 2 of")
		a.GET("/offline/file?from=1&to=2&run="+id).want(http.StatusOK, "This file holds steps 1 to 2")
	}
}

func TestOnlyItsOwnerTakesAThingAway(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	ann, ben := teacher.student(), teacher.student()
	run, notebook := ann.solve("intuitive"), ann.postNotebook(talk).ID
	for _, path := range []string{
		"/present?run=" + run, "/present/frame?run=" + run, "/present?runs=" + run + "," + run, "/present?notebook=" + notebook,
		"/offline?run=" + run, "/offline/file?to=1&run=" + run, "/offline?notebook=" + notebook, "/worksheets?notebook=" + notebook,
	} {
		ann.GET(path).want(http.StatusOK)
		ben.GET(path).want(http.StatusNotFound)
	}
	ben.GET("/present").want(http.StatusOK).lacks(run).lacks(notebook)
}
