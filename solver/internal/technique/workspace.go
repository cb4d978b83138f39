package technique

import (
	"sync"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// workspace is the memory of a board's indexes. A hard step builds hundreds of
// kilobytes of them, which are cheaper to reuse than to make and collect afresh.
// No step can point into it, since a step holds none of these types.
type workspace struct {
	sets         arena[als]
	bareSets     arena[bareSet]
	exclusions   arena[exclusion]
	exclusionsOf arena[[digitSlots]*exclusion]
	losers       arena[int32]
	candidates   arena[candidateSet]
	words        arena[uint64]
	graphs       arena[linkGraph]
	claims       arena[claim]
	strongLinks  arena[strongLink]
	linkRefs     arena[*strongLink]
	linkLists    arena[[]*strongLink]
	nodes        arena[nodeID]
	counts       arena[int32]
	nodeLists    arena[[]nodeID]
	cells        arena[sudoku.Cells]
	batches      arena[assumptionSets]

	round int // how many boards have used it

	// A step leaves most digits and houses alone, so these outlive a board.
	fishless              fishless
	templateVerdicts      [digitSlots]templateVerdict
	nakedSets, hiddenSets [largestSubset + 1][sudoku.HouseCount]lockedSetCache
	houseSets             [sudoku.HouseCount]houseSetCache
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// space returns the board's workspace.
func (b *Board) space() *workspace {
	if b.work == nil {
		b.work = workspaces.Get().(*workspace)
		b.work.round++
	}
	return b.work
}

// Release forgets the board's indexes, and passes their memory on to another board.
func (b *Board) Release() {
	if b.work != nil {
		workspaces.Put(b.work)
	}
	b.work, b.shared = nil, nil
}

// arena hands out parts of one slice, starting again in each round.
type arena[T any] struct {
	all         []T
	used, round int
}

// take returns n zero values from one of a workspace's arenas.
func (a *arena[T]) take(w *workspace, n int) []T {
	if a.round != w.round {
		a.used, a.round = 0, w.round
	}
	if a.used+n > len(a.all) {
		a.all, a.used = make([]T, 2*len(a.all)+n), 0
	}
	a.used += n
	part := a.all[a.used-n : a.used : a.used]
	clear(part)
	return part
}
