package servertest

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
)

func TestAStepIsSentInEveryWayOfferedAndStaysThatStep(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	offered := regexp.MustCompile(`name="as" value="(\w+)"`)
	for _, request := range []object{
		{"puzzle": easyPuzzle, "method": "intuitive"}, {"puzzle": hardPuzzle, "method": "candidates"},
		{"puzzle": easyPuzzle, "method": "backtrack-lists"}, {"method": "queens", "n": 5, "first": true},
	} {
		run := a.finish(request)
		for _, step := range []int64{0, 1, run.Steps / 2, run.Steps} {
			form := url.Values{"run": {run.ID}, "step": {web.Decimal(step)}}
			ways := offered.FindAllStringSubmatch(a.GET("/notebooks/send?"+form.Encode()).want(http.StatusOK).Body, -1)
			if len(ways) == 0 {
				t.Errorf("step %d of %s cannot be sent", step, run.Method)
			}
			for _, way := range ways {
				form.Set("as", way[1])
				page := path.Dir(a.postForm("/notebooks/send", form).location())
				for _, id := range decode[notebookReply](a.GET("/api" + page)).Runs {
					a.wantSameStep(run, a.finished(id), max(1, step))
				}
				a.GET(page).want(http.StatusOK, "cell-live").lacks(`role="alert">Line`)
			}
		}
	}
}

func (a *app) wantSameStep(run, sent store.Run, step int64) {
	a.tb.Helper()
	const steps = "/api/runs/%s/steps?from=%d&limit=1"
	a.GET(fmt.Sprintf(steps, sent.ID, step)).want(http.StatusOK, a.GET(fmt.Sprintf(steps, run.ID, step)).want(http.StatusOK).Body)
}

func TestASentStepFollowsTheNotebooksOwnText(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# Mine\r\n\r\n```go\r\nleft open").ID
	form := url.Values{"run": {a.finish(object{"method": "queens", "n": 4}).ID}, "step": {"3"}, "notebook": {id}, "note": {"Look\r\nhere"}, "as": {"board"}}
	a.postForm("/notebooks/send", form).want(http.StatusBadRequest, "cannot be sent as", "Look\r\nhere")
	form.Set("as", "step")
	a.postForm("/notebooks/send", form).location()
	a.wantSource(id, "# Mine\r\n\r\n```go\r\nleft open\r\n```\r\n\r\nLook\r\nhere\r\n\r\n```queens n=4 from=3 to=3\r\n```\r\n")
}
