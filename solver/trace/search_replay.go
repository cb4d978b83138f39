package trace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// SearchReplay follows the moves of a search, and keeps the board, the stack
// and the counts that they lead to. It knows nothing of the algorithm that made
// them, and accepts a wrong move: see [Check]. It is not safe for concurrent use.
type SearchReplay struct {
	header Header
	rules  *problem.Rules

	board    problem.Board
	ruledOut [problem.MaxVariables]problem.Values
	trail    []ruling // what makes up ruledOut, oldest first

	// The last try of each frame below depth stands on the board. The frame at
	// depth is open, and makes the next move.
	frames []frame
	depth  int

	counts      Counts
	rewrites    []int64 // by square
	line, calls int
	solved      bool // the latest step was a solution
	ended       bool

	lastKind   lastKind
	lastOption problem.Option // with the value 0 if the step changed nothing
	move       move           // the latest that was not plain
}

// ruling is a removal that still holds.
type ruling struct {
	variable problem.Variable
	values   problem.Values
}

// frame is one level of the search tree.
type frame struct {
	item  problem.Item
	tried problem.Values // the item's options that it has guessed, by number
	open  problem.Values // those that it had when it was reached; known once one is tried
	trail int            // the length of the trail before its standing try
	tries []try
}

// maxTries is how many a frame remembers. Only a program or a person makes more.
const maxTries = problem.MaxQueens

type try struct {
	option                          problem.Option
	rejected                        bool
	step, undone                    int64
	solutionsBefore, solutionsAfter int64
}

func (f *frame) latest() *try { return &f.tries[len(f.tries)-1] }

// lastKind is a Kind that is cheap to store on every step.
type lastKind uint8

const (
	didGuess lastKind = iota + 1
	didBacktrack
	didSolve
	didExhaust
	didStick
	didDeduce
	didReject
	didErase
)

var lastKinds = [...]Kind{"", Guess, Backtrack, Solution, Exhausted, Stuck, Deduction, Rejected, Erased}

// NewSearchReplay returns the position before a trace's first step. The
// header's problem must be valid.
func NewSearchReplay(h Header) *SearchReplay {
	rules := h.Problem.Rules()
	r := &SearchReplay{header: h, rules: rules, board: h.Problem.Board(), rewrites: make([]int64, rules.Size*rules.Size)}
	r.frames = make([]frame, rules.Variables+1)
	for depth, item := range h.items() {
		r.frames[depth].item = item
	}
	return r
}

// Apply makes the first step of moves, and returns how many bytes that took. It
// refuses only what means nothing, such as a square that is off the board.
func (r *SearchReplay) Apply(moves []byte) (used int, err error) {
	if isPlain(moves) && r.canDo(moves[0], r.frames[r.depth].item) {
		r.counts.Steps++
		r.solved = false
		if moves[0] == codeBacktrack {
			r.backtrack()
		} else {
			r.guess(problem.Value(moves[0]))
		}
		return 1, nil
	}
	used, err = r.read(&r.move, moves)
	if err == nil {
		r.do(&r.move)
	}
	return used, err
}

// read decodes the next step, and makes sure that it means something here.
func (r *SearchReplay) read(m *move, moves []byte) (used int, err error) {
	used, err = m.decode(moves, r.rules)
	if err == nil && !r.canDo(m.code, r.itemOf(m)) {
		err = errors.New("there is nothing for it to do")
	}
	if err != nil {
		return 0, fmt.Errorf("step %d is not a move: %w", r.counts.Steps+1, err)
	}
	return used, nil
}

// itemOf returns the item that the next move has in hand.
func (r *SearchReplay) itemOf(m *move) problem.Item {
	if m.turns {
		return m.item
	}
	return r.frames[r.depth].item
}

func (r *SearchReplay) canDo(code byte, item problem.Item) bool {
	switch {
	case r.ended:
		return false
	case code == codeBacktrack:
		return r.depth > 0
	}
	return code > codeLastGuess || item != noItem && int(code) <= r.rules.Size
}

func (r *SearchReplay) do(m *move) {
	r.counts.Steps++
	r.solved, r.lastOption = false, problem.Option{}
	if m.turns {
		r.frames[r.depth].turn(m.item)
	}
	if m.located {
		r.line, r.calls = m.line, m.calls
	}
	switch m.code {
	case codeBacktrack:
		r.backtrack()
	case codeSolution:
		r.counts.Solutions++
		r.lastKind, r.solved, r.ended = didSolve, true, r.header.First
	case codeExhausted:
		r.giveUp()
		r.lastKind, r.ended = didExhaust, true
	case codeStuck:
		r.lastKind, r.ended = didStick, true
	case codeDeduction:
		r.lastKind = didDeduce
	case codeWrite:
		r.write(m.option)
	case codeErase:
		r.erase(m.option.Variable)
	default:
		r.guess(problem.Value(m.code))
	}
	for _, removal := range m.removals {
		r.counts.Eliminations += int64(removal.Values.Len())
		r.ruleOut(removal.Variable, removal.Values)
	}
}

func (f *frame) turn(item problem.Item) {
	if f.item != item {
		f.item, f.tried = item, 0
	}
}

// guess places the nth option of the item in hand.
func (r *SearchReplay) guess(n problem.Value) {
	f := &r.frames[r.depth]
	f.open = r.openOf(f)
	o := r.rules.OptionOf(f.item, n)
	if !f.open.Has(n) || r.board.Value(o.Variable) != 0 {
		r.write(o)
		return
	}
	r.counts.Eliminations += int64(r.passed(f, n).Len())
	if r.header.Rejects == Ahead {
		for _, neighbour := range r.rules.Neighbours[o.Variable] {
			r.counts.Eliminations += int64(r.struck(neighbour, o.Value).Len())
		}
	}
	f.tried |= problem.Only(n)
	r.counts.Guesses++
	r.counts.Choices += flag(f.open&(f.open-1) != 0)
	r.lastKind = didGuess
	r.push(o, false)
}

// openOf returns the options that the open frame's item had when it was reached.
func (r *SearchReplay) openOf(f *frame) problem.Values {
	if f.tried != 0 {
		return f.open
	}
	return r.Options(f.item)
}

// passed returns the values that a frame rejects on the way to guessing n.
func (r *SearchReplay) passed(f *frame, n problem.Value) problem.Values {
	switch {
	case r.header.Rejects == InTurn:
		return problem.UpTo(n) &^ problem.UpTo(f.tried.Last()) &^ f.open
	case r.header.Rejects == WhenReached && f.tried == 0:
		return r.rules.Values &^ f.open
	}
	return 0
}

// struck returns what a guess, not yet placed, takes from a neighbour's domain.
func (r *SearchReplay) struck(n problem.Neighbour, v problem.Value) problem.Values {
	return r.Domain(n.Variable) & n.Clashing(v)
}

// giveUp rejects what is left of the item in hand.
func (r *SearchReplay) giveUp() {
	if f := &r.frames[r.depth]; f.item != noItem && r.header.Rejects != Ahead {
		f.open = r.openOf(f)
		r.counts.Eliminations += int64(r.passed(f, problem.Value(r.rules.Size)).Len())
	}
}

func (r *SearchReplay) backtrack() {
	r.giveUp()
	r.lastKind = didBacktrack
	if r.pop().rejected {
		r.lastKind = didErase
	}
}

// push puts an option on the board, as a try of the open frame.
func (r *SearchReplay) push(o problem.Option, rejected bool) {
	f := &r.frames[r.depth]
	if len(f.tries) == maxTries {
		f.tries = slices.Delete(f.tries, 0, 1)
	}
	f.tries = append(f.tries, try{})
	t := f.latest()
	t.option, t.rejected, t.step, t.solutionsBefore = o, rejected, r.counts.Steps, r.counts.Solutions
	f.trail = len(r.trail)
	r.depth++
	r.board.Put(o.Variable, o.Value)
	r.rewrites[r.rules.Square(o)]++
	r.lastOption = o
}

// pop takes back the latest try that stands, and returns to its frame.
func (r *SearchReplay) pop() *try {
	left := &r.frames[r.depth]
	left.tried, left.tries = 0, left.tries[:0]
	r.depth--
	return r.lift(&r.frames[r.depth])
}

// lift takes a frame's try off the board, and with it all that has been ruled out since.
func (r *SearchReplay) lift(f *frame) *try {
	t := f.latest()
	t.undone, t.solutionsAfter = r.counts.Steps, r.counts.Solutions
	r.counts.Backtracks += flag(!t.rejected)
	r.board.Lift(t.option.Variable)
	r.lastOption = t.option
	if len(r.trail) > f.trail {
		for _, ruling := range r.trail[f.trail:] {
			r.ruledOut[ruling.variable] &^= ruling.values
		}
		r.trail = r.trail[:f.trail]
	}
	return t
}

func (r *SearchReplay) ruleOut(v problem.Variable, values problem.Values) {
	values &^= r.ruledOut[v]
	if values != 0 {
		r.ruledOut[v] |= values
		r.trail = append(r.trail, ruling{v, values})
	}
}

// Domain returns the values of an empty variable that clash with nothing placed,
// less any that have been ruled out. A filled variable has none.
func (r *SearchReplay) Domain(v problem.Variable) problem.Values {
	if r.board.Value(v) != 0 {
		return 0
	}
	return r.board.Fitting(v) &^ r.ruledOut[v]
}

// Options returns the numbers of an item's options that are still in their domains.
func (r *SearchReplay) Options(item problem.Item) problem.Values {
	if r.rules.IsVariable(item) {
		return r.Domain(problem.Variable(item))
	}
	var open problem.Values
	house, value := r.rules.HouseOf(item)
	for i, v := range r.rules.Houses[house] {
		if r.Domain(v).Has(value) {
			open |= 1 << i
		}
	}
	return open
}

// Problem returns what is being searched.
func (r *SearchReplay) Problem() problem.Problem { return r.header.Problem }

// Board returns the board as it stands. It changes with the replay, and only with it.
func (r *SearchReplay) Board() *problem.Board { return &r.board }

// Counts returns the totals so far.
func (r *SearchReplay) Counts() Counts { return r.counts }

// Depth returns how many tries are standing.
func (r *SearchReplay) Depth() int { return r.depth }

// Ended reports whether the trace has made its last step.
func (r *SearchReplay) Ended() bool { return r.ended }

// Grid returns the Sudoku board, with its givens. For queens it is empty.
func (r *SearchReplay) Grid() sudoku.Grid { return r.board.Grid() }

// Queens returns the column, from 1, of the queen in each row down to the last
// that has one, with 0 for a row that has none. For Sudoku it is nil.
func (r *SearchReplay) Queens() []int { return r.board.Queens() }

// Rewrites returns how often each square has been written in, in reading order.
func (r *SearchReplay) Rewrites() []int64 { return slices.Clone(r.rewrites) }

// Last returns the kind of the latest step that was applied to this value,
// or "" if none was, with the digit or queen that it placed or removed, if any.
func (r *SearchReplay) Last() (Kind, sudoku.Mark) {
	if r.lastOption.Value == 0 {
		return lastKinds[r.lastKind], sudoku.Mark{}
	}
	return lastKinds[r.lastKind], r.rules.Mark(r.lastOption)
}

// Rules returns the geometry of the problem.
func (r *SearchReplay) Rules() *problem.Rules { return r.rules }

// StopsAtSolution reports whether a solution is the trace's last step.
func (r *SearchReplay) StopsAtSolution() bool { return r.header.First }

// Rejects returns when the trace counts a value that clashes as eliminated.
func (r *SearchReplay) Rejects() Rejects { return r.header.Rejects }
