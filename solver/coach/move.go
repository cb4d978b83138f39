package coach

import "github.com/pencilmark/pencilmark/solver"

// What a move can be.
const (
	Digit    = "digit"
	Mark     = "mark"
	Note     = "note"
	Erase    = "erase"
	Fill     = "fill"
	Hinted   = "hint" // the "do it" of a hint
	Bookmark = "bookmark"
	Undo     = "undo"
	Redo     = "redo"
	Rewind   = "rewind"
)

// Pencilling is some small digits for each cell.
type Pencilling = [solver.CellCount]solver.Digits

// Move is one thing that a player did, with the board that it left.
type Move struct {
	N      int64       `json:"n"`
	Action string      `json:"action"`
	To     int64       `json:"to,omitempty"`     // the move whose board an undo, redo or rewind brings back
	Ms     int64       `json:"ms"`               // the game's clock
	Hinted bool        `json:"hinted,omitempty"` // it does what a hint said; [Log.Add] decides that
	Grid   solver.Grid `json:"grid"`
	Marks  Pencilling  `json:"marks"`          // candidates as they are written, which need not be all
	Notes  Pencilling  `json:"notes,omitzero"` // corner notes, which claim nothing
}

func (m Move) goesBack() bool { return m.Action == Undo || m.Action == Redo || m.Action == Rewind }

func (m Move) sameBoard(other Move) bool {
	return m.Grid == other.Grid && m.Marks == other.Marks && m.Notes == other.Notes
}

// Opening is the move 0 of a game that starts from a position, with any corner
// notes. A candidate that the position lacks counts as struck out, so marks that
// may be incomplete belong in the notes. The opening has marks only if the
// candidates say more than the digits do.
func Opening(start solver.Position, notes Pencilling) Move {
	opening := Move{Grid: start.Grid}
	if start.Candidates != solver.NewPosition(start.Grid).Candidates {
		opening.Marks = start.Candidates
	}
	for c, d := range start.Grid {
		if d == 0 {
			opening.Notes[c] = notes[c]
		}
	}
	return opening
}

// LabelledMove is a move with what the review says of it.
type LabelledMove struct {
	Move
	Step    solver.Step
	After   solver.Position
	Reasons Reasons

	longWay bool // its reason is one step of a longer line
}

// Shows returns the technique that a player has shown they can use: the move had no
// hint, and does just what one step does. A longer line of reasoning may as well have been luck.
func (m LabelledMove) Shows() (technique string, ok bool) {
	if m.Hinted || m.Step.Kind != solver.KindDeduction || len(m.Reasons.Steps) != 1 || m.longWay {
		return "", false
	}
	return m.Step.Technique, true
}

// Reasons is what stands behind a move's label.
type Reasons struct {
	Grid       solver.Grid     `json:"grid,omitzero"` // with Candidates, the position that the steps set off from
	Candidates []solver.Digits `json:"candidates,omitempty"`
	Steps      []solver.Step   `json:"steps,omitempty"`     // they lead to the move, or from it to a contradiction
	Available  *solver.Step    `json:"available,omitempty"` // the simplest move that there was
}

func (r *Reasons) setSteps(from solver.Position, steps ...solver.Step) {
	r.Grid, r.Candidates, r.Steps = from.Grid, from.Candidates[:], steps
}

// From returns the position that the steps set off from.
func (r *Reasons) From(givens solver.Grid) solver.Position {
	p := solver.Position{Givens: givens, Grid: r.Grid}
	copy(p.Candidates[:], r.Candidates)
	return p
}
