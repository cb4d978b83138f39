package servertest

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

func TestASixBySixIsPlayedInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	path := a.postForm("/games", url.Values{"position": {".6534..1456..5..3662..5..3642..4261."}}).location()
	tab.Open(a.URL + path)
	tab.Wait(`document.querySelector("[data-pad] small").dataset.left`)

	tab.Click(`.game-live [data-cell="r1c1"]`)
	tab.Keys("7")
	tab.WaitText("[data-help]", "the digits 1 to 6, not 7")
	tab.Keys("f" + kb.ArrowUp + kb.ArrowLeft)
	tab.Wait(`document.querySelector('.selected [aria-label="r6c6, marks 3 5"]')`)

	for tab.Eval(`document.querySelector("[data-solved]").hidden`) == "true" {
		for _, stage := range []string{"Hint 1 of", "Hint 2 of", "Do it"} {
			tab.Keys("h")
			tab.WaitText("[data-help]", stage)
		}
		tab.Keys("h")
	}
	tab.Click("[data-solved] [data-review]")
	tab.Wait(`document.querySelector(".player")`)
	a.GET(strings.Replace(path, "/games/", "/api/runs/", 1)).want(http.StatusOK, `"outcome":"solved"`)
}
