package worksheet

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// The limits on making a worksheet's puzzles.
const (
	sheetPatience   = 2 * time.Second  // a request waits this long, and the search goes on without it
	sheetAbandoned  = 8 * time.Second  // a search that nobody has asked after for this long ends
	sheetPuzzleTime = 90 * time.Second // for one puzzle
	maxStocked      = 2000
)

// puzzleStock makes puzzles in the background and remembers them, so that a page
// which asks again and again for a rare technique takes up where it left off.
type puzzleStock struct {
	recorder *recorder.Recorder
	mu       sync.Mutex
	searches map[puzzleOrder]*puzzleSearch
}

type puzzleOrder struct {
	size      int
	level     solver.Level
	technique string
	seed      uint64
}

type puzzleSearch struct {
	idle   *time.Timer
	done   chan struct{} // closed once the rest is set
	givens solver.Grid
	err    error
}

func (p *puzzleSearch) ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

func newPuzzleStock(rec *recorder.Recorder) *puzzleStock {
	return &puzzleStock{recorder: rec, searches: map[puzzleOrder]*puzzleSearch{}}
}

// series returns the first puzzles of a seed, the same that the generate command
// makes from it. Fewer than count, with no error, means that it is still looking.
func (s *puzzleStock) series(ctx context.Context, options solver.GenerateOptions, count int) (found []solver.Grid, err error) {
	defer queue.StepAside(ctx)()
	ctx, cancel := context.WithTimeout(ctx, sheetPatience)
	defer cancel()
	for seed := range solver.Seeds(options.Seed) {
		if len(found) >= count {
			break
		}
		search := s.search(queue.PersonOf(ctx), puzzleOrder{options.Size, options.Level, options.Technique, seed})
		select {
		case <-search.done:
		case <-ctx.Done():
			return found, nil
		}
		if search.err != nil && !errors.Is(search.err, context.DeadlineExceeded) && !errors.Is(search.err, context.Canceled) {
			return found, store.Errorf(store.Invalid, "Puzzle %d could not be made: %v.", len(found)+1, search.err)
		}
		if search.err != nil {
			return found, store.Errorf(store.Unavailable, "Puzzle %d did not turn up within the limit of %.0f seconds. Try another seed, leave the level open, or print the exercises of the technique's lesson. A small board has no room for most patterns.", len(found)+1, sheetPuzzleTime.Seconds())
		}
		found = append(found, search.givens)
	}
	return found, nil
}

// search finds or starts the search for one puzzle.
func (s *puzzleStock) search(asker queue.Person, order puzzleOrder) *puzzleSearch {
	s.mu.Lock()
	defer s.mu.Unlock()
	if known := s.searches[order]; known != nil && (!known.ended() || !errors.Is(known.err, context.Canceled)) {
		known.idle.Reset(sheetAbandoned)
		return known
	}
	if len(s.searches) >= maxStocked {
		maps.DeleteFunc(s.searches, func(_ puzzleOrder, search *puzzleSearch) bool { return search.ended() })
	}
	ctx, cancel := context.WithTimeout(s.recorder.Queue.For(context.Background(), asker), sheetPuzzleTime)
	search := &puzzleSearch{idle: time.AfterFunc(sheetAbandoned, cancel), done: make(chan struct{})}
	s.searches[order] = search
	s.recorder.Go(func(closing context.Context) {
		defer context.AfterFunc(closing, cancel)()
		options := solver.GenerateOptions{Size: order.size, Level: order.level, Technique: order.technique, Seed: order.seed}
		search.givens, search.err = entry.Generate(ctx, options, func(int) {})
		cancel()
		close(search.done)
	})
	return search
}
