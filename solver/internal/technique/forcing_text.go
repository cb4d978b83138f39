package technique

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// linkWriter lays out a trial's contradiction as links. It works back from the
// contradiction, so it tells only the implications that are needed, and it tells
// each branch to its end before it starts another.
type linkWriter struct {
	*trial
	told   map[int32]bool // of known
	struck candidateSet
	links  []trace.Link
	forced []string // the digits placed on the way, as "r1c2 to be 3"
}

// explain tells of the contradiction that the trial has just reached.
func (t *trial) explain() (trace.Evidence, string) {
	r := linkWriter{trial: t, told: map[int32]bool{0: true}}
	emptied := r.tellPremises(&t.clash)
	assumed := t.known[0].cells.Marks(t.known[0].digit)
	suppose := fmt.Sprintf("Suppose %s is %s.", assumed[0], assumed[0].Digit)

	e := trace.Evidence{Links: r.links, Groups: []trace.Group{{Role: trace.Assumption, Marks: assumed}, {Role: trace.Contradiction, Marks: emptied}}}
	clash := fmt.Sprintf("leaves %s with no candidate", t.clash.cell)
	if t.clash.house != inCell {
		e.Houses = []sudoku.House{t.clash.house}
		clash = fmt.Sprintf("leaves %s with no place for %s", t.clash.house, t.clash.digit)
	}
	e.Links[len(e.Links)-1].Text += " That " + clash + ", which is impossible."

	const mostNamed = 7
	switch {
	case len(r.forced) > mostNamed:
		clash = fmt.Sprintf("%s, as the %d links of the proof show", clash, len(r.links))
	case len(r.forced) > 0:
		clash = fmt.Sprintf("forces %s, and in the end %s", prose.And(slices.Values(r.forced)), clash)
	}
	return e, fmt.Sprintf("%s That %s. This is impossible, so %s.", suppose, clash, prose.Eliminated(assumed))
}

// tellPremises tells how each premise of a consequence was ruled out, and
// returns them, the one told last at the end.
func (r *linkWriter) tellPremises(k *consequence) []sudoku.Mark {
	var earlier, fresh []sudoku.Mark
	r.eachPremise(k, func(c sudoku.Cell, d sudoku.Digit) {
		r.tell(r.cause[c][d])
		if r.struck[d].Has(c) {
			earlier = append(earlier, c.Mark(d))
			return
		}
		r.struck[d] = r.struck[d].With(c)
		fresh = append(fresh, c.Mark(d))
		form := "Since %s, %s."
		if len(r.links) == 0 { // the first link starts from the assumption
			form = "Suppose %s. Then %s."
		}
		r.links = append(r.links, r.known[r.cause[c][d]].excluding(c, d, form))
	})
	return append(earlier, fresh...)
}

// tell adds the strong link to a consequence, after all that it rests on.
func (r *linkWriter) tell(i int32) {
	if r.told[i] {
		return
	}
	r.told[i] = true
	k := &r.known[i]
	premises := r.tellPremises(k)
	last := len(premises) - 1
	link := trace.Link{From: premises[last:], To: k.cells.Marks(k.digit), Strong: true}
	if last > 0 {
		link.Also = premises[:last:last]
	}
	if k.house == inCell {
		link.Text = fmt.Sprintf("Since %s, it must be %s, its last candidate.", prose.Eliminated(premises), k.digit)
	} else {
		link.Text = fmt.Sprintf("Since %s, the %s of %s must be in %s.", prose.Eliminated(premises), k.digit, k.house, prose.Or(k.cells.All()))
	}
	r.links = append(r.links, link)
	if k.cells.Len() == 1 {
		r.forced = append(r.forced, fmt.Sprintf("%s to be %s", k.cells.First(), k.digit))
	}
}

// excluding is the weak link from a consequence to a candidate that it rules
// out. Its sentence is the form, filled with the cause and then the effect.
func (k *consequence) excluding(c sudoku.Cell, d sudoku.Digit, form string) trace.Link {
	cause := fmt.Sprintf("%s is %s", prose.Or(k.cells.All()), k.digit)
	effect := fmt.Sprintf("it is not %s", d)
	if d == k.digit {
		shared, _ := houseOver(k.cells.With(c))
		effect = fmt.Sprintf("%s in the same %s is not %s", c, shared.Shape(), d)
	}
	return trace.Link{From: k.cells.Marks(k.digit), To: []sudoku.Mark{c.Mark(d)}, Text: fmt.Sprintf(form, cause, effect)}
}
