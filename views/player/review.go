package player

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
)

// Review is a game's moves with their labels, as seen from one of them.
type Review struct {
	Cursor
	Run   Run
	Moves []ReviewedMove // all of them, in order
}

// ReviewedMove is one move of a review.
type ReviewedMove struct {
	N         int64
	Kind      solver.Kind
	Technique string
	Hinted    bool
	Took      time.Duration // since the move before
	Paused    bool          // that was long
	Available string        // the technique of the simplest move that there was, if it was looked for
}

// verdict is what a review makes of a move.
type verdict struct{ class, one, many string }

var (
	reasonedMove    = verdict{"verdict-reasoned", "reasoned", "reasoned"}
	hintedMove      = verdict{"verdict-hinted", "with a hint", "with a hint"}
	unexplainedMove = verdict{"verdict-unexplained", "with no reason found", "with no reason found"}
	wrongMove       = verdict{"verdict-mistake", "mistake", "mistakes"}
	otherMove       = verdict{class: "verdict-other"}

	judgedMoves = []verdict{reasonedMove, hintedMove, unexplainedMove, wrongMove}
)

// badge is what stands under one move.
func (v verdict) badge() string {
	if v == unexplainedMove {
		return "Right, no reason found"
	}
	return views.Capital(v.one)
}

func (m ReviewedMove) verdict() verdict {
	switch {
	case m.Kind == coach.Mistake:
		return wrongMove
	case m.Kind == coach.Unexplained || m.Kind == solver.KindGuess: // see [coach.Log.Shown]
		return unexplainedMove
	case m.Kind == coach.Revealed || m.Hinted && (m.Kind == solver.KindDeduction || m.Kind == coach.Choice):
		return hintedMove
	case m.Kind == solver.KindDeduction:
		return reasonedMove
	}
	return otherMove
}

// heading is what the time before a move is counted under.
func (m ReviewedMove) heading() (words string, colour verdict) {
	switch v := m.verdict(); {
	case m.Technique != "" && v == hintedMove:
		return views.TechniqueTitle(m.Technique) + ", with a hint", v
	case m.Technique != "":
		return views.TechniqueTitle(m.Technique), v
	case v == hintedMove:
		return "Other hints", v
	case v == unexplainedMove:
		return "No reason found", v
	case v == wrongMove:
		return views.Capital(v.many), v
	case m.Kind == coach.Mark || m.Kind == coach.Note || m.Kind == coach.Fill:
		return "Pencil marks", otherMove
	case m.Kind == coach.Erase || m.Kind == coach.Undo || m.Kind == coach.Redo || m.Kind == coach.Rewind:
		return "Going back", otherMove
	}
	return "Other moves", otherMove
}

func (r Review) where(keep func(ReviewedMove) bool) []ReviewedMove {
	return slices.DeleteFunc(slices.Clone(r.Moves), func(m ReviewedMove) bool { return !keep(m) })
}

func (r Review) judged(v verdict) []ReviewedMove {
	return r.where(func(m ReviewedMove) bool { return m.verdict() == v })
}

// turningPoints are the moves that are worth a second look.
func (r Review) turningPoints() []ReviewedMove {
	return r.where(func(m ReviewedMove) bool { return m.Paused || m.verdict() != reasonedMove && m.verdict() != otherMove })
}

// nextHref leads to the first of some moves after this one, and from the last round to the first.
func (r Review) nextHref(moves []ReviewedMove) string {
	return r.stepHref(moves[max(0, slices.IndexFunc(moves, func(m ReviewedMove) bool { return m.N > r.Step }))].N)
}

func (r Review) total() (total time.Duration) {
	for _, m := range r.Moves {
		total += m.Took
	}
	return total
}

func (r Review) summary() string {
	if r.Run.Outcome == "solved" {
		return fmt.Sprintf("Solved in %s and %s.", views.Stopwatch(r.total()), views.Count(len(r.Moves), "move", "moves"))
	}
	return fmt.Sprintf("Unfinished, after %s and %s.", views.Stopwatch(r.total()), views.Count(len(r.Moves), "move", "moves"))
}

// spending is the time that went on one kind of move.
type spending struct {
	heading string
	colour  verdict
	moves   []ReviewedMove
	took    time.Duration
}

// spendings says where the time went, most first.
func (r Review) spendings() []spending {
	var all []spending
	for _, m := range r.Moves {
		heading, colour := m.heading()
		i := slices.IndexFunc(all, func(s spending) bool { return s.heading == heading })
		if i < 0 {
			i, all = len(all), append(all, spending{heading: heading, colour: colour})
		}
		all[i].moves, all[i].took = append(all[i].moves, m), all[i].took+m.Took
	}
	slices.SortStableFunc(all, func(a, b spending) int { return cmp.Compare(b.took, a.took) })
	return all
}

func (r Review) share(took time.Duration) string {
	return views.Percent(100 * float64(took) / float64(max(r.total(), 1)))
}

// longestPauses returns a few, the longest first.
func (r Review) longestPauses() []ReviewedMove {
	pauses := r.where(func(m ReviewedMove) bool { return m.Paused })
	slices.SortStableFunc(pauses, func(a, b ReviewedMove) int { return cmp.Compare(b.Took, a.Took) })
	return pauses[:min(len(pauses), 5)]
}

// need counts the times that a technique was there to be seen, and was not.
type need struct {
	technique            string
	hints, pauses, slips int
}

func (n need) words() string {
	var parts []string
	if n.hints > 0 {
		parts = append(parts, "you took a hint for it "+views.Count(n.hints, "time", "times"))
	}
	if n.pauses > 0 {
		parts = append(parts, "it was the simplest move during "+views.Count(n.pauses, "long pause", "long pauses"))
	}
	if n.slips > 0 {
		parts = append(parts, "it was the simplest move before "+views.Count(n.slips, "mistake or unexplained move", "mistakes or unexplained moves"))
	}
	return strings.Join(parts, "; ")
}

// needs returns the few techniques whose lessons would help most.
func (r Review) needs() []need {
	var all []need
	of := func(technique string) *need {
		i := slices.IndexFunc(all, func(n need) bool { return n.technique == technique })
		if i < 0 {
			i, all = len(all), append(all, need{technique: technique})
		}
		return &all[i]
	}
	for _, m := range r.Moves {
		switch v := m.verdict(); {
		case v == hintedMove && m.Technique != "":
			of(m.Technique).hints++
		case m.Available == "":
		case v == unexplainedMove || v == wrongMove:
			of(m.Available).slips++
		case m.Paused:
			of(m.Available).pauses++
		}
	}
	slices.SortStableFunc(all, func(a, b need) int { return cmp.Compare(b.hints+b.pauses+b.slips, a.hints+a.pauses+a.slips) })
	return all[:min(len(all), 5)]
}

// bars draws the moves of one verdict, each as high as it was slow, where the scrubber's thumb stands for it.
func (r Review) bars(v verdict) string {
	longest := time.Second
	for _, m := range r.Moves {
		longest = max(longest, m.Took)
	}
	var path strings.Builder
	width := graphSide / float64(max(r.Last-r.First, 1))
	for _, m := range r.judged(v) {
		if m.N > r.First && m.N <= r.Last {
			height := 15 + 85*math.Sqrt(float64(m.Took)/float64(longest))
			thick := max(0.3, min(0.8*width, 2))
			fmt.Fprintf(&path, "M%.2f 100v-%.0fh%.2fV100z", float64(m.N-r.First)*width-thick/2, height, thick)
		}
	}
	return path.String()
}

// MoveNote is what a review says under a move's sentence.
type MoveNote struct {
	Review
	Reasons        int  // how many steps stand behind the move's label
	Reason         int  // which of them is on the board, from 1; 0 for none
	ShowsAvailable bool // the board has the simplest move that there was
	Completed      bool // the board has candidates in place of the player's marks
	Earlier        bool // the board is one from before the move's own
}

func (n MoveNote) move() ReviewedMove { return n.Moves[n.Step-1] }

// insteadHref shows something else in the move's place; with "", the move again.
func (n MoveNote) insteadHref(instead string) string {
	return n.Href("instead", instead, "link", "", "view", "")
}

func (n MoveNote) reasonHref(reason int) string {
	if reason < 1 || reason > n.Reasons {
		return n.insteadHref("")
	}
	return n.insteadHref(fmt.Sprint(reason))
}

// NeedsCandidates reports whether a step's picture makes sense only among candidates.
func NeedsCandidates(step solver.Step) bool {
	return len(step.Eliminate) > 0 || len(step.Evidence.Links) > 0 || len(step.Evidence.Groups) > 0
}

// StepBoard draws a step, with the position's candidates only if it needs them.
func StepBoard(p solver.Position, step solver.Step) boardview.Board {
	return boardview.Board{Position: p, Step: step, Marks: NeedsCandidates(step)}
}
