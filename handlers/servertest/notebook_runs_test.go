package servertest

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/store"
)

// tidyAfter tidies as the server does, now and again once some time has passed.
func (a *app) tidyAfter(passed time.Duration) {
	a.tb.Helper()
	for _, at := range []time.Time{time.Now(), time.Now().Add(passed)} {
		if err := a.Store.TidyNotebooks(a.tb.Context(), at); err != nil {
			a.tb.Fatal(err)
		}
	}
}

func TestACellsRunIsKeptOnlyWhileANotebookNeedsIt(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	common := fenced("queens n=4", "")
	first, second := a.postNotebook(common+fenced("sudoku", easyPuzzle)), a.postNotebook(common)
	shared, dropped := a.finished(first.Runs[0]).ID, a.finished(first.Runs[1]).ID
	own := a.finish(object{"puzzle": easyPuzzle}).ID
	ofLesson := a.GET("/lessons/hidden-single").match(`/runs/(\w+)`)

	a.saveDraft(first.ID, "# Emptied\n", "tab", 1, 1).want(http.StatusOK)
	a.tidyAfter(store.SpareRunLife / 2)
	a.GET("/api/runs/" + dropped).want(http.StatusOK)
	a.tidyAfter(store.SpareRunLife)
	a.GET("/api/runs/" + dropped).want(http.StatusNotFound)
	a.GET("/runs/" + shared).want(http.StatusOK)

	a.postForm(second.page()+"/delete", nil).location()
	a.tidyAfter(store.SpareRunLife)
	a.GET("/api/runs/" + shared).want(http.StatusNotFound)
	a.postForm(second.page()+"/restore", nil).location()
	a.finished(decode[notebookReply](a.GET("/api/notebooks/" + second.ID)).Runs[0])
	a.GET(second.page()).want(http.StatusOK, "Step 0 of 35")

	a.postForm(second.page()+"/delete", nil).location()
	a.tidyAfter(store.NotebookUndoWindow)
	a.postForm(second.page()+"/restore", nil).want(http.StatusNotFound, "24 hours")
	a.GET("/runs/" + own + "?step=3").want(http.StatusOK)
	a.GET("/runs/" + ofLesson).want(http.StatusOK)
}

func TestALongCellRecordsInTheBackgroundUntilStoppedOrDropped(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	made := a.postNotebook(fenced("queens n=32", ""))
	page := made.page()
	a.GET(page).want(http.StatusOK, "Recording:")
	a.postForm(page+"/recording", url.Values{"run": made.Runs}).location()
	a.GET(page).want(http.StatusOK, "The recording was stopped", "Run again")
	a.postForm(page+"/recording", url.Values{"run": made.Runs, "again": {"1"}}).location()
	again := a.GET(page).want(http.StatusOK, "Recording:").match(`name="run" value="(\w+)"`)

	a.saveDraft(made.ID, "# Emptied\n", "tab", 1, 1).want(http.StatusOK)
	a.tidyAfter(store.SpareRecordingLife)
	a.Recorder.Wait(t.Context(), again)
	a.GET("/api/runs/" + again).want(http.StatusNotFound)
}

func TestACellsStepsMustBeInItsRun(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	show := func(head string) string {
		made := a.postNotebook(fenced(head, ""))
		a.finished(made.Runs[0])
		return made.page()
	}
	a.GET(show("queens n=4 from=36")).want(http.StatusOK, "Line 1: The run has 35 steps, so from=36 is past its end.")
	a.GET(show("exercise n=4 step=35")).want(http.StatusOK, "Line 1: The run has 35 steps, so step=35 leaves nothing to predict.")
	a.GET(show("queens n=4 from=34 to=99")).want(http.StatusOK, "Step 34 of 35").lacks("one-step")
	a.GET(show("queens n=4 from=7 to=7")).want(http.StatusOK, "one-step")
}
