package run

import (
	"errors"
	"net/url"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/static"
	boardview "github.com/pencilmark/pencilmark/views/board"
	runview "github.com/pencilmark/pencilmark/views/run"
	"github.com/pencilmark/pencilmark/views/svgfile"
)

// ExportBoard offers a board in every format, or with "as" sends it in one.
func (h *Handler) ExportBoard(c echo.Context) error {
	query := c.QueryParams()
	export, err := h.boardToExport(c, query)
	if err != nil {
		return err
	}
	as := query.Get("as")
	switch {
	case as == "":
		export.Path = "/board?" + query.Encode()
		return web.Page(c, runview.ExportPage(export))
	case as == "svg":
		return sendPicture(c, export)
	case export.Board.IsQueens():
		return web.Invalid("A board of queens can be had only as svg.")
	}
	format, err := solver.ParseFormat(as)
	if err != nil {
		return web.Invalid("%v", err)
	}
	return web.SendFile(c, "sudoku"+format.Extension(), echo.MIMETextPlainCharsetUTF8, []byte(boardview.PositionText(export.Position, format)+"\n"))
}

// boardToExport finds the board that a query names: a step of a run, by default its latest, or a still one.
func (h *Handler) boardToExport(c echo.Context, query url.Values) (runview.Export, error) {
	if !query.Has("run") {
		board, err := stillBoard(query)
		return runview.Export{Board: board, Position: board.Position}, err
	}
	ctx := c.Request().Context()
	run, err := h.Store.Run(ctx, access.Who(c), query.Get("run"))
	if err != nil {
		return runview.Export{}, err
	}
	asked, err := player.ReadState(query)
	if err != nil {
		return runview.Export{}, err
	}
	if query.Get("step") == "" {
		asked.Step = run.Steps
	}
	options := player.EmbeddedAt(c, asked.Step)
	options.Link = asked.Link
	r, err := h.Players.Open(ctx, run, options)
	if err != nil {
		return runview.Export{}, err
	}
	// A cell has all that the placed digits leave it, unless the method keeps candidates or the player has marked it.
	position := player.WithAllCandidates(run.Start.Givens, r.Frame.After.Grid)
	for cell, kept := range r.Frame.After.Candidates {
		if run.Method == solver.Candidates || player.IsGame(run) && kept != 0 {
			position.Candidates[cell] &= kept
		}
	}
	return runview.Export{Board: r.Board, Position: position, Result: asked.Result, Run: &r.Run, Step: r.Step}, nil
}

func stillBoard(query url.Values) (board boardview.Board, err error) {
	if query.Has("queens") {
		board.Queens, err = web.ParseQueens(query.Get("queens"))
		return board, err
	}
	if board.Position, err = web.ParsePuzzle(query.Get("position")); err != nil {
		return board, err
	}
	board.Marks = query.Has("marks")
	shape := board.Position.Shape()
	for _, name := range query["highlight"] {
		var house solver.House
		if house.UnmarshalText([]byte(name)) == nil {
			if !shape.HasHouse(house) {
				return board, web.Invalid("A %s board has no %s.", shape, house)
			}
			board.Houses = append(board.Houses, house)
			continue
		}
		cell, err := web.ParseSquare(name, shape.Size())
		if err != nil {
			return board, err
		}
		board.Cells = append(board.Cells, cell)
	}
	return board, nil
}

var boardStyles = sync.OnceValue(func() svgfile.Styles { return svgfile.ParseStyles(string(static.File("app.css"))) })

func sendPicture(c echo.Context, export runview.Export) error {
	var markup strings.Builder
	if err := runview.ExportedPicture(export).Render(c.Request().Context(), &markup); err != nil {
		return err
	}
	name := "sudoku.svg"
	if export.Board.IsQueens() {
		name = "queens.svg"
	}
	web.OfferFile(c, name, "image/svg+xml")
	return boardStyles().WriteSVG(c.Response(), markup.String())
}

// ExportEntered leads from the entry form to its board, and saves nothing.
func (h *Handler) ExportEntered(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	typed, position, err := entry.Read(form)
	if err != nil && !errors.Is(err, entry.ErrPreview) {
		return h.Entry.Show(c, typed, err)
	}
	return web.SeeOther(c, boardview.Of(position).ExportPath())
}
