package recorder

import (
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
)

func TestTheBacklogIsRatedAnOwnerAtATime(t *testing.T) {
	t.Parallel()
	const puzzle = ".7.62...8...3.4..98....96..1.69..27...........94..68.1..81....73..2.7...9...45.2."
	ctx, st := t.Context(), storetest.New(t)
	r := New(st, DefaultMaxSteps)
	defer r.Close()
	start, _ := solver.Parse(puzzle)
	want, _ := solver.Rate(start)
	owners := []store.ProfileID{store.Course, store.Owner}
	for _, owner := range owners {
		// The second puzzle has several solutions, so it never waits for a rating.
		if _, err := st.ImportPuzzles(ctx, strings.NewReader(puzzle+"\n"+solver.Grid{1}.String()), store.PuzzleImport{Owner: owner}); err != nil {
			t.Fatal(err)
		}
	}
	last := store.Owner
	for _, next := range owners {
		owner, rated, err := r.rateRound(last)
		last = owner
		if err != nil || owner != next || rated != 1 {
			t.Fatalf("a round rated %d of profile %d (%v), want 1 of profile %d", rated, owner, err, next)
		}
		got, err := st.Puzzle(ctx, owner, start.Givens)
		if err != nil || got.Level != want.Level || got.Rating != want.Rating || got.Techniques[want.Hardest] == 0 {
			t.Errorf("got %+v (%v), want %+v", got, err, want)
		}
	}
	if _, rated, err := r.rateRound(last); rated != 0 || err != nil {
		t.Errorf("with nothing left, a round rated %d (%v)", rated, err)
	}
}
