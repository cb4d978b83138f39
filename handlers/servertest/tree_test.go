package servertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

func TestTheTreePanel(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	tree := func(method string, n int) string {
		return "/runs/" + a.finish(object{"method": method, "n": n}).ID + "?panel=tree&step="
	}
	plain, large := tree("search", 4), tree("search", 8)
	a.GET(plain+"2").words().want(http.StatusOK, "2 nodes").lacks("16 nodes")
	a.GET(plain+"99").words().want(http.StatusOK, "16 nodes, 2 solutions").lacks("click to unfold")
	a.GET(tree("search:arc", 4)+"99").words().want(http.StatusOK, "10 nodes, 2 solutions", "pruned")
	a.GET(plain+"0&over=search:arc").words().want(http.StatusOK, "16 nodes, against 10 by search:arc, which never visits 6 of the 16")
	a.GET(large+"9999").words().want(http.StatusOK, "2,056 nodes, 92 solutions", "click to unfold")

	a.GET(plain+"0&over=backtrack").words().want(http.StatusOK, "backtrack has no search tree")
	a.GET(tree("search:arc", 10)+"0&over=search").words().want(http.StatusOK, "limit of 20,000 nodes")
	a.GET(plain+"0&over=search:mrv").words().want(http.StatusBadRequest, "forward, arc and singles")
	a.GET(large+"0&unfold=x").words().want(http.StatusBadRequest, "up to 8 steps")
}

func TestASearchByHandSaysWhatItRefuses(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	const small = "puzzle=...4.4....2.3..."
	for query, want := range map[string]string{
		"n=4&moves=r1c1.r2c2.r4c3":                   "A clash still stands",
		"n=4&moves=r1c2.r2c4.r3c1.r4c3":              "That is a solution",
		"n=4&moves=r1c1.r2c3&move=back":              "2 guesses, 2 choices, 1 backtrack",
		"n=4&moves=r1c1&move=r5c1":                   "has no r5c1",
		"n=4&move=back":                              "nothing to take back",
		"n=4&move=queen":                             "names no square",
		small + "&move=r1c4-1":                       "is given",
		small + "&move=r1c1-5":                       "1 to 4, not 5",
		"n=4&moves=" + strings.Repeat("r1c1.", 1001): "limited to 1000 moves",
	} {
		a.GET("/try?"+query).words().want(http.StatusOK, want)
	}
	a.GET("/try?n=33").words().want(http.StatusBadRequest, "1 to 32")
	a.GET("/try?n=4&"+small).words().want(http.StatusBadRequest, "not both")
}

func TestEightQueensAreFoundByHandInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	made := a.postNotebook("# By hand\n\n```try n=8\n```\n")
	page := a.URL + made.page()
	tab.Open(page)
	place := func(square, counts string) {
		tab.Click(`.by-hand [data-cell="` + square + `"]`)
		tab.WaitText(".by-hand-counts", counts)
	}
	place("r1c1", "1 guess,")
	place("r2c3", "2 guesses")
	tab.Keys("u")
	tab.WaitText(".by-hand-counts", "1 backtrack")
	for i, square := range []string{"r2c5", "r3c8", "r4c6", "r5c3", "r6c7", "r7c2", "r8c4"} {
		place(square, string(rune('3'+i))+" guesses")
	}
	tab.WaitText(".by-hand .sentence", "That is a solution")

	tab.Open(page)
	tab.WaitText(".tree-size", "9 nodes, 1 solution")
	tab.Eval(`document.querySelector(".tree-view [data-tip]").focus()`)
	tab.Wait(`document.querySelectorAll(".tree-peek:not([hidden]) .board .piece").length === 8`)
	tab.Eval(`Object.assign(document.querySelector("[name=over]"), {value: "search"}).form.requestSubmit()`)
	tab.WaitText(".tree-size", "9 nodes, against 113 by search, which visits them all")
}
