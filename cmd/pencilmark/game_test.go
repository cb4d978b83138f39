package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

const forumGrid = `
+-------+-------+-------+
| 5 3 . | . 7 . | . . . |
| 6 . . | 1 9 5 | . . . |
| . 9 8 | . . . | . 6 . |
+-------+-------+-------+
| 8 . . | . 6 . | . . 3 |
| 4 . . | 8 . 3 | . . 1 |
| 7 . . | . 2 . | . . 6 |
+-------+-------+-------+
| . 6 . | . . . | 2 8 . |
| . . . | 4 1 9 | . . 5 |
| . . . | . 8 . | . 7 9 |
+-------+-------+-------+`

// gameTab is a tab with a game in it, worked by mouse or by touch.
type gameTab struct {
	*browsertest.Tab
	touch bool
}

func square(name string) string { return ".game-live [data-cell=" + name + "]" }

// press presses cells, digits of the pad and tools by their names, and anything else by a selector.
func (g gameTab) press(names ...string) {
	for _, name := range names {
		switch {
		case regexp.MustCompile(`^r\dc\d$`).MatchString(name):
			name = square(name)
		case len(name) == 1:
			name = `[data-pad="` + name + `"]`
		case regexp.MustCompile(`^[a-z-]+$`).MatchString(name):
			name = "[data-tool=" + name + "]"
		}
		if g.Ready(); g.touch {
			g.Tap(name)
		} else {
			g.Do(chromedp.MouseClickXY(g.Centre(name)))
		}
	}
}

// reads waits until a screen reader would say these of their cells, such as "r1c3, marks 1 2 4".
func (g gameTab) reads(labels ...string) {
	for _, label := range labels {
		g.Wait(fmt.Sprintf(`document.querySelector(%q)?.getAttribute("aria-label") === %q`, square(label[:4])+" .area", label))
	}
}

func (g gameTab) holding(modifier chromedp.Modifier, keys string) {
	g.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifier)))
}

func (g gameTab) says(text string) { g.WaitText(".game-help[aria-busy=false]", text) }

func (g gameTab) saved() { g.WaitText("[data-saved]", "Saved") }

func (g gameTab) reload() { g.Open(g.Eval("location.href")) }

// paste starts a game from the home page, and returns its address.
func (g gameTab) paste(s *server, puzzle string) string {
	g.Open(s.URL)
	g.Fill("textarea[name=puzzle]", puzzle)
	g.WaitText(".verdict", "exactly one solution")
	g.press(`[formaction="/games"]`)
	g.Wait(`document.querySelector(".game[data-ready]")`)
	return g.Eval("location.href")
}

func TestAForumGridIsPlayedThroughAMistakeAndARestartToItsReview(t *testing.T) {
	t.Parallel()
	for _, phone := range []bool{false, true} {
		t.Run(fmt.Sprint("phone=", phone), func(t *testing.T) {
			g, db := gameTab{browsertest.New(t), phone}, newDatabase(t)
			if phone {
				g.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
			}
			s := serve(t, db)
			g.paste(s, forumGrid)
			g.Wait(noSidewaysScroll + ` && document.querySelector(".game-asks").getBoundingClientRect().bottom <= innerHeight`)
			g.press("fill", "several", "r1c3", "r3c1", "2", "several")
			g.reads("r1c3, marks 1 4", "r3c1, marks 1")
			g.press("r1c3", "1")
			g.reads("r1c3, 1", "r3c1, empty")
			g.saved()

			s.kill()
			g.press("r5c5", "5")
			g.reads("r5c5, 5")
			g.WaitText("[data-trouble]", "kept in this browser")
			g.WaitText("[data-saved]", "1 move not saved yet")
			g.press("hint")
			g.says("The server is not answering")
			s = serve(t, db, "--addr", s.Addr)
			g.saved()
			g.Open(s.URL)
			g.Wait(`document.querySelector(".game-resume").getBoundingClientRect().bottom <= innerHeight`)
			g.press(".game-resume")
			g.reads("r1c3, 1", "r5c5, 5")

			g.press(".game-options summary")
			g.Wait(`document.querySelector(".game-options details[open] > div").getBoundingClientRect().left >= 0`)
			g.press(".game-options summary", "hint")
			g.says("1 digit is wrong")
			g.press("wrong")
			g.says("Move 3 went wrong")
			g.press(".game-help [data-edit].primary")
			g.reads("r1c3, marks 1 4", "r3c1, marks 1", "r5c5, marks 5")

			g.press("r1c1")
			for row := range 8 {
				for _, digit := range sample.EasySolution[row*9 : row*9+9] {
					g.Keys(string(digit) + kb.ArrowRight)
				}
				g.Keys(kb.ArrowDown)
			}
			for left := 6; left > 0; left-- {
				for grade := range 3 {
					g.press([]string{"hint", ".game-help [data-main]"}[min(grade, 1)])
					g.says(fmt.Sprintf("Hint %d of 3", grade+1))
				}
				g.press(".game-help [data-edit]")
				g.Wait(fmt.Sprintf(`document.querySelectorAll(".game-live .digit:empty").length === %d`, left-1))
			}
			g.press(".game-solved [data-review]")
			for _, words := range []string{"Solved in", "56 moves", "7 with a hint", "1 mistake", "Full house: you took a hint"} { // being told of the 1 gave r1c3 away
				g.WaitText(".review", words)
			}
			g.press("a.verdict-mistake")
			g.WaitText(".sentence", "You put 1 in r1c3, which is wrong.")
			g.Wait(noSidewaysScroll)
		})
	}
}

func TestAGameByKeyboardAndMouse(t *testing.T) {
	t.Parallel()
	g := gameTab{Tab: browsertest.New(t)}
	g.paste(serve(t, newDatabase(t)), forumGrid)
	focused := func(label string) {
		g.Wait(fmt.Sprintf(`document.activeElement.matches('[role=grid] [role=row] [role=gridcell][aria-selected=true]:has([aria-label=%q])')`, label))
	}
	g.Eval(`document.querySelector(".run-head > .row > .menu:last-child summary").focus()`)
	g.Keys(kb.Tab)
	focused("r1c1, 5, given")
	g.Keys(kb.ArrowRight + kb.ArrowRight + "5")
	focused("r1c3, 5, clashes")
	g.WaitText("[data-said]", "5 in r1c3, which clashes.")
	g.Keys(kb.Delete + " 12 ")
	g.holding(chromedp.ModifierShift, "4"+kb.ArrowDown)
	g.Keys("7")
	g.reads("r1c3, marks 1 2 4", "r2c3, marks 7") // row 1 has its 7

	// Undo, redo and erase give back the marks that a wrong digit cleared, also after a reload.
	g.Keys("fb" + kb.ArrowUp + "1")
	g.reads("r1c3, 1", "r3c1, marks 2")
	g.saved()
	g.reload()
	g.holding(chromedp.ModifierCtrl, "z")
	g.reads("r1c3, marks 1 2 4", "r3c1, marks 1 2")
	g.holding(chromedp.ModifierCtrl, "y")
	g.reads("r1c3, 1", "r3c1, marks 2")
	g.press("r1c3", "erase")
	g.reads("r1c3, marks 1 2 4", "r3c1, marks 1 2")
	g.press("4", "[data-rewind]")
	g.reads("r1c3, marks 1 2 4")
	g.Keys("z")
	g.reads("r1c3, 4")
	g.saved()
	if page := g.Eval(`fetch(document.querySelector('a[href^="/board"]').href).then((reply) => reply.text())`); !strings.Contains(page, `aria-label="r1c3, 4`) {
		t.Error("the board to copy lacks the last move")
	}

	x, y := g.Centre(square("r9c1"))
	g.Do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	x, y = g.Centre(square("r9c2"))
	g.Do(chromedp.MouseEvent(chromedp.MouseMoved, x, y, chromedp.ButtonLeft), chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft))
	x, y = g.Centre(square("r7c1"))
	g.Do(chromedp.MouseClickXY(x, y, chromedp.ButtonModifiers(chromedp.ModifierCtrl)))
	g.Keys("1")
	g.reads("r9c1, marks 2 3", "r9c2, marks 2 4 5", "r7c1, marks 3 9")
	g.Keys(kb.Escape + "9")
	g.Wait(`document.querySelectorAll(".game-live .square.same").length === 4 && document.querySelector('[data-cell=r7c1].possible')`)

	g.Keys("p")
	g.Wait(`!document.querySelector(".game-live").checkVisibility({visibilityProperty: true})`)
	if ran := g.Eval(`(async (timer) => { const was = timer.textContent; await new Promise((go) => setTimeout(go, 1500)); return timer.textContent !== was })(document.querySelector("[data-timer]"))`); ran != "false" {
		t.Error("the clock runs while the game is paused")
	}
	g.press("[data-curtain]", ".game-options summary", "[name=showTimer]", "[name=autoClear]", "[name=autoFill]")
	g.Wait(`localStorage.length === 0`)

	// The next game has the same options, and nothing to undo but its own marks.
	g.Open(g.Eval("location.origin") + "/games")
	g.press("[name=level][value=easy]")
	g.Wait(`document.querySelector(".game[data-ready] [data-timer]").hidden && !document.querySelector('.game-live [aria-label$="empty"], [name=autoClear]:checked')`)
	g.Keys("z")
	g.Wait(`!document.querySelector('.game-live [role=gridcell] [aria-label*="marks"]') && document.querySelector("[data-tool=undo]").ariaDisabled === "true"`)
}

func TestAHintThatStrikesMarksIsCarriedOutAndNotRepeated(t *testing.T) {
	t.Parallel()
	// The simplest move here is an XY-wing.
	const stuck = "962578341...1265795714398263268974151..3647.274.2156.32.76419.8.1.9832.7.9.7521.4"
	g := gameTab{Tab: browsertest.New(t)}
	g.paste(serve(t, newDatabase(t)), stuck)
	wholeStep := func() string {
		for grade := range 3 {
			g.Keys("h")
			g.says(fmt.Sprintf("Hint %d of 3", grade+1))
		}
		return g.Eval(`document.querySelector(".game-help .sentence").textContent`)
	}
	first := wholeStep()
	if !strings.Contains(first, "drawn with all their candidates") {
		t.Fatalf("the hint needs no candidates: %s", first)
	}
	g.Keys("h")
	g.Wait(`document.querySelector('.game-live [role=gridcell] [aria-label*="marks"]')`)
	if second := wholeStep(); second == first || strings.Contains(second, "wrong") {
		t.Errorf("after doing it, the hint is: %s", second)
	}
}

func TestErasingGivesBackMarksAndNotesInAnyOrder(t *testing.T) {
	t.Parallel()
	g := gameTab{Tab: browsertest.New(t)}
	g.paste(serve(t, newDatabase(t)), "8..2.6.35..358967.5....3...3876.5.9.9.5.387.6.4.9.73587..8.2..3.387541.9...3.1..7")
	g.Eval(`delete AbortSignal.timeout`) // as in Safari 15
	g.press("r8c1")
	g.Keys(" 2c6c")
	g.reads("r8c1, marks 2, notes 6")
	g.Keys("f")
	g.reads("r8c1, marks 2 6, notes 6", "r8c8, marks 2 6")
	g.press("2", "r8c8", "6")
	for _, move := range []string{"Move 4", "Move 5"} {
		g.press("wrong")
		g.says(move + " went wrong")
		g.press(".game-help [data-edit]:not(.primary)")
	}
	g.reads("r8c1, marks 2 6, notes 6", "r8c8, marks 2 6")

	// "Fill" leaves out what was struck, also after a reload.
	g.press("r8c1", "pencil", "2")
	g.saved()
	g.reload()
	g.press("r8c8", "erase", "fill")
	g.reads("r8c8, marks 2 6", "r8c1, marks 6, notes 6")
}

func TestNoTabLosesItsMoves(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	s, first := serve(t, db), gameTab{Tab: browsertest.New(t)}
	address := first.paste(s, forumGrid)
	second := gameTab{Tab: first.NewTab()}
	second.Open(address)
	second.press("r5c5", "5")
	first.reads("r5c5, 5") // a tab with nothing of its own to save follows the other

	// A tab that is closed while the server is away leaves its move for the next page.
	s.kill()
	second.press("r1c6", "8")
	second.WaitText("[data-saved]", "not saved yet")
	second.Open("about:blank")
	first.Open("about:blank")
	s = serve(t, db, "--addr", s.Addr)
	first.Open(s.URL)
	first.WaitText("[data-module='game/recover']", "A move that had been kept in this browser is now saved.")
	first.Open(address)
	first.reads("r1c6, 8")

	// Another origin shares no storage, so it is as good as another device.
	second.Open(strings.Replace(address, "127.0.0.1", "localhost", 1))
	second.Eval(`void ["focus", "visibilitychange"].forEach((type) => addEventListener(type, (event) => event.stopImmediatePropagation(), true))`)
	first.press("r1c3", "4")
	first.saved()
	second.press("r9c1", "3")
	second.WaitText("[data-conflict]:not([hidden])", "This board has 1 move that the other has not.")
	before := second.Eval("location.href")
	second.press("keep-mine")
	second.Wait(fmt.Sprintf(`location.href !== %q`, before))
	second.reads("r5c5, 5", "r1c6, 8", "r1c3, empty", "r9c1, 3")
	second.Open(address)
	second.reads("r5c5, 5", "r1c6, 8", "r1c3, 4", "r9c1, empty")
}
