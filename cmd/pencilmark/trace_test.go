package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/solvertest"
)

// Every style of solver has to guess on this one, and none takes long.
const tracedPuzzle = expertPuzzle

type tracedRun struct {
	Method  string
	Steps   int64
	Fault   *judge.Fault
	Program judge.Report
}

func needPython(tb testing.TB) {
	tb.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		solvertest.Missing(tb, "python3")
	}
}

func pythonFile(t *testing.T, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "solver.py")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func traced(t *testing.T, args ...string) tracedRun {
	t.Helper()
	r := pencilmark(t, "", append([]string{"trace", "--json", "--summary"}, args...)...)
	if r.status != 0 {
		t.Fatalf("%+v", r)
	}
	return fromJSON[tracedRun](t, r.stdout)
}

func solverIn(t *testing.T, style string) string {
	t.Helper()
	var source []byte
	for _, name := range []string{"houses", style} {
		text, err := os.ReadFile(filepath.Join("testdata", "solvers", name+".py"))
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, text...)
	}
	return string(source)
}

func TestEachBugIsFoundInEachStyleOfPython(t *testing.T) {
	needPython(t)
	t.Parallel()
	bugs := []struct {
		pattern, planted string
		kind             judge.FaultKind
		words            string
	}{
		{`\("row", row\), `, "", judge.Clash, "for the row?"},
		{`\("column", col\), `, "", judge.Clash, "for the column?"},
		{`\("box", .*\), `, "", judge.Clash, "for the box?"},
		{`\S.*  # undo`, "pass", judge.NoUndo, "guess that leads nowhere"},
		{`range\(1, 10\)`, "range(1, 9)", judge.GaveUp, "never wrote 9"},
		{`FINISHED = True`, "FINISHED = False", judge.UndidSolution, "had the solution"},
		{`CELLS if board\[row\]\[col\] == 0`, "CELLS if board[row][col] in (0, 6)", judge.Given, "is a given"},
	}
	styles := map[string]string{
		"plain": "backtrack", "sets": "backtrack", "masks": "backtrack", "iterative": "backtrack", "write_then_test": "backtrack",
		"fewest": "backtrack-fewest", "propagating": "backtrack-fewest",
	}
	// A solver that lists its options first ends on a clash with what it left, and writes a given over itself for ever.
	showsAs := map[string]map[judge.FaultKind]judge.Fault{
		"fewest": {judge.NoUndo: {Kind: judge.Clash, Text: "from the try before"}, judge.Given: {Kind: judge.TooSlow}},
		"propagating": {
			judge.NoUndo: {Kind: judge.Clash, Text: "from the try before"}, judge.Given: {Kind: judge.TooSlow},
			judge.GaveUp: {Kind: judge.NoUndo, Text: "never emptied"},
		},
	}
	for style, method := range styles {
		t.Run(style, func(t *testing.T) {
			t.Parallel()
			source := solverIn(t, style)
			run := traced(t, "--time-limit=2m", tracedPuzzle, pythonFile(t, source))
			if run.Method != "program" || run.Fault != nil || string(run.Program.Matches) != method {
				t.Errorf("as it is written: %+v, %+v", run, run.Fault)
			}
			for _, bug := range bugs {
				path := pythonFile(t, regexp.MustCompile(bug.pattern).ReplaceAllString(source, bug.planted))
				fault := traced(t, "--time-limit=2m", fmt.Sprint("--max-steps=", run.Steps+100), tracedPuzzle, path).Fault
				if other, ok := showsAs[style][bug.kind]; ok {
					bug.kind, bug.words = other.Kind, other.Text
				}
				if fault == nil || fault.Kind != bug.kind || !strings.Contains(fault.Text, bug.words) || fault.Line == 0 {
					t.Errorf("with %s replaced: %+v, want %s", bug.pattern, fault, bug.kind)
				}
			}
		})
	}
}

func TestAProgramThatBreaksSaysWhyAndKeepsItsSteps(t *testing.T) {
	needPython(t)
	t.Parallel()
	const start = "def solve(board):\n    board[0][1] = 8\n"
	for _, tc := range []struct {
		source string
		kind   judge.FaultKind
		steps  int64
		words  string
	}{
		{start + "    if\n", judge.Crashed, 0, "line 3, before its first move, your program failed: SyntaxError"},
		{start + "    board[9][0] = 1\n", judge.Crashed, 1, "line 3, your program failed: IndexError"},
		{start + "    solve(board)\n", judge.Crashed, 900, "RecursionError"},
		{start + "    place(0, 1, 1)\n", judge.Crashed, 1, "the row is off the board"},
		{start + "    board[0][3] = 10\n", judge.Crashed, 2, "left 10 in r1c4"},
		{"def other(): pass\n", judge.Crashed, 0, "no function to call"},
		{"def solve(board):\n    copy = [row[:] for row in board]\n    copy[0][1] = 8\n", "", 0, "place(row, col, digit)"},
	} {
		run := traced(t, tracedPuzzle, pythonFile(t, tc.source))
		if !strings.Contains(run.Program.Text, tc.words) || run.Steps < tc.steps || (run.Fault == nil) != (tc.kind == "") || run.Fault != nil && run.Fault.Kind != tc.kind {
			t.Errorf("%s%+v, want %s with %q", tc.source, run, tc.kind, tc.words)
		}
	}
	unreadable := traced(t, "4", "--", "python3", "-c", "print('place 1 2'); print('place two 4')")
	if unreadable.Steps != 1 || !strings.Contains(unreadable.Program.Text, `Line 2 of its output, "place two 4", cannot be read`) {
		t.Errorf("%+v", unreadable)
	}
}

func TestTraceSaysWhenThereIsNoPython(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if r := pencilmark(t, "", "trace", tracedPuzzle, pythonFile(t, "")); r.status != 1 || !strings.Contains(r.stderr, "no python3") {
		t.Errorf("%+v", r)
	}
}

func TestTheTimeLimitEndsEndlessOutputAndChildren(t *testing.T) {
	needPython(t)
	t.Parallel()
	pulse := filepath.Join(t.TempDir(), "pulse")
	child := fmt.Sprintf("import time\nfor _ in range(6000): print(1, file=open(%q, 'a'), flush=True); time.sleep(0.01)", pulse)
	source := fmt.Sprintf(`import os, subprocess, sys
def solve(board):
    subprocess.Popen([sys.executable, "-c", %q])
    while not os.path.exists(%q): pass
    board[0][1] = 8
    while True: print("again")
`, child, pulse)
	var run tracedRun
	flooded := func() bool { return run.Fault != nil && strings.Contains(run.Fault.Text, "more output than is kept") }
	for limit := time.Second; !flooded() && limit < time.Minute; limit *= 3 { // on a busy machine it may not get so far in time
		run = traced(t, "--time-limit", limit.String(), tracedPuzzle, pythonFile(t, source))
	}
	if !flooded() || run.Fault.Kind != judge.TooSlow || len(run.Program.Output) > judge.MaxLastOutput {
		t.Errorf("%+v", run.Fault)
	}
	before, _ := os.ReadFile(pulse)
	time.Sleep(200 * time.Millisecond)
	if after, _ := os.ReadFile(pulse); len(after) > len(before)+len("1\n") {
		t.Error("the program's child is still running")
	}
}
