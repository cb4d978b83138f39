package worksheet

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// The limits on making a worksheet's puzzles.
const (
	sheetPatience   = 2 * time.Second  // a request waits this long, and the search goes on without it
	sheetAbandoned  = 8 * time.Second  // a search that nobody has asked after for this long ends
	sheetPuzzleTime = 90 * time.Second // for one puzzle
	maxRareSearches = 4                // at once, for puzzles that need a technique
	maxStocked      = 2000
)

// puzzleStock makes puzzles in the background and remembers them, so that a page
// which asks again and again for a rare technique takes up where it left off.
type puzzleStock struct {
	recorder *recorder.Recorder
	rare     *semaphore.Weighted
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
	return &puzzleStock{recorder: rec, rare: semaphore.NewWeighted(maxRareSearches), searches: map[puzzleOrder]*puzzleSearch{}}
}

// series returns the first puzzles of a seed, the same that the generate command
// makes from it. Fewer than count, with no error, means that it is still looking.
func (s *puzzleStock) series(ctx context.Context, options solver.GenerateOptions, count int) (found []solver.Grid, err error) {
	ctx, cancel := context.WithTimeout(ctx, sheetPatience)
	defer cancel()
	for seed := range solver.Seeds(options.Seed) {
		if len(found) >= count {
			break
		}
		search, err := s.search(puzzleOrder{options.Size, options.Level, options.Technique, seed})
		if err != nil {
			return found, err
		}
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
func (s *puzzleStock) search(order puzzleOrder) (*puzzleSearch, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if known := s.searches[order]; known != nil && (!known.ended() || !errors.Is(known.err, context.Canceled)) {
		known.idle.Reset(sheetAbandoned)
		return known, nil
	}
	rare := order.technique != ""
	if rare && !s.rare.TryAcquire(1) {
		return nil, store.Errorf(store.TooMany, "%d worksheets are being made by technique, which is the limit: try again in a moment, or ask by level.", maxRareSearches)
	}
	if len(s.searches) >= maxStocked {
		maps.DeleteFunc(s.searches, func(_ puzzleOrder, search *puzzleSearch) bool { return search.ended() })
	}
	ctx, cancel := context.WithTimeout(context.Background(), sheetPuzzleTime)
	search := &puzzleSearch{idle: time.AfterFunc(sheetAbandoned, cancel), done: make(chan struct{})}
	s.searches[order] = search
	s.recorder.Go(func(closing context.Context) {
		defer context.AfterFunc(closing, cancel)()
		search.givens, search.err = solver.Generate(ctx, solver.GenerateOptions{Size: order.size, Level: order.level, Technique: order.technique, Seed: order.seed})
		cancel()
		if rare {
			s.rare.Release(1)
		}
		close(search.done)
	})
	return search, nil
}
