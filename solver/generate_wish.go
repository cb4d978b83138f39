package solver

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/reason"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
)

// wish is the level and the technique that were asked for; either may be empty.
type wish struct {
	level     Level
	technique Technique
}

func newWish(o GenerateOptions) (w wish, err error) {
	if o.Level != "" {
		if w.level, err = ParseLevel(string(o.Level)); err != nil {
			return w, err
		}
	}
	if o.Technique == "" {
		return w, nil
	}
	if w.technique, err = LookupTechnique(o.Technique); err != nil {
		return w, err
	}
	lowest := w.technique.Rating
	if t, _ := technique.Named(w.technique.Name); t.Direct != 0 {
		lowest = t.Direct
	}
	if limit, limited := levelLimits[w.level]; limited && lowest >= limit {
		return w, fmt.Errorf("no %s puzzle needs %s, which makes a puzzle at least %s", w.level, w.technique.Name, levelOf(lowest))
	}
	return w, nil
}

func (w wish) String() string {
	text := "puzzle"
	if w.level != "" {
		text = string(w.level) + " " + text
	}
	if w.technique.Name != "" {
		text += " that needs " + w.technique.Name
	}
	return text
}

// granted is the score of a puzzle that is all that was asked for.
const granted = math.MaxFloat64

// score says how close a puzzle comes: 0 for not at all, up to granted.
func (w wish) score(ctx context.Context, p Position) float64 {
	if w.technique.Name != "" {
		closeness := candidateCloseness
		if w.technique.Method() == Intuitive {
			closeness = intuitiveCloseness
		}
		if score := closeness(ctx, p, w); score != granted {
			return score
		}
	}
	if w.level != "" && !hasLevel(ctx, p, w.level) {
		return 0
	}
	return granted
}

// hasLevel rates a puzzle only as far as it must: what the techniques of the
// lower levels cannot finish is extreme, and no net need be tried to know it.
func hasLevel(ctx context.Context, p Position, level Level) bool {
	limit, limited := levelLimits[level]
	if !limited {
		limit = levelLimits[Expert]
	}
	among := slices.DeleteFunc(slices.Clone(technique.All()), func(t technique.Technique) bool { return t.Rating >= limit && t.Direct == 0 })
	r, hardest := Replay{Position: p}, 0.0
	for r.Position.Grid.Filled() < len(p.Grid) && ctx.Err() == nil {
		step, ok := reason.Deduce(r.Position, among, true)
		if !ok || step.Rating >= limit {
			return level == Extreme
		}
		r.Apply(step)
		hardest = max(hardest, step.Rating)
	}
	return levelOf(hardest) == level
}

// candidateCloseness grants a puzzle whose solve uses the technique and never
// guesses. Short of that, a puzzle is closer the fewer simpler moves stood in
// the technique's way, or failing that, the harder its steps.
func candidateCloseness(ctx context.Context, p Position, w wish) float64 {
	all := technique.All()
	at := slices.IndexFunc(all, func(t technique.Technique) bool { return t.Name == w.technique.Name })
	closest, hardest, r := 0.0, 0.0, Replay{Position: p}
	for r.Position.Grid.Filled() < len(p.Grid) && ctx.Err() == nil {
		step, ok := reason.Deduce(r.Position, all[:at+1], true)
		if !ok {
			hardest = all[at].Rating
			break
		}
		if step.Technique == w.technique.Name {
			rating := RateSteps(reason.Candidates(ctx, p, reason.Plan{}, true))
			if rating.Techniques[step.Technique] > 0 && rating.Guesses == 0 {
				return granted
			}
			return 0
		}
		if len(step.Place) == 0 {
			closest = max(closest, nearness(technique.NewBoard(r.Position, true), all[at], all[:at]))
		}
		hardest = max(hardest, step.Rating)
		r.Apply(step)
	}
	return closest + hardest/1000
}

// nearness is 0 if the technique does not apply, and nears 1 as its simpler
// rivals get fewer. A rival with the same conclusion counts for many, since it
// is often the same pattern by another name.
func nearness(b *technique.Board, wanted technique.Technique, simpler []technique.Technique) float64 {
	const enough = 30
	for offer := range wanted.Find(b) {
		rivals := 1
		for _, t := range simpler {
			for rival := range t.Find(b) {
				if rivals++; slices.ContainsFunc(rival.Eliminate, func(m Mark) bool { return slices.Contains(offer.Eliminate, m) }) {
					rivals += 5
				}
				if rivals >= enough {
					return 1.0 / enough
				}
			}
		}
		return 1 / float64(rivals)
	}
	return 0
}

// intuitiveCloseness grants a puzzle that the intuitive method solves with the
// technique, and counts one as close if it uses the technique but gets stuck.
// With a level that the method cannot finish, it need not finish.
func intuitiveCloseness(ctx context.Context, p Position, w wish) float64 {
	used, placed := false, 0.0
	for step := range reason.Intuitive(ctx, p, reason.Plan{}) {
		used = used || step.Technique == w.technique.Name
		if used && (step.Kind == KindSolution || w.level == Expert || w.level == Extreme) {
			return granted
		}
		placed++
	}
	if !used {
		return 0
	}
	return placed
}
