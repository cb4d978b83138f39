package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

func waitForStep(tab *browsertest.Tab, step int64) {
	tab.Wait(fmt.Sprintf(`document.querySelector(".player")?.dataset.step === "%d" && new URLSearchParams(location.search).get("step") === "%[1]d"`, step))
}

const noSidewaysScroll = `document.documentElement.scrollWidth <= innerWidth`

func TestANewcomerTypesAPuzzleAndFindsItAfterARestart(t *testing.T) {
	t.Parallel()
	tab := browsertest.New(t)
	for _, size := range [][2]int64{{1366, 768}, {360, 740}} {
		db := newDatabase(t)
		s := serve(t, db)
		tab.Resize(size[0], size[1])
		tab.Open(s.URL)
		tab.Click("input[name=r1c1]")
		tab.Keys("55")
		tab.WaitText(".verdict", "twice in row 1, at r1c1 and r1c2")
		tab.Keys(kb.Backspace + kb.ArrowLeft + strings.ReplaceAll(singlesPuzzle, ".", "0"))
		tab.WaitText(".verdict", "exactly one solution")
		tab.Click("input[value=intuitive]")
		tab.Click(".entry button.primary")

		for _, next := range []string{"candidates", "backtrack", "backtrack-lists", "backtrack-fewest", ""} {
			tab.WaitText("[data-slot=state]", "Solved")
			tab.Ready()
			here := tab.Eval("location.pathname")
			controls := `document.querySelector(".transport").getBoundingClientRect().top + scrollY`
			before := tab.Eval(controls)
			tab.Keys(kb.End)
			tab.WaitText(".step-name", "Solution")
			tab.Keys(kb.Home + kb.ArrowRight + kb.ArrowRight)
			waitForStep(tab, 2)
			tab.Click("[data-control=next]")
			waitForStep(tab, 3)
			tab.Wait(noSidewaysScroll + ` && (innerWidth < 400 || document.documentElement.scrollHeight <= innerHeight) && ` + controls + ` === ` + before)
			if next != "" {
				tab.Click(".run-head .menu summary")
				tab.Click(".run-head button[value=" + next + "]")
				tab.Wait(fmt.Sprintf("location.pathname !== %q", here))
			}
		}
		address, sentence := tab.Eval("location.href"), tab.Eval(`document.querySelector(".sentence").textContent`)

		s.kill()
		tab.Keys(kb.ArrowRight)
		tab.WaitText(".player-trouble", "not answering")
		s = serve(t, db, "--addr", s.Addr)
		tab.Open(s.URL + "/lessons/hidden-single")
		tab.Wait(`document.querySelector(".player .sentence") && ` + noSidewaysScroll)
		tab.Open(address)
		waitForStep(tab, 3)
		tab.WaitText(".sentence", sentence)
	}
}

func TestFourQueensByKeyboardAlone(t *testing.T) {
	t.Parallel()
	tab := browsertest.New(t)
	s := serve(t, newDatabase(t))
	tab.Open(s.URL + "/runs/" + s.finish(`{"method": "queens", "n": 4}`).ID)
	for _, move := range []struct {
		key  string
		step int64
		name string
	}{
		{kb.ArrowRight, 1, "Guess"}, {"b", 3, "Backtrack"}, {"u", 8, "Backtrack"}, {"s", 13, "Solution"},
		{kb.Home, 0, "start"}, {"o", 8, "Backtrack"}, {kb.End, 35, ""},
	} {
		tab.Keys(move.key)
		waitForStep(tab, move.step)
		tab.WaitText(".step-name", move.name)
	}
	tab.Eval("history.back()")
	waitForStep(tab, 8)
	tab.Keys("++ ")
	waitForStep(tab, 35)
}

func TestAClickOnASearchAsksTheOpenPanel(t *testing.T) {
	t.Parallel()
	tab := browsertest.New(t)
	s := serve(t, newDatabase(t))
	tab.Open(s.URL + "/runs/" + s.finish(`{"method": "backtrack", "puzzle": "`+strings.Repeat(".", 81)+`"}`).ID + "?step=2")
	tab.Click(`.square[data-cell="r1c5"]`)
	tab.WaitText(".player-panel", "r1c5 has had 0 guesses")
	tab.Click(`.tabs a[href*="panel=why"]`)
	tab.WaitText(".why", "It guessed 1 at r1c1, in the same row.")
	tab.Click(`.square[data-cell="r5c2"]`)
	tab.WaitText(".why", "It guessed 2 at r1c2, in the same column.")

	// On a phone the panel lies below the fold, and comes up with its answer.
	tab.Resize(360, 640)
	tab.Click(`.square[data-cell="r1c5"]`)
	tab.WaitText(".why", "It guessed 1 at r1c1, in the same row.")
	tab.Wait(`document.querySelector(".why").getBoundingClientRect().top < innerHeight - 100`)
}

func TestALongRunIsWatchedWhileItRecords(t *testing.T) {
	t.Parallel()
	tab := browsertest.New(t)
	s := serve(t, newDatabase(t))
	tab.Open(s.URL + "/runs/" + s.startRun(endlessRun).ID)
	tab.Wait(`document.querySelector(".player").dataset.last > 1000000`)
	tab.Fill(".track input", "777777")
	waitForStep(tab, 777777)
	tab.Click("[data-slot=stop] button")
	tab.WaitText(".player-say", "cancelled")
}

// A step keeps what has not changed, and may have been fetched ahead.
func TestSteppingShowsWhatTheServerDraws(t *testing.T) {
	t.Parallel()
	const sameAsFresh = `fetch(location.href).then((reply) => reply.text()).then((page) =>
		[...new DOMParser().parseFromString(page, "text/html").querySelectorAll(".player [data-slot]")]
			.filter((slot) => !slot.isEqualNode(document.querySelector('[data-slot="' + slot.dataset.slot + '"]'))).map((slot) => slot.dataset.slot))`
	tab, s := browsertest.New(t), serve(t, newDatabase(t))
	for method, panel := range map[string]string{"candidates": "steps", "backtrack-lists": "tree"} {
		tab.Open(s.URL + "/runs/" + s.finish(sudokuRun(method, expertPuzzle)).ID + "?step=24&panel=" + panel)
		for step := int64(25); step < 37; step++ {
			tab.Keys(kb.ArrowRight)
			waitForStep(tab, step)
			if differing := tab.Eval(sameAsFresh); differing != "" {
				t.Errorf("%s, step %d: a fresh page differs in %s", method, step, differing)
			}
			if step%3 == 0 {
				tab.Wait(fmt.Sprintf(`performance.getEntriesByType("resource").some(({name}) => name.includes("/frame?") && new URL(name).searchParams.get("step") === "%d")`, step+1))
			}
		}
	}
}

// The address lags while steps come quickly.
func TestBackReturnsToWhereAHeldKeyWasLetGo(t *testing.T) {
	t.Parallel()
	tab, s := browsertest.New(t), serve(t, newDatabase(t))
	tab.Open(s.URL + "/runs/" + s.finish(`{"method": "queens", "n": 4}`).ID)
	const hold = `(async (then) => {
		for (let i = 0; i < 10; i++) await new Promise((drawn) => {
			document.addEventListener("player:frame", drawn, {once: true});
			document.querySelector("[data-control=next]").click();
		});
		document.querySelector(then)?.click();
	})(%q)`
	tab.Eval(fmt.Sprintf(hold, "#nothing"))
	waitForStep(tab, 10)
	tab.Eval(fmt.Sprintf(hold, "[data-key=s]"))
	tab.WaitText(".step-name", "Solution")
	tab.Eval("history.back()")
	waitForStep(tab, 20)
}
