package servertest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

// pressFor presses a key, and waits for the first player to show a step.
func pressFor(tab *browsertest.Tab, key string, step int) {
	tab.Keys(key)
	tab.Wait(fmt.Sprintf(`document.querySelector("[data-frames][data-ready]")?.dataset.step === "%d"`, step))
}

// fitsTheScreen allows a phone to scroll down. On a projector every board must be whole, above the bar.
const fitsTheScreen = `document.documentElement.scrollWidth <= innerWidth && (innerWidth < 800 || document.documentElement.scrollHeight <= innerHeight &&
	[...document.querySelectorAll(".board")].every((b) => b.getBoundingClientRect().bottom <= document.querySelector(".stage-bar").getBoundingClientRect().top + 1))`

func TestAClickerDrivesThePresenterInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	reasoned, search := a.finish(object{"puzzle": easyPuzzle}).ID, a.finish(object{"puzzle": easyPuzzle, "method": "backtrack"}).ID
	notebook := a.postTalk()
	for _, size := range [][2]int64{{1920, 1080}, {1024, 768}, {360, 740}} {
		tab.Resize(size[0], size[1])
		for _, query := range []string{"run=" + reasoned, "runs=" + reasoned + "," + search} {
			tab.Open(a.URL + "/present?step=5&" + query)
			pressFor(tab, kb.ArrowRight+kb.PageDown+" ", 8)
			pressFor(tab, kb.PageUp+kb.ArrowLeft, 6)
			tab.Wait(fitsTheScreen)
		}

		tab.Open(a.URL + "/present?notebook=" + notebook)
		for _, move := range [][2]string{
			{kb.PageDown, "Look at"},
			{kb.ArrowRight, "Step 0 of 2"},
			{kb.PageDown + kb.PageDown, "Step 2 of 2"},
			{kb.PageDown, "Now a race"},
			{kb.PageUp, "Step 2 of 2"},
			{"]]", "Place one digit"},
		} {
			tab.Keys(move[0])
			tab.WaitText(".slide", move[1])
			tab.Wait(fitsTheScreen)
		}
		tab.Click(".exercise .square[data-cell=r1c6]")
		tab.Keys("8")
		tab.WaitText(".exercise-say", "Right.")
		tab.Keys(kb.PageDown) // though the exercise has the focus
		tab.WaitText(".stage-bar", "Slide 5 of 5")
	}

	tab.Open(a.URL + "/present?run=" + search)
	tab.Keys("b")
	tab.Wait(`!document.querySelector(".stage-blank").hidden`)
	pressFor(tab, kb.PageDown+kb.PageDown, 1) // the first only brings the screen back
	tab.Keys(kb.Escape)
	tab.Wait(fmt.Sprintf(`location.pathname + location.search === "/runs/%s?step=1"`, search))
}

func TestWorksheetsPrintOnTheirPagesInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	for query, want := range map[string]int{
		"level=easy&seed=1&count=2&per=1": 3, "level=easy&seed=1&count=4&per=2": 3, "level=easy&seed=1&count=12&per=6": 3,
		"technique=pointing&seed=1&count=4&per=4": 2, "lesson=x-wing": 2,
	} {
		a.worksheet(query)
		tab.Open(a.URL + "/worksheets?" + query)
		for _, paper := range []chromedp.PaperSize{chromedp.PaperA4, chromedp.PaperLetter} {
			if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(tab.Print(paper), -1)); pages != want {
				t.Errorf("%s takes %d pages of %v, want %d", query, pages, paper, want)
			}
		}
	}
}

// A file's policy forbids every request, and a breach of it fails the test.
func TestOfflineFilesReplayFromTheDiskInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	open := func(query string) {
		path := filepath.Join(t.TempDir(), "page.html")
		if err := os.WriteFile(path, []byte(a.GET("/offline/file?"+query).want(http.StatusOK).Body), 0o600); err != nil {
			t.Fatal(err)
		}
		tab.Open("file://" + filepath.ToSlash(path))
		tab.Wait(`document.querySelector("[data-frames][data-ready]")`)
	}
	const shown = `document.querySelector(".player-board").innerHTML + document.querySelector(".sentence").textContent`
	asServed := func(path string) {
		t.Helper()
		got := tab.Eval(shown)
		if requests := tab.Eval(`performance.getEntriesByType("resource").map((entry) => entry.name)`); requests != "" {
			t.Errorf("the file asked for %s", requests)
		}
		if tab.Open(a.URL + path); got != tab.Eval(shown) {
			t.Errorf("the file does not show what %s does", path)
		}
	}

	chains := a.finish(object{"puzzle": chainPuzzle}).ID
	open("run=" + chains)
	pressFor(tab, kb.ArrowRight+kb.PageDown, 2)
	for step := 3; tab.Eval(`!document.querySelector(".link-walk")`) == "true"; step++ {
		pressFor(tab, kb.ArrowRight, step)
	}
	tab.Keys(kb.ArrowDown)
	tab.WaitText(".link-walk", "Link 1 of")
	asServed("/runs/" + chains + "?" + tab.Eval(`document.querySelector(".player").dataset.query`))

	netted := a.finish(object{"puzzle": largeNetPuzzle})
	net := a.keyMovesOf(netted)[1].N
	open(fmt.Sprintf("from=%d&to=%d&run=%s", net, net+1, netted.ID))
	for _, link := range []int{40, 7} {
		tab.Eval(fmt.Sprintf(`document.querySelector('.proof li[value="%d"] a').click()`, link))
		tab.Wait(fmt.Sprintf(`[...document.querySelectorAll(".proof [aria-current] .number")].map((n) => n.textContent).join() === "%d"`, link))
		tab.Wait(`((line, list) => line.top >= list.top && line.top < list.bottom)(
			...[".proof [aria-current]", ".proof-below"].map((s) => document.querySelector(s).getBoundingClientRect()))`)
	}

	long := a.finish(object{"method": "queens", "n": 10}).ID
	open("from=16370&to=16400&run=" + long) // across two chunks
	pressFor(tab, kb.End+kb.ArrowRight+kb.PageUp, 16399)
	asServed("/runs/" + long + "?step=16399")

	open("notebook=" + a.postTalk())
	tab.Click(".comparison [data-control=last]")
	tab.WaitText(".comparison", "Step 52 of 52")
	tab.Click(".player [data-control=next]")
	tab.WaitText(".player", "Step 1 of 2")
	tab.Click(".offline-exercise > details > summary")
	tab.WaitText("details[open]", "r1c6 is 8")
}
