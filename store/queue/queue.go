// Package queue shares the machine among the people who use it. The teacher comes
// first, and everyone else takes turns, so asking for more earns nobody more.
// It is part of the application, not of the library.
package queue

import (
	"context"
	"net/netip"
	"runtime"
	"time"
)

// Person is whom some work is for: the teacher, a profile, or an address whose visitors have none.
type Person struct {
	Teacher bool
	Profile int64
	Address netip.Addr
}

// Kind says what some work needs.
type Kind int

// The kinds of work.
const (
	Brief    Kind = iota // a core for a moment: a page, or the start of a run
	Long                 // a core for longer
	Large                // hundreds of megabytes, perhaps
	Transfer             // room for a file on its way in or out
)

// Queue has a line for each kind of work.
type Queue [Transfer + 1]*Line

// New returns a queue for this machine. Long work leaves a core free for the rest.
func New() *Queue {
	cores := runtime.GOMAXPROCS(0)
	return &Queue{
		Brief:    {Places: cores, Overtime: 2 * cores, Lapse: 250 * time.Millisecond},
		Long:     {Places: max(1, cores-1), Overtime: 2, Lapse: time.Second},
		Large:    {Places: 1, Shared: true},
		Transfer: {Places: 4, Overtime: 4, Lapse: 10 * time.Second},
	}
}

// ticket is what a context carries.
type ticket struct {
	queue  *Queue
	person Person
	turn   *Turn // the one that the work is done in, if any
}

type ticketKey struct{}

func ticketOf(ctx context.Context) ticket {
	t, _ := ctx.Value(ticketKey{}).(ticket)
	return t
}

// For returns a context whose work waits in the queue, as a person's.
func (q *Queue) For(ctx context.Context, p Person) context.Context {
	return context.WithValue(ctx, ticketKey{}, ticket{queue: q, person: p})
}

// PersonOf returns whom a context's work is for. Housekeeping is for the zero Person.
func PersonOf(ctx context.Context) Person { return ticketOf(ctx).person }

// Within returns a context for work that is done in a turn.
func Within(ctx context.Context, turn *Turn) context.Context {
	t := ticketOf(ctx)
	t.turn = turn
	return context.WithValue(ctx, ticketKey{}, t)
}

// Do waits for a turn, and works in it. With a context that is in no queue, it works at once.
func Do(ctx context.Context, kind Kind, work func(context.Context) error) error {
	q := ticketOf(ctx).queue
	if q == nil {
		return work(ctx)
	}
	return q[kind].Do(ctx, func(ctx context.Context) error {
		if kind == Large {
			defer runtime.GC() // or the heap may grow to twice what this took before it is next collected
		}
		return work(ctx)
	})
}

// Do waits for a turn in this line, and works in it. Any turn that ctx has is set aside meanwhile.
func (l *Line) Do(ctx context.Context, work func(context.Context) error) error {
	defer StepAside(ctx)()
	turn := l.Turn(PersonOf(ctx))
	if err := turn.Wait(ctx); err != nil {
		return err
	}
	defer turn.End()
	return work(Within(ctx, turn))
}

// StepAside lets others have the context's place while its work waits for something else.
// Coming back never waits, since the work may hold a lock that those others need.
func StepAside(ctx context.Context) (comeBack func()) {
	turn := ticketOf(ctx).turn
	if turn == nil || !turn.stepAside() {
		return func() {}
	}
	return turn.resume
}

// slice is how long work that can pause goes on before it does.
const slice = 50 * time.Millisecond

// InSlices does work of unknown length: a brief turn, and then as many long ones as it needs. The work
// must call pause often, with no lock held, and return soon after ctx ends. The context must be in a queue.
func InSlices(ctx context.Context, work func(pause func()) error) error {
	defer StepAside(ctx)()
	t := ticketOf(ctx)
	turn := t.queue[Brief].Turn(t.person)
	if err := turn.Wait(ctx); err != nil {
		return err
	}
	defer func() { turn.End() }()
	began := time.Now()
	return work(func() {
		if time.Since(began) > slice {
			turn.End()
			turn = t.queue[Long].Turn(t.person)
			_ = turn.Wait(ctx) // the work sees for itself that ctx has ended
			began = time.Now()
		}
	})
}
