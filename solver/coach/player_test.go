package coach

import (
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

const (
	easyPuzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	// By Arto Inkala.
	hardestPuzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	// Its four empty cells take 1 and 3 either way round.
	twoWayPuzzle = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"
)

// player makes moves as the page does, and keeps its own account of them.
type player struct {
	*Log
	tb       testing.TB
	solution solver.Grid
	struck   []Pencilling // by move: the marks that were written and then struck out
}

func newPlayer(tb testing.TB, puzzle string) *player {
	tb.Helper()
	start, err := solver.Parse(puzzle)
	if err != nil {
		tb.Fatal(err)
	}
	return playerOf(tb, start)
}

func playerOf(tb testing.TB, start solver.Position) *player {
	return &player{NewLog(start.Givens, Opening(start, Pencilling{}), nil), tb, solver.Solve(start.Givens).First, make([]Pencilling, 1)}
}

func generated(tb testing.TB, level solver.Level, seed uint64) *player {
	tb.Helper()
	return generatedOn(tb, solver.Shape9, level, seed)
}

func generatedOn(tb testing.TB, shape solver.Shape, level solver.Level, seed uint64) *player {
	tb.Helper()
	givens, err := solver.Generate(tb.Context(), solver.GenerateOptions{Size: shape.Size(), Level: level, Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	return playerOf(tb, solver.NewPosition(givens))
}

var at = solver.CellAt

func (p *player) board() Move { return p.Moves[p.Last()] }

// move changes the board a second after the last move.
func (p *player) move(action string, change func(m *Move, struck *Pencilling)) LabelledMove {
	p.tb.Helper()
	last, struck := p.board(), p.struck[p.Last()]
	m := Move{N: last.N + 1, Action: action, Ms: last.Ms + 1000, Grid: last.Grid, Marks: last.Marks, Notes: last.Notes}
	change(&m, &struck)
	for c := range solver.CellCount {
		struck[c] &^= m.Marks[c].With(m.Grid[c])
		if m.Action != Rewind && m.Grid == last.Grid && last.Marks[c] != 0 && m.Marks[c] == 0 {
			struck[c] = 0
		}
	}
	saved, err := p.Add(m)
	if err != nil {
		p.tb.Fatal(err)
	}
	p.struck = append(p.struck, struck)
	return saved
}

func write(m *Move, c solver.Cell, d solver.Digit) {
	m.Grid[c], m.Marks[c], m.Notes[c] = d, 0, 0
	for peer := range m.Grid.Shape().Peers(c).All() {
		m.Marks[peer] = m.Marks[peer].Without(d)
	}
}

// put writes a digit and clears its mark from the cells that see it.
func (p *player) put(c solver.Cell, d solver.Digit) LabelledMove {
	return p.move(Digit, func(m *Move, _ *Pencilling) { write(m, c, d) })
}

func (p *player) erase(c solver.Cell) LabelledMove {
	return p.move(Erase, func(m *Move, _ *Pencilling) { m.Grid[c], m.Marks[c] = 0, 0 })
}

func (p *player) fill() LabelledMove {
	return p.move(Fill, func(m *Move, struck *Pencilling) {
		for c, candidates := range solver.NewPosition(m.Grid).Candidates {
			m.Marks[c] |= candidates &^ struck[c]
		}
	})
}

// toggle pencils a mark in, or strikes it out.
func (p *player) toggle(c solver.Cell, d solver.Digit) LabelledMove {
	return p.move(Mark, func(m *Move, struck *Pencilling) {
		m.Marks[c] ^= solver.Digits(0).With(d)
		if solver.NewPosition(m.Grid).Candidates[c].Has(d) {
			struck[c] = struck[c].With(d)
		}
	})
}

func (p *player) rewind(to int64) LabelledMove {
	return p.move(Rewind, func(m *Move, struck *Pencilling) {
		m.To, *struck = to, p.struck[to]
		m.Grid, m.Marks, m.Notes = p.Moves[to].Grid, p.Moves[to].Marks, p.Moves[to].Notes
	})
}

// follow is the "do it" of a hint.
func (p *player) follow(a Advice) LabelledMove {
	p.Hints = append(p.Hints, StepHint(p.Last(), WholeStep, a.Step))
	first, then := a.Marks(p.board().Marks)
	if len(first) > 0 {
		p.move(Mark, func(m *Move, _ *Pencilling) {
			for c, marks := range first {
				m.Marks[c] |= marks
			}
		})
	}
	return p.move(Hinted, func(m *Move, struck *Pencilling) {
		for _, out := range a.Step.Eliminate {
			m.Marks[out.Cell()], struck[out.Cell()] = then[out.Cell()], struck[out.Cell()].With(out.Digit)
		}
		for _, placed := range a.Step.Place {
			write(m, placed.Cell(), placed.Digit)
		}
	})
}

// note adds a corner note, or takes it away.
func (p *player) note(c solver.Cell, d solver.Digit) LabelledMove {
	return p.move(Note, func(m *Move, _ *Pencilling) { m.Notes[c] ^= solver.Digits(0).With(d) })
}

// position is what the digits and the player's own strikes leave.
func (p *player) position() solver.Position {
	position := solver.NewPosition(p.board().Grid)
	position.Givens = p.givens
	for c, struck := range p.struck[p.Last()] {
		position.Candidates[c] &^= struck
	}
	return position
}

// wrong lists what contradicts the solution on the board of a move.
func (p *player) wrong(n int64) map[solver.Mark]bool {
	wrong := map[solver.Mark]bool{}
	for c := range solver.CellCount {
		if d := p.Moves[n].Grid[c]; d != 0 && d != p.solution[c] {
			wrong[c.Mark(d)] = true
		}
		if p.struck[n][c].Has(p.solution[c]) {
			wrong[c.Mark(p.solution[c])] = true
		}
	}
	return wrong
}
