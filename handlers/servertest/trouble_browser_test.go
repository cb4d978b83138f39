package servertest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/static"
)

// answerScripts gives one JSON reply to every request of the page's scripts from now on.
func answerScripts(tab *browsertest.Tab, status int, reply string) {
	tab.Eval(fmt.Sprintf(`void (window.fetch = async () => Response.json(%s, {status: %d}))`, reply, status))
}

func TestAProxysErrorCountsAsAServerThatIsAway(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	const badGateway = `void (window.fetch = async () => new Response("<h1>502 Bad Gateway</h1>", {status: 502}))`
	tab.Open(a.URL + "/generate")
	tab.Eval(badGateway)
	tab.Click("[data-module='puzzle/generate'] .primary")
	tab.WaitText("[data-module='puzzle/generate'] [role=status]", "The server is not answering.")

	tab.Open(a.URL + "/runs/" + a.finish(object{"method": "queens", "n": 4}).ID)
	tab.Eval(badGateway)
	tab.Keys(kb.ArrowRight)
	tab.WaitText(".player-trouble", "The server is not answering.")
}

func TestARecordingsBarOutlastsAFailedPoll(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	tab.Open(a.URL + "/notebooks")
	answerScripts(tab, http.StatusInternalServerError, `{error: "Something went wrong."}`)
	tab.Eval(`void (document.body.innerHTML = '<form data-module="notebook/progress"><input name="run" value="a"><p data-words></p></form>')`)
	tab.Eval(fmt.Sprintf(`void import(%q).then((page) => page.startModules(document))`, static.URL("js/lib/page.js")))
	tab.WaitText("[data-words]", "Something went wrong.")
	answerScripts(tab, http.StatusOK, `{status: "running", steps: 7}`)
	tab.WaitText("[data-words]", "7 steps so far")
	answerScripts(tab, http.StatusNotFound, `{error: "There is no such run."}`)
	tab.WaitText("[data-words]", "The recording ended")
}

func TestComingBackToAGameDoesNotCallAnUnsavedMoveSaved(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	tab.Open(a.URL + a.playPuzzle(easyPuzzle).path)
	tab.Eval(`void (window.realFetch = window.fetch.bind(window))`)
	answerScripts(tab, http.StatusConflict, `{error: "The game has gone on elsewhere."}`)
	tab.Click("[data-tool=bookmark]")
	tab.WaitText(".game-saved", "1 move not saved yet")
	tab.Eval(`void (window.fetch = window.realFetch)`)
	tab.Eval(fmt.Sprintf(`void import(%q).then((saved) => saved.refreshSaved()).then(() => { window.refreshed = true })`, static.URL("js/lib/saved.js")))
	tab.Wait(`window.refreshed === true`)
	tab.WaitText(".game-saved", "1 move not saved yet")
}
