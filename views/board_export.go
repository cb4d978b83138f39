package views

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// BoardExport is a board that is offered for copying and downloading.
type BoardExport struct {
	Path     string // of the page, with a query
	Board    Board
	Position solver.Position // what the text formats write
	Result   bool            // the picture leaves out the step's reasons
	Run      *Run            // if the board is a step of one
	Step     int64
}

// formatGroups sorts the formats by how much of a position they hold.
var formatGroups = []struct {
	label   string
	formats []solver.Format
}{
	{"The givens alone", []solver.Format{solver.FormatLine, solver.FormatRows, solver.FormatCSV, solver.FormatJSON}},
	{"With entered digits and candidates", []solver.Format{solver.FormatSDK, solver.FormatSDX, solver.FormatLibrary, solver.FormatPencilMarks, solver.FormatCandidates}},
}

// PositionText writes one position in a format, with no line end after it.
func PositionText(p solver.Position, format solver.Format) string {
	var text strings.Builder
	_ = solver.Write(&text, format, slices.Values([]solver.Position{p})) // a Builder never fails
	return strings.TrimSuffix(text.String(), "\n")
}

// BoardOf returns the picture of a position, with its candidates if any has been struck out.
func BoardOf(p solver.Position) Board {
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

// exportPath returns the address at which the board of a step is copied or downloaded.
func (r Run) exportPath(step int64) string {
	return "/board?run=" + r.ID + "&step=" + strconv.FormatInt(step, 10)
}

// ExportPath returns the address at which the board is copied or downloaded, as the player shows it.
func (p *Player) ExportPath() string {
	path := p.Run.exportPath(p.Step)
	for _, name := range []string{"link", "view"} {
		if p.Query.Has(name) {
			path += "&" + name + "=" + url.QueryEscape(p.Query.Get(name))
		}
	}
	return path
}
