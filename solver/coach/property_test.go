package coach

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

// eachGame runs a test on seeded puzzles of every level, and on small
// boards that need no guess.
func eachGame(t *testing.T, test func(t *testing.T, p *player, random *rand.Rand)) {
	seeds := uint64(6)
	if testing.Short() {
		seeds = 1
	}
	for i, level := range solver.Levels() {
		for seed := range seeds {
			t.Run(fmt.Sprintf("%s/%d", level, seed), func(t *testing.T) {
				test(t, generated(t, level, seed), rand.New(rand.NewPCG(seed, uint64(i))))
			})
		}
	}
	for shape, level := range map[solver.Shape]solver.Level{solver.Shape4: solver.Easy, solver.Shape6: solver.Medium} {
		for seed := range seeds {
			t.Run(fmt.Sprintf("%s/%d", shape, seed), func(t *testing.T) {
				test(t, generatedOn(t, shape, level, seed), rand.New(rand.NewPCG(seed, 0)))
			})
		}
	}
}

func TestAMoveMustFitASmallBoard(t *testing.T) {
	p := generatedOn(t, solver.Shape4, solver.Easy, 1)
	empty := solver.Cell(slices.Index(p.givens[:], 0))
	for name, change := range map[string]func(*Move){
		"a digit too large":      func(m *Move) { m.Grid[empty] = 5 },
		"a mark too large":       func(m *Move) { m.Marks[empty] = m.Marks[empty].With(5) },
		"a cell beyond the edge": func(m *Move) { m.Grid[at(1, 5)] = 1 },
	} {
		m := Move{N: 1, Action: Digit, Grid: p.givens}
		change(&m)
		if _, err := p.Add(m); err == nil {
			t.Fatalf("%s was taken", name)
		}
	}
}

func TestHintsFinishASmallBoardThatOutrunsItsTechniques(t *testing.T) {
	p, revealed := generatedOn(t, solver.Shape6, solver.Extreme, 1), 0
	for !p.Solved() {
		advice := p.Advise(p.Last())
		if advice.Step.Kind == Revealed {
			revealed++
		} else {
			p.checkHint(advice.Step)
		}
		p.follow(advice)
	}
	if revealed == 0 || p.board().Grid != p.solution {
		t.Errorf("%d digits were revealed, and the game ends at %s", revealed, p.board().Grid)
	}
}

// checkHint holds a hint against the solution, and wants it to be an instance of its
// technique in exactly the position that the digits and the strikes leave.
func (p *player) checkHint(step solver.Step) {
	p.tb.Helper()
	board := p.board()
	if len(step.Place)+len(step.Eliminate) == 0 {
		p.tb.Fatalf("after move %d the hint does nothing: %+v", board.N, step)
	}
	instances := find(p.position(), step.Technique)
	if !slices.ContainsFunc(instances, func(s solver.Step) bool { return s.Text == step.Text }) {
		p.tb.Fatalf("after move %d the hint is no instance of %q: %s", board.N, step.Technique, step.Text)
	}
	for _, m := range step.Place {
		if board.Grid[m.Cell()] != 0 || m.Digit != p.solution[m.Cell()] {
			p.tb.Fatalf("after move %d the hint puts %d in %s: %s", board.N, m.Digit, m, step.Text)
		}
	}
	for _, m := range step.Eliminate {
		c := m.Cell()
		if m.Digit == p.solution[c] {
			p.tb.Fatalf("after move %d the hint strikes the true %d from %s: %s", board.N, m.Digit, m, step.Text)
		}
		if len(step.Place) == 0 && (board.Grid[c] != 0 || p.struck[board.N][c].Has(m.Digit)) {
			p.tb.Fatalf("after move %d the hint strikes %d from %s again: %s", board.N, m.Digit, m, step.Text)
		}
	}
}

func TestHintsAloneFinishAGameAndNeverRepeatAnElimination(t *testing.T) {
	eachGame(t, func(t *testing.T, p *player, random *rand.Rand) {
		if random.IntN(2) == 0 {
			p.fill()
		} else {
			p.scribble(random)
		}
		for !p.Solved() {
			advice := p.Advise(p.Last())
			p.checkHint(advice.Step)
			if label := p.follow(advice).Step; label.Kind != solver.KindDeduction || label.Technique != advice.Step.Technique {
				t.Fatalf("a hint of %s is reviewed as %s %s", advice.Step.Technique, label.Kind, label.Technique)
			}
		}
	})
}

// scribble pencils a few marks and notes, true or not, into every empty cell.
func (p *player) scribble(random *rand.Rand) {
	p.move(Mark, func(m *Move, _ *Pencilling) {
		for c, candidates := range solver.NewPosition(m.Grid).Candidates {
			m.Marks[c] = candidates & solver.Digits(random.Uint32())
			m.Notes[c] = candidates & solver.Digits(random.Uint32())
		}
	})
}

func TestTheSolversOwnPlacementsAreEachNamed(t *testing.T) {
	eachGame(t, func(t *testing.T, p *player, _ *rand.Rand) {
		steps, err := solver.Explain(t.Context(), p.position(), solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for step := range steps {
			if step.Kind != solver.KindDeduction {
				break
			}
			for _, m := range step.Place {
				if label := p.put(m.Cell(), m.Digit).Step; label.Kind != solver.KindDeduction || label.Technique == "" {
					t.Errorf("move %d is labelled %s: %s", label.N, label.Kind, label.Text)
				}
			}
		}
	})
}

// blunder makes any move that the page allows, with little regard for the solution.
func (p *player) blunder(random *rand.Rand) LabelledMove {
	shape := p.givens.Shape()
	for {
		c, d := shape.Cells()[random.IntN(shape.CellCount())], solver.Digit(1+random.IntN(shape.Size()))
		board, roll := p.board(), random.IntN(20)
		marks := slices.Collect(board.Marks[c].All())
		switch {
		case p.givens[c] != 0:
		case roll == 0:
			return p.rewind(max(0, p.Last()-random.Int64N(6)))
		case roll == 1:
			return p.fill()
		case roll < 4:
			return p.erase(c)
		case board.Grid[c] != 0:
		case roll < 6:
			return p.put(c, d)
		case roll < 8:
			return p.put(c, p.solution[c])
		case roll < 14 && len(marks) > 0:
			return p.toggle(c, marks[random.IntN(len(marks))])
		case roll == 19:
			return p.note(c, d)
		default:
			return p.toggle(c, d)
		}
	}
}

func TestAnyPlayGetsTrueLabelsSoundHintsAndItsFirstMistake(t *testing.T) {
	hints, slips := 0, 0
	eachGame(t, func(t *testing.T, p *player, random *rand.Rand) {
		for p.Last() < 80 {
			before := p.wrong(p.Last())
			saved := p.blunder(random)
			if p.Solved() {
				return
			}
			n, wrong := p.Last(), p.wrong(p.Last())
			fresh := slices.ContainsFunc(slices.Collect(maps.Keys(wrong)), func(m solver.Mark) bool { return !before[m] })
			if (saved.Step.Kind == Mistake) != (fresh && saved.Action != Rewind) {
				t.Fatalf("move %d is labelled %s, with %v wrong before and %v after: %s", n, saved.Step.Kind, before, wrong, saved.Step.Text)
			}
			advice, told := p.Advise(n), map[solver.Mark]bool{}
			for _, c := range advice.Mistakes {
				told[c.Mark] = true
			}
			if !maps.Equal(told, wrong) {
				t.Fatalf("after move %d the hint calls %v wrong, want %v", n, told, wrong)
			}
			slip, found := p.FirstSlip(n)
			switch {
			case found != (len(wrong) > 0):
				t.Fatalf("after move %d with %v wrong, a slip is found: %t", n, wrong, found)
			case found:
				slips++
				p.checkSlip(slip)
				if random.IntN(3) > 0 {
					p.rewind(slip.Back)
				}
			default:
				hints++
				p.checkHint(advice.Step)
				if random.IntN(2) == 0 && p.follow(advice).Grid == p.solution {
					return
				}
			}
		}
	})
	if hints == 0 || slips == 0 {
		t.Errorf("%d hints and %d slips were checked", hints, slips)
	}
}

// checkSlip wants the oldest mistake that stands, and the latest right board before it.
func (p *player) checkSlip(slip Slip) {
	p.tb.Helper()
	line, oldest := p.line(p.Last()), p.Last()
	for m := range p.wrong(p.Last()) {
		i := len(line) - 1
		for p.wrong(line[i-1])[m] {
			i--
		}
		oldest = min(oldest, line[i])
	}
	made := slices.Index(line, oldest)
	back := made - 1
	for len(p.wrong(line[back])) > 0 {
		back--
	}
	if slip.Move != oldest || slip.Back != line[back] || slip.Next != (back == made-1) || slip.Text == "" {
		p.tb.Fatalf("after move %d the slip is move %d, back to %d, want %d and %d: %q", p.Last(), slip.Move, slip.Back, oldest, line[back], slip.Text)
	}
}

// BenchmarkCoach plays extreme puzzles by hints. Before each it tries every candidate
// of one cell, since guesses and mistakes take the most searching to label.
func BenchmarkCoach(b *testing.B) {
	var hint, label time.Duration
	timed := func(slowest *time.Duration, work func()) {
		began := time.Now()
		work()
		*slowest = max(*slowest, time.Since(began))
	}
	for b.Loop() {
		for seed := range uint64(10) {
			for p := generated(b, solver.Levels()[len(solver.Levels())-1], seed); !p.Solved(); {
				var advice Advice
				timed(&hint, func() { advice = p.Advise(p.Last()) })
				n, c := p.Last(), solver.Cell(slices.Index(p.Moves[p.Last()].Grid[:], 0))
				for d := range advice.Position.Candidates[c].All() {
					if advice.Position.Grid.Filled() < 80 {
						timed(&label, func() { p.put(c, d) })
						p.rewind(n)
					}
				}
				p.follow(advice)
			}
		}
	}
	b.ReportMetric(hint.Seconds()*1000, "hint-ms")
	b.ReportMetric(label.Seconds()*1000, "label-ms")
}
