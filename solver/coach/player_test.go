package coach

import (
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

const (
	easyPuzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	// Its four empty cells take 1 and 3 either way round.
	twoWayPuzzle = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"
)

// player makes moves as the page does, and keeps its own account of them.
type player struct {
	*Log
	tb       testing.TB
	solution solver.Grid
	struck   [][solver.CellCount]solver.Digits // by move: the marks that were written and then struck out
}

func newPlayer(tb testing.TB, puzzle string) *player {
	tb.Helper()
	start, err := solver.Parse(puzzle)
	if err != nil {
		tb.Fatal(err)
	}
	var game store.Run
	game.Start = start
	if rating, err := solver.Rate(start); err == nil {
		game.Puzzle.Rating = rating.Rating
	}
	return &player{NewLog(game, nil), tb, solver.Solve(start.Givens).First, make([][solver.CellCount]solver.Digits, 1)}
}

func generated(tb testing.TB, level solver.Level, seed uint64) *player {
	tb.Helper()
	givens, err := solver.Generate(tb.Context(), solver.GenerateOptions{Level: level, Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	return newPlayer(tb, givens.String())
}

func at(row, col int) solver.Cell { return solver.Cell((row-1)*9 + col - 1) }

func (p *player) board() store.Move { return p.Moves[p.Last()] }

// move changes the board a second after the last move.
func (p *player) move(action string, change func(m *store.Move, struck *[solver.CellCount]solver.Digits)) store.SavedMove {
	p.tb.Helper()
	last, struck := p.board(), p.struck[p.Last()]
	m := store.Move{N: last.N + 1, Action: action, Ms: last.Ms + 1000, Grid: last.Grid, Marks: last.Marks}
	change(&m, &struck)
	for c := range solver.CellCount {
		if struck[c] &^= m.Marks[c].With(m.Grid[c]); m.Grid[c] == 0 && m.Marks[c] == 0 {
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

func write(m *store.Move, c solver.Cell, d solver.Digit) {
	m.Grid[c], m.Marks[c] = d, 0
	for _, h := range c.Houses() {
		for _, peer := range h.Cells() {
			m.Marks[peer] = m.Marks[peer].Without(d)
		}
	}
}

// put writes a digit and clears its mark from the cells that see it.
func (p *player) put(c solver.Cell, d solver.Digit) store.SavedMove {
	return p.move(Digit, func(m *store.Move, _ *[solver.CellCount]solver.Digits) { write(m, c, d) })
}

func (p *player) erase(c solver.Cell) store.SavedMove {
	return p.move(Erase, func(m *store.Move, _ *[solver.CellCount]solver.Digits) { m.Grid[c], m.Marks[c] = 0, 0 })
}

func (p *player) fill() store.SavedMove {
	return p.move(Fill, func(m *store.Move, _ *[solver.CellCount]solver.Digits) {
		for c, candidates := range solver.NewPosition(m.Grid).Candidates {
			if m.Marks[c] == 0 {
				m.Marks[c] = candidates
			}
		}
	})
}

// toggle pencils a mark in, or strikes it out.
func (p *player) toggle(c solver.Cell, d solver.Digit) store.SavedMove {
	return p.move(Mark, func(m *store.Move, struck *[solver.CellCount]solver.Digits) {
		if m.Marks[c] ^= solver.Digits(0).With(d); solver.NewPosition(m.Grid).Candidates[c].Has(d) {
			struck[c] = struck[c].With(d)
		}
	})
}

func (p *player) rewind(to int64) store.SavedMove {
	return p.move(Rewind, func(m *store.Move, struck *[solver.CellCount]solver.Digits) {
		m.To, m.Grid, m.Marks, *struck = to, p.Moves[to].Grid, p.Moves[to].Marks, p.struck[to]
	})
}

// follow is the "do it" of a hint.
func (p *player) follow(a Advice) store.SavedMove {
	return p.move(Hinted, func(m *store.Move, struck *[solver.CellCount]solver.Digits) {
		after := After(a.Position, a.Step)
		for _, out := range a.Step.Eliminate {
			m.Marks[out.Cell()], struck[out.Cell()] = after.Candidates[out.Cell()], struck[out.Cell()].With(out.Digit)
		}
		for _, placed := range a.Step.Place {
			write(m, placed.Cell(), placed.Digit)
		}
	})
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
