package class

import (
	"slices"
	"testing"
)

func TestAFollowerThatStopsReadingHoldsNobodyUp(t *testing.T) {
	var draws byte
	h := hub{rooms: map[string]*room{}, draw: func(string) ([]byte, error) { draws++; return []byte{draws}, nil }}
	const moves = 3 * backlog
	err := h.follow("CODE", 3, func(stalled <-chan []byte) error {
		return h.follow("CODE", 4, func(reading <-chan []byte) error {
			for want := byte(1); want <= moves; want++ {
				if got := <-reading; got[0] != want {
					t.Fatalf("event %d, want %d: each is drawn once, and none is lost", got[0], want)
				}
				h.announce("CODE")
			}
			var waiting []byte
			for len(stalled) > 0 {
				waiting = append(waiting, (<-stalled)[0])
			}
			if !slices.IsSorted(waiting) || waiting[len(waiting)-1] != moves+1 {
				t.Errorf("the stalled follower wakes to %v, which must end with the latest", waiting)
			}
			return nil
		})
	})
	if err != nil || len(h.rooms) > 0 {
		t.Errorf("%v, with %d rooms left", err, len(h.rooms))
	}
}
