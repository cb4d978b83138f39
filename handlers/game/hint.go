package game

import (
	"math"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/views"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

// question is a call for help with the board of one move.
type question struct {
	log   *coach.Log
	move  coach.Move
	board solver.Position // with the marks as written
	grade int
	walk  int // how far along a chain, or along the way to a contradiction
}

// Hint gives the simplest move, or with path=short the next key move, a grade at a time.
func (h *Handler) Hint(c echo.Context) error {
	path, err := solver.Path(c.QueryParam("path")).For(solver.Candidates)
	if err != nil {
		return web.Invalid("%v", err)
	}
	if path != solver.ShortPath {
		return h.showHelp(c, hintFor)
	}
	return h.showHelp(c, func(q question) (gameview.Help, *coach.Hint) { return h.keyHint(c.Request().Context(), q) })
}

// Wrong says where the player first went wrong.
func (h *Handler) Wrong(c echo.Context) error { return h.showHelp(c, slipFor) }

// showHelp answers with words and a picture for the play page to lay over its board.
// An answer that gives something away comes with its record, which is saved.
func (h *Handler) showHelp(c echo.Context, answer func(question) (gameview.Help, *coach.Hint)) error {
	game, log, err := h.openGame(c)
	if err != nil {
		return err
	}
	defer h.logs.Put(game.ID, log)
	query := c.QueryParams()
	n, err := web.Number(query, "move", game.Steps, 0, game.Steps)
	if err != nil {
		return err
	}
	grade, err := web.Number(query, "grade", 1, 1, coach.WholeStep)
	if err != nil {
		return err
	}
	walk, err := web.Number(query, "walk", 0, 0, math.MaxInt16)
	if err != nil {
		return err
	}
	move := log.Moves[n]
	help := gameview.Help{Title: "Solved", Text: "Every cell is filled and right, so there is nothing left to help with."}
	switch {
	case game.Puzzle.Solutions == 0:
		verdict, _ := views.Verdict(game.Start.Givens, solver.Solutions{})
		help = gameview.Help{Title: "No solution", Text: verdict + " The fault is in the givens, not in your moves, and no hint can lead to an end."}
	case !coach.Complete(move.Grid):
		var told *coach.Hint
		help, told = answer(question{log, move, solver.Position{Givens: game.Start.Givens, Grid: move.Grid, Candidates: move.Marks}, int(grade), int(walk)})
		if told != nil {
			told.Text = help.Title + ": " + help.Text
			if err := h.Store.SaveHint(c.Request().Context(), game.Run, *told); err != nil {
				return err
			}
		}
		help.ShowNotes(move)
	}
	web.NoStore(c)
	return web.Page(c, gameview.HelpView(help))
}

func hintFor(q question) (gameview.Help, *coach.Hint) {
	advice := q.log.Advise(q.move.N)
	if len(advice.Mistakes) > 0 {
		if q.grade == coach.WholeStep {
			return slipFor(q)
		}
		var digits, strikes []solver.Mark
		for _, c := range advice.Mistakes {
			if c.Struck {
				strikes = append(strikes, c.Mark)
			} else {
				digits = append(digits, c.Mark)
			}
		}
		return gameview.MistakeHint(q.board, digits, strikes, q.grade), new(coach.MistakeHint(q.move.N, q.grade, advice.Mistakes...))
	}
	help := gameview.StepHint(q.board, advice.Position, advice.Step, q.grade, q.walk)
	if q.grade == coach.WholeStep {
		help.Edits = []gameview.Edit{doIt(advice, q.move)}
	}
	return help, new(coach.StepHint(q.move.N, q.grade, advice.Step))
}

func doIt(advice coach.Advice, move coach.Move) gameview.Edit {
	do := gameview.Edit{Words: "Do it", Action: coach.Hinted, Digits: advice.Step.Place}
	do.First, do.Marks = advice.Marks(move.Marks)
	return do
}

func slipFor(q question) (gameview.Help, *coach.Hint) {
	slip, ok := q.log.FirstSlip(q.move.N)
	if !ok {
		return gameview.Help{Title: "Nothing is wrong", Good: true, Ask: []gameview.Ask{gameview.AskHint("Give me a hint", 1, 0)},
			Text: "Every digit that you have placed, and every mark that you have struck out, still leads to a solution."}, nil
	}
	shown := gameview.Slip{
		Mark: slip.Mark, Struck: slip.Struck, Move: slip.Move, Did: slip.Words(), Why: slip.Text, Evidence: slip.Evidence,
		From: slip.From, Steps: slip.Steps, Others: len(q.log.Mistakes(q.move.N)) - 1,
		Marked: slices.ContainsFunc(q.move.Marks[:], func(marks solver.Digits) bool { return marks != 0 }),
	}
	help := gameview.SlipHelp(shown, min(q.walk, len(slip.Steps)))
	if slip.Back >= 0 {
		rewind := gameview.Edit{Words: "Rewind to just before it", Action: coach.Rewind, To: slip.Back}
		if !slip.Next {
			rewind.Words = "Rewind to the last right board"
		}
		help.Edits = append(help.Edits, rewind)
	}
	cell := slip.Cell()
	mend := gameview.Edit{Words: "Only erase it", Action: coach.Erase, Digits: []solver.Mark{cell.Mark(0)}}
	if slip.Struck {
		mend.Words, mend.Action = "Only put it back", coach.Mark
		marks := slip.Before.Candidates[cell]
		if q.move.Grid[cell] == 0 {
			marks = q.move.Marks[cell].With(slip.Digit)
		}
		mend.Digits, mend.Marks = nil, map[solver.Cell]solver.Digits{cell: marks}
	}
	help.Edits = append(help.Edits, mend)
	return help, new(coach.MistakeHint(q.move.N, coach.WholeStep, slip.Claim))
}
