package solver

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/format"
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
	var (
		first Entry
		fault error
		count int
	)
	for entry, err := range Read(strings.NewReader(text)) {
		if count++; count == 1 || err != nil && fault == nil {
			first, fault = entry, err
		}
	}
	if count > 1 && fault == nil {
		return Position{}, &InputError{Message: fmt.Sprintf("%d puzzles were found and only one is wanted", count)}
	}
	return first.Position, fault
}
