package servertest

import (
	"net/http"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/web"
)

func TestALongRunIsOfferedARangeThatFits(t *testing.T) {
	a := newApp(t)
	run := a.finish(object{"method": "queens", "n": 9})
	query, last := "?run="+run.ID, web.Decimal(run.Steps)
	for step, want := range map[string][2]string{"500": {"500", "10500"}, last: {web.Decimal(run.Steps - 10_000), last}} {
		form := a.GET("/offline"+query+"&step="+step).want(http.StatusOK, "too long for one file")
		if got := [2]string{form.match(`name="from"[^>]* value="(\d+)"`), form.match(`name="to"[^>]* value="(\d+)"`)}; got != want {
			t.Errorf("at step %s the range is %v, want %v", step, got, want)
		}
	}
	a.GET("/offline/file"+query).want(http.StatusRequestEntityTooLarge, "limit for one file is 10,000")
	a.GET("/offline/file"+query+"&from=7&to=10008").want(http.StatusRequestEntityTooLarge, "10,001 steps", `value="10008"`)
	a.GET("/offline/file"+query+"&from=9&to=8").want(http.StatusBadRequest, "the last step must be from 9")
	a.GET("/offline/file?from=0&to=5001&runs="+run.ID+","+run.ID).want(http.StatusRequestEntityTooLarge, "10,002 steps")
	a.GET("/offline").want(http.StatusBadRequest, "Nothing was named")
}

func TestAnOfflineFileLeadsNowhereOnTheServer(t *testing.T) {
	a := newApp(t)
	file := a.GET("/offline/file?notebook="+a.postTalk()).want(http.StatusOK, "the lesson</a>", "Show the answer", "A &lt;b&gt;talk", "default-src &#39;none&#39;")
	for _, unwanted := range []string{` href="/`, ` src="/`, ` action="/`, "<b>talk", a.URL} {
		file.lacks(unwanted)
	}
	if got := file.Header.Get("Content-Disposition"); got != "attachment; filename=a-b-talk-b.html" {
		t.Errorf("it comes as %s", got)
	}
}
