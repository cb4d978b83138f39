package trace

import (
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// maxCount is beyond any real run, and leaves room to add counts together.
const maxCount = 1 << 50

var errUnreachable = errors.New("the state is not one that a search could reach")

// MarshalBinary writes the replay as unsigned varints, in this order:
//
//   - the number of queens; or 0, and the puzzle's length and text;
//   - the header's Rejects and First;
//   - steps, guesses, choices, backtracks, eliminations, solutions; whether the
//     latest step was a solution, and the last; the line and call depth;
//   - for each variable, whether a given has been erased from it;
//   - each square's rewrites;
//   - the number of removals that hold, and each one's variable and values;
//   - the item in hand at each depth, XOR that of reading order;
//   - the depth, and each frame up to the open one: see appendFrame.
//
// Much of that is 0, which compresses to nearly nothing.
func (r *SearchReplay) MarshalBinary() ([]byte, error) {
	data, p, c := make([]byte, 0, 2048), r.header.Problem, r.counts
	if p.IsQueens() {
		data = appendNumbers(data, int64(p.Size()))
	} else {
		text := p.Puzzle().String()
		data = append(appendNumbers(data, 0, int64(len(text))), text...)
	}
	data = appendNumbers(data, int64(r.header.Rejects), flag(r.header.First))
	data = appendNumbers(data, c.Steps, c.Guesses, c.Choices, c.Backtracks, c.Eliminations, c.Solutions)
	data = appendNumbers(data, flag(r.solved), flag(r.ended), int64(r.line), int64(r.calls))

	start := p.Board()
	for v := range problem.Variable(r.rules.Variables) {
		data = appendNumbers(data, flag(start.Value(v) != 0 && (r.board.Value(v) == 0 || r.frameOf(v) >= 0)))
	}
	data = appendNumbers(data, r.rewrites...)
	data = appendNumbers(data, int64(len(r.trail)))
	for _, x := range r.trail {
		data = appendNumbers(data, int64(x.variable), int64(x.values))
	}
	for depth, usual := range (Header{Problem: p}).items() {
		data = appendNumbers(data, int64(r.frames[depth].item^usual))
	}
	data = appendNumbers(data, int64(r.depth))
	var at moment
	for depth := range r.depth + 1 {
		data = appendFrame(data, &r.frames[depth], depth < r.depth, &at)
	}
	return data, nil
}

// moment is a step, with the solutions found by then. Down the stack, moments
// only grow, so each is stored as its difference from the one before.
type moment struct{ step, solutions int64 }

func (at *moment) appendNext(data []byte, step, solutions int64) []byte {
	data = appendNumbers(data, step-at.step, solutions-at.solutions)
	*at = moment{step, solutions}
	return data
}

func (at *moment) readNext(in *numbers, c Counts) (step, solutions int64) {
	at.step += in.upTo(c.Steps - at.step)
	at.solutions += in.upTo(c.Solutions - at.solutions)
	return at.step, at.solutions
}

// appendFrame writes the options tried and, if there are any, those that are
// open but untried; the trail's length, if a try stands; and the number of tries.
// Each try is its variable XOR the item, twice its value plus whether it was
// rejected, when it was made, and when it was undone unless it stands.
func appendFrame(data []byte, f *frame, stands bool, at *moment) []byte {
	data = appendNumbers(data, int64(f.tried))
	if f.tried != 0 {
		data = appendNumbers(data, int64(f.open&^f.tried))
	}
	if stands {
		data = appendNumbers(data, int64(f.trail))
	}
	data = appendNumbers(data, int64(len(f.tries)))
	for _, t := range f.tries {
		data = appendNumbers(data, int64(problem.Item(t.option.Variable)^f.item), 2*int64(t.option.Value)+flag(t.rejected))
		data = at.appendNext(data, t.step, t.solutionsBefore)
		if t.undone != 0 {
			data = at.appendNext(data, t.undone, t.solutionsAfter)
		}
	}
	return data
}

// UnmarshalBinary reads what MarshalBinary writes. It is safe on any bytes, and
// leaves the replay as it was if they are not one.
func (r *SearchReplay) UnmarshalBinary(data []byte) error {
	in := &numbers{data: data}
	p, err := readProblem(in)
	if err != nil {
		return fmt.Errorf("the state's search is not valid: %w", err)
	}
	read := NewSearchReplay(Header{Problem: p, Rejects: Rejects(in.below(int(rejectsCount))), First: in.flag()})
	read.readProgress(in)
	if in.bad || len(in.data) > 0 {
		return errUnreachable
	}
	*r = *read
	return nil
}

func readProblem(in *numbers) (problem.Problem, error) {
	p := problem.Queens(int(in.upTo(problem.MaxQueens)))
	if p.Size() == 0 {
		var puzzle sudoku.Grid
		if err := puzzle.UnmarshalText(in.bytes(problem.MaxVariables)); err != nil {
			return p, err
		}
		p = problem.Sudoku(puzzle)
	}
	return p, p.Validate()
}

func (r *SearchReplay) readProgress(in *numbers) {
	c := &r.counts
	for _, count := range []*int64{&c.Steps, &c.Guesses, &c.Choices, &c.Backtracks, &c.Eliminations, &c.Solutions} {
		*count = in.upTo(maxCount)
	}
	r.solved, r.ended, r.line, r.calls = in.flag(), in.flag(), int(in.upTo(MaxLine)), int(in.upTo(MaxLine))
	for v := range problem.Variable(r.rules.Variables) {
		if in.flag() && r.board.Value(v) != 0 {
			r.board.Lift(v)
		}
	}
	for square := range r.rewrites {
		r.rewrites[square] = in.upTo(maxCount)
	}
	for range in.upTo(int64(r.rules.Variables * r.rules.Size)) {
		r.ruleOut(in.variable(r.rules), in.values(r.rules))
	}
	for depth := range r.frames {
		f := &r.frames[depth]
		f.item ^= problem.Item(in.upTo(int64(noItem)))
		in.need(f.item == noItem || int(f.item) < r.rules.Items())
	}
	r.depth = in.below(len(r.frames))
	var at moment
	for depth := 0; depth <= r.depth && !in.bad; depth++ {
		r.readFrame(in, &r.frames[depth], depth < r.depth, &at)
	}
}

func (r *SearchReplay) readFrame(in *numbers, f *frame, stands bool, at *moment) {
	f.tried = in.values(r.rules)
	if f.tried != 0 {
		f.open = f.tried | in.values(r.rules)
	}
	if stands {
		f.trail = int(in.upTo(int64(len(r.trail))))
	}
	f.tries = make([]try, in.upTo(maxTries))
	in.need(len(f.tries) > 0 && f.item != noItem || len(f.tries) == 0 && !stands && f.tried == 0)
	for i := range f.tries {
		t := &f.tries[i]
		variable, value := f.item^problem.Item(in.upTo(int64(noItem))), in.upTo(2*problem.MaxQueens+1)
		t.option, t.rejected = problem.Option{Variable: problem.Variable(variable), Value: problem.Value(value / 2)}, value%2 == 1
		t.step, t.solutionsBefore = at.readNext(in, r.counts)
		in.need(r.rules.IsVariable(variable) && r.rules.Has(t.option) && t.step > 0)
		if !stands || i < len(f.tries)-1 {
			t.undone, t.solutionsAfter = at.readNext(in, r.counts)
		}
	}
	if !stands || in.bad {
		return
	}
	o := f.latest().option
	in.need(r.board.Value(o.Variable) == 0)
	r.board.Put(o.Variable, o.Value)
}
