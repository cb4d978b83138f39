package chunk

import (
	"math"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// watch packs what a program writes, and checks the chunks as an import would.
func watch(t *testing.T, s solver.Search, maxSteps int64, program func(*trace.Writer)) (chunks []Chunk) {
	packer, chain := NewPacker(must(s.Start()), maxSteps), must(NewChain(s))
	w := trace.NewWriter(s.Header(), Steps, func(moves []byte) bool {
		chunks = append(chunks, must(packer.Pack(moves))...)
		return !packer.Full()
	})
	program(w)
	w.Flush()
	for _, c := range chunks {
		if got, err := chain.Verify(c.Data); err != nil || got.Counts != c.Counts {
			t.Fatalf("the chunk at step %d came back as %+v, %v", c.Start, got.Counts, err)
		}
	}
	return chunks
}

// recursiveProgram is the solver that students write. It tests before or after it writes.
func recursiveProgram(p solver.Problem, writeFirst bool) func(*trace.Writer) {
	return func(w *trace.Writer) {
		board := p.Board()
		var solve func(empty []problem.Variable, calls int) bool
		solve = func(empty []problem.Variable, calls int) bool {
			if len(empty) == 0 {
				w.Solution()
				return true
			}
			v := empty[0]
			for value := range p.Rules().Values.All() {
				fits := board.Fitting(v).Has(value)
				w.At(14, calls)
				if fits || writeFirst {
					w.Write(problem.Option{Variable: v, Value: value})
				}
				if !fits {
					continue
				}
				board.Put(v, value)
				if w.Stopped() || solve(empty[1:], calls+1) {
					return true
				}
				board.Lift(v)
				if !writeFirst {
					w.At(17, calls)
					w.Erase(v)
				}
			}
			w.At(19, calls)
			if writeFirst {
				w.Erase(v)
			}
			return false
		}
		solve(board.Empty(), 1)
	}
}

func TestAProgramCountsAsOurSearchDoesAndPacksSmall(t *testing.T) {
	t.Parallel()
	ours := sudokuSearch(t, solver.Backtrack, inkala)
	want, solution, _ := summarise(t, ours, math.MaxInt64)
	for _, writeFirst := range []bool{false, true} {
		chunks := watch(t, search.Of(search.Program, ours.Problem()), math.MaxInt64, recursiveProgram(ours.Problem(), writeFirst))
		size, last := 0, chunks[len(chunks)-1]
		for _, c := range chunks {
			size += len(c.Data)
		}
		got, perStep := last.Counts, float64(size)/float64(last.Counts.Steps)
		t.Logf("%d steps at %.2f bytes each", got.Steps, perStep)
		if got.Guesses != want.Guesses || got.Choices != want.Choices || got.Backtracks != want.Backtracks ||
			writeFirst && got.Eliminations != want.Eliminations || last.Grid != solution || perStep > 3 {
			t.Errorf("counted %+v at %.2f bytes a step, want %+v", got, perStep, want)
		}
		cursor := open(t, last)
		must(0, cursor.Seek(got.Steps-2))
		if step, _ := cursor.Next(); step.Line != 14 || step.CallDepth != 60 {
			t.Errorf("the last write is %+v", step)
		}
	}
}

func TestEndlessOutputIsCutAndSplitsItsChunks(t *testing.T) {
	t.Parallel()
	chunks := watch(t, search.Of(search.Program, problem.Queens(8)), 400, func(w *trace.Writer) {
		for range 500 {
			w.Print(strings.Repeat("é", 2000))
			w.Erase(0)
		}
	})
	last := chunks[len(chunks)-1]
	step, _ := open(t, last).Next()
	if len(chunks) < 3 || last.Counts.Steps != 400 || step.Output != strings.Repeat("é", 498)+"…" {
		t.Errorf("%d chunks end at step %d, with the output %q", len(chunks), last.Counts.Steps, step.Output)
	}
}
