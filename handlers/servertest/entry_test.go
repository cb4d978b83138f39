package servertest

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/solver"
)

func TestChangingACellKeepsTheMarksOfAPaste(t *testing.T) {
	t.Parallel()
	// The 4 of r1c3 is entered, and 2 is struck from r1c4.
	paste := ":0000:x:53+4" + easyPuzzle[3:] + ":214::"
	for name, c := range map[string]struct{ board, text string }{
		"a digit added":   {"534.7...2" + easyPuzzle[9:], "53+4.7...2"},
		"a digit erased":  {".34" + easyPuzzle[3:], ".3+4.7...."},
		"a digit changed": {"134" + easyPuzzle[3:], "13+4.7...."},
	} {
		_, got, err := entry.Read(typedIn(c.board, "puzzle", paste, "read", entry.Fingerprint(paste)))
		want, _ := solver.Parse(":0000:x:" + c.text + easyPuzzle[9:] + ":214::")
		if err != nil || got != want {
			t.Errorf("%s: got %v, %v\nwant %v", name, got, err, want)
		}
	}
}

func TestAVerdictOnAPuzzleMovesNothingBelowIt(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	tab.Resize(360, 740)
	check := func(field string) {
		const height = `document.querySelector(".verdict").offsetHeight`
		before := tab.Eval(height)
		tab.Fill(field, "53..7"+strings.Repeat(".", 76))
		tab.WaitText(".verdict", "several solutions")
		if after := tab.Eval(height); after != before {
			t.Errorf("%s: the verdict's height went from %s to %s", field, before, after)
		}
	}
	tab.Open(a.URL + "/solve")
	check("[name=puzzle]")
	tab.Open(a.URL + a.postNotebook("# Mine\n").page() + "/edit")
	tab.Click("[data-add=board]")
	tab.WaitText(".verdict", "Type the givens")
	check("[name=body]")
}

// pressEnter is one event, as a keyboard sends it. Keys sends the character apart, where a page cannot cancel it.
var pressEnter = chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
	_, err := cdp.Call(ctx, target, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r"})
	return err
})

func TestNothingTypedAboutAPuzzleIsCutShort(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	tab.Open(a.URL)
	tab.Click("[name=r1c1]")
	for at := 0; at < len(easyPuzzle); at += 9 {
		tab.Keys(strings.TrimRight(easyPuzzle[at:at+9], "."))
		tab.Do(pressEnter)
	}
	tab.Wait(`location.pathname.startsWith("/runs/")`)

	page := a.URL + pageOfPuzzle(easyPuzzle)
	tab.Open(page)
	tab.Fill("[name=tags]", "train")
	tab.Eval(`document.querySelector(".crumbs a").click()`)
	tab.WaitText(".puzzle-item", "#train")

	tab.Open(page)
	tab.Fill("[name=tags]", "bus")
	tab.Open(a.URL + "/history")
	tab.Wait(`(fetch("/puzzles").then((reply) => reply.text()).then((list) => { window.list = list }), window.list?.includes("#bus"))`)
}
