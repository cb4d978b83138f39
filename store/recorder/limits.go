package recorder

import (
	"context"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
)

// Limits bound what students record and save. The teacher's runs and the
// lessons' are outside them.
type Limits struct {
	Running      int   // a student's runs being recorded at once
	RunningCells int   // the same for notebook cells, which start many together
	Steps        int64 // in one run
	Bytes        int64 // all that one student has saved
	ServerBytes  int64 // the size of the database at which students can save no more
}

// keptForTeacher is how many of the maxRunning places no student gets.
const keptForTeacher = 64

// busyShare is how many places a student may hold once half are taken. So a few cannot take the rest.
const busyShare = 2

// Limit holds students to limits. Call it before the first run starts.
func (r *Recorder) Limit(limits Limits) { r.limits = &limits }

func (r *Recorder) limited(owner store.ProfileID) bool { return r.limits != nil && owner.IsStudent() }

// CheckRoom refuses a student who has no room to save so many more bytes.
func (r *Recorder) CheckRoom(ctx context.Context, owner store.ProfileID, more int64) error {
	if !r.limited(owner) {
		return nil
	}
	own, all, err := r.store.Usage(ctx, owner)
	switch {
	case err != nil:
		return err
	case own+more >= r.limits.Bytes:
		return store.Errorf(store.TooLarge, "That would take your profile past its storage limit of %d MB: delete some runs, notebooks, games or puzzles.", r.limits.Bytes>>20)
	case all+more >= r.limits.ServerBytes:
		return store.Errorf(store.TooLarge, "This server has reached its storage limit of %d MB: tell your teacher.", r.limits.ServerBytes>>20)
	}
	return nil
}

// account counts what one profile has being recorded, by whether it is a cell's.
type account map[bool]int

// place is a run's right to be recorded.
type place struct {
	owner       store.ProfileID
	inCell      bool
	maxSteps    int64
	first, long route
}

// admit takes a place for a run, which must be released.
func (r *Recorder) admit(owner store.ProfileID, inCell bool) (place, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	a := r.accounts[owner]
	if a == nil {
		a = account{}
	}
	p := place{owner, inCell, r.maxSteps, r.routeOf(owner, queue.Brief), r.routeOf(owner, queue.Long)}
	most := maxRunning
	if r.limited(owner) {
		own := r.limits.Running
		if inCell {
			own = r.limits.RunningCells
		}
		if a[inCell] >= own {
			return p, store.Errorf(store.TooMany, "You have %d runs being recorded, which is the limit for a profile: stop one, or wait for one to end.", own)
		}
		most -= keptForTeacher
		if r.running >= most/2 && a[true]+a[false] >= busyShare {
			return p, store.Errorf(store.TooMany, "The server is busy recording, and has a limit of %d runs for each profile meanwhile: try again when one of yours has ended.", busyShare)
		}
		p.maxSteps = min(r.maxSteps, r.limits.Steps)
	}
	if r.ctx.Err() != nil {
		return p, store.Errorf(store.Unavailable, "The server is shutting down: try again when it is back.")
	}
	if r.running >= most {
		return p, store.Errorf(store.TooMany, "%d runs are being recorded, which is the limit: stop one, or wait for one to end.", most)
	}
	r.accounts[owner] = a
	a[inCell]++
	r.running++
	return p, nil
}

func (r *Recorder) release(p place) {
	r.mu.Lock()
	defer r.mu.Unlock()
	a := r.accounts[p.owner]
	a[p.inCell]--
	r.running--
	if a[true]+a[false] == 0 {
		delete(r.accounts, p.owner)
	}
}
