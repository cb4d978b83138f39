package tree_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hand"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
	"github.com/pencilmark/pencilmark/solver/tree"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func record(t *testing.T, s search.Search) (tree.Trace, trace.Counts) {
	var moves []byte
	for batch := range s.Moves(t.Context(), 1024) {
		moves = append(moves, batch...)
	}
	return tree.NewMoves(must(s.Start()), moves), must(s.Count(t.Context(), 1<<30)).Counts()
}

func finished(t *testing.T, method search.Method, n int) *tree.Tree {
	moves, total := record(t, search.Search{Method: method, N: n})
	return must(tree.Read(moves, tree.View{Step: total.Steps, Total: total}))
}

// outline writes a guess as its value, a clash as x, a pruned value as -, and a kept one as k.
func outline(n *tree.Node) string {
	text := map[tree.Kind]string{tree.Guess: fmt.Sprint(n.Option.Value), tree.Clash: "x", tree.Pruned: "-", tree.Kept: "k"}[n.Kind]
	var below strings.Builder
	for _, child := range n.Children {
		if !child.Later {
			below.WriteString(outline(child))
		}
	}
	if n.Solved {
		text += "*"
	}
	if below.Len() > 0 {
		text += "(" + below.String() + ")"
	}
	return text
}

func TestFourQueens(t *testing.T) {
	t.Parallel()
	const plain = "(1(xx3(xxxx)4(x2(xxxx)xx))2(xxx4(1(xx3*x)xxx))3(1(xxx4(x2*xx))xxx)4(1(xx3(xxxx)x)2(xxxx)xx))"
	for _, method := range []search.Method{search.Queens, search.Workbench} {
		if got := outline(finished(t, method, 4).Root); got != plain {
			t.Errorf("%s: got %s", method, got)
		}
	}
	if got := outline(finished(t, "search:arc", 4).Root); !strings.HasPrefix(got, "(1(x--x)2(xxx4(1(xx3*x)xxx))") {
		t.Errorf("arc: got %s", got)
	}
	moves, total := record(t, search.Search{Method: search.Queens, N: 4})
	if got := outline(must(tree.Read(moves, tree.View{Step: 4, Total: total})).Root); got != "(1(xx3(xxxx)4))" {
		t.Errorf("after four steps: got %s", got)
	}
}

// checkSizes holds each size against the children's, and each stub against its path's board.
func checkSizes(t *testing.T, n *tree.Node, board problem.Board) {
	t.Helper()
	var size int64
	if n.Kind == tree.Guess && !n.Later {
		size = 1
	}
	for _, child := range n.Children {
		size += child.Size
		if fits := board.Fitting(child.Option.Variable).Has(child.Option.Value); child.Kind != tree.Kept && fits == (child.Kind == tree.Clash) {
			t.Fatalf("the branch of step %d is of kind %d, and fits: %v", child.Step, child.Kind, fits)
		}
		next := board
		next.Put(child.Option.Variable, child.Option.Value)
		checkSizes(t, child, next)
	}
	if !n.Folded && size != n.Size {
		t.Fatalf("the node of step %d has size %d, but its parts make %d", n.Step, n.Size, size)
	}
}

func TestEveryTreeAddsUpToItsGuesses(t *testing.T) {
	t.Parallel()
	puzzle := must(solver.Parse("1.3....845..47.......6..3....15....26...3...57....49....7..6.......41..995....1.8")).Grid
	small := must(solver.Parse("...4.4....2.3...")).Grid
	random := rand.New(rand.NewPCG(1, 2))
	for _, method := range []search.Method{"backtrack", "backtrack-lists", "backtrack-fewest", "queens", "search:least-constraining", "search:forward", "search:fewest:singles", "exact-cover"} {
		for _, p := range []problem.Problem{problem.Queens(3), problem.Queens(6), problem.Queens(8), problem.Sudoku(small), problem.Sudoku(puzzle)} {
			if !method.Info().Takes(p) {
				continue
			}
			moves, total := record(t, search.Of(method, p))
			for _, step := range []int64{0, total.Steps, random.Int64N(total.Steps), random.Int64N(total.Steps)} {
				read := must(tree.Read(moves, tree.View{Step: step, Total: total, Unfold: []int64{step / 2, step / 3}}))
				if err := moves.MoveTo(step); err != nil {
					t.Fatal(err)
				}
				if want := moves.State().Counts(); read.Root.Size != want.Guesses || read.Root.Solutions != want.Solutions || read.Whole != (want.Guesses <= tree.MaxWhole) {
					t.Fatalf("%s on %s at %d: %+v, against %+v", method, p, step, read.Root, want)
				}
				checkSizes(t, read.Root, p.Board())
			}
		}
	}
}

func TestUnfoldingShowsOnlyWhatIsAskedFor(t *testing.T) {
	t.Parallel()
	moves, total := record(t, search.Search{Method: search.Queens, N: 8})
	third := finished(t, search.Queens, 8).Root.Children[2]
	read := must(tree.Read(moves, tree.View{Step: total.Steps, Total: total, Unfold: []int64{third.Step}}))
	if got := outline(read.Root); got != "(123(1xxx5678)45678)" || third.Solutions != 16 {
		t.Errorf("got %s, with %d solutions", got, third.Solutions)
	}
}

func TestAProgramsLargeTreeIsMeasuredInGuesses(t *testing.T) {
	t.Parallel()
	s := search.Search{Method: search.Program, N: 7}
	var moves []byte
	out := trace.NewWriter(s.Header(), 100, func(batch []byte) bool { moves = append(moves, batch...); return true })
	board, steps := s.Problem().Board(), int64(0)
	var fill func(row problem.Variable)
	fill = func(row problem.Variable) {
		for col := problem.Value(1); col <= 7 && row < 7; col++ {
			out.Write(problem.Option{Variable: row, Value: col})
			if board.Fitting(row).Has(col) {
				board.Put(row, col)
				fill(row + 1)
				board.Lift(row)
			}
			out.Erase(row)
			steps += 2
		}
	}
	fill(0)
	out.Flush()
	view := tree.View{Step: steps, Total: trace.Counts{Steps: steps, Guesses: 551}, Unfold: []int64{steps / 2, 40}}
	read := must(tree.Read(tree.NewMoves(must(s.Start()), moves), view))
	if read.Whole || read.Root.Size != 551 {
		t.Errorf("got %+v", read.Root)
	}
	checkSizes(t, read.Root, s.Problem().Board())
}

func byHand(t *testing.T, moves string) *tree.Tree {
	s := must(hand.New(problem.Queens(4)))
	for move := range strings.FieldsSeq(moves) {
		if err := s.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	counts := s.State().Counts()
	return must(tree.Read(s.Trace(), tree.View{Step: counts.Steps, Total: counts}))
}

func TestTakingBackOutOfTurnStartsABranch(t *testing.T) {
	t.Parallel()
	read := byHand(t, "r1c1 r2c4 r3c1 back r1c2 r3c1 r4c3")
	if got := outline(read.Root); got != "(1(4(x))k(2(1(3*))))" || read.Root.Size != 5 {
		t.Errorf("got %s, of size %d", got, read.Root.Size)
	}
}

func TestOverlay(t *testing.T) {
	t.Parallel()
	read := finished(t, search.Queens, 4)
	if err := read.LayOver(t.Context(), search.Search{Method: "search:arc", N: 4}); err != nil {
		t.Fatal(err)
	}
	if o := read.Overlay; o.Skipped != 6 || o.Counts.Guesses != 10 || o.Reordered {
		t.Errorf("arc over plain: %+v", o)
	}

	// Filled from the bottom up, only the solution itself is a position that the method reaches.
	read = byHand(t, "r4c3 r3c1 r2c4 r1c2")
	if err := read.LayOver(t.Context(), search.Search{Method: search.Queens, N: 4, First: true}); err != nil {
		t.Fatal(err)
	}
	var visitors []tree.Visitors
	for n := range read.Root.Children[0].All() {
		visitors = append(visitors, n.Visitors)
	}
	if !slices.Equal(visitors, []tree.Visitors{tree.OnlyThis, tree.OnlyThis, tree.OnlyThis, tree.Both}) || !read.Overlay.Reordered || len(read.Root.Children) != 3 {
		t.Errorf("got %v and %+v", visitors, read.Overlay)
	}

	if err := finished(t, search.Queens, 1).LayOver(t.Context(), search.Search{Method: search.Queens, N: 12}); !errors.Is(err, tree.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
