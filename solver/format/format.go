package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Format is a way of writing a puzzle or a position.
type Format string

// The formats that can be written.
const (
	Line        Format = "line"
	SDM         Format = "sdm"
	Rows        Format = "rows"
	CSV         Format = "csv"
	JSON        Format = "json"
	SDK         Format = "sdk"
	SDX         Format = "sdx"
	PencilMarks Format = "pencilmarks"
	Library     Format = "library"
	Candidates  Format = "candidates"
)

type style struct {
	format           Format
	title, extension string
	aliases          string
	text             func(sudoku.Position) string
}

var styles = []style{
	{Line, "One line of 81", ".txt", "81 oneline txt", lineText},
	{SDM, "One line, with zeros (.sdm)", ".sdm", "zeros", sdmText},
	{Rows, "Nine rows", ".txt", "grid ninerows", rowsText},
	{CSV, "CSV", ".csv", "spreadsheet", csvText},
	{JSON, "JSON", ".json", "array", jsonText},
	{SDK, "SadMan Sudoku (.sdk)", ".sdk", "sadman", sdkText},
	{SDX, "Cells with candidates (.sdx)", ".sdx", "sudocue", sdxText},
	{PencilMarks, "Pencil-mark grid", ".txt", "pm pencil pencilmark pencilmarkgrid pmgrid marks forum", pencilMarksText},
	{Library, "HoDoKu library line", ".txt", "hodoku libraryline lib", libraryText},
	{Candidates, "Candidate string of 729", ".txt", "729 candidatestring sukaku", candidatesText},
}

// All returns the formats, the plainest first.
func All() []Format {
	formats := make([]Format, len(styles))
	for i, s := range styles {
		formats[i] = s.format
	}
	return formats
}

// Named returns the format of a name or an alias. The empty name is [Line].
func Named(name string) (Format, error) {
	key := strings.NewReplacer("-", "", "_", "", " ", "", ".", "").Replace(strings.ToLower(name))
	for _, s := range styles {
		if name == "" || key == string(s.format) || slices.Contains(strings.Fields(s.aliases), key) {
			return s.format, nil
		}
	}
	return "", unknownFormat(name)
}

func unknownFormat(name string) error {
	return fmt.Errorf("there is no format %.40q: choose %s", name, prose.Or(slices.Values(All())))
}

func (f Format) style() (style, bool) {
	for _, s := range styles {
		if s.format == f {
			return s, true
		}
	}
	return style{}, false
}

// Title names the format for a person, as in "Nine rows".
func (f Format) Title() string {
	s, _ := f.style()
	return s.title
}

// Extension returns the ending of a file's name, as in ".csv".
func (f Format) Extension() string {
	s, _ := f.style()
	return s.extension
}

// Caveat says, as a clause, what of p would read back as something else if it
// were written in this format, or returns "". What a format simply leaves out,
// as a line of 81 leaves out candidates, is no caveat.
func (f Format) Caveat(p sudoku.Position) string {
	if f != PencilMarks && f != Candidates {
		return ""
	}
	const advice = "sdx and library keep the difference"
	for _, c := range p.Shape().Cells() {
		switch {
		case p.Grid[c] != p.Givens[c]:
			return fmt.Sprintf("the %s format cannot tell an entered digit, as at %s, from a given; %s", f, c, advice)
		case f == Candidates && (looksPlaced(&p, c) || rivalled(&p, c)):
			return fmt.Sprintf("the %s format cannot tell a last candidate, as at %s, from a given; %s", f, c, advice)
		}
	}
	return ""
}

// GivensOnly reports whether the format leaves out entered digits and candidates.
func (f Format) GivensOnly() bool { return slices.Contains([]Format{Line, SDM, Rows, CSV, JSON}, f) }
