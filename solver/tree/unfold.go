package tree

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// maxUnfoldedAtOnce is the most nodes of a subtree that unfolds to its leaves.
const maxUnfoldedAtOnce = 30

// unfolder reads a large tree from call stacks. The stack just before a guess
// is taken back lists all that guess's children, so unfolding costs one read.
type unfolder struct {
	trace   Trace
	view    View
	rules   *problem.Rules
	watched bool
}

// readFolded returns the path to a step, with the finished subtrees beside it.
func readFolded(t Trace, view View) (*Node, error) {
	if err := t.MoveTo(view.Step); err != nil {
		return nil, err
	}
	state := t.State()
	u := unfolder{t, view, state.Rules(), state.Search().Method.Info().Watched}
	root := &Node{Stands: true, Size: state.Counts().Guesses, Solutions: state.Counts().Solutions}
	solved, board := state.Board().Solved(), state.Problem().Board()

	var tries []*Node
	tip := root
	for _, frame := range state.Stack() {
		added := u.addFrame(tip, &board, frame, false)
		tries = append(tries, added...)
		if latest := added[len(added)-1]; latest.Stands {
			tip = latest
			put(&board, tip.Option)
		}
	}
	tip.Solved = solved && tip.Solutions > 0
	if err := u.measure(tries); err != nil {
		return nil, err
	}
	return root, u.unfoldAsked(tries)
}

// put writes over a given, if a program did.
func put(board *problem.Board, o problem.Option) {
	if board.Value(o.Variable) != 0 {
		board.Lift(o.Variable)
	}
	board.Put(o.Variable, o.Value)
}

// addFrame gives a node the stubs and the tries of a frame, and returns the tries.
func (u *unfolder) addFrame(parent *Node, board *problem.Board, frame trace.Frame, finished bool) (tries []*Node) {
	if !u.watched {
		parent.addStubs(u.rules, board, frame.Item, u.passedOver(frame, finished), frame.Tries[0].Step)
	}
	for _, try := range frame.Tries {
		n := &Node{Kind: Guess, Option: u.rules.Option(try.Guess), Step: try.Step, Solutions: try.Solutions}
		if try.Rejected {
			n.Kind = Clash
		}
		n.undone = cmp.Or(try.Undone, parent.undone)
		n.Stands = n.undone == 0
		n.Folded = !n.Stands && (n.Kind == Guess || n.undone > n.Step+1)
		parent.addTry(n)
		tries = append(tries, n)
	}
	return tries
}

// passedOver returns the options that a frame has found closed.
func (u *unfolder) passedOver(frame trace.Frame, finished bool) problem.Values {
	open := slices.Clone(frame.Untried)
	for _, try := range frame.Tries {
		open = append(open, try.Guess)
	}
	passed := u.rules.Values
	if !finished && u.trace.State().Rejects() == trace.InTurn {
		passed = problem.UpTo(u.rules.Option(open[len(open)-1]).Value)
	}
	for number := range passed.All() {
		if slices.Contains(open, u.rules.Mark(u.rules.OptionOf(frame.Item, number))) {
			passed &^= problem.Only(number)
		}
	}
	return passed
}

// lastStep returns the last step so far at which a node stood.
func (u *unfolder) lastStep(n *Node) int64 {
	if n.Stands {
		return u.view.Step
	}
	return n.undone - 1
}

// measure sets the sizes of tries. In a search each node below one is a guess
// and a backtrack, unless it stands. A program's guesses have to be looked up.
func (u *unfolder) measure(tries []*Node) error {
	if u.watched {
		return u.lookUpSizes(tries)
	}
	var standing int64
	for _, n := range slices.Backward(tries) {
		steps := n.undone - n.Step + 1
		if n.Stands {
			standing++
			steps = u.view.Step - n.Step + 1 + standing
		}
		n.Size = (steps - n.Solutions) / 2
	}
	return nil
}

func (u *unfolder) lookUpSizes(tries []*Node) error {
	guessesAt := map[int64]int64{}
	for _, n := range tries {
		guessesAt[n.Step], guessesAt[u.lastStep(n)] = 0, 0
	}
	for _, step := range slices.Sorted(maps.Keys(guessesAt)) {
		if err := u.trace.MoveTo(step); err != nil {
			return err
		}
		guessesAt[step] = u.trace.State().Counts().Guesses
	}
	for _, n := range tries {
		n.Size = guessesAt[u.lastStep(n)] - guessesAt[n.Step]
		if n.Kind == Guess {
			n.Size++
		}
	}
	return nil
}

// unfoldAsked unfolds the tries that are asked for, or that hold one which is.
func (u *unfolder) unfoldAsked(tries []*Node) error {
	for _, n := range tries {
		if n.Folded && slices.ContainsFunc(u.view.Unfold, n.Holds) {
			n.Unfolded = true
			if err := u.unfold(n); err != nil {
				return err
			}
		}
	}
	return nil
}

// unfold reads a node's children, and goes on to the first fork.
func (u *unfolder) unfold(n *Node) error {
	n.Folded = false
	if n.Size <= maxUnfoldedAtOnce && n.undone-n.Step <= maxGrownSteps {
		err := grow(u.trace, n, n.undone)
		if !errors.Is(err, errOvergrown) {
			n.tally(n.undone)
			return err
		}
		n.Children = nil
	}
	tries, err := u.readChildren(n)
	if err != nil {
		return err
	}
	tries = slices.DeleteFunc(tries, (*Node).IsStub)
	if len(tries) == 1 {
		return u.unfold(tries[0])
	}
	return u.unfoldAsked(tries)
}

func (u *unfolder) readChildren(n *Node) ([]*Node, error) {
	if err := u.trace.MoveTo(n.undone - 1); err != nil {
		return nil, err
	}
	stack := u.trace.State().Stack()
	at := slices.IndexFunc(stack, func(f trace.Frame) bool { return f.Tries[len(f.Tries)-1].Step == n.Step })
	if at < 0 || at+1 == len(stack) {
		return nil, nil
	}
	tries := u.addFrame(n, u.trace.State().Board(), stack[at+1], true)
	return tries, u.measure(tries)
}
