package board

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// PositionText writes one position in a format, with no line end after it.
func PositionText(p solver.Position, format solver.Format) string {
	var text strings.Builder
	_ = solver.Write(&text, format, slices.Values([]solver.Position{p})) // a Builder never fails
	return strings.TrimSuffix(text.String(), "\n")
}

// Of returns the picture of a position, with its candidates if any has been struck out.
func Of(p solver.Position) Board {
	return Board{Position: p, Marks: p.Candidates != solver.NewPosition(p.Grid).Candidates}
}

// ExportPath returns the address at which a still board is copied or downloaded.
func (b Board) ExportPath() string {
	if b.IsQueens() {
		return "/board?queens=" + strconv.Itoa(b.Queens)
	}
	query := url.Values{"position": {PositionText(b.Position, solver.FormatLibrary)}}
	if b.Marks {
		query.Set("marks", "all")
	}
	for _, cell := range b.Cells {
		query.Add("highlight", solver.Mark{Row: cell.Row, Col: cell.Col}.String())
	}
	for _, house := range b.Houses {
		name, _ := house.MarshalText() // every house has a name
		query.Add("highlight", string(name))
	}
	return "/board?" + query.Encode()
}
