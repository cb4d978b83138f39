package player

import (
	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/pieces"
)

// Proof is a step's links as a numbered list.
type Proof struct {
	Step solver.Step
	At   int // the link that the board shows; 0 for the whole step
	// LeadTo returns the attributes of the link or button that shows a link, or for 0 the whole step.
	LeadTo func(link int) templ.Attributes
}

// Proof returns that of the step on the board.
func (p *Player) Proof() Proof {
	return Proof{Step: p.Board.Step, At: p.Board.Link, LeadTo: func(link int) templ.Attributes {
		return templ.Attributes{"href": p.linkHref(link), "data-nav": true}
	}}
}

// offlineProof is the same at each link of a step, or a file would grow with
// the square of a net's length. The file's script marks the current link.
func (p *Player) offlineProof() templ.Component {
	type key struct {
		player string
		step   int64
	}
	proof := p.Proof()
	proof.At = 0
	return pieces.Keyed(key{p.Frames, p.Step}, ProofBelow(proof))
}

// firstShown is the first link that is not folded away. Folding what has been read
// keeps the current link in view with no script to scroll to it.
func (p Proof) firstShown() int {
	const fewestFolded = 3
	if p.At-1 <= fewestFolded {
		return 1
	}
	return p.At
}

// premises returns the folded links that the current one rests on.
func (p Proof) premises() []int {
	if p.firstShown() == 1 {
		return nil
	}
	return p.Step.Evidence.RestsOn(p.At)
}

// basis says which links the one on the board rests on, unless that is just the one before.
func (p *Player) basis() string {
	if basis := p.Board.Step.Evidence.Basis(p.Board.Link); basis != "" {
		return ", " + basis
	}
	return ""
}

func currentStep(current bool) templ.Attributes {
	if !current {
		return nil
	}
	return templ.Attributes{"aria-current": "step"}
}
