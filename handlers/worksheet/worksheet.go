package worksheet

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
	worksheetview "github.com/pencilmark/pencilmark/views/worksheet"
)

const maxSheetPuzzles = 48

// Show is a sheet of a lesson's or a notebook's exercises, or else of new puzzles.
func (h *Handler) Show(c echo.Context) error {
	if cells.NamesSheet(c) {
		return h.showExerciseSheet(c)
	}
	return showPuzzleSheet(c, h.stock)
}

func showPuzzleSheet(c echo.Context, stock *puzzleStock) error {
	query := c.QueryParams()
	sheet := worksheetview.PuzzleSheet{Form: query, Chapters: course.Chapters(), Most: maxSheetPuzzles}
	if len(query) == 0 {
		return web.FormPage(c, worksheetview.PuzzleSheetPage(sheet))
	}
	status := http.StatusOK
	options, err := readPuzzleSheet(query, &sheet)
	if err == nil && query.Get("seed") == "" {
		// With its seed in the address, a sheet comes back the same.
		query.Set("seed", web.Decimal(rand.Int64N(1_000_000)))
		return web.SeeOther(c, "/worksheets?"+query.Encode())
	}
	if err == nil {
		err = fillPuzzleSheet(c.Request().Context(), stock, options, &sheet)
	}
	if err != nil {
		p := web.ProblemOf(c, err)
		status, sheet.Problem = p.Status, p.Message
	} else if sheet.Looking() {
		c.Response().Header().Set("Refresh", "1")
	}
	return web.Render(c, status, worksheetview.PuzzleSheetPage(sheet))
}

func readPuzzleSheet(query url.Values, sheet *worksheetview.PuzzleSheet) (options solver.GenerateOptions, err error) {
	if sheet.Title, err = store.CleanTitle(query.Get("title")); err != nil {
		return options, err
	}
	count, err := web.Number(query, "count", 4, 1, maxSheetPuzzles)
	if err != nil {
		return options, err
	}
	per, err := web.Number(query, "per", 4, 1, 6)
	if err != nil || !slices.Contains(worksheetview.PuzzlesPerPage, int(per)) {
		return options, web.Invalid("A page holds 1, 2, 4 or 6 puzzles, not %.40q.", query.Get("per"))
	}
	seed, err := web.Number(query, "seed", 0, 0, math.MaxInt64)
	if err != nil {
		return options, err
	}
	if sheet.Shape, err = web.ParseShape(query.Get("size")); err != nil {
		return options, err
	}
	options = solver.GenerateOptions{Size: sheet.Shape.Size(), Level: solver.Level(query.Get("level")), Technique: query.Get("technique"), Seed: uint64(seed)}
	if err := options.Validate(); err != nil {
		return options, web.Invalid("%v", err)
	}
	if options.Technique != "" {
		t, _ := solver.LookupTechnique(options.Technique)
		options.Technique = t.Name
	}
	sheet.Options, sheet.Wanted, sheet.PerPage = options, int(count), int(per)
	return options, nil
}

// fillPuzzleSheet adds the puzzles that are ready within a moment, with their answers.
func fillPuzzleSheet(ctx context.Context, stock *puzzleStock, options solver.GenerateOptions, sheet *worksheetview.PuzzleSheet) error {
	found, failure := stock.series(ctx, options, sheet.Wanted)
	err := queue.InSlices(ctx, func(pause func()) error {
		for _, givens := range found {
			puzzle, err := sheetPuzzle(ctx, givens, options.Technique)
			if err != nil || ctx.Err() != nil {
				return cmp.Or(err, ctx.Err())
			}
			sheet.Puzzles = append(sheet.Puzzles, puzzle)
			pause()
		}
		return nil
	})
	return cmp.Or(err, failure)
}

func sheetPuzzle(ctx context.Context, givens solver.Grid, technique string) (puzzle worksheetview.SheetPuzzle, err error) {
	start := solver.NewPosition(givens)
	puzzle = worksheetview.SheetPuzzle{Givens: givens, Solution: solver.Solve(givens).First}
	if puzzle.Rating, err = solver.Rate(start); err != nil || technique == "" {
		return puzzle, err
	}
	steps, err := solver.Explain(ctx, start, solver.Options{Method: notebook.MethodOf(technique)})
	if err != nil {
		return puzzle, err
	}
	for step := range steps {
		if step.Technique == technique {
			puzzle.Use = step
			break
		}
	}
	return puzzle, nil
}
