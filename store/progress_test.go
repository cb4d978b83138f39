package store_test

import (
	"slices"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
)

func TestStandingsSumUpEachProfilesAttempts(t *testing.T) {
	st, ctx := storetest.New(t), t.Context()
	const ref = "/lessons/x-wing"
	for _, a := range []store.Attempt{
		{Owner: store.Owner, Ref: ref, Cell: "a"},
		{Owner: store.Owner, Ref: ref, Cell: "a", Correct: true, Hints: 3},
		{Owner: store.Owner, Ref: ref, Cell: "a", Correct: true, Hints: 1},
		{Owner: store.Owner, Ref: "/drills", Cell: "b", Hints: 2},
		{Owner: store.Course, Ref: ref, Cell: "a", Correct: true},
	} {
		if err := st.SaveAttempt(ctx, a); err != nil {
			t.Fatal(err)
		}
	}
	own, err := st.Standings(ctx, store.Owner, "")
	for i := range own {
		own[i].Latest = time.Time{}
	}
	want := []store.Standing{
		{Owner: store.Owner, Ref: ref, Cell: "a", Wrong: 1, Solved: true, Hints: 1},
		{Owner: store.Owner, Ref: "/drills", Cell: "b", Wrong: 1},
	}
	if err != nil || !slices.Equal(own, want) {
		t.Errorf("got %v, %v; want %v", own, err, want)
	}
	if all, err := st.EveryonesStandings(ctx, ref); err != nil || len(all) != 2 {
		t.Errorf("everyone's standings on one page: %v, %v", all, err)
	}
}
