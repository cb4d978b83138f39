package solver

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/reason"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// request is what was asked of [Generate]. The level and the technique may be empty.
type request struct {
	shape     Shape
	level     Level // the one that [Rate] is to give
	gentle    bool
	technique Technique
}

func newRequest(o GenerateOptions) (want request, err error) {
	want.shape, err = sudoku.ShapeOfSize(cmp.Or(o.Size, sudoku.MaxSize))
	if err != nil {
		return want, err
	}
	if o.Level != "" {
		if err := want.setLevel(string(o.Level)); err != nil {
			return want, err
		}
	}
	if o.Technique != "" {
		err = want.setTechnique(o.Technique)
	}
	return want, err
}

func (want *request) setLevel(name string) error {
	level, err := ParseLevel(name)
	if err != nil {
		return err
	}
	if possible := LevelsToGenerate(want.shape); !slices.Contains(possible, level) {
		return fmt.Errorf("no %s puzzle is %s: choose %s", want.shape, level, prose.Or(slices.Values(possible)))
	}
	want.level = level
	if level == Gentle {
		want.level, want.gentle = Easy, true
	}
	return nil
}

// ratingCeilings holds a rating that no deduction reaches when a small board is solved.
var ratingCeilings = map[Shape]float64{Shape4: levelLimits[Easy], Shape6: levelLimits[Hard]}

func (want *request) setTechnique(name string) (err error) {
	want.technique, err = lookupOn(want.shape, name)
	if err != nil {
		return err
	}
	lowest := want.technique.Rating
	if t, ok := technique.Named(want.technique.Name); ok {
		lowest = t.LowestRating()
	}
	if ceiling, ok := ratingCeilings[want.shape]; ok && lowest >= ceiling {
		return fmt.Errorf("no %s puzzle needs %s: a simpler technique always comes first", want.shape, want.technique.Name)
	}
	if want.shape == Shape6 && slices.Contains(unseenOnSix, want.technique.Name) {
		return fmt.Errorf("6×6 puzzles that need %s are too rare to make, if there are any: ask for a 9×9", want.technique.Name)
	}
	if limit, ok := levelLimits[want.level]; ok && lowest >= limit {
		return fmt.Errorf("no %s puzzle needs %s, which makes a puzzle at least %s", want.levelName(), want.technique.Name, levelOf(lowest))
	}
	// A small board is extreme only by needing a guess, which a candidate technique's puzzle never does.
	if want.shape != Shape9 && want.level == Extreme && want.technique.Method() == Candidates {
		return fmt.Errorf("an extreme %s puzzle needs a guess, and one made for %s needs none: leave out the level", want.shape, want.technique.Name)
	}
	return nil
}

func (want request) levelName() Level {
	if want.gentle {
		return Gentle
	}
	return want.level
}

func (want request) String() string {
	text := "puzzle"
	if want.shape != Shape9 {
		text = want.shape.String() + " " + text
	}
	if want.level != "" {
		text = string(want.levelName()) + " " + text
	}
	if want.technique.Name != "" {
		text += " that needs " + want.technique.Name
	}
	return text
}

// perfect is the score of a puzzle that is all that was asked for.
const perfect = math.MaxFloat64

// score says how close a puzzle comes: 0 for not at all, up to perfect.
func (want request) score(ctx context.Context, p Position) float64 {
	if want.gentle && p.Givens.Filled() > gentleGivens[want.shape].most {
		return 0
	}
	if score := want.closeness(ctx, p); score != perfect {
		return score
	}
	if !want.suitsLevel(ctx, p) {
		return 0
	}
	return perfect
}

// closeness is the score of a puzzle for the technique alone.
func (want request) closeness(ctx context.Context, p Position) float64 {
	switch {
	case want.technique.Name == "":
		return perfect
	case want.technique.Method() == Intuitive:
		return intuitiveCloseness(ctx, p, want)
	}
	return candidateCloseness(ctx, p, want)
}

func (want request) suitsLevel(ctx context.Context, p Position) bool {
	return want.level == "" || hasLevel(ctx, p, want.level)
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
	for !r.Position.Grid.Full() && ctx.Err() == nil {
		step, ok := reason.DeduceUnworded(r.Position, among, true)
		if !ok || step.Rating >= limit {
			return level == Extreme
		}
		r.Apply(step)
		hardest = max(hardest, step.Rating)
	}
	return levelOf(hardest) == level
}

// candidateCloseness gives the perfect score to a puzzle whose solve uses the technique and never
// guesses. Short of that, a puzzle is closer the fewer simpler moves stood in
// the technique's way, or failing that, the harder its steps.
func candidateCloseness(ctx context.Context, p Position, want request) float64 {
	all := slices.DeleteFunc(slices.Clone(technique.All()), func(t technique.Technique) bool { return !t.Suits(want.shape) })
	at := slices.IndexFunc(all, func(t technique.Technique) bool { return t.Name == want.technique.Name })
	closest, hardest, r := 0.0, 0.0, Replay{Position: p}
	for !r.Position.Grid.Full() && ctx.Err() == nil {
		step, ok := reason.DeduceUnworded(r.Position, all[:at+1], true)
		if !ok {
			hardest = all[at].Rating
			break
		}
		if step.Technique == want.technique.Name {
			plan := reason.Plan{Unworded: true, Solution: new(Solve(p.Givens).First)}
			rating := RateSteps(reason.Candidates(ctx, p, plan, true))
			if rating.Techniques[step.Technique] > 0 && rating.Guesses == 0 {
				return perfect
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
				rivals++
				if slices.ContainsFunc(rival.Eliminate, func(m Mark) bool { return slices.Contains(offer.Eliminate, m) }) {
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

// intuitiveCloseness gives the perfect score to a puzzle that the intuitive method solves with the
// technique, and counts one as close if it uses the technique but gets stuck.
// With a level that the method cannot finish, it need not finish.
func intuitiveCloseness(ctx context.Context, p Position, want request) float64 {
	used, placed := false, 0.0
	for step := range reason.Intuitive(ctx, p, reason.Plan{}) {
		used = used || step.Technique == want.technique.Name
		if used && (step.Kind == KindSolution || want.level == Expert || want.level == Extreme) {
			return perfect
		}
		placed++
	}
	if !used {
		return 0
	}
	return placed
}
