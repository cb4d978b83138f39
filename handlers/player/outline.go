package player

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// mostStepsOutlined is more than any run has that does not guess again and again.
const mostStepsOutlined = 1000

func usesCandidates(run store.Run) bool { return run.Method == solver.Candidates }

// addOutline finds the key moves, and sums up a whole run. A cell has them only if it asks for the short path.
func addOutline(r *Replay) error {
	if !usesCandidates(r.Saved) || r.Embedded && r.Saved.Path != solver.ShortPath {
		return nil
	}
	from := r.First
	if r.Last-from > mostStepsOutlined {
		from = r.Step
	}
	steps, err := r.Store.StepKinds(r.Context, r.Saved, from+1, min(r.Last, from+mostStepsOutlined))
	for _, step := range steps {
		if solver.IsKeyMove(step) {
			r.KeyMoves = append(r.KeyMoves, step.N)
		}
	}
	if r.Saved.Outcome == store.Solved && int64(len(steps)) == r.Saved.Steps {
		r.Outline = playerview.Outline(steps)
	}
	return err
}
