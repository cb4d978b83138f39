package trace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
)

// Discipline is what a method promises of its moves, beyond being right.
type Discipline struct {
	FixedOrder bool // it never turns to another item than the header's
	Ascending  bool // it tries an item's options from the lowest up
}

// Check says why the first step of moves is not one that a complete and sound
// search could make next, or returns nil. Such a search guesses only what fits,
// gives up an item only when it has tried all of its options, and rules out
// only what the stated cause does. Check changes nothing.
func Check(r *SearchReplay, moves []byte, d Discipline) (err error) {
	var m move
	if isPlain(moves) && r.canDo(moves[0], r.frames[r.depth].item) {
		m.code = moves[0]
	} else if _, err := r.read(&m, moves); err != nil {
		return err
	}
	if err := r.check(&m, d); err != nil {
		return fmt.Errorf("step %d is not a move of a sound search: %w", r.counts.Steps+1, err)
	}
	return nil
}

func (r *SearchReplay) check(m *move, d Discipline) error {
	f := &r.frames[r.depth]
	item := r.itemOf(m)
	var left problem.Values // the item's options that are yet to be tried
	switch {
	case m.turns && (d.FixedOrder || f.tried != 0), item != noItem && r.board.Covered(item):
		return errors.New("it turns to the wrong item")
	case item == noItem:
	case f.tried != 0:
		left = f.open &^ f.tried
	default:
		left = r.Options(item)
	}

	var guess problem.Option
	switch n := problem.Value(m.code); {
	case m.located || m.output != nil || m.code > codeDeduction || m.code == codeStuck:
		return errors.New("only a program or a person makes such a move")
	case m.code == codeBacktrack || m.code == codeExhausted:
		if left != 0 || item == noItem && !r.solved || m.code == codeExhausted && r.depth > 0 {
			return errors.New("it gives up with something left to try")
		}
	case m.code == codeSolution:
		if item != noItem || r.solved {
			return errors.New("the board is not a new solution")
		}
	case m.code == codeDeduction:
		if r.counts.Steps > 0 || m.turns || len(m.removals) == 0 {
			return errors.New("a deduction comes first, and removes something")
		}
	case !left.Has(n):
		return errors.New("its guess does not fit, or has been tried")
	case d.Ascending && n != left.First():
		return errors.New("it skips a value that fits")
	default:
		guess = r.rules.OptionOf(item, n)
	}
	if len(m.removals) == 0 {
		return nil
	}
	if guess.Value == 0 && m.code != codeDeduction {
		return errors.New("only a guess or a deduction rules values out")
	}
	return r.checkRemovals(guess, m.removals)
}

// checkRemovals follows the domains from a guess, if any, through its removals.
func (r *SearchReplay) checkRemovals(guess problem.Option, removals []Removal) error {
	board := r.board
	if guess.Value != 0 {
		board.Put(guess.Variable, guess.Value)
	}
	// A filled variable counts as having its value for a domain.
	var domains [problem.MaxVariables]problem.Values
	for v := range problem.Variable(r.rules.Variables) {
		domains[v] = board.Fitting(v) &^ r.ruledOut[v]
		if value := board.Value(v); value != 0 {
			domains[v] = problem.Only(value)
		}
	}
	for _, x := range removals {
		if board.Value(x.Variable) != 0 || x.Values&^domains[x.Variable] != 0 || !r.follows(x, &domains) {
			return fmt.Errorf("what it rules out of %s does not follow", r.rules.Name(x.Variable))
		}
		domains[x.Variable] &^= x.Values
	}
	return nil
}

func (r *SearchReplay) follows(x Removal, domains *[problem.MaxVariables]problem.Values) bool {
	if x.Cause == OnlyPlace {
		house, kept := r.rules.Houses[x.By], domains[x.Variable]&^x.Values
		elsewhere := slices.ContainsFunc(house, func(v problem.Variable) bool { return v != x.Variable && domains[v]&kept != 0 })
		return kept.Len() == 1 && slices.Contains(house, x.Variable) && !elsewhere
	}
	// The header, not a move, removes what clashes with a guess.
	return x.Cause == NoSupport && domains[x.By] != 0 && slices.ContainsFunc(r.rules.Neighbours[x.By], func(n problem.Neighbour) bool {
		return n.Variable == x.Variable && x.Values&^n.Unsupported(domains[x.By]) == 0
	})
}
