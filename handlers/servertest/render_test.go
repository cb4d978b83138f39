package servertest

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/store"
)

func TestBackDrawsSavedWorkAfreshAndKeepsForms(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for path, afresh := range map[string]bool{
		"/lessons": true, "/notebooks": true, "/puzzles": true, "/history": true, "/games": true,
		"/": false, "/generate": false, "/compare": false, "/puzzles/import": false,
	} {
		r := a.GET(path).want(200)
		uncached, reloads := r.Header.Get("Cache-Control") == "no-store", strings.Contains(r.Body, "data-reload-on-back")
		if uncached != afresh || reloads != afresh {
			t.Errorf("%s: uncached %t, reloads %t; want %t", path, uncached, reloads, afresh)
		}
	}
	a.postForm("/notebooks/upload", url.Values{}).lacks("data-reload-on-back")
}

func TestDatesAreInTheReadersTimeZone(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.finish(object{"puzzle": easyPuzzle, "title": "Tuesday"})
	p, err := a.Store.Puzzle(t.Context(), store.Owner, givensOf(t, easyPuzzle))
	if err != nil {
		t.Fatal(err)
	}
	a.GET("/puzzles").want(200, `data-moment="`+p.Used.UTC().Format(time.RFC3339), " UTC</local-time>")
	// Kiritimati is 25 hours ahead of Pago Pago, so the two never have the same date.
	day := p.Added.In(time.FixedZone("", 14*60*60)).Format(time.DateOnly)
	a.GET("/puzzles?zone=Pacific/Kiritimati&from="+day).want(200, "Tuesday")
	a.GET("/puzzles?zone=Pacific/Pago_Pago&from=" + day).want(200).lacks("Tuesday")
	a.GET("/puzzles?zone=Mars&from="+day).want(400, "no time zone")
}
