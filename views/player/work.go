package player

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

// Work is what the search for all queens costs, for each n from 1.
type Work struct {
	Sizes []solver.Counts
	Asked int // the largest n that was asked for, which may be past the sizes
}

// Tries counts every queen that a search tested, placed or not.
func Tries(c solver.Counts) int64 { return c.Guesses + c.Eliminations }

// Scale returns the chart's scale, which is logarithmic.
func (w Work) Scale() Scale { return Scale{float64(Tries(w.Sizes[len(w.Sizes)-1])), true} }

// Growth says how many times the tries of the size before this one takes.
func (w Work) Growth(i int) string {
	if i == 0 {
		return ""
	}
	return fmt.Sprintf("× %.1f", float64(Tries(w.Sizes[i]))/float64(Tries(w.Sizes[i-1])))
}
