package notebook

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// Fence writes a live cell. Its body may be empty.
func Fence(kind Kind, options []string, body string) string {
	return "```" + strings.Join(append([]string{string(kind)}, options...), " ") + "\n" + body + "```\n"
}

// Body writes a position as a cell's body, in the plainest format that loses nothing.
func Body(p solver.Position) string {
	format := solver.FormatLibrary
	if p == solver.NewPosition(p.Givens) {
		format = solver.FormatLine
	}
	var text strings.Builder
	_ = solver.Write(&text, format, slices.Values([]solver.Position{p})) // writing to memory cannot fail
	return text.String()
}
