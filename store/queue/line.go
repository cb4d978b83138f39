package queue

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Line lets a few turns go on at once. People are served in rotation, one place each.
// The teacher has as many places again, so waits for nobody else.
type Line struct {
	Places int  // 0 counts as 1
	Shared bool // the teacher has no places apart, and goes to the front instead

	// A turn that lasts longer than Lapse goes on in overtime and gives up its place,
	// so that slow work holds up nobody for long. Overtime is how many may.
	Lapse    time.Duration
	Overtime int

	mu       sync.Mutex
	going    []*Turn
	rotation []Person // those who wait, the next first
	waiting  map[Person][]*Turn
}

// Turn is a person's use of a place.
type Turn struct {
	line   *Line
	person Person
	called chan struct{}
	began  time.Time
	lapse  *time.Timer
	ended  bool
}

// Turn returns a turn that has not been waited for yet.
func (l *Line) Turn(p Person) *Turn { return &Turn{line: l, person: p, called: make(chan struct{})} }

// Wait returns when the turn has begun, or with an error when ctx ends first. Call it once.
func (t *Turn) Wait(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case <-t.join():
		return nil
	case <-ctx.Done():
		t.End()
		return ctx.Err()
	}
}

func (t *Turn) join() (called <-chan struct{}) {
	l := t.line
	l.mu.Lock()
	defer l.mu.Unlock()
	if t.ended {
		close(t.called)
		return t.called
	}
	if l.waiting == nil {
		l.waiting = map[Person][]*Turn{}
	}
	switch {
	case len(l.waiting[t.person]) > 0:
	case t.person.Teacher:
		l.rotation = slices.Insert(l.rotation, 0, t.person)
	default:
		l.rotation = append(l.rotation, t.person)
	}
	l.waiting[t.person] = append(l.waiting[t.person], t)
	l.call()
	return t.called
}

// End gives up the turn, whether it has begun or not. Ending it again does nothing.
func (t *Turn) End() {
	t.line.mu.Lock()
	defer t.line.mu.Unlock()
	t.ended = true
	t.line.leave(t)
	t.line.vacate(t)
}

func (t *Turn) stepAside() (wasGoing bool) {
	t.line.mu.Lock()
	defer t.line.mu.Unlock()
	return t.line.vacate(t)
}

func (t *Turn) resume() {
	t.line.mu.Lock()
	defer t.line.mu.Unlock()
	if !t.ended {
		t.line.begin(t)
	}
}

// vacate passes a turn's place on, if it has one.
func (l *Line) vacate(t *Turn) bool {
	i := slices.Index(l.going, t)
	if i < 0 {
		return false
	}
	l.going = slices.Delete(l.going, i, i+1)
	if t.lapse != nil {
		t.lapse.Stop()
	}
	l.call()
	return true
}

// leave takes a turn from among those that wait.
func (l *Line) leave(t *Turn) {
	i := slices.Index(l.waiting[t.person], t)
	if i < 0 {
		return
	}
	l.waiting[t.person] = slices.Delete(l.waiting[t.person], i, i+1)
	if len(l.waiting[t.person]) == 0 {
		delete(l.waiting, t.person)
		l.rotation = slices.DeleteFunc(l.rotation, func(p Person) bool { return p == t.person })
	}
}

// call begins every turn that there is room for.
func (l *Line) call() {
	for {
		now := time.Now()
		i := slices.IndexFunc(l.rotation, func(p Person) bool { return l.hasRoom(p, now) })
		if i < 0 {
			return
		}
		person := l.rotation[i]
		if !person.Teacher {
			l.rotation = append(slices.Delete(l.rotation, i, i+1), person)
		}
		next := l.waiting[person][0]
		l.leave(next)
		l.begin(next)
		close(next.called)
	}
}

func (l *Line) begin(t *Turn) {
	l.going, t.began = append(l.going, t), time.Now()
	if l.Overtime > 0 {
		t.lapse = time.AfterFunc(l.Lapse, func() {
			l.mu.Lock()
			defer l.mu.Unlock()
			l.call()
		})
	}
}

// hasRoom reports whether a person may begin a turn. Beside their one place, they may have one turn in overtime.
func (l *Line) hasRoom(p Person, now time.Time) bool {
	var all, placed, own int
	for _, t := range l.going {
		if !l.Shared && t.person.Teacher != p.Teacher {
			continue
		}
		inPlace := l.Overtime == 0 || now.Sub(t.began) < l.Lapse
		all++
		if inPlace {
			placed++
		}
		if t.person == p && !p.Teacher {
			own++
			if inPlace || own > 1 {
				return false
			}
		}
	}
	places := max(1, l.Places)
	return placed < places && all < places+l.Overtime
}
