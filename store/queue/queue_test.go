package queue

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

var teacher = Person{Teacher: true}

func student(n int64) Person { return Person{Profile: n} }

// served has each person ask in order for a second of work, and returns who began at each second.
func served(line *Line, people ...Person) (began [][]Person) {
	start, seen := time.Now(), make(chan func(), len(people))
	for _, p := range people {
		go func() {
			_ = line.Do(new(Queue).For(context.Background(), p), func(context.Context) error {
				second := int(time.Since(start).Seconds())
				time.Sleep(time.Second)
				seen <- func() {
					began = append(began, make([][]Person, max(0, second+1-len(began)))...)
					began[second] = append(began[second], p)
					slices.SortFunc(began[second], func(a, b Person) int { return int(a.Profile - b.Profile) })
				}
				return nil
			})
		}()
		synctest.Wait()
	}
	for range people {
		(<-seen)()
	}
	return began
}

func TestWhoIsServedWhen(t *testing.T) {
	t.Parallel()
	a, b, c := student(1), student(2), student(3)
	for name, tc := range map[string]struct {
		line *Line
		ask  []Person
		want [][]Person
	}{
		"asking for more earns no more": {&Line{Places: 1}, []Person{a, a, a, a, b, c}, [][]Person{{a}, {a}, {b}, {c}, {a}, {a}}},
		"one place each":                {&Line{Places: 2}, []Person{a, a, b}, [][]Person{{a, b}, {a}}},
		"the teacher waits for nobody":  {&Line{Places: 1}, []Person{a, b, teacher, teacher}, [][]Person{{teacher, a}, {teacher, b}}},
		"or goes to the front":          {&Line{Places: 1, Shared: true}, []Person{a, b, teacher, teacher}, [][]Person{{a}, {teacher}, {teacher}, {b}}},
		"slow work gives up its place":  {&Line{Places: 1, Overtime: 1, Lapse: time.Millisecond}, []Person{a, b, c}, [][]Person{{a, b}, {c}}},
		"one turn in overtime each":     {&Line{Places: 1, Overtime: 5, Lapse: time.Millisecond}, []Person{a, a, a, b}, [][]Person{{a, a, b}, {a}}},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := served(tc.line, tc.ask...); !slices.EqualFunc(got, tc.want, slices.Equal) {
				t.Errorf("%s: served %v, want %v", name, got, tc.want)
			}
		})
	}
}

func TestWorkThatWaitsOrPausesLetsOthersIn(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		q := &Queue{Brief: {Places: 1}, Long: {Places: 1}}
		mine, other := q.For(t.Context(), student(1)), q.For(t.Context(), student(2))
		letsIn := func(kind Kind, rest func()) {
			worked := make(chan bool, 1)
			go func() { _ = Do(other, kind, func(context.Context) error { worked <- true; return nil }) }()
			time.Sleep(time.Second)
			before := len(worked)
			rest()
			synctest.Wait()
			if before != 0 || len(worked) != 1 {
				t.Errorf("kind %d: the other worked %d times before the rest, and %d after", kind, before, len(worked))
			}
		}
		_ = Do(mine, Brief, func(ctx context.Context) error {
			letsIn(Brief, func() { StepAside(ctx)() })
			return nil
		})
		_ = InSlices(mine, func(pause func()) error {
			letsIn(Brief, pause)
			letsIn(Long, pause)
			return nil
		})
	})
}

func TestGivingUpLeavesNothingInTheLine(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		line := &Line{Places: 1}
		first := line.Turn(student(1))
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := errors.Join(first.Wait(ctx), line.Turn(student(2)).Wait(ctx)); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("waiting gave %v", err)
		}
		first.End()
		if left := len(line.going) + len(line.rotation) + len(line.waiting); left > 0 {
			t.Errorf("%d are left", left)
		}
	})
}
