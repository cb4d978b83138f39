package worksheet

import (
	"cmp"
	"context"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
	worksheetview "github.com/pencilmark/pencilmark/views/worksheet"
)

func (h *Handler) showExerciseSheet(c echo.Context) error {
	sh, source, err := h.Cells.AskedSheet(c)
	if err != nil {
		return err
	}
	live, err := h.Cells.Run(c.Request().Context(), sh)
	if err != nil {
		return err
	}
	sheet := worksheetview.ExerciseSheet{Title: sh.Title, Ref: sh.Ref, Source: source, NoKey: c.QueryParams().Has("nokey")}
	for i, cell := range live {
		if cell.Kind != notebook.Exercise && cell.Kind != notebook.Quiz && cell.Kind != notebook.Try {
			continue
		}
		var item worksheetview.SheetExercise
		if cell.Kind == notebook.Exercise && cell.Err == nil {
			if item.Question, err = h.Cells.QuestionOf(c.Request().Context(), cell); err != nil {
				cell.Err = &notebook.LineError{Line: cell.Line, Err: web.Invalid("%s", web.ProblemOf(c, err).Message)}
			}
		}
		var above notebook.Cell // the text that leads to it, if any
		if i > 0 && live[i-1].Kind == notebook.Text {
			above = live[i-1].Cell
		}
		switch {
		case cell.Err != nil:
			sheet.LeftOut = append(sheet.LeftOut, views.AsSentence(cell.Err.Error()))
			continue
		case cell.Kind == notebook.Quiz:
			item.Quiz = &cell.Quiz
		case cell.Kind == notebook.Try:
			item.ByHand, item.Lead = byHand(c.Request().Context(), cell), leadOf(above)
			item.ByHand.Title = cmp.Or(above.Heading, item.ByHand.Title)
		default:
			task, err := h.Cells.IsTask(c, sh.Ref, cells.ExerciseKey(cell.Cell))
			if err != nil {
				return err
			}
			sheet.HasTasks, item.Lead = sheet.HasTasks || task, leadOf(above)
		}
		sheet.Exercises = append(sheet.Exercises, item)
	}
	return web.Page(c, worksheetview.ExerciseSheetPage(sheet))
}

// leadOf returns the markup that introduces the exercise after a cell: a short
// text without its heading, or the closing paragraph of a long one.
func leadOf(cell notebook.Cell) string {
	const short = 600
	if len(cell.Source) > short && cell.ClosingHTML != "" {
		return cell.ClosingHTML
	}
	return cell.BodyHTML
}

// maxQueensKeyed is the largest board whose first solution is quick to find while a page waits.
const maxQueensKeyed = 15

// byHand returns a try cell's board, with a solution for the key.
func byHand(ctx context.Context, cell cells.Live) *worksheetview.ByHand {
	paper := &worksheetview.ByHand{Title: "Search by hand", Board: cell.Board(), Answer: "There is no solution."}
	solved := paper.Board
	switch {
	case cell.N > maxQueensKeyed:
		paper.Answer = "Any board on which no queen attacks another is right."
	case cell.N > 0:
		for step := range (solver.Search{Method: solver.Queens, N: cell.N, First: true}).Steps(ctx) {
			solved.Columns = solved.Columns[:len(solved.Columns)-len(step.Remove)]
			for _, queen := range step.Place {
				solved.Columns = append(solved.Columns, queen.Col)
			}
		}
		if len(solved.Columns) == cell.N {
			paper.Solved, paper.Answer = &solved, "Any other board on which no queen attacks another is right too."
		}
	default:
		found := solver.Solve(cell.Position.Grid)
		solved.Position.Grid = found.First
		if found.Count > 0 {
			paper.Solved, paper.Answer = &solved, ""
		}
		if found.Count > 1 {
			paper.Answer = "This is one of several solutions."
		}
	}
	return paper
}
