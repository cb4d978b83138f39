package handlers

import (
	"cmp"
	"errors"
	"io"
	"net/url"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/static"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/svgfile"
)

func init() {
	routes(func(s *Server) {
		s.get("/board", s.exportBoard)
		s.post("/board", s.exportEntry)
	})
	menuEntries = append(menuEntries, func(_ echo.Context, r *replay) templ.Component {
		return views.MenuLink(r.ExportPath(), "Copy or download this board")
	})
}

// exportBoard offers a board in every format, or with "as" sends it in one.
func (s *Server) exportBoard(c echo.Context) error {
	query := c.QueryParams()
	export, err := s.boardToExport(c, query)
	if err != nil {
		return err
	}
	as := query.Get("as")
	switch {
	case as == "":
		export.Path = "/board?" + query.Encode()
		return page(c, views.BoardExportPage(export))
	case as == "svg":
		return sendPicture(c, export)
	case export.Board.IsQueens():
		return invalid("A board of queens can be had only as svg.")
	}
	format, err := solver.ParseFormat(as)
	if err != nil {
		return invalid("%v", err)
	}
	offerFile(c, "sudoku"+format.Extension(), echo.MIMETextPlainCharsetUTF8)
	_, err = io.WriteString(c.Response(), views.PositionText(export.Position, format)+"\n")
	return err
}

// boardToExport finds the board that a query names: a step of a run, by default its latest, or a still one.
func (s *Server) boardToExport(c echo.Context, query url.Values) (views.BoardExport, error) {
	if !query.Has("run") {
		board, err := stillBoard(query)
		return views.BoardExport{Board: board, Position: board.Position}, err
	}
	ctx := c.Request().Context()
	run, err := s.Store.Run(ctx, who(c), query.Get("run"))
	if err != nil {
		return views.BoardExport{}, err
	}
	step := cmp.Or(query.Get("step"), decimal(run.Steps))
	r, err := s.replay(ctx, who(c), run, url.Values{"bare": {"1"}, "step": {step}, "link": query["link"]})
	if err != nil {
		return views.BoardExport{}, err
	}
	// A cell has all that the placed digits leave it, unless the method keeps candidates or the player has marked it.
	position := withAllCandidates(run.Start.Givens, r.frame.After.Grid)
	for cell, kept := range r.frame.After.Candidates {
		if run.Method == solver.Candidates || isGame(run) && kept != 0 {
			position.Candidates[cell] &= kept
		}
	}
	return views.BoardExport{Board: r.Board, Position: position, Result: query.Get("view") == "result", Run: &r.Run, Step: r.Step}, nil
}

func stillBoard(query url.Values) (board views.Board, err error) {
	if query.Has("queens") {
		if board.Queens, err = parseQueens(query.Get("queens")); err != nil {
			return board, err
		}
		if err := (solver.Search{Method: solver.Queens, N: board.Queens}).Validate(); err != nil {
			return board, invalid("%v", err)
		}
		return board, nil
	}
	if board.Position, err = parsePuzzle(query.Get("position")); err != nil {
		return board, err
	}
	board.Marks = query.Has("marks")
	for _, name := range query["highlight"] {
		var house solver.House
		if house.UnmarshalText([]byte(name)) == nil {
			board.Houses = append(board.Houses, house)
			continue
		}
		cell, err := parseSquare(name, 9)
		if err != nil {
			return board, err
		}
		board.Cells = append(board.Cells, cell)
	}
	return board, nil
}

var boardStyles = sync.OnceValue(func() svgfile.Styles { return svgfile.ParseStyles(string(static.File("app.css"))) })

func sendPicture(c echo.Context, export views.BoardExport) error {
	var markup strings.Builder
	if err := views.ExportedPicture(export).Render(c.Request().Context(), &markup); err != nil {
		return err
	}
	name := "sudoku.svg"
	if export.Board.IsQueens() {
		name = "queens.svg"
	}
	offerFile(c, name, "image/svg+xml")
	return boardStyles().WriteSVG(c.Response(), markup.String())
}

// exportEntry leads from the entry form to its board, and saves nothing.
func (s *Server) exportEntry(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	entry, position, err := readEntry(form)
	if err != nil && !errors.Is(err, errPreview) {
		return s.showEntry(c, entry, err)
	}
	return seeOther(c, views.BoardOf(position).ExportPath())
}
