package cells

import (
	"context"
	"math"
	"sync"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	playerview "github.com/pencilmark/pencilmark/views/player"
	runview "github.com/pencilmark/pencilmark/views/run"
)

// MaxCharted is the largest n whose whole search is quick enough to make while a page waits.
const MaxCharted = 12

// queensCounts holds, for each n from 1, a function that searches once and remembers.
var queensCounts = func() (counts [MaxCharted]func() solver.Counts) {
	for i := range counts {
		counts[i] = sync.OnceValue(func() solver.Counts {
			end, _ := solver.Search{Method: solver.Queens, N: i + 1}.Count(context.Background(), math.MaxInt64) // every such n is valid
			return end.Counts()
		})
	}
	return counts
}()

// QueensWork charts the search for all solutions, for each size up to n.
func QueensWork(n int) templ.Component {
	work := playerview.Work{Asked: n}
	for _, count := range queensCounts[:min(n, MaxCharted)] {
		work.Sizes = append(work.Sizes, count())
	}
	return runview.WorkChart(work)
}
