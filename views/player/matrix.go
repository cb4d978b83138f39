package player

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/views"
)

// Matrix is what exact cover has left before a step.
type Matrix struct {
	search.Cover
	Step  solver.Step
	Tried []solver.Mark // the chosen item's options that have been taken back
}

// maxMatrixSide lets in any 4×4 Sudoku, and up to eight queens.
const maxMatrixSide = 64

// The matrix's spacing, in pixels.
const (
	matrixCell = 14
	matrixLeft = 66
	matrixTop  = 84
)

func (m Matrix) drawable() bool {
	return len(m.Options) > 0 && max(len(m.Items), len(m.Options)) <= maxMatrixSide
}

func (m Matrix) width() int { return matrixLeft + len(m.Items)*matrixCell }

func (m Matrix) height() int { return matrixTop + len(m.Options)*matrixCell }

// required returns the open items that must be covered, which come first.
func (m Matrix) required() []search.CoverItem {
	if i := slices.IndexFunc(m.Items, func(item search.CoverItem) bool { return item.Optional }); i >= 0 {
		return m.Items[:i]
	}
	return m.Items
}

// note says what is left, and which item has its turn.
func (m Matrix) note() string {
	if m.Chosen < 0 {
		return "No item is open: each is covered exactly once, which is a solution."
	}
	when, chosen := "Before this step", m.Items[m.Chosen]
	if m.Step.Kind == "" {
		when = "At the start"
	}
	text := fmt.Sprintf("%s: %s and %s. The first with the fewest is “%s”, with %d", when,
		views.Count(len(m.required()), "open item", "open items"), views.Count(len(m.Options), "option", "options"), chosen.Name, chosen.Options)
	if len(m.Tried) > 0 {
		return fmt.Sprintf("%s, of which %d tried.", text, len(m.Tried))
	}
	return text + "."
}

// taken returns the option that the step takes, if it is a guess.
func (m Matrix) taken() (search.CoverOption, bool) {
	i := slices.IndexFunc(m.Options, func(o search.CoverOption) bool { return slices.Contains(m.Step.Place, o.Mark) })
	if i < 0 {
		return search.CoverOption{}, false
	}
	return m.Options[i], true
}

// columnClass says what the step does with an item.
func (m Matrix) columnClass(i int) string {
	switch taken, ok := m.taken(); {
	case i == m.Chosen:
		return "chosen"
	case ok && slices.Contains(taken.Items[:], i):
		return "covered"
	case m.Items[i].Optional:
		return "optional"
	}
	return ""
}

// rowClass says what the step does with an option.
func (m Matrix) rowClass(o search.CoverOption) string {
	taken, ok := m.taken()
	switch {
	case ok && o == taken:
		return "taken"
	case ok && slices.ContainsFunc(o.Items[:], func(i int) bool { return slices.Contains(taken.Items[:], i) }):
		return "dropped"
	case slices.Contains(m.Tried, o.Mark):
		return "dropped"
	}
	return ""
}

// ones draws an option's four 1s, each as a square.
func ones(o search.CoverOption) string {
	var path strings.Builder
	for _, column := range o.Items {
		fmt.Fprintf(&path, "M%d 3h8v8h-8z", matrixLeft+column*matrixCell+3)
	}
	return path.String()
}

// ruling draws the lines between the rows and between the columns.
func (m Matrix) ruling() string {
	var path strings.Builder
	for x := matrixLeft; x <= m.width(); x += matrixCell {
		fmt.Fprintf(&path, "M%d %dV%d", x, matrixTop, m.height())
	}
	for y := matrixTop; y <= m.height(); y += matrixCell {
		fmt.Fprintf(&path, "M%d %dH%d", matrixLeft, y, m.width())
	}
	return path.String()
}

// columnLabel is short enough to stand over a column.
func columnLabel(item search.CoverItem) string {
	return strings.NewReplacer(" diagonal", "", " in column", " in col").Replace(item.Name)
}
