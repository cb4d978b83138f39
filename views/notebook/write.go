package notebook

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// Fence writes a live cell. Its body may be empty.
func Fence(kind Kind, options []string, body string) string {
	fence := "```"
	for _, run := range fenceRun.FindAllString(body, -1) {
		if run[0] == '`' && len(run) >= len(fence) {
			fence = run + "`"
		}
	}
	return fence + strings.Join(append([]string{string(kind)}, options...), " ") + "\n" + body + fence + "\n"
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
