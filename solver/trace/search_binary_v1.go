package trace

import "github.com/pencilmark/pencilmark/solver/problem"

// ReadVersion1 reads the progress of a search as Pencilmark 0.1.0 stored it,
// which lacks the count of choices. It is unsigned varints, in this order:
//
//   - if the search turns, the cell in hand at each depth;
//   - steps, eliminations, solutions, depth, then 1 if the latest step was a
//     solution, 2 if it was exhausted, and otherwise 0;
//   - each square's rewrites;
//   - for each frame up to the open one, its number of tries, and for each try
//     its step and the solutions before it, both less those of the try before.
//
// The rest follows from these: a frame guessed the values that fit, in order.
func ReadVersion1(h Header, turns bool, data []byte, choices int64) (*SearchReplay, error) {
	r, in := NewSearchReplay(h), &numbers{data: data}
	levels := len(r.board.Empty())
	for depth := 0; turns && depth < levels; depth++ {
		r.frames[depth].item = problem.Item(in.variable(r.rules))
	}
	c := &r.counts
	c.Steps, c.Eliminations, c.Solutions, c.Choices = in.upTo(maxCount), in.upTo(maxCount), in.upTo(maxCount), choices
	r.depth = int(in.upTo(int64(levels)))
	latest := in.upTo(2)
	exhausted := latest == 2
	r.solved = latest == 1
	r.ended = exhausted || r.solved && h.First
	for square := range r.rewrites {
		r.rewrites[square] = in.upTo(maxCount)
		c.Guesses += r.rewrites[square]
	}
	c.Backtracks = c.Guesses - int64(r.depth)

	var at moment
	for depth := 0; depth < min(r.depth+1, levels) && !in.bad; depth++ {
		r.readVersion1Frame(in, &r.frames[depth], depth < r.depth, &at)
	}
	in.need(c.Backtracks >= 0 && c.Steps == c.Guesses+c.Backtracks+c.Solutions+flag(exhausted))
	if in.bad || len(in.data) > 0 {
		return nil, errUnreachable
	}
	return r, nil
}

func (r *SearchReplay) readVersion1Frame(in *numbers, f *frame, stands bool, at *moment) {
	f.open = r.Options(f.item)
	for range in.upTo(int64(f.open.Len())) {
		before := at.step
		step, solutions := at.readNext(in, r.counts)
		in.need(step > before)
		if f.tried != 0 { // a try is taken back on the step before the next is made
			f.latest().undone, f.latest().solutionsAfter = step-1, solutions
		}
		value := (f.open &^ f.tried).First()
		f.tried |= problem.Only(value)
		f.tries = append(f.tries, try{option: r.rules.OptionOf(f.item, value), step: step, solutionsBefore: solutions})
	}
	switch {
	case f.tried == 0:
		in.need(!stands)
	case stands:
		r.board.Put(f.latest().option.Variable, f.latest().option.Value)
	default:
		f.latest().undone, f.latest().solutionsAfter = r.counts.Steps-flag(r.ended), r.counts.Solutions
	}
}
