package handlers

import (
	"cmp"
	"slices"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/views"
)

// A game's review is the player, with these parts added.
func init() {
	panels = append(panels, panel{name: "review", title: "Review", order: -10, suits: isGame, build: func(r *replay) (templ.Component, error) {
		review, err := r.review()
		return views.ReviewPanel(review), err
	}})
	decorators = append(decorators, reviewMove)
	menuEntries = append(menuEntries, func(_ echo.Context, r *replay) templ.Component {
		if !isGame(r.run) || !r.Run.Mine {
			return nil
		}
		return views.MenuLink("/games/"+r.run.ID, "Back to the game")
	})
}

func (r *replay) review() (views.Review, error) {
	labels, err := r.store.Labels(r.ctx, r.run)
	review := views.Review{Clock: r.Clock, Run: r.Run}
	var ms int64
	for _, l := range labels {
		review.Moves = append(review.Moves, views.ReviewedMove{
			N: l.N, Kind: l.Kind, Technique: l.Technique, Hinted: l.Hinted, Available: l.Available,
			Took: time.Duration(l.Ms-ms) * time.Millisecond, Paused: l.Ms-ms >= coach.LongPause,
		})
		ms = l.Ms
	}
	return review, err
}

// reviewMove draws a move on the player's own board. With "instead" it draws
// what was "available" before the move, or the nth of the steps behind its label.
func reviewMove(r *replay) error {
	if !isGame(r.run) {
		return nil
	}
	review, err := r.review()
	if err != nil {
		return err
	}
	log, err := r.store.Log(r.ctx, r.run, r.Step)
	if err != nil {
		return err
	}
	r.Timeline, r.Jumps = views.ReviewTimeline(review), views.ReviewJumps(review)
	if r.Step == 0 {
		r.Board.Position.Candidates, r.Board.After, r.Board.Marks = log.Moves[0].Marks, nil, true
		r.Board.Notes = log.Moves[0].Notes
		r.Extra = views.ReviewOpening(review)
		return nil
	}
	reasons, err := r.store.Reasons(r.ctx, r.run, r.Step)
	if err != nil {
		return err
	}
	note := views.MoveNote{Review: review, Reasons: len(reasons.Steps)}
	switch instead := r.Query.Get("instead"); {
	case instead == "":
		r.Board, note.Completed = moveBoard(log, log.Shown(r.frame.Step), reasons, r.run.Start.Givens)
		note.Earlier = r.Board.Position.Grid != log.Moves[r.Step-1].Grid
	case instead == "available" && reasons.Available != nil:
		r.Board, note.ShowsAvailable = views.StepBoard(log.AdviseDespiteMistakes(r.Step-1).Position, *reasons.Available), true
	default:
		n, err := number(r.Query, "instead", 0, 1, int64(len(reasons.Steps)))
		if err != nil {
			return invalid("Move %d has no reason %.40q.", r.Step, instead)
		}
		from := coach.After(reasons.From(r.run.Start.Givens), reasons.Steps[:n-1]...)
		r.Board, note.Reason = views.Board{Position: from, Marks: true, Step: reasons.Steps[n-1]}, int(n)
	}
	link, _ := number(r.Query, "link", 0, 0, int64(len(r.Board.Step.Evidence.Links))) // one that is not there is the whole step
	r.Board.Link, r.Extra = int(link), views.ReviewNote(note)
	return nil
}

// moveBoard draws a log's last move, with the marks as they were written and the mistakes that stood.
// Where the move's reason rests on candidates, it draws those instead, and reports whether they differ.
func moveBoard(log *coach.Log, step solver.Step, reasons coach.Reasons, givens solver.Grid) (board views.Board, completed bool) {
	before, after := log.Moves[step.N-1], log.Moves[step.N]
	board = views.Board{Position: solver.Position{Givens: givens, Grid: before.Grid, Candidates: before.Marks}, Marks: true, Step: step}
	for _, c := range log.Mistakes(step.N) {
		board.Faults = append(board.Faults, c.Mark)
	}
	switch {
	case step.Kind == solver.KindDeduction && len(reasons.Steps) == 1 && reasons.Grid != before.Grid && len(board.Faults) == 0:
		// Its reason was there on an earlier board, and is true of that one.
		board.Position, completed = reasons.From(givens), views.NeedsCandidates(step)
		board.Marks, board.Step.Eliminate = completed, reasons.Steps[0].Eliminate
	case step.Kind == solver.KindDeduction && (len(reasons.Steps) > 1 || views.NeedsCandidates(step)):
		// The move has the evidence of one of its steps, which is drawn on the candidates that were left by then.
		shown := max(0, slices.IndexFunc(reasons.Steps, func(s solver.Step) bool { return s.Technique == step.Technique && s.Rating == step.Rating }))
		known := coach.After(reasons.From(givens), reasons.Steps[:shown]...)
		for c := range solver.CellCount {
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
	case !views.NeedsCandidates(step):
		board.Notes = after.Notes
	}
	return board, completed
}
