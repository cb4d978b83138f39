package store_test

import (
	"slices"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
)

func TestAClassOfTheFirstReleaseKeepsItsRecordPastItsNotebook(t *testing.T) {
	t.Parallel()
	const code, notebook = "ZFB49F", "v7iwfwkwca4fqurh" // the fixture's, whose student has the profile 3
	s := releasedShelf(t, "0.1", `
		INSERT INTO attempts VALUES ('a', 3, '/notebooks/`+notebook+`', 'k', '', 0, 0, 1), ('b', 3, '/notebooks/`+notebook+`', 'k', '', 1, 3, 2),
			('private', 3, '/lessons/x-wing', 'k', '', 0, 0, 3);
		INSERT INTO open_hints VALUES (3, '/notebooks/`+notebook+`', 'k', '', 1, 4);
		UPDATE predictions SET action = 'eliminate';
		UPDATE questions SET changes = '[{"row":1,"col":2,"action":"remove"}]'`)
	s.SQL(`DELETE FROM notebooks`)
	st, ctx := s.Store, t.Context()

	questions, answers, err := st.ClosedQuestions(ctx, store.Owner, code)
	s.Must(err)
	if want := (exercise.Move{Action: exercise.TakeBack, Mark: solver.Mark{Row: 1, Col: 2}}); questions[0].Right[0] != want || answers[0].Action != exercise.Strike {
		t.Errorf("the questions are %+v, and the answers %+v", questions, answers)
	}
	handouts, err := st.Handouts(ctx, store.Owner, code)
	s.Must(err)
	if want := []store.Handout{{Class: code, Notebook: notebook, Title: "Two searches", Withdrawn: true, Deleted: true}}; !slices.Equal(handouts, want) {
		t.Errorf("the hand-outs are %+v", handouts)
	}
	tasks, err := st.Tasks(ctx, store.Owner, code, notebook)
	s.Must(err)
	want := []store.Try{
		{Member: 1, At: time.UnixMilli(1), Try: exercise.Try{Answered: true}},
		{Member: 1, At: time.UnixMilli(2), Try: exercise.Try{Answered: true, Right: true, Hints: 3}},
		{Member: 1, At: time.UnixMilli(4), Try: exercise.Try{Hints: 1}},
	}
	if len(tasks) != 1 || !slices.Equal(tasks[0].Tries, want) {
		t.Errorf("the tasks are %+v", tasks)
	}
}
