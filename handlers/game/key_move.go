package game

import (
	"context"
	"sync"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

// keyMoves remembers the latest answers, since each grade of a hint and each
// link of its proof asks again, and a search can take half a second.
type keyMoves struct {
	mu    sync.Mutex
	found map[solver.Position]coach.KeyMove
}

const keyMovesRemembered = 128

func (k *keyMoves) of(ctx context.Context, p solver.Position) coach.KeyMove {
	k.mu.Lock()
	move, ok := k.found[p]
	k.mu.Unlock()
	if ok {
		return move
	}
	move = coach.FindKeyMove(ctx, p)
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.found == nil || len(k.found) == keyMovesRemembered {
		k.found = map[solver.Position]coach.KeyMove{}
	}
	if ctx.Err() == nil {
		k.found[p] = move
	}
	return move
}

// keyHint tells of the next key move, or where there is none, of the simplest move.
func (h *Handler) keyHint(ctx context.Context, q question) (gameview.Help, *coach.Hint) {
	advice := q.log.Advise(q.move.N)
	var key coach.KeyMove
	if len(advice.Mistakes) == 0 {
		key = h.keyMoves.of(ctx, advice.Position)
	}
	if key.Step.Technique == "" {
		help, told := hintFor(q)
		if key.OnlySingles && q.grade == coach.WhichTechnique {
			help.Text = "No key move is left: singles finish the puzzle. " + help.Text
		}
		return help, told
	}
	help := gameview.KeyHint(q.board, key, q.grade, q.walk)
	if q.grade == coach.WholeStep && key.Singles == 0 {
		help.Edits = []gameview.Edit{doIt(key.Advice, q.move)}
	}
	return help, new(coach.StepHint(q.move.N, q.grade, key.Step))
}
