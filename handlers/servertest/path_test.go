package servertest

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

const (
	oneRectanglePuzzle = "100064020020000600000000904200130050010000090030086007602000000001000080080740003"
	largeNetPuzzle     = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
	oneRectangle       = "singles, then one unique rectangle, then singles"
)

func (a *app) keyMovesOf(run store.Run) (moves []solver.Step) {
	for _, step := range a.stepsOf(run) {
		if solver.IsKeyMove(step) {
			moves = append(moves, step)
		}
	}
	return moves
}

func TestPagesTakeTheShortPathAndTheAPIAndCellsTheSimplest(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	plain, short := a.finish(object{"puzzle": oneRectanglePuzzle}), a.finish(object{"puzzle": oneRectanglePuzzle, "path": "short"})
	a.GET("/api/runs/"+short.ID).want(http.StatusOK, `"path":"short"`)
	again := func(form url.Values) store.Run {
		return a.finished(strings.TrimPrefix(a.postForm("/runs/"+plain.ID+"/again", form).location(), "/runs/"))
	}
	cell := func(options string) string { return "```sudoku " + options + "\n" + oneRectanglePuzzle + "\n```\n" }
	notebook := a.postNotebook(cell("") + cell("path=short") + cell("path=simplest"))
	for want, runs := range map[int][]store.Run{
		1:  {short, again(url.Values{"method": {"candidates"}}), a.finished(notebook.Runs[1])},
		13: {plain, again(url.Values{"path": {"simplest"}}), a.finished(notebook.Runs[0]), a.finished(notebook.Runs[2])},
	} {
		for i, run := range runs {
			if got := len(a.keyMovesOf(run)); got != want || run.Puzzle.Rating != plain.Puzzle.Rating {
				t.Errorf("run %d has %d key moves, want %d; its puzzle is rated %v", i, got, want, run.Puzzle.Rating)
			}
		}
	}
	a.postJSON("/api/runs", object{"puzzle": easyPuzzle, "path": "long"}).want(http.StatusBadRequest, "choose simplest or short")
	a.postJSON("/api/runs", object{"puzzle": easyPuzzle, "path": "short", "method": "backtrack"}).want(http.StatusBadRequest, "nly the candidates method")
}

func TestARunOpensWithItsOutlineAndFoldsItsSingles(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"puzzle": oneRectanglePuzzle, "path": "short"})
	key := a.keyMovesOf(run)[0].N
	a.GET(at(run, 0, "")).want(http.StatusOK, oneRectangle, fmt.Sprintf(`?step=%d" data-nav="jump" data-key="k"`, key),
		fmt.Sprintf("%d singles, steps 1 to %[1]d", key-1)).lacks(`class="fold" open`)
	a.GET(at(run, 2, "")).want(http.StatusOK, `class="fold" open`).lacks(oneRectangle)
	a.GET(at(a.finish(object{"puzzle": easyPuzzle}), 0, "")).want(http.StatusOK, "singles all the way").lacks(`data-key="k"`)
	a.GET(at(a.finish(object{"puzzle": largeNetPuzzle}), 0, "")).want(http.StatusOK, "key moves, namely one guess, ")
}

func TestALargeNetIsANumberedProofWithOneLinkDrawn(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	run := a.finish(object{"puzzle": largeNetPuzzle})
	net := a.keyMovesOf(run)[1]
	whole := a.GET(at(run, net.N, "")).lacks(`class="link `)
	for i, link := range net.Evidence.Links {
		whole.words().want(http.StatusOK, link.Text)
		want := 1 + len(link.Also) + len(net.Evidence.RestsOn(i+1))
		if got := strings.Count(a.GET(at(run, net.N, fmt.Sprint("link=", i+1))).Body, `class="link `); got != want {
			t.Errorf("link %d has %d arrows, want %d", i+1, got, want)
		}
	}
	if len(net.Evidence.Links) != 61 {
		t.Errorf("the net has %d links", len(net.Evidence.Links))
	}
}

func TestAGameHintsAtTheKeyMove(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle(oneRectanglePuzzle)
	g.ask("hint?grade=1").want(http.StatusOK, "Hidden single")
	g.ask("hint?grade=1&path=short").want(http.StatusOK, "Unique rectangle", "hint?grade=2&amp;walk=0&amp;path=short").lacks("data-cell")
	g.ask("hint?grade=3&path=short").want(http.StatusOK, "Unique rectangle", "data-edit")
	const lateWing = "000000009014500060706400000000005040609308107070600000000007508080004320100000000"
	newApp(t).playPuzzle(lateWing).ask("hint?grade=3&path=short").want(http.StatusOK, "XY-Wing", "that you can place first").lacks("data-edit")
	g.ask("hint?path=long").want(http.StatusBadRequest, "choose simplest or short")
	newApp(t).playPuzzle(easyPuzzle).ask("hint?path=short").want(http.StatusOK, "No key move is left", "Hidden single")
}

func TestAKeyLeadsToTheKeyMoveWhoseChainCanBeCopied(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	run := a.finish(object{"puzzle": chainPuzzle, "path": "short"})
	tab.Open(a.URL + at(run, 0, ""))
	for _, move := range a.keyMovesOf(run) {
		tab.Keys("k")
		tab.WaitText(".step-count", fmt.Sprintf("Step %d of", move.N))
		if move.Evidence.HasLongProof() {
			tab.WaitText(".eureka", move.Evidence.Eureka)
			tab.Eval(`Object.defineProperty(navigator, "clipboard", {value: undefined}) && true`) // as on plain HTTP
			tab.Click("[data-copy-text]")
			tab.WaitText("[data-copy-text]", "Copied")
			return
		}
	}
	t.Error("the run has no long chain")
}
