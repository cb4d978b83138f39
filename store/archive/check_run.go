package archive

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// The limits on a step keep its picture quick to draw.
const (
	maxTechniques = 200
	maxMarks      = 729 // in one list: every candidate of a board
	maxLinks      = 3000
)

// trace follows a run through its steps.
type trace struct {
	run    *Run
	shape  solver.Shape
	counts solver.Counts
	replay solver.Replay
	chain  *chunk.Chain // for a search
	ended  bool         // the method has made its last step
	stuck  bool
}

func newTrace(f *faults, r *Run) *trace {
	t := &trace{run: r, shape: r.Start.Givens.Shape(), replay: solver.Replay{Position: r.Start.Solver()}}
	f.id(r.ID)
	f.times(r.Created)
	f.line("a title", r.Title, maxTitle)
	f.text("a run's reason", r.Reason, 4<<10)
	f.text("a run's cause", r.Cause, maxTitle)
	f.number("the number of steps", r.Steps, maxNumber)
	f.text("a list of techniques", strings.Join(r.Techniques, ","), MaxText) // as they were asked for, which may be by any alias
	f.need(r.Path == "" || r.Path == solver.ShortPath && r.Method == solver.Candidates, "a run of %.40q cannot have the path %.40q", r.Method, r.Path)
	if r.Parent != (Parent{}) {
		f.id(r.Parent.Run)
		f.number("the step of a branch", r.Parent.Step, maxNumber)
	}
	if r.search().Problem().IsQueens() {
		f.need(r.Start == Position{}, "a queens run has no puzzle")
	} else {
		f.need(r.N == 0 && !r.First, "only a queens run has a size")
		f.add(r.Start.Givens.Validate())
		f.keepsGivens(r.Start.Givens, r.Start.Grid)
		f.candidates(t.shape, r.Start.Candidates[:])
	}
	f.program(r)
	if r.Game != nil {
		f.game(r)
		return t
	}
	f.need(r.Method.Info().Takes(r.search().Problem()), "there is no method %.40q", r.Method)
	f.need(slices.Contains([]string{"done", "stopped", "failed"}, r.Status), "a run cannot have the status %.40q", r.Status)
	f.add(r.Start.Grid.Validate())
	if r.Method.IsSearch() {
		var err error
		t.chain, err = chunk.NewChain(r.search())
		f.add(err)
	}
	return t
}

func (f *faults) keepsGivens(givens, grid solver.Grid) {
	shape := givens.Shape()
	f.need(grid.Shape() == shape, "a %s puzzle has a %s grid", shape, grid.Shape())
	for _, c := range shape.Cells() {
		if givens[c] != 0 && grid[c] != givens[c] {
			f.need(false, "the given at %s has been changed", c)
		}
	}
}

// candidates checks that lists with a set of digits for each cell suit a board.
func (f *faults) candidates(shape solver.Shape, lists ...[]solver.Digits) {
	for _, list := range lists {
		for i, digits := range list {
			if c := solver.Cell(i); digits != 0 && (!shape.Has(c) || digits&^shape.Digits() != 0) {
				f.need(false, "the set of digits at %s is not on a %s board", c, shape)
			}
		}
	}
}

func (f *faults) game(r *Run) {
	shape := r.Start.Givens.Shape()
	f.candidates(shape, r.Game.Notes[:])
	f.need(r.Method == "" && !r.InCell && len(r.Techniques) == 0, "a game has no method and no cell")
	f.need(r.Status == "done" || r.Status == "unfinished", "a game cannot have the status %.40q", r.Status)
	f.times(r.Game.Played)
	f.number("a game's clock", r.Game.Ms, maxNumber)
	f.number("the number of moves", r.Steps, maxMoves)
	f.need(int64(len(r.Game.Moves)) == r.Steps, "a game of %d steps has %d moves", r.Steps, len(r.Game.Moves))
	for i, m := range r.Game.Moves {
		f.name("a kind of move", m.Action)
		f.number("the move to go back to", m.To, int64(i))
		f.number("a game's clock", m.Ms, maxNumber)
		f.keepsGivens(r.Start.Givens, m.Grid)
		f.candidates(shape, m.Marks[:], m.Notes[:])
	}
	f.number("the number of hints", int64(len(r.Game.Hints)), MaxHints)
	for _, h := range r.Game.Hints {
		f.number("the move of a hint", h.Move, r.Steps)
		f.need(h.Grade >= coach.WhichTechnique && h.Grade <= coach.WholeStep, "a hint cannot have the grade %d", h.Grade)
		f.name("a kind of hint", string(h.Kind))
		f.technique(h.Technique)
		f.text("a hint's words", h.Text, maxSentence)
		f.candidates(shape, h.Place[:], h.Eliminate[:])
	}
}

// add checks the run's next step or chunk, and fills in what follows from it.
func (t *trace) add(f *faults, c *Checked) {
	f.need(!t.ended, "the run %s goes on after its last step", t.run.ID)
	f.need((c.Chunk != nil) == (t.chain != nil), "a search is kept in chunks, and any other run in steps")
	if f.first != nil {
		return
	}
	if c.Chunk != nil {
		var err error
		c.Summary, err = t.chain.Verify(c.Chunk)
		f.add(err)
		f.need(c.Summary.Counts.Steps > t.counts.Steps && c.Summary.Counts.Steps <= t.run.Steps, "the chunks of the run %s do not add up to its steps", t.run.ID)
		t.counts, t.ended, t.replay.Position.Grid = c.Summary.Counts, c.Summary.Ended, c.Summary.Grid
	} else {
		step := c.Step.Solver()
		t.counts.Add(step)
		f.need(step.N == t.counts.Steps, "step %d stands where step %d should", step.N, t.counts.Steps)
		f.step(t.shape, &step)
		if t.run.Game != nil {
			t.addMove(f, c.Step)
		} else {
			t.addStep(f, c.Step)
		}
	}
	c.Counts, c.After, c.Guesses = t.counts, t.replay.Position, t.replay.Guesses()
}

var kinds = []solver.Kind{solver.KindDeduction, solver.KindGuess, solver.KindBacktrack, solver.KindSolution, solver.KindStuck, solver.KindExhausted}

func (t *trace) addStep(f *faults, s *Step) {
	f.need(slices.Contains(kinds, s.Kind), "there is no kind of step %q", s.Kind)
	f.need(s.Candidates == nil && s.Reasons.Steps == nil && s.Reasons.Available == nil, "only a game's steps have candidates and reasons")
	f.need(s.Kind != solver.KindGuess || len(s.Place) == 1, "a guess places one digit")
	f.need(s.Kind != solver.KindDeduction || s.Technique != "" && len(s.Place)+len(s.Eliminate) > 0, "a deduction has a technique, and changes something")
	f.need(s.Kind != solver.KindBacktrack || len(s.Remove) > 0 && t.counts.Backtracks <= t.counts.Guesses, "a backtrack takes back a guess")
	if f.first != nil {
		return
	}
	for _, m := range s.Place {
		f.need(t.replay.Position.Grid[m.Cell()] == 0, "step %d places a digit in %s, which has one", s.N, m)
	}
	t.replay.Apply(s.Solver())
	t.stuck = s.Kind == solver.KindStuck
	t.ended = t.stuck || s.Kind == solver.KindSolution || s.Kind == solver.KindExhausted
}

func (t *trace) addMove(f *faults, s *Step) {
	f.need(s.Candidates != nil, "a game's step has the candidates after it")
	why := &s.Reasons
	f.need(len(why.Candidates) == int(solver.CellCount) || len(why.Candidates) == 0, "a move's reasons have candidates for 81 cells, or none")
	f.need(why.Grid == solver.Grid{} || why.Grid.Shape() == t.shape, "a %s puzzle has a %s grid", t.shape, why.Grid.Shape())
	if f.first == nil {
		f.candidates(t.shape, s.Candidates[:], why.Candidates)
	}
	for i := range why.Steps {
		f.step(t.shape, &why.Steps[i])
	}
	if why.Available != nil {
		f.step(t.shape, why.Available)
	}
	if f.first == nil {
		t.replay.Position.Grid, t.replay.Position.Candidates = t.run.Game.Moves[s.N-1].Grid, *s.Candidates
	}
}

// finish holds what a run says of its end against its steps.
func (t *trace) finish(f *faults) {
	if t.run.Program != nil {
		t.finishProgram(f)
		return
	}
	outcome, grid := "", t.replay.Position.Grid
	switch {
	case t.run.Game != nil && t.run.Status == "done" && t.run.Steps > 0, t.ended && t.counts.Solutions > 0:
		outcome = "solved"
		f.need(t.run.search().Problem().IsQueens() || grid.Full() && grid.Validate() == nil, "the run %s does not end in a solution", t.run.ID)
	case t.stuck:
		outcome = "stuck"
	case t.ended:
		outcome = "impossible"
	}
	f.need(t.run.Outcome == outcome && (t.run.Status == "done") == (outcome != ""), "the steps of the run %s do not lead to its status and outcome", t.run.ID)
}

func (f *faults) step(shape solver.Shape, s *solver.Step) {
	f.name("a kind of step", string(s.Kind))
	f.need(!s.Forced && s.Undoes == 0 && s.Line == 0 && s.CallDepth == 0 && s.Output == "", "step %d has fields that only a search's steps have", s.N)
	f.technique(s.Technique)
	f.rating(s.Rating)
	f.text("a step's sentence", s.Text, maxSentence)
	f.marks(shape, 1, maxMarks, s.Place, s.Remove, s.Eliminate)

	e := &s.Evidence
	f.line("a technique's variant", e.Variant, maxTitle)
	f.number("the number of houses or groups", int64(max(len(e.Houses), len(e.Covers), len(e.Groups))), maxMarks)
	f.number("the number of sights or links", int64(max(len(e.Sights), len(e.Links))), maxLinks)
	for _, h := range slices.Concat(e.Houses, e.Covers) { // JSON fills any list of bytes from base 64, unchecked
		f.need(shape.HasHouse(h), "houses must be a list of names such as row3, all on the board")
	}
	for _, group := range e.Groups {
		f.name("a role", string(group.Role))
		f.marks(shape, 0, maxMarks, group.Marks)
	}
	for _, sight := range e.Sights {
		f.marks(shape, 0, 2, []solver.Mark{sight.From, sight.To})
	}
	for _, link := range e.Links {
		f.marks(shape, 0, int64(solver.CellCount), link.From, link.To, link.Also)
		f.text("a link's sentence", link.Text, maxSentence)
	}
}

// marks checks that lists are short, and lie on the board.
func (f *faults) marks(shape solver.Shape, leastDigit solver.Digit, most int64, lists ...[]solver.Mark) {
	for _, marks := range lists {
		f.number("the length of a list of marks", int64(len(marks)), most)
		for _, m := range marks {
			if !shape.HasMark(m) || m.Digit < leastDigit {
				f.need(false, "the digit %d at %s is not on the board", m.Digit, m)
			}
		}
	}
}
