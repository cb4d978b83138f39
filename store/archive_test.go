package store_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/chunk"
	"github.com/pencilmark/pencilmark/store/storetest"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

// shelf is one profile's library.
type shelf struct{ sample.Maker }

func newShelf(tb testing.TB) shelf {
	return shelf{sample.Maker{TB: tb, Store: storetest.New(tb), Owner: store.Owner}}
}

// student returns the library of a new profile in the same database.
func (s shelf) student() shelf {
	var err error
	s.Owner, err = s.Store.CreateProfile(s.Context(), store.NewCode(26), 10)
	s.Must(err)
	return s
}

func (s shelf) export() []byte {
	s.Helper()
	var file bytes.Buffer
	report, err := s.Store.Export(s.Context(), s.Owner, &file, nil)
	s.Must(err)
	if len(report.Notes) > 0 {
		s.Fatalf("the export says %v", report.Notes)
	}
	return file.Bytes()
}

func section(file []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file)))
}

// take imports an archive, and then checks that doing so again changes nothing.
func (s shelf) take(file []byte) store.ArchiveReport {
	s.Helper()
	report, err := s.Store.ImportArchive(s.Context(), section(file), store.ArchiveImport{Owner: s.Owner})
	s.Must(err)
	after := contents(s, s.Store)
	again, err := s.Store.ImportArchive(s.Context(), section(file), store.ArchiveImport{Owner: s.Owner, Room: func(more int64) error {
		return store.Errorf(store.TooLarge, "a second import asked for %d bytes", more)
	}})
	s.Must(err)
	if again.Changed() {
		s.Errorf("a second import reports %+v", again)
	}
	wantContents(s, s.Store, after)
	return report
}

func (s shelf) run(id string) store.Run {
	s.Helper()
	run, err := s.Store.Run(s.Context(), s.Owner, id)
	s.Must(err)
	return run
}

func (s shelf) want(query string, want ...string) {
	s.Helper()
	if got := selectRows(s, s.Store, query); !slices.Equal(got, want) {
		s.Errorf("%s gives %q, want %q", query, got, want)
	}
}

func TestArchiveMovesEverything(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	from.Fill()
	file, want := from.export(), contents(t, from.Store)
	for table := range carried {
		if !slices.ContainsFunc(want, func(line string) bool { return strings.HasPrefix(line, table+" ") }) {
			t.Errorf("the sample has nothing in %s", table)
		}
	}
	got := to.take(file)
	wantContents(t, to.Store, want)
	if got.Puzzles.Added != 7 || got.Runs.Added != 14 || got.Experiments.Added != 1 || got.Games.Added != 2 || got.Notebooks.Added != 1 || got.Versions.Added != 1 || got.Lessons.Added != 1 || got.Attempts.Added != 10 {
		t.Errorf("the report is %+v", got)
	}
	if !bytes.Equal(to.export(), file) {
		t.Error("the copy exports as another file")
	}
	if report := from.take(file); report.Changed() {
		t.Errorf("importing into its own library reports %+v", report)
	}
	to.want(`SELECT title FROM puzzles WHERE id IN (SELECT docid FROM puzzle_search WHERE words MATCH 'two')`, "The classic")
}

func TestArchiveHoldsOnlyWhatItsOwnerHasKept(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	from.student().Fill()
	from.Must(from.Store.DeleteRun(t.Context(), store.Owner, from.Run(store.NewRun{Spec: store.Spec{Method: solver.Queens, N: 4}}, 99), true))
	from.Run(store.NewRun{Spec: from.Spec(solver.Backtrack, sample.Easy), InCell: true}, 99)
	n, err := from.Store.CreateNotebook(t.Context(), store.Owner, store.NotebookText{Source: "gone"})
	from.Must(errors.Join(err, from.Store.DeleteNotebook(t.Context(), store.Owner, n.ID)))
	to.take(from.export())
	wantContents(t, to.Store, nil)
}

func TestImportGivesNewIDsWhereAnotherProfileHasThem(t *testing.T) {
	t.Parallel()
	teacher := newShelf(t)
	l := teacher.Fill()
	teacher.SQL(`UPDATE runs SET created_at = 5; UPDATE attempts SET created_at = 5`) // twins, which must stay two
	file, student := teacher.export(), teacher.student()
	student.take(file)
	if !bytes.Equal(teacher.export(), file) {
		t.Error("the teacher's library changed")
	}
	student.want(`SELECT count(*) FROM runs GROUP BY owner_id`, "16", "16")
	student.want(`SELECT p.owner_id FROM runs r JOIN runs p ON p.id = r.parent_id ORDER BY r.owner_id`, "1", "3")
	student.want(`SELECT a.owner_id || n.owner_id FROM attempts a JOIN notebooks n ON a.ref = '/notebooks/' || n.id ORDER BY 1`, "11", "33")
	student.want(`SELECT count(*) FROM notebook_runs GROUP BY notebook_seq`, "2", "2")
	student.want(`SELECT count(*) FROM attempts GROUP BY owner_id`, "10", "10")
	if _, err := student.Store.Run(t.Context(), student.Owner, l.Reasoned); store.CodeOf(err) != store.NotFound {
		t.Errorf("the student reads the teacher's run: %v", err)
	}
	if report := teacher.take(student.export()); report.Changed() {
		t.Errorf("the same things under other ids came back as new: %+v", report)
	}
}

func TestImportLosesNothingOnEitherSide(t *testing.T) {
	t.Parallel()
	home, school := newShelf(t), newShelf(t)
	l := home.Fill()
	ahead := home.Game("Only played at school")
	first := home.export()
	school.take(first)

	home.Play(l.Game, 2, 1000)
	school.Play(l.Game, 1, 2000)
	school.Play(ahead, 4, 2000)
	home.Edit(l.Notebook, store.NotebookText{Source: "at home"}, true)
	school.Edit(l.Notebook, store.NotebookText{Source: "at school"}, true)
	home.SQL(`UPDATE puzzles SET notes = 'home', tags = '["a"]', starred = 0 WHERE givens = ?`, sample.Easy)
	school.SQL(`UPDATE puzzles SET notes = 'school', title = 'Renamed' WHERE givens = ?`, sample.Easy)

	got := home.take(school.export())
	if got.Games != (store.Tally{Updated: 1, Copied: 1, Present: 1}) || got.Notebooks != (store.Tally{Copied: 1}) || got.Puzzles.Updated != 1 || len(got.Notes) != 3 {
		t.Errorf("the report is %+v", got)
	}
	home.want(`SELECT title || ' ' || steps || ' ' || ms FROM runs JOIN games ON run_seq = seq WHERE title <> '' ORDER BY seq`,
		"Evening game 5 14000", "Only played at school 4 8000", "Evening game 4 14000")
	home.want(`SELECT source FROM notebooks ORDER BY seq`, "at home", "at school")
	home.want(`SELECT title || '|' || notes || '|' || tags FROM puzzles WHERE starred`, "The classic|home\n\nschool\n\nAlso titled: Renamed|"+`["a","book","été"]`)

	// Going back and forth makes no more copies, and neither does an old archive.
	school.take(home.export())
	for _, file := range [][]byte{school.export(), first} {
		if got := home.take(file); got.Games.Added+got.Games.Copied+got.Notebooks.Added+got.Notebooks.Copied > 0 {
			t.Errorf("the report is %+v", got)
		}
	}
	school.want(`SELECT source FROM notebooks ORDER BY seq`, "at school", "at home")
	school.want(`SELECT count(*) FROM games`, "4")
}

func TestImportOpensHintsUnlessARightAnswerHasClosedThem(t *testing.T) {
	t.Parallel()
	home, school := newShelf(t), newShelf(t)
	at := func(cell string, hints int) store.Attempt {
		return store.Attempt{Owner: store.Owner, Ref: "/lessons/x-wing", Cell: cell, Hints: hints, Correct: true}
	}
	for _, cell := range []string{"answered", "fewer", "more", "new"} {
		school.Must(school.Store.OpenHints(t.Context(), at(cell, 2)))
	}
	school.SQL(`UPDATE open_hints SET opened_at = opened_at - 1000`)
	home.Must(home.Store.SaveAttempt(t.Context(), at("answered", 0)))
	home.Must(home.Store.OpenHints(t.Context(), at("fewer", 1)))
	home.Must(home.Store.OpenHints(t.Context(), at("more", 3)))
	home.take(school.export())
	home.want(`SELECT cell || ' ' || hints FROM open_hints ORDER BY cell`, "fewer 2", "more 3", "new 2")
}

func TestImportBringsBackDeletedThingsUnderTheirIDs(t *testing.T) {
	t.Parallel()
	s, ctx := newShelf(t), t.Context()
	l := s.Fill()
	file, want := s.export(), contents(t, s.Store)
	s.SQL(`INSERT INTO shares (token, run_id, created_at) VALUES ('link', ?, 1)`, l.Search)
	s.Must(errors.Join(s.Store.DeleteRun(ctx, s.Owner, l.Game, true), s.Store.DeleteRun(ctx, s.Owner, l.Search, false), s.Store.DeleteNotebook(ctx, s.Owner, l.Notebook)))
	_, err := s.Store.ImportArchive(ctx, section(file), store.ArchiveImport{Owner: s.Owner})
	s.Must(errors.Join(err, s.Store.Purge(ctx)))
	wantContents(t, s.Store, want)
	s.want(`SELECT id FROM runs WHERE deleted_at IS NOT NULL UNION SELECT id FROM notebooks WHERE deleted_at IS NOT NULL`)
}

func TestRunningRunIsExportedAsStoppedAndCompletedLater(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	spec := store.Spec{Method: solver.Queens, N: 10}
	run, _, err := from.Store.CreateRun(t.Context(), store.NewRun{Spec: spec, Owner: store.Owner})
	from.Must(err)
	for c := range chunk.Record(t.Context(), spec.Search(), 1e6) {
		batch := store.Batch{Result: store.Result{Counts: c.Counts, Status: store.Running}, Chunks: []chunk.Chunk{c}}
		if c.Ended {
			batch.Status, batch.Outcome = store.Done, store.Solved
		}
		from.Must(from.Store.Append(t.Context(), run, batch))
		to.take(from.export())
		if got := to.run(run.ID); got.Counts != c.Counts || !c.Ended && (got.Status != store.Stopped || !strings.Contains(got.Why(), "still being recorded")) {
			t.Fatalf("after %d steps the copy is %+v", c.Counts.Steps, got.Result)
		}
	}
	wantContents(t, to.Store, contents(t, from.Store))
}

// failingFile stops an import when its last reading of the file comes to a byte.
type failingFile struct {
	io.ReaderAt
	armed bool
	at    int64
}

func (f *failingFile) ReadAt(p []byte, at int64) (int, error) {
	if f.armed && at+int64(len(p)) > f.at {
		n, _ := f.ReaderAt.ReadAt(p[:max(0, f.at-at)], at)
		return n, context.Canceled
	}
	return f.ReaderAt.ReadAt(p, at)
}

func TestInterruptedImportLeavesRunsThatReplayAndCarriesOn(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	var ids []string
	for range 8 { // several transactions' worth
		ids = append(ids, from.Run(store.NewRun{Spec: from.Spec(solver.Candidates, sample.Hardest, "full-house")}, 150))
	}
	from.Fill()
	file, partial := from.export(), 0
	for tenth := range 10 {
		cut := &failingFile{ReaderAt: bytes.NewReader(file), at: int64(len(file) * tenth / 10)}
		_, err := to.Store.ImportArchive(t.Context(), io.NewSectionReader(cut, 0, int64(len(file))), store.ArchiveImport{
			Owner: store.Owner, Progress: func(stage string, _ float64) { cut.armed = stage == "Importing" },
		})
		if err == nil {
			t.Fatal("the import was not stopped")
		}
		for _, id := range ids {
			if run, err := to.Store.Run(t.Context(), store.Owner, id); err == nil && run.Steps < 150 {
				partial++
				if _, err := to.Store.Frame(t.Context(), run, run.Steps); err != nil || !strings.Contains(run.Why(), "import the archive again") {
					t.Errorf("the cut run says %q, and its last frame %v", run.Reason, err)
				}
			}
		}
	}
	if partial == 0 {
		t.Error("no import was cut inside a run")
	}
	to.take(file)
	wantContents(t, to.Store, contents(t, from.Store))
}

func TestExportSavesWhatIsSoundOfADamagedTrace(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	l := from.Fill()
	const of = ` AND run_seq = (SELECT seq FROM runs WHERE id = ?)`
	from.SQL(`UPDATE chunk_data SET data = substr(data, 1, 50) WHERE start = 16384`+of, l.Stopped)
	from.SQL(`DELETE FROM chunk_data WHERE start = 0`+of, l.Queens)
	from.SQL(`UPDATE steps SET evidence = '{' WHERE n = 8`+of, l.Reasoned)
	from.SQL(`UPDATE game_moves SET marks = 'x' WHERE n = 6`+of, l.Finished)
	var file bytes.Buffer
	report, err := from.Store.Export(t.Context(), store.Owner, &file, nil)
	if err != nil || len(report.Notes) != 4 || !strings.Contains(report.Notes[0].Text, "only the first 7 of") {
		t.Fatalf("got %+v, %v", report, err)
	}
	to.take(file.Bytes())
	for id, steps := range map[string]int64{l.Stopped: 16384, l.Queens: 0, l.Reasoned: 7, l.Finished: 5, l.Search: 8366} {
		if got := to.run(id); got.Steps != steps || (got.Status == store.Done) != (id == l.Search) {
			t.Errorf("got %+v, want %d steps", got.Result, steps)
		}
	}
}

func TestImportThatDoesNotFitIsRefusedWhole(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	from.Fill()
	used, _, err := from.Store.Usage(t.Context(), store.Owner)
	from.Must(err)
	file, asked := from.export(), int64(0)
	for _, how := range []store.ArchiveImport{
		{Owner: store.Owner, MaxUnpacked: 10_000},
		{Owner: store.Owner, Room: func(more int64) error { asked = more; return store.Errorf(store.TooLarge, "full") }},
	} {
		if _, err := to.Store.ImportArchive(t.Context(), section(file), how); store.CodeOf(err) != store.TooLarge {
			t.Errorf("got %v", err)
		}
	}
	if asked < used*9/10 || asked > used*3/2 {
		t.Errorf("it asked for %d bytes to save %d", asked, used)
	}
	wantContents(t, to.Store, nil)
}
