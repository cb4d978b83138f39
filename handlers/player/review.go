package player

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	boardview "github.com/pencilmark/pencilmark/views/board"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

func (r *Replay) review() (playerview.Review, error) {
	labels, err := r.Store.Labels(r.Context, r.Saved)
	review := playerview.Review{Cursor: r.Cursor, Run: r.Run}
	var ms int64
	for _, l := range labels {
		review.Moves = append(review.Moves, playerview.ReviewedMove{
			N: l.N, Kind: l.Kind, Technique: l.Technique, Hinted: l.Hinted, Available: l.Available,
			Took: time.Duration(l.Ms-ms) * time.Millisecond, Paused: l.Ms-ms >= coach.LongPause,
		})
		ms = l.Ms
	}
	return review, err
}

// reviewMove draws a move on the player's own board. With "instead" it draws
// what was "available" before the move, or the nth of the steps behind its label.
func reviewMove(r *Replay) error {
	if !IsGame(r.Saved) {
		return nil
	}
	review, err := r.review()
	if err != nil {
		return err
	}
	log, err := r.Store.Log(r.Context, r.Saved, r.Step)
	if err != nil {
		return err
	}
	r.Timeline, r.Jumps = playerview.ReviewTimeline(review), playerview.ReviewJumps(review)
	if r.Step == 0 {
		r.Board.Position.Candidates, r.Board.After, r.Board.Marks = log.Moves[0].Marks, nil, true
		r.Board.Notes = log.Moves[0].Notes
		r.Extra = playerview.ReviewOpening(review)
		return nil
	}
	reasons, err := r.Store.Reasons(r.Context, r.Saved, r.Step)
	if err != nil {
		return err
	}
	note := playerview.MoveNote{Review: review, Reasons: len(reasons.Steps)}
	switch instead := r.Instead; {
	case instead == "":
		r.Board, note.Completed = moveBoard(log, log.Shown(r.Frame.Step), reasons, r.Saved.Start.Givens)
		note.Earlier = r.Board.Position.Grid != log.Moves[r.Step-1].Grid
	case instead == "available" && reasons.Available != nil:
		r.Board, note.ShowsAvailable = playerview.StepBoard(log.AdviseDespiteMistakes(r.Step-1).Position, *reasons.Available), true
	default:
		n, err := strconv.Atoi(instead)
		if err != nil || n < 1 || n > len(reasons.Steps) {
			return web.Invalid("Move %d has no reason %.40q.", r.Step, instead)
		}
		from := coach.After(reasons.From(r.Saved.Start.Givens), reasons.Steps[:n-1]...)
		r.Board, note.Reason = boardview.Board{Position: from, Marks: true, Step: reasons.Steps[n-1]}, n
	}
	r.showLink()
	r.Extra = playerview.ReviewNote(note)
	return nil
}

// moveBoard draws a log's last move, with the marks as they were written and the mistakes that stood.
// Where the move's reason rests on candidates, it draws those instead, and reports whether they differ.
func moveBoard(log *coach.Log, step solver.Step, reasons coach.Reasons, givens solver.Grid) (board boardview.Board, completed bool) {
	before, after := log.Moves[step.N-1], log.Moves[step.N]
	board = boardview.Board{Position: solver.Position{Givens: givens, Grid: before.Grid, Candidates: before.Marks}, Marks: true, Step: step}
	for _, c := range log.Mistakes(step.N) {
		board.Faults = append(board.Faults, c.Mark)
	}
	switch {
	case step.Kind == solver.KindDeduction && len(reasons.Steps) == 1 && reasons.Grid != before.Grid && len(board.Faults) == 0:
		// Its reason was there on an earlier board, and is true of that one.
		board.Position, completed = reasons.From(givens), playerview.NeedsCandidates(step)
		board.Marks, board.Step.Eliminate = completed, reasons.Steps[0].Eliminate
	case step.Kind == solver.KindDeduction && (len(reasons.Steps) > 1 || playerview.NeedsCandidates(step)):
		// The move has the evidence of one of its steps, which is drawn on the candidates that were left by then.
		shown := max(0, slices.IndexFunc(reasons.Steps, func(s solver.Step) bool { return s.Technique == step.Technique && s.Rating == step.Rating }))
		known := coach.After(reasons.From(givens), reasons.Steps[:shown]...)
		for _, c := range givens.Shape().Cells() {
			if before.Grid[c] == 0 {
				board.Position.Candidates[c] = cmp.Or(known.Candidates[c], before.Marks[c])
			}
		}
		completed = board.Position.Candidates != before.Marks
		if len(step.Place) > 0 && len(reasons.Steps) > 0 {
			board.Step.Eliminate = reasons.Steps[shown].Eliminate
		}
	case step.Kind == solver.Kind(after.Action): // not judged: there is only its result to show
		board.Position.Candidates, board.Notes = after.Marks, after.Notes
	case !playerview.NeedsCandidates(step):
		board.Notes = after.Notes
	}
	return board, completed
}

func reviewPanel(r *Replay) (templ.Component, error) {
	review, err := r.review()
	return playerview.ReviewPanel(review), err
}
