package store_test

import (
	"slices"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
)

func TestStandingsSumUpEachProfilesAttempts(t *testing.T) {
	t.Parallel()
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
	own, err := st.Standings(ctx, store.Owner)
	want := []store.Standing{
		{Owner: store.Owner, Ref: ref, Cell: "a", Wrong: 1, Solved: true, Hints: 3},
		{Owner: store.Owner, Ref: "/drills", Cell: "b", Wrong: 1},
	}
	if err != nil || !slices.Equal(own, want) {
		t.Errorf("got %v, %v; want %v", own, err, want)
	}
}

func TestOnlyTheFirstTryAtAnExerciseCounts(t *testing.T) {
	t.Parallel()
	st, ctx := storetest.New(t), t.Context()
	noon := time.UnixMilli(1_800_000_000_000)
	st.Now = func() time.Time { return noon }
	at := func(cell string, correct bool, hints int) store.Attempt {
		return store.Attempt{Owner: store.Owner, Ref: "/drills", Cell: cell, Technique: "x-wing", Correct: correct, Hints: hints}
	}
	for _, a := range []store.Attempt{at("slip", false, 0), at("clean", true, 0), at("hinted", true, 1), at("slip", true, 0), at("clean", false, 0)} {
		if err := st.SaveAttempt(ctx, a); err != nil {
			t.Fatal(err)
		}
	}
	for _, a := range []store.Attempt{at("left", false, 2), at("left", false, 1), at("clean", false, 3)} {
		if err := st.OpenHints(ctx, a); err != nil {
			t.Fatal(err)
		}
	}
	try := func(cell string, clean bool) store.FirstTry {
		return store.FirstTry{Ref: "/drills", Cell: cell, Technique: "x-wing", Clean: clean, At: noon}
	}
	want := []store.FirstTry{try("slip", false), try("clean", true), try("hinted", false), try("left", false)}
	if got, err := st.FirstTries(ctx, store.Owner); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if hints, err := st.HintsOpen(ctx, store.Owner, "/drills", "left"); hints != 2 || err != nil {
		t.Errorf("%d hints are open, %v; want the 2 that were read", hints, err)
	}
}
