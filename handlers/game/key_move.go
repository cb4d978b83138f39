package game

import (
	"context"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

const keyMovesRemembered = 128

// keyMove remembers the latest answers, since each grade of a hint and each
// link of its proof asks again, and a search can take half a second.
func (h *Handler) keyMove(ctx context.Context, p solver.Position) coach.KeyMove {
	if move, ok := h.keyMoves.Get(p); ok {
		return move
	}
	move := coach.FindKeyMove(ctx, p)
	if ctx.Err() == nil {
		h.keyMoves.Add(p, move)
	}
	return move
}

// keyHint tells of the next key move, or where there is none, of the simplest move.
func (h *Handler) keyHint(ctx context.Context, q question) (gameview.Help, *coach.Hint) {
	advice := q.log.Advise(q.move.N)
	var key coach.KeyMove
	if len(advice.Mistakes) == 0 {
		key = h.keyMove(ctx, advice.Position)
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
