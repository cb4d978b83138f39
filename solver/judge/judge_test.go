package judge

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

const (
	nine    = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	six     = "..3.1.56.32..542.32.645..12.45.4.1.."
	four    = "1..4..1..1..4..1" // it has two solutions
	several = "53..7....6..195....98....6.8...6...34..8.3..17...2...6..........................."
)

func sudokuOf(tb testing.TB, text string) problem.Problem {
	position, err := solver.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return problem.Sudoku(position.Grid)
}

// judged returns a trace's report and, by replaying what the judge wrote, its last state and its steps.
func judged(tb testing.TB, p problem.Problem, moves Moves, maxSteps int64) (Report, *search.State, []trace.Step) {
	s := search.Of(search.Program, p)
	state, err := s.Start()
	if err != nil {
		tb.Fatal(err)
	}
	var steps []trace.Step
	out := trace.NewWriter(s.Header(), 100, func(moves []byte) bool {
		for len(moves) > 0 {
			var step trace.Step
			var used int
			if len(steps) < 300 {
				step, used, err = state.Step(moves)
				steps = append(steps, step)
			} else {
				used, err = state.Apply(moves)
			}
			if err != nil {
				tb.Fatal(err)
			}
			moves = moves[used:]
		}
		return true
	})
	return Read(tb.Context(), p, moves, out, maxSteps), state, steps
}

func reportOn(tb testing.TB, p problem.Problem, lines string) Report {
	report, _, _ := judged(tb, p, Moves{Lines: strings.NewReader(lines)}, 1<<30)
	return report
}

var styles = []style{plain, sets, masks, fewest, iterative, writeFirst, propagating, probing}

func TestARightSolverOfAnyStyleHasNoFault(t *testing.T) {
	t.Parallel()
	for _, puzzle := range []string{nine, six, four, several} {
		p := sudokuOf(t, puzzle)
		ours, _ := search.Of(search.Backtrack, p).Count(t.Context(), 1<<30)
		for _, st := range styles {
			report, end, _ := judged(t, p, Moves{Lines: strings.NewReader(solveAs(st, noBug, p))}, 1<<30)
			if report.Verdict != Right || report.Fault != nil || !end.Board().Solved() || end.Counts().Solutions != 1 {
				t.Errorf("%s on %s: %+v", st, puzzle, report)
			}
			counts := end.Counts()
			switch st {
			case probing:
				if report.Matches != "" {
					t.Errorf("%s on %s matches %s", st, puzzle, report.Matches)
				}
			case fewest, propagating:
				if puzzle == nine && report.Matches != search.BacktrackFewest {
					t.Errorf("%s matches %q", st, report.Matches)
				}
			default:
				want := Effort{search.Backtrack, counts.Guesses, counts.Choices, true}
				if report.Matches != search.Backtrack || report.Compared[0] != want || counts.Backtracks != ours.Counts().Backtracks {
					t.Errorf("%s on %s counts %+v: %+v", st, puzzle, counts, report)
				}
			}
		}
	}
}

func TestEachBugIsFoundInEachStyle(t *testing.T) {
	t.Parallel()
	kinds := map[bug]FaultKind{
		missesRow: Clash, missesColumn: Clash, missesBox: Clash,
		neverUndoes: NoUndo, shortRange: GaveUp, goesOn: UndidSolution, takesGiven: Given,
	}
	// On this one every style has to guess, and to take guesses back.
	const guessy = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
	p := sudokuOf(t, guessy)
	for _, st := range styles[:len(styles)-1] { // one that probes takes back right digits from the start
		for b, kind := range kinds {
			puzzle := p
			if st != fewest && st != propagating || b == goesOn || b == shortRange {
				puzzle = sudokuOf(t, nine)
			}
			fault := reportOn(t, puzzle, solveAs(st, b, puzzle)).Fault
			if fault == nil || fault.Kind != kind || fault.Line == 0 || len(fault.Cells) == 0 {
				t.Errorf("%s, %s: %+v, want %s", st, b, fault, kind)
				continue
			}
			for _, house := range []bug{missesRow, missesColumn, missesBox} {
				if kind == Clash && strings.Contains(fault.Text, string(house)) != (house == b) {
					t.Errorf("%s, missing the %s: %s", st, b, fault.Text)
				}
			}
			if b == shortRange && !strings.Contains(fault.Text, "never wrote 9 in") {
				t.Errorf("%s, %s: %s", st, b, fault.Text)
			}
		}
	}
}

func TestTheEarliestFaultIsReportedAtItsStep(t *testing.T) {
	t.Parallel()
	const small = "12..34.........."
	for _, tc := range []struct {
		puzzle, moves string
		kind          FaultKind
		step          int64
		words         string
	}{
		{nine, "place 1 1 5;place 1 3 4;place 1 2 9;end", Given, 3, "wrote 9 over the 3 in r1c2"},
		{nine, "place 1 3 1;place 1 4 2;place 1 3 4 @14;end", NoUndo, 3, "At step 3, line 14, your program moved on at r1c3 but left the 2 in r1c4"},
		{nine, "place 1 3 1;place 1 4 2;erase 1 3;place 1 3 4;end", NoUndo, 4, "left the 2 in r1c4"},
		{nine, "place 1 3 1;place 1 4 2;end", NoUndo, 2, "never emptied"},
		{nine, "place 1 3 1;place 1 4 7;place 1 3 2;end", Clash, 3, "in row 1 and in box 2"},
		{nine, "place 1 3 6;end", Clash, 1, "ended while the 6 in r1c3 clashed with the 6 in r2c1, in box 1"},
		{nine, "place 1 3 4;place 1 3 6;end", Clash, 2, "box 1"},
		{nine, "place 1 3 4;place 1 4 2;erase 1 4;erase 1 3;place 1 1 1;end", GaveUp, 4, "never wrote 6 in r1c4"},
		{nine, "place 1 3 3;place 1 3 4;place 1 3 5;erase 1 3;end", GaveUp, 3, "refused the 4 in r1c3"},
		{nine, "place 1 3 4;end", Unfinished, 1, "50 cells still empty"},
		{nine, `place 1 3 6;fail 12 "IndexError"`, Crashed, 1, "line 12, your program failed: IndexError"},
		{nine, "place 1 3 1;slow 7", TooSlow, 1, "line 7"},
		{nine, "place 1 3 4;place 0 3 1", Crashed, 1, "the row is off the board, where rows run from 1 to 9"},
		{nine, "place 1 3 x", Crashed, 0, `Line 1 of its moves, "place 1 3 x", cannot be read`},
		{small, "place 1 3 4;erase 1 3;end", GaveUp, 2, "took back the 4 in r1c3"},
		{small, "place 1 3 3;erase 1 3;end", GaveUp, 2, "took back the 3 in r1c3"},
		{small, "place 1 3 5", Crashed, 0, "digits run from 1 to 4"},
	} {
		fault := reportOn(t, sudokuOf(t, tc.puzzle), strings.ReplaceAll(tc.moves, ";", "\n")+"\n").Fault
		if fault == nil || fault.Kind != tc.kind || fault.Step != tc.step || !strings.Contains(fault.Text, tc.words) {
			t.Errorf("%s: %+v, want %s at step %d, with %q", tc.moves, fault, tc.kind, tc.step, tc.words)
		}
	}
}

func TestTheResultDecides(t *testing.T) {
	t.Parallel()
	p := sudokuOf(t, nine)
	solving := strings.TrimSuffix(solveAs(fewest, noBug, p), "end\n")
	impossible := sudokuOf(t, "53..7...4"+nine[9:])
	for _, tc := range []struct {
		p     problem.Problem
		moves string
		want  Verdict
	}{
		{p, "erase 1 1\nplace 1 3 5\nplace 1 4 5\nerase 1 3\nerase 1 4\nplace 1 1 5\n" + solving + "erase 1 3\nplace 1 3 4\nend", Right},
		{p, solving + "fail 3 \"IndexError\"\n", Right},
		{p, solving + "slow 3\n", Wrong},
		{p, solving, Unknown},
		{p, "place 1 1 1\nplace 1 3", Unknown},
		{p, "print \"solved a copy\"\nend\n", NoMoves},
		{problem.Queens(3), "end\n", NoMoves},
		{impossible, solveAs(plain, noBug, impossible), NoSolution},
	} {
		if got := reportOn(t, tc.p, tc.moves); got.Verdict != tc.want || (got.Fault != nil) != (tc.want == Wrong) {
			t.Errorf("…%q: %+v, want %s", tc.moves[max(0, len(tc.moves)-40):], got, tc.want)
		}
	}
}

func TestQueens(t *testing.T) {
	t.Parallel()
	for _, q := range []queensStudent{{}, {erases: true}, {writeFirst: true}, {erases: true, writeFirst: true}} {
		for n, solutions := range map[int]int64{1: 1, 3: 0, 6: 4, 8: 92} {
			q.n = n
			report, end, _ := judged(t, problem.Queens(n), Moves{Lines: strings.NewReader(q.moves())}, 1<<30)
			if report.Verdict != Right || report.Matches != search.Queens || end.Counts().Solutions != solutions {
				t.Errorf("%+v: %+v, with %+v", q, report, end.Counts())
			}
		}
		q.n = 8
		for _, tc := range []struct {
			plant func(*queensStudent)
			kind  FaultKind
			words string
		}{
			{func(q *queensStudent) { q.attacks = func(d, a int) bool { return a == 0 || a == d } }, Clash, "diagonal that runs down to the left"},
			{func(q *queensStudent) { q.n, q.attacks = 4, func(d, a int) bool { return a == -d || a == d } }, Clash, "in column 1"},
			{func(q *queensStudent) { q.columns = 1 }, GaveUp, "never placed a queen at r3c8"},
			{func(q *queensStudent) { q.firstOnly = true }, Unfinished, "after 1 solution,"},
			{func(q *queensStudent) {
				q.attacks = func(d, a int) bool { return a == 0 || a == d || a == -d || a == 4 }
			}, GaveUp, "passed by the solution"},
		} {
			wrong := q
			tc.plant(&wrong)
			fault := reportOn(t, problem.Queens(wrong.n), wrong.moves()).Fault
			if fault == nil || fault.Kind != tc.kind || !strings.Contains(fault.Text, tc.words) {
				t.Errorf("%+v: %+v, want %s with %q", wrong, fault, tc.kind, tc.words)
			}
		}
	}
	if fault := reportOn(t, problem.Queens(8), queensStudent{n: 8, erases: true, firstRow: 1}.moves()).Fault; fault.Kind != GaveUp || !strings.Contains(fault.Text, "r1c8") {
		t.Errorf("without the last column of row 1: %+v", fault)
	}
	if fault := reportOn(t, problem.Queens(32), "place 1 1\nerase 1 1\nend\n").Fault; fault.Kind != GaveUp || fault.Step != 2 {
		t.Errorf("on the largest board: %+v", fault)
	}

	// Any order will do, and a solution counts once.
	const one, other = "place 4 3\nplace 1 2\nplace 3 1\nplace 2 4\n", "place 4 2\nplace 1 3\nerase 1 1\nplace 2 1\nplace 3 4\n"
	report, end, _ := judged(t, problem.Queens(4), Moves{Lines: strings.NewReader("place 1 2\nerase 1 2\n" + one + one + other + "end")}, 100)
	if report.Verdict != Right || end.Counts().Solutions != 2 {
		t.Errorf("out of order: %+v, with %+v", report, end.Counts())
	}
}

func TestACommandsOutputIsKeptAtItsStepWithinLimits(t *testing.T) {
	t.Parallel()
	p := sudokuOf(t, nine)
	bare := func(lines string) Moves {
		return Moves{Lines: strings.NewReader(lines), Bare: true, Ended: func() (Ending, string) { return Ending{Kind: Returned}, "!" }}
	}
	report, _, steps := judged(t, p, bare("\uFEFFplace 1 3 4\r\nend\nplaced <b>\n"+strings.Repeat("x", 3*maxLine)+"place 1 1 1\n  place\t1 4 6\nbye"), 10)
	if len(steps) != 2 || !strings.HasPrefix(steps[1].Output, "end\nplaced <b>\nxxx") || report.Output != "bye!" || report.Fault.Kind != Unfinished {
		t.Errorf("%+v, after %+v", report, steps)
	}
	report, end, _ := judged(t, p, bare(strings.Repeat("erase 1 3\n", 11)), 10)
	if report.Fault.Kind != TooSlow || end.Counts().Steps != 10 {
		t.Errorf("at the limit: %+v, after %+v", report, end.Counts())
	}
}

func FuzzRead(f *testing.F) {
	f.Add(uint8(0), false, "place 1 2 2 @3 1\nprint \"hi\"\nerase 1 1\nplace 1 2 3\nfail 3 \"oh\"\n")
	f.Add(uint8(0), true, solveAs(writeFirst, noBug, sudokuOf(f, four)))
	f.Add(uint8(5), false, queensStudent{n: 5, erases: true, columns: 1}.moves())
	f.Fuzz(func(t *testing.T, queens uint8, bare bool, lines string) {
		p := sudokuOf(t, four)
		if queens%7 > 0 {
			p = problem.Queens(int(queens % 7))
		}
		moves := Moves{Lines: strings.NewReader(lines), Bare: bare}
		if bare {
			moves.Ended = func() (Ending, string) { return Ending{Kind: Returned}, "" }
		}
		report, end, _ := judged(t, p, moves, 500)
		fault := report.Fault
		if !slices.Contains(Verdicts, report.Verdict) || report.Text == "" || (fault != nil) != (report.Verdict == Wrong) ||
			fault != nil && fault.Step > end.Counts().Steps || report.Verdict == Right && p.IsSudoku() && !end.Board().Solved() {
			t.Errorf("%+v, with %+v, after %+v", report, fault, end.Counts())
		}
	})
}
