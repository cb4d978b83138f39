package servertest

import (
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

func TestADoubleClickSendsAFormOnce(t *testing.T) {
	t.Parallel()
	var sent atomic.Int64
	url := newApp(t).behind(func(r *http.Request) {
		if r.Method == http.MethodPost && r.URL.Path == "/games" {
			sent.Add(1)
			time.Sleep(time.Second)
		}
	})
	tab := browsertest.New(t)
	tab.Open(url + "/play")
	tab.Eval(`((button) => { button.click(); setTimeout(() => button.click(), 150) })(document.querySelector(".new-game [value=easy]"))`)
	tab.Wait(`location.pathname.startsWith("/games/")`)
	if sent.Load() != 1 {
		t.Errorf("%d games were asked for", sent.Load())
	}
}

func TestAnExerciseGivesUpOnAHungRequestAndCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	var hung atomic.Bool
	url := newApp(t).behind(func(r *http.Request) {
		if r.Method == http.MethodPost && hung.Load() {
			_, _ = io.Copy(io.Discard, r.Body) // or the server would not notice the browser leaving
			<-r.Context().Done()
		}
	})
	tab := browsertest.New(t)
	tab.Open(url + "/drills/naked-single")
	const hasten = `(window.wait ??= setTimeout.bind(window), window.setTimeout = (then, ms) => wait(then, ms / %d))`
	hung.Store(true)
	tab.Eval(fmt.Sprintf(hasten, 100))
	tab.Click(".exercise [value=hint]")
	tab.WaitText(".exercise:not([aria-busy]) .notice", "not answer")
	hung.Store(false)
	tab.Eval(fmt.Sprintf(hasten, 1))
	tab.Click(".exercise [value=hint]")
	tab.WaitText(".exercise-say", "Hint 1.")
}
