// Package queencount counts the solutions of N-Queens without showing them.
package queencount

import (
	"context"
	"math/bits"
	"sync"
	"sync/atomic"
)

// MaxSize is the width of a mask, and so of the widest board.
const MaxSize = 32

const (
	// openingRows are filled in every way beforehand, which cuts the work into
	// enough pieces to share evenly between cores.
	openingRows = 3
	// closingRows take a millisecond at most, so they are searched without
	// looking to see whether the count was cancelled.
	closingRows = 11
)

// row is all that the queens above mean to the next row, with a bit for each
// column. A diagonal moves one column a row, so following it is one shift.
type row struct {
	free        uint32 // the columns with no queen: as many as there are rows to fill
	left, right uint32 // the squares attacked along each diagonal
}

func (r row) safe() uint32 { return r.free &^ (r.left | r.right) }

// below returns the next row, once a queen stands in this one.
func (r row) below(queen uint32) row {
	return row{r.free ^ queen, (r.left | queen) << 1, (r.right | queen) >> 1}
}

// Count returns the number of solutions for n from 1 to MaxSize, using the
// given number of goroutines. It calls progress after each piece of the work,
// one call at a time.
func Count(ctx context.Context, n, workers int, progress func(done, total int)) (uint64, error) {
	if n == 1 { // the one solution that is its own mirror image
		progress(1, 1)
		return 1, ctx.Err()
	}
	pieces := openings(n)
	var (
		taken   atomic.Int64
		running sync.WaitGroup
		mu      sync.Mutex
		total   uint64
		done    int
	)
	for range min(workers, len(pieces)) {
		running.Go(func() {
			for i := int(taken.Add(1)); i <= len(pieces); i = int(taken.Add(1)) {
				found := countUntil(ctx, pieces[i-1])
				if ctx.Err() != nil {
					return
				}
				mu.Lock()
				total += 2 * found
				done++
				progress(done, len(pieces))
				mu.Unlock()
			}
		})
	}
	running.Wait()
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return total, nil
}

// openings returns the ways to fill the first rows, keeping one of each pair of
// mirror images: the one whose first queen off the middle column is in the low half.
func openings(n int) []row {
	board := uint32(uint64(1)<<n - 1)
	lowHalf, middle := uint32(1)<<(n/2)-1, uint32(n%2)<<(n/2)
	var found []row
	var fill func(r row, allowed uint32, rows int)
	fill = func(r row, allowed uint32, rows int) {
		if rows == 0 {
			found = append(found, r)
			return
		}
		for safe := r.safe() & allowed; safe != 0; safe &= safe - 1 {
			if queen := safe & -safe; queen == middle && r.free == board {
				fill(r.below(queen), lowHalf, rows-1)
			} else {
				fill(r.below(queen), board, rows-1)
			}
		}
	}
	fill(row{free: board}, lowHalf|middle, min(openingRows, n-1))
	return found
}

// countUntil is count, but gives up soon after ctx ends.
func countUntil(ctx context.Context, r row) (found uint64) {
	if bits.OnesCount32(r.free) <= closingRows {
		return count(r)
	}
	for safe := r.safe(); safe != 0 && ctx.Err() == nil; safe &= safe - 1 {
		found += countUntil(ctx, r.below(safe&-safe))
	}
	return found
}

// count returns the ways to fill the rows from r down, at most closingRows.
func count(r row) (found uint64) {
	// A frame is a row with safe squares still to try.
	type frame struct {
		row
		untried uint32
	}
	var stack [16]frame
	depth, untried := 0, r.safe()
	for {
		for untried != 0 {
			queen := untried & -untried
			untried ^= queen
			// The row is always written but kept only if it has more to try,
			// which needs no branch: a wrongly predicted one costs more than
			// all the rest of this loop.
			stack[depth&15] = frame{r, untried}
			if untried != 0 {
				depth++
			}
			r = r.below(queen)
			untried = r.safe()
		}
		if r.free == 0 {
			found++
		}
		depth--
		if depth < 0 {
			return found
		}
		r, untried = stack[depth&15].row, stack[depth&15].untried
	}
}
