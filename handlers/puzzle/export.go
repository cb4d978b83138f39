package puzzle

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/store"
)

// Export writes a whole list, a batch at a time, as a file that the reader takes back.
func (h *Handler) Export(c echo.Context) error {
	ids, err := h.findPuzzles(c)
	if err != nil {
		return err
	}
	write := writePuzzleLines
	switch kind := c.QueryParam("format"); kind {
	case "line":
		web.OfferFile(c, "puzzles.txt", echo.MIMETextPlainCharsetUTF8)
	case "csv":
		web.OfferFile(c, "puzzles.csv", web.MimeCSV)
		write = writePuzzleRows
		if _, err := io.WriteString(c.Response(), web.ByteOrderMark+"puzzle,title,level,rating,starred,tags,notes,added\n"); err != nil {
			return err
		}
	default:
		return web.Invalid("A list cannot be had as %.40q: choose csv or line.", kind)
	}
	for batch := range slices.Chunk(ids, 500) {
		puzzles, err := h.Store.Puzzles(c.Request().Context(), access.Who(c), batch)
		if err == nil {
			err = write(c.Response(), puzzles)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func writePuzzleLines(w io.Writer, puzzles []store.LibraryPuzzle) error {
	for _, p := range puzzles {
		line := p.Givens.String()
		if title := puzzleView(p).GivenTitle(); title != "" {
			line += " # " + title
		}
		if _, err := fmt.Fprintln(w, line); err != nil {
			return err
		}
	}
	return nil
}

func writePuzzleRows(w io.Writer, puzzles []store.LibraryPuzzle) error {
	rows := make([][]string, len(puzzles))
	for i, p := range puzzles {
		givens, rating, starred := p.Givens.String(), "", ""
		if strings.Count(givens, ".") < 2 {
			givens = "'" + givens // or a spreadsheet rounds it, as a number
		}
		if p.Level != "" {
			rating = fmt.Sprintf("%.1f", p.Rating)
		}
		if p.Starred {
			starred = "yes"
		}
		rows[i] = []string{
			givens, format.GuardFormula(puzzleView(p).GivenTitle()), string(p.Level), rating, starred,
			format.GuardFormula(p.Words().Tags), format.GuardFormula(p.Notes), p.Added.Format(time.DateOnly),
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
