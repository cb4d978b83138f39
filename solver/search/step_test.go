package search

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

const (
	solved     = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	impossible = "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	noFirst    = ".123456789" + "......................................................................."
)

// samples are searches that between them make every kind of step.
func samples(t *testing.T) []Search {
	searches := []Search{{Method: Queens, N: 8, First: true}, {Method: Queens, N: 3, First: true}}
	for _, n := range []int{1, 2, 4, 6, 17, problem.MaxQueens} {
		searches = append(searches, Search{Method: Queens, N: n})
	}
	puzzles := []sudoku.Grid{{}}
	for _, line := range []string{euler, inkala, solved, impossible, noFirst} {
		puzzles = append(puzzles, solvertest.Grid(t, line))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 4 {
		g := solvertest.Grid(t, solved)
		for _, c := range random.Perm(81)[:52] {
			g[c] = 0
		}
		puzzles = append(puzzles, g)
	}
	for _, puzzle := range puzzles {
		for _, method := range version1Methods[:3] {
			searches = append(searches, Search{Method: method, Puzzle: puzzle})
		}
	}
	return searches
}

// walk visits the first steps of a search, each with the state after it.
func walk(t *testing.T, s Search, steps int, visit func(*State, trace.Step)) {
	t.Helper()
	state, err := s.Start()
	if err != nil {
		t.Fatal(err)
	}
	for moves := range s.Moves(t.Context(), steps) {
		for len(moves) > 0 {
			step, used, err := state.Step(moves)
			if err != nil {
				t.Fatal(err)
			}
			visit(state, step)
			moves = moves[used:]
		}
		break
	}
}

// rulesOut is the rule of each game, written without the searches' bit sets.
func rulesOut(a, b sudoku.Mark) bool {
	if a.Digit != 0 {
		return a.Digit == b.Digit && a.Cell().Sees(b.Cell())
	}
	return a.Col == b.Col || a.Row-a.Col == b.Row-b.Col || a.Row+a.Col == b.Row+b.Col
}

func TestEveryStepIsTrue(t *testing.T) {
	for _, s := range samples(t) {
		var board []sudoku.Mark // the givens, then the guesses standing
		for c, d := range s.Puzzle {
			if d != 0 {
				board = append(board, sudoku.Cell(c).Mark(d))
			}
		}
		var counts trace.Counts
		var previous trace.Kind
		walk(t, s, 1500, func(state *State, step trace.Step) {
			check := func(ok bool, fault string) {
				if !ok {
					t.Fatalf("%+v: %s in %+v", s, fault, step)
				}
			}
			counts.Add(step)
			check(counts == state.Counts() && step.N == counts.Steps, "the counts differ")
			check(len(step.Text) <= 300 && strings.HasSuffix(step.Text, ".") && !strings.Contains(step.Text, "%"), "a bad sentence")
			check(len(step.Evidence.Sights) == len(step.Eliminate), "not one sight for each rejection")
			for i, sight := range step.Evidence.Sights {
				check(sight.To == step.Eliminate[i] && slices.Contains(board, sight.From) && rulesOut(sight.From, sight.To), "a false sight")
			}
			dead := slices.ContainsFunc(step.Evidence.Groups, func(g trace.Group) bool { return g.Role == trace.Contradiction })
			switch step.Kind {
			case trace.Guess:
				check(!slices.ContainsFunc(board, func(m sudoku.Mark) bool { return rulesOut(m, step.Place[0]) }), "a guess clashes")
				board = append(board, step.Place...)
			case trace.Backtrack:
				check(slices.Equal(step.Remove, board[len(board)-1:]), "not the latest guess")
				check(dead == (previous != trace.Solution), "a wrong contradiction")
				board = board[:len(board)-1]
			case trace.Solution:
				check(len(board) == 81 || len(board) == s.N, "the board is not full")
			case trace.Exhausted:
				check(strings.Contains(step.Text, "no solution") == (counts.Solutions == 0) && state.Ended(), "a wrong verdict")
			}
			check(state.Grid().Filled()+len(state.Queens()) == len(board), "the boards differ")
			previous = step.Kind
		})
	}
}

func TestSentences(t *testing.T) {
	on := func(method Method, puzzle string) Search {
		return Search{Method: method, Puzzle: solvertest.Grid(t, puzzle)}
	}
	four := Search{Method: Queens, N: 4}
	for _, tc := range []struct {
		search Search
		step   int
		want   string
	}{
		{on(Backtrack, wikipedia), 2, "The first empty cell is r1c4. Its row already has 1 (r1c3). Nothing in its row, column or box rules out 2, so guess 2."},
		{on(BacktrackLists, wikipedia), 3, "Its list holds only 2, so guess 2."},
		{on(BacktrackFewest, noFirst), 1, "Its list is empty, and there is no guess to take back: the puzzle has no solution."},
		{on(Backtrack, solved), 1, "already solved"},
		{on("search:forward", wikipedia), 1, "The first empty cell is r1c3. Its domain holds 1, 2 and 4: guess the lowest, 1. That takes 7 values from its neighbours."},
		{on("search:forward", noFirst), 1, "The domain of r1c1 is empty, and there is no guess to take back: the puzzle has no solution."},
		{on(ExactCover, small), 1, "The item “r1c1” has only one option, so take it: 2 at r1c1."},
		{Search{Method: "search:arc", N: 4}, 2, "The domain of row 4 is empty, so take back the queen at r1c1."},
		{four, 2, "Row 2 needs a queen. The queen at r1c1 attacks r2c1 down its column and r2c2 along a diagonal. No queen attacks r2c3, so try one there."},
		{four, 35, "the search found 2 solutions, and there are no others."},
		{Search{Method: Queens, N: 3}, 11, "there is no solution for 3 queens."},
	} {
		var text string
		walk(t, tc.search, tc.step, func(_ *State, step trace.Step) { text = step.Text })
		if !strings.Contains(text, tc.want) {
			t.Errorf("step %d of %s says %q, want %q", tc.step, tc.search.Method, text, tc.want)
		}
	}
}

func TestFlyBackPassesTheGivensBetween(t *testing.T) {
	s := Search{Method: BacktrackLists, Puzzle: solvertest.Grid(t, wikipedia)}
	flights := 0
	walk(t, s, 2000, func(_ *State, step trace.Step) {
		if step.Kind != trace.Backtrack {
			return
		}
		dead, back := step.Evidence.Groups[0].Marks[0], step.Remove[0]
		between := (dead.Col-back.Col)*9 + dead.Row - back.Row - 1
		if strings.Contains(step.Text, "fly back") != (between > 0) {
			t.Fatalf("%d givens lie between in %+v", between, step)
		}
		if between == 0 {
			return
		}
		flights++
		passed := step.Evidence.Groups[1].Marks
		if len(passed) != between || slices.ContainsFunc(passed, func(m sudoku.Mark) bool { return s.Puzzle[m.Cell()] != m.Digit || m.Digit == 0 }) {
			t.Fatalf("passed %v, want the %d givens from %s to %s", passed, between, dead, back)
		}
	})
	if flights == 0 {
		t.Error("no step flew back")
	}
}

func TestStackIsTheTreeOfTheStepsSoFar(t *testing.T) {
	for _, s := range slices.Concat(samples(t), workbenchSamples(t)[:4*17]) {
		tree := [][]trace.Try{nil} // by depth, the tries of the frame that is there now
		var solutions int64
		width := s.Problem().Size()
		rewrites := make([]int64, width*width)
		walk(t, s, 500, func(state *State, step trace.Step) {
			top := len(tree) - 1
			switch step.Kind {
			case trace.Guess:
				m := step.Place[0]
				tree[top] = append(tree[top], trace.Try{Guess: m, Step: step.N, SolutionsBefore: solutions})
				tree = append(tree, nil)
				rewrites[(m.Row-1)*width+m.Col-1]++
			case trace.Backtrack:
				tree = tree[:top]
				tree[top-1][len(tree[top-1])-1].Undone = step.N
			case trace.Solution:
				solutions++
				for _, tries := range tree[:top] {
					tries[len(tries)-1].Solutions++
				}
			}
			var got [][]trace.Try
			for _, f := range state.Stack() {
				got = append(got, f.Tries)
			}
			if tree[len(tree)-1] == nil {
				got = append(got, nil)
			}
			if !reflect.DeepEqual(got, tree) || !slices.Equal(state.Rewrites(), rewrites) {
				t.Fatalf("%+v at step %d has the stack %v, want %v, or wrong rewrites", s, step.N, got, tree)
			}
		})
	}
}

func TestStackKeepsWhatIsLeftOfAList(t *testing.T) {
	walk(t, Search{Method: BacktrackLists, Puzzle: solvertest.Grid(t, euler)}, 1, func(state *State, _ trace.Step) {
		if f := state.Stack()[0]; f.Square.String() != "r1c1" || f.Tries[0].Guess.Digit != 4 || f.Remaining != sudoku.DigitsOf(5) {
			t.Errorf("got %+v, want 4 at r1c1 with 5 left", f)
		}
	})
}

func TestStateSurvivesMarshalling(t *testing.T) {
	for _, s := range slices.Concat(samples(t), workbenchSamples(t)[:4*17]) {
		walk(t, s, 300, func(state *State, step trace.Step) {
			data, _ := state.MarshalBinary()
			var read State
			if err := read.UnmarshalBinary(data); err != nil {
				t.Fatalf("%+v at step %d: %v", s, step.N, err)
			}
			again, _ := read.MarshalBinary()
			if !bytes.Equal(again, data) || read.Counts() != state.Counts() || read.Ended() != state.Ended() ||
				*read.Board() != *state.Board() || !slices.Equal(read.Domains(), state.Domains()) || !reflect.DeepEqual(read.Stack(), state.Stack()) {
				t.Fatalf("%+v at step %d came back changed", s, step.N)
			}
			if read.UnmarshalBinary(data[:len(data)-1]) == nil {
				t.Fatalf("%+v at step %d was read without its last byte", s, step.N)
			}
		})
	}
}

func TestOnlyTheTrueMoveIsAccepted(t *testing.T) {
	for _, s := range []Search{{Method: Queens, N: 4}, {Method: Backtrack, Puzzle: solvertest.Grid(t, euler)}} {
		state, _ := s.Start()
		for moves := range s.Moves(t.Context(), 1) {
			for wrong := range 256 {
				if byte(wrong) == moves[0] {
					continue
				}
				if state.Check([]byte{byte(wrong), moves[0]}) == nil {
					t.Fatalf("%s accepted %d for %d at step %d", s.Method, wrong, moves[0], state.Counts().Steps)
				}
			}
			if err := state.Check(moves); err != nil {
				t.Fatal(err)
			}
			if _, err := state.Apply(moves); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := state.Apply([]byte{0}); err == nil {
			t.Errorf("%s went on after its end", s.Method)
		}
	}
}
