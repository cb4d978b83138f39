package servertest

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
)

// huntOf returns a drill's first hunt that is a look-alike, or that is not.
func huntOf(name string, lookAlike bool) (path string, hunt exercise.Hunt) {
	drill, _ := exercise.DrillNamed(name)
	for n := uint64(0); ; n++ {
		if hunt, _ = drill.Hunt(n); hunt.LookAlike() == lookAlike {
			return fmt.Sprintf("/drills/%s?n=%d&ask=pattern", name, n), hunt
		}
	}
}

func TestADrillAsksForThePatternAndALookAlikeHasNone(t *testing.T) {
	t.Parallel()
	owner := person{app: newApp(t)}
	path, hunt := huntOf("x-wing", false)
	s := owner.sitAt(path)
	s.press("pattern", "pattern", "r1c1 nonsense").want(http.StatusUnprocessableEntity, "is not a cell", `value="r1c1 nonsense"`)
	s.make(hunt.Moves()[0]).want(http.StatusUnprocessableEntity)
	s.press("none").says("Not quite.", "Keep looking")
	s.press("pattern", "pattern", hunt.Answer()[5:]).says("three of those cells belong to a pattern of four")
	lines := hunt.Answers[0].Evidence.Houses
	s.press("pattern", "pattern", fmt.Sprint(lines[1], ", ", lines[0])).says("That is the pattern.").want(http.StatusOK, "ring role pattern").lacks("mark struck")

	path, hunt = huntOf("x-wing", true)
	s = owner.sitAt(path)
	s.press("hint", "hunting", "1").says("If there is one")
	s.press("pattern", "pattern", hunt.Answer()).says("Not quite.", "spoils it")
	s.press("none").says("Right.", hunt.Spoiler.String()).want(http.StatusOK, "role contradiction", "ask=pattern")
	owner.GET("/drills/forcing-net?n=1&ask=pattern").want(http.StatusNotFound, "no pattern to ask for")
}

func TestABadChainIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	a, board := newApp(t), "size=4&candidates=12"+strings.Repeat(",", 15)
	for query, want := range map[string]string{
		board + "&chain=3r1c1": "3 is not a candidate of r1c1",
		board + "&chain=r1c1":  "such as 5r1c2",
		board + "&chain=1r1c1" + strings.Repeat(",2r1c1", exercise.MaxChain): "1 to 40 candidates",
		"size=4&candidates=1,2&chain=1r1c1":                                  "16 cells, not 2",
	} {
		a.GET("/chain?"+query).want(http.StatusBadRequest, want)
	}
}

func TestTheToolsForLookingInADrillAndAGame(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	path, hunt := huntOf("skyscraper", false)
	step := hunt.Answers[0]
	links := step.Evidence.Links
	square := func(m solver.Mark) string { return fmt.Sprintf(".square[data-cell=%s]", m) }
	drawChain := func() {
		t.Helper()
		tab.Click(".look summary")
		tab.Click(fmt.Sprintf(`[data-light="%d"]`, links[0].To[0].Digit))
		tab.Wait(`document.querySelector(".look-layer .ring.lit")`)
		tab.Click("[data-hand=chain]")
		for _, m := range []solver.Mark{links[0].From[0], links[1].To[0]} {
			tab.Click(fmt.Sprintf(`%s [data-digit="%d"]`, square(m), m.Digit))
		}
		tab.WaitText(".look-say", "Link 1 fails")
		for _, link := range links {
			tab.Eval(fmt.Sprintf("Object.assign(document.querySelector(%q), {tabIndex: 0}).focus()", square(link.To[0])))
			tab.Keys(link.To[0].Digit.String())
		}
		tab.WaitText(".look-say", step.Conclusion())
		tab.Wait(`document.querySelectorAll(".look-layer .link").length === 3`)
		tab.Click("[data-colour=colour-b]")
		tab.Keys(kb.Enter)
		tab.Wait(`document.querySelector(".look-layer .outline.colour-b")`)
		tab.Keys(kb.Escape)
	}

	tab.Open(a.URL + path)
	drawChain()
	for name := range strings.FieldsSeq(hunt.Answer()) {
		tab.Click(".square[data-cell=" + name + "]")
	}
	tab.Click("[value=pattern]")
	tab.WaitText(".exercise:not([aria-busy]) .exercise-say", "That is the pattern")
	tab.Wait(`document.querySelector(".look-layer .outline.colour-b")`)
	tab.Click(square(step.Eliminate[0]))
	tab.Keys(step.Eliminate[0].Digit.String())
	tab.WaitText(".exercise:not([aria-busy]) .exercise-say", "Right.")

	var text strings.Builder
	if err := solver.Write(&text, solver.FormatLibrary, slices.Values([]solver.Position{hunt.Position})); err != nil {
		t.Fatal(err)
	}
	game := a.play(url.Values{"position": {text.String()}})
	tab.Open(a.URL + game.path)
	drawChain()
	if moves := a.resume(game.path).last.N; moves != 0 {
		t.Errorf("looking made %d moves", moves)
	}
}
