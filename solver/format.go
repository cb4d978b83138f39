package solver

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/pencilmark/pencilmark/solver/format"
)

// Entry is one puzzle of an input: its Position, the Line where it starts, and
// its Title if it has one.
type Entry = format.Entry

// Read yields each puzzle of r as soon as it is complete, in flat memory. It
// works out the format and the encoding itself.
//
// A bad puzzle yields exactly one [*InputError], and reading goes on. If its
// digits clash, the Entry still holds the position. An input with no puzzle
// yields one InputError. Any other error comes from r, and is the last.
func Read(r io.Reader) iter.Seq2[Entry, error] { return format.Read(r) }

// Parse reads a text that holds exactly one puzzle or position, in any format.
// Its error is an [*InputError]. If digits clash, it returns the position too.
func Parse(text string) (Position, error) {
	entry, err := ParseEntry(text)
	return entry.Position, err
}

// ParseEntry is [Parse] with all that came with the puzzle: its title, its
// corner notes and any warning.
func ParseEntry(text string) (Entry, error) {
	var (
		first Entry
		fault error
		count int
	)
	for entry, err := range Read(strings.NewReader(text)) {
		count++
		if count == 1 || err != nil && fault == nil {
			first, fault = entry, err
		}
	}
	if count > 1 && fault == nil {
		return Entry{}, &InputError{Message: fmt.Sprintf("%d puzzles were found and only one is wanted", count)}
	}
	return first, fault
}

// Format is a way of writing a puzzle or a position. It has a Title for a
// person and an Extension for a file, and its Caveat says what of a position it
// cannot express.
type Format = format.Format

// The formats that [Write] knows. The first five hold the givens alone.
const (
	FormatLine        Format = format.Line        // 81 characters, "." for a blank
	FormatSDM         Format = format.SDM         // the same, with "0" for a blank
	FormatRows        Format = format.Rows        // nine lines of nine characters
	FormatCSV         Format = format.CSV         // nine rows, with an empty field for a blank
	FormatJSON        Format = format.JSON        // nine arrays of nine numbers; for several puzzles, an array of those
	FormatSDK         Format = format.SDK         // the whole position, in SadMan's sections
	FormatSDX         Format = format.SDX         // the whole position
	FormatPencilMarks Format = format.PencilMarks // the forum's grid of digits and candidates
	FormatLibrary     Format = format.Library     // the whole position, as HoDoKu's library line
	FormatCandidates  Format = format.Candidates  // digits and candidates, in 729 characters
)

// Formats returns every format, the plainest first.
func Formats() []Format { return format.All() }

// ParseFormat returns the format of a name, or of an alias such as "grid", "pm",
// "hodoku" or ".sdk". The empty name is [FormatLine].
func ParseFormat(name string) (Format, error) { return format.Named(name) }

// Write writes positions in a format, in flat memory. [Read] reads them back.
func Write(w io.Writer, f Format, positions iter.Seq[Position]) error {
	return format.Write(w, f, positions)
}

// WriteEntries is [Write] for puzzles with titles, which [FormatSDK] keeps.
func WriteEntries(w io.Writer, f Format, entries iter.Seq[Entry]) error {
	return format.WriteEntries(w, f, entries)
}
