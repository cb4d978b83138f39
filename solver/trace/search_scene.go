package trace

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Scene is a step of a search, with all that a sentence about it could need.
// The step has its marks and its evidence, which are about the board as it was
// before, but no text.
type Scene struct {
	Step

	Free     bool           // it writes or erases where it likes, with no item in hand
	HasItem  bool           // it guesses an option of Item, or gives Item up
	Item     problem.Item   // the item in hand
	Open     problem.Values // the numbers of the options that the item had when it was reached
	Left     problem.Values // those still to be guessed after this step
	Resumed  bool           // the item has had a guess before
	Previous sudoku.Mark    // and this was the latest

	// Removals are what the step takes from domains, in order: first, if the
	// trace rejects [Ahead], what clashes with its guess.
	Removals []Removal
}

// Describe is Apply for a reader: it also says what the step did.
func (r *SearchReplay) Describe(moves []byte) (s Scene, used int, err error) {
	m := &r.move
	if used, err = r.read(m, moves); err != nil {
		return Scene{}, 0, err
	}
	f := r.frames[r.depth]
	f.turn(r.itemOf(m))
	r.describeBefore(&s, m, &f)

	before := r.counts
	r.do(m)
	s.N, s.Kind = r.counts.Steps, lastKinds[r.lastKind]
	s.Line, s.CallDepth, s.Output = r.line, r.calls, strings.ToValidUTF8(string(m.output), "\uFFFD")
	if s.Kind == Guess || s.Kind == Rejected {
		s.Place = []sudoku.Mark{r.rules.Mark(r.lastOption)}
		s.Forced = s.Kind == Guess && r.counts.Choices == before.Choices
		s.Undoes = int(r.counts.Backtracks - before.Backtracks)
	}
	if s.Kind == Rejected {
		r.reject(&s, r.lastOption)
	}
	for _, removal := range m.removals {
		s.Eliminate = append(s.Eliminate, r.rules.Marks(removal.Variable, removal.Values)...)
	}
	s.Removals = append(s.Removals, m.removals...)
	return s, used, nil
}

// describeBefore notes what only the position before a move shows.
func (r *SearchReplay) describeBefore(s *Scene, m *move, f *frame) {
	switch {
	case m.code == codeWrite:
		r.describeWrite(s, m.option.Variable, r.keptBy(m.option.Variable))
	case m.code == codeErase:
		r.describeWrite(s, m.option.Variable, r.depth)
	case m.code == codeBacktrack:
		s.Remove = []sudoku.Mark{r.rules.Mark(r.frames[r.depth-1].latest().option)}
		r.describeDeadEnd(s, f, true)
	case m.code == codeExhausted:
		r.describeDeadEnd(s, f, r.counts.Solutions == 0)
	case m.code <= codeLastGuess:
		r.describeGuess(s, f, problem.Value(m.code))
	}
}

// describeWrite lists what leaves the board: a variable's value, and the tries beyond those kept.
func (r *SearchReplay) describeWrite(s *Scene, v problem.Variable, kept int) {
	s.Free = true
	if value := r.board.Value(v); value != 0 {
		s.Remove = append(s.Remove, r.rules.Mark(problem.Option{Variable: v, Value: value}))
	}
	for _, f := range r.frames[kept:r.depth] {
		s.Remove = append(s.Remove, r.rules.Mark(f.latest().option))
	}
}

func (r *SearchReplay) describeGuess(s *Scene, f *frame, n problem.Value) {
	o := r.rules.OptionOf(f.item, n)
	if !r.openOf(f).Has(n) || r.board.Value(o.Variable) != 0 {
		r.describeWrite(s, o.Variable, r.keptBy(o.Variable))
		return
	}
	r.describeItem(s, f, n)
	s.Left &^= problem.Only(n)
	if r.header.Rejects != Ahead {
		return
	}
	for _, neighbour := range r.rules.Neighbours[o.Variable] {
		struck := r.struck(neighbour, o.Value)
		if struck != 0 {
			s.Removals = append(s.Removals, Removal{neighbour.Variable, struck, Clash, uint8(o.Variable)})
		}
		for _, mark := range r.rules.Marks(neighbour.Variable, struck) {
			s.Eliminate = append(s.Eliminate, mark)
			s.Evidence.Sights = append(s.Evidence.Sights, Sight{From: r.rules.Mark(o), To: mark})
		}
	}
}

func (r *SearchReplay) describeDeadEnd(s *Scene, f *frame, contradiction bool) {
	if f.item == noItem {
		return
	}
	r.describeItem(s, f, problem.Value(r.rules.Size))
	if !contradiction {
		return
	}
	squares := make([]sudoku.Mark, 0, r.rules.Size)
	for n := range r.rules.Values.All() {
		square := r.rules.Mark(r.rules.OptionOf(f.item, n))
		square.Digit = 0
		squares = append(squares, square)
	}
	s.Evidence.Groups = []Group{{Role: Contradiction, Marks: slices.Compact(squares)}}
}

// describeItem notes the item in hand, and what it rejects up to its nth option.
func (r *SearchReplay) describeItem(s *Scene, f *frame, n problem.Value) {
	f.open = r.openOf(f)
	s.HasItem, s.Item, s.Open, s.Left = true, f.item, f.open, f.open&^f.tried
	s.Resumed = f.tried != 0
	if s.Resumed {
		s.Previous = r.rules.Mark(f.latest().option)
	}
	if !r.rules.IsVariable(f.item) {
		house, _ := r.rules.HouseOf(f.item)
		if named, ok := r.rules.SudokuHouse(house); ok {
			s.Evidence.Houses = []sudoku.House{named}
		}
	}
	passed := r.passed(f, n)
	s.Eliminate = slices.Grow(s.Eliminate, passed.Len())
	s.Evidence.Sights = slices.Grow(s.Evidence.Sights, passed.Len())
	for number := range passed.All() {
		r.reject(s, r.rules.OptionOf(f.item, number))
	}
}

// reject lists an option as eliminated, with what it clashes with.
func (r *SearchReplay) reject(s *Scene, o problem.Option) {
	mark := r.rules.Mark(o)
	s.Eliminate = append(s.Eliminate, mark)
	if blocker, ok := r.board.Blocker(o); ok {
		s.Evidence.Sights = append(s.Evidence.Sights, Sight{From: r.rules.Mark(blocker), To: mark})
	}
}
