package servertest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

const codeField = ".code-editor textarea"

// runCode presses Run in the page's one editor, and returns how the program then stands.
func runCode(tab *browsertest.Tab, code string) judge.Standing {
	tab.Fill(codeField, code)
	tab.Eval(`document.querySelector(".program").dataset.seconds = 600`) // for a busy machine
	tab.Click("[data-run]")
	tab.Wait(`document.querySelector("[data-run]:not([aria-disabled])")`)
	return judge.Standing(tab.Eval(`document.querySelector("[data-standing]")?.dataset.standing`))
}

func programCells(lesson string) (cells []notebook.Cell) {
	l, _ := course.Named(lesson)
	for _, cell := range l.Notebook().Cells {
		if cell.Kind == notebook.Program {
			cells = append(cells, cell)
		}
	}
	return cells
}

func TestEachLessonsProgramFailsAsToldAndCanBeMended(t *testing.T) {
	t.Parallel()
	first, bugs, queens, faster := programCells("first-solver"), programCells("five-bugs"), programCells("count-the-queens"), programCells("faster-solver")
	fourByFour := strings.Replace(bugs[2].Starter, "d < 4", "d <= 4", 1)
	fits, _, _ := strings.Cut(fourByFour, "function solveSudoku")
	const counter = `function solveNQueens(n, cols = []) {
		for (let col = 0; col < n && cols.length < n; col++) {
			if (cols.some((c, r) => c === col || Math.abs(c - col) === cols.length - r)) continue;
			place(cols.length + 1, col + 1); solveNQueens(n, [...cols, col]); erase(cols.length + 1, col + 1);
		}}`
	const chooser = `function choose(board) {
		const lists = {};
		board.forEach((cells, row) => cells.forEach((held, col) => {
			const houses = ["r" + row, "c" + col, "b" + Math.floor(row / 3) + Math.floor(col / 3)].slice(0, %d);
			for (const house of houses) for (const digit of "123456789") lists[house + digit] ??= [];
			if (held !== ".") return houses.forEach((house) => { lists[house + held].done = true; });
			lists["at" + row + col] = options(board, row, col).map((digit) => [row, col, digit]);
			for (const move of lists["at" + row + col]) for (const house of houses) lists[house + move[2]].push(move);
		}));
		return Object.values(lists).filter((list) => !list.done).sort((a, b) => a.length - b.length)[0] ?? null;
	}`
	byCell, byPlace := faster[0].Starter+fmt.Sprintf(chooser, 0), faster[0].Starter+fmt.Sprintf(chooser, 3)

	a, tab := newApp(t), browsertest.New(t)
	for i, tc := range []struct {
		cell          notebook.Cell
		before, after string // before is the cell's own starter if empty
		fails         judge.Standing
	}{
		{first[0], "", first[0].Starter + fits, judge.Standing(judge.Clash)},
		{first[1], "", fourByFour, judge.MadeNoMoves},
		{bugs[0], "", fourByFour, judge.Standing(judge.Clash)},
		{bugs[1], "", fourByFour, judge.Standing(judge.NoUndo)},
		{bugs[2], "", fourByFour, judge.Standing(judge.GaveUp)},
		{bugs[3], "", fourByFour, judge.Standing(judge.UndidSolution)},
		{bugs[4], "", fourByFour, judge.Standing(judge.Given)},
		{queens[0], "", counter, judge.MadeNoMoves},
		{queens[1], strings.Replace(counter, "col < n", "col < n - 1", 1), counter, judge.Standing(judge.GaveUp)},
		{faster[0], "", byCell, judge.TooManyGuesses},
		{faster[1], byCell, byPlace, judge.TooManyGuesses},
	} {
		tab.Open(a.URL + a.postNotebook(tc.cell.Source).page())
		if tc.before == "" {
			tc.before = tab.Eval(`document.querySelector("textarea").value`)
		}
		if before, after := runCode(tab, tc.before), runCode(tab, tc.after); before != tc.fails || after != judge.Passed {
			t.Errorf("case %d: %s and then %s, want %s and then a pass", i, before, after, tc.fails)
		}
	}
}

func TestTheEditorKeepsCodeStopsALoopAndReachesNothing(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	page := a.URL + "/program?puzzle=" + oneBlank
	tab.Open(page)
	tab.Fill(codeField, "")
	tab.Keys("if (x) {" + kb.Enter + "y" + kb.Enter + "}")
	tab.Open(page)
	if got := tab.Eval(`document.querySelector(".code-gutter").textContent + document.querySelector(".code-editor textarea").value`); got != "1\n2\n3if (x) {\n  y\n}" {
		t.Errorf("after a reload: %q", got)
	}

	runCode(tab, "function solveSudoku(board) {\n  if (\n}")
	tab.WaitText(".fault-sentence", "At line 3, before its first move, your program failed: SyntaxError")
	runCode(tab, `const solve = (board) => { board[0][0] = 1; console.log(typeof fetch, typeof indexedDB, typeof Worker, typeof BroadcastChannel, typeof navigator, "<b>") }`)
	tab.Click(`[data-control="last"]`)
	tab.WaitText(".printed pre", strings.Repeat("undefined ", 5)+"<b>")
	if policy := a.GET("/static/old/js/program/worker.js").want(http.StatusOK).Header.Get("Content-Security-Policy"); strings.Contains(policy, "self") {
		t.Errorf("the worker's policy is %s", policy)
	}

	tab.Fill(codeField, `function solveSudoku(board) { board[0][0] = "2"; board[0][0] = "."; for (;;); }`)
	tab.Click("[data-run]")
	tab.Wait(`document.querySelector("[data-stop]").dataset.moves === "2"`)
	tab.Click("[data-stop]")
	tab.WaitText("[data-standing]", "was stopped")
	tab.WaitText(".step-count", "of 2")
}
