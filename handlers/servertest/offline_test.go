package servertest

import (
	"encoding/base64"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

func TestALongRunIsOfferedARangeThatFits(t *testing.T) {
	t.Parallel()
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

// The frames are packed, so a look at the page does not see their links.
func TestNoPackedFrameLeadsToTheServer(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	stuck := a.finish(object{"puzzle": chainPuzzle, "method": "intuitive"}).ID
	for _, query := range []string{"run=" + stuck, "runs=" + stuck + "," + stuck, "lesson=aic"} {
		file := a.GET("/offline/file?" + query).want(http.StatusOK).lacks(` href="/`)
		packed := base64.NewDecoder(base64.StdEncoding, strings.NewReader(file.match(`data-packed="([^"]+)"`)))
		zipped, err := io.ReadAll(packed)
		if err != nil {
			t.Fatal(err)
		}
		frames := sample.Unpack(t, zipped)
		if !strings.Contains(frames, "r9c9") || strings.Contains(frames, `=\"/`) {
			t.Errorf("the frames of %s have no board, or an address on the server", query)
		}
	}
}

func TestAnOfflineFileLeadsNowhereOnTheServer(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	file := a.GET("/offline/file?notebook="+a.postTalk()).want(http.StatusOK, "the lesson", "Show the answer", "A &lt;b&gt;talk", "default-src &#39;none&#39;")
	for _, unwanted := range []string{` href="/`, ` src="/`, ` action="/`, "the lesson</a>", "<b>talk", a.URL} {
		file.lacks(unwanted)
	}
	if got := file.Header.Get("Content-Disposition"); got != "attachment; filename=a-b-talk-b.html" {
		t.Errorf("it comes as %s", got)
	}
}
