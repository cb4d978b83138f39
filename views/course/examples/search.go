package main

import (
	"cmp"
	"context"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// query is what the flags ask for.
type query struct {
	technique solver.Technique
	variant   string
	anywhere  bool
	seed      uint64
	count     int
}

// example is a position, and the step that the technique takes first in it.
type example struct {
	position  solver.Position
	step      solver.Step
	instances int
	simplest  bool              // nothing simpler applies
	earlier   []solver.Position // of the same solve, oldest first
}

// clutter is lower for an example that is easier to read.
func (e example) clutter() int {
	n := len(e.step.Text)/10 + 3*e.instances + (len(e.position.Grid)-e.position.Grid.Filled())/4
	if !e.simplest {
		n += 100
	}
	return n
}

// search returns examples from different puzzles, the clearest first. It
// gathers more than were asked for, to have some to choose from.
func (q query) search(ctx context.Context) []example {
	options := solver.GenerateOptions{Technique: q.technique.Name}
	if q.anywhere {
		options.Technique = ""
	}
	// Each technique starts from its own seeds, so that lessons do not share puzzles.
	options.Seed = uint64(crc32.ChecksumIEEE([]byte(q.technique.Name)))<<32 + q.seed<<20
	var examples []example
	for ; len(examples) < 4*q.count; options.Seed++ {
		puzzle, err := solver.Generate(ctx, options)
		if err != nil {
			break
		}
		if e, ok := q.firstIn(ctx, solver.NewPosition(puzzle)); ok {
			examples = append(examples, e)
		}
	}
	slices.SortStableFunc(examples, func(a, b example) int { return cmp.Compare(a.clutter(), b.clutter()) })
	return examples
}

// firstIn follows a puzzle's solve to the first position that meets the query.
func (q query) firstIn(ctx context.Context, start solver.Position) (example, bool) {
	name := q.technique.Name
	method := notebook.MethodOf(name)
	steps, err := solver.Explain(ctx, start, solver.Options{Method: method})
	if err != nil {
		return example{}, false
	}
	var earlier []solver.Position
	replay := solver.Replay{Position: start}
	for step := range steps {
		if step.Kind != solver.KindDeduction {
			break
		}
		p := replay.Position
		if step.Technique == name || q.anywhere && step.Rating > nakedSingleRating {
			if first, ok := firstStep(ctx, p, name); ok && (q.variant == "" || strings.EqualFold(first.Evidence.Variant, q.variant)) {
				instances, _ := solver.Find(p, name)
				return example{p, first, len(instances), step.Technique == name, earlier}, true
			}
		}
		earlier = append(earlier, p)
		if method == solver.Intuitive {
			step.Eliminate = nil // that method remembers none
		}
		replay.Apply(step)
	}
	return example{}, false
}

const nakedSingleRating = 2.3

// firstStep returns what a sudoku cell that allows one technique shows first.
func firstStep(ctx context.Context, p solver.Position, technique string) (solver.Step, bool) {
	steps, err := solver.Explain(ctx, p, solver.Options{Method: notebook.MethodOf(technique), Techniques: []string{technique}})
	if err == nil {
		for step := range steps {
			return step, step.Technique == technique
		}
	}
	return solver.Step{}, false
}
