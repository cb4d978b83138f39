package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/archive"
)

// shelf is a library of small puzzles, each named by the digit in its first cell.
type shelf struct {
	*Store
	t *testing.T
}

func newShelf(t *testing.T) shelf { return shelf{openAt(t, t.TempDir()+"/library.db"), t} }

func (s shelf) ok(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s shelf) put(name solver.Digit, words PuzzleWords) LibraryPuzzle {
	s.t.Helper()
	_, _, err := s.EditPuzzle(s.t.Context(), Owner, solver.Grid{name}, PuzzleWords{}, words)
	s.ok(err)
	p, err := s.Puzzle(s.t.Context(), Owner, solver.Grid{name})
	s.ok(err)
	return p
}

func (s shelf) run(name solver.Digit, title string, outcome Outcome, inCell bool) Run {
	s.t.Helper()
	run, _, err := s.CreateRun(s.t.Context(), NewRun{Owner: Owner, Title: title, InCell: inCell, Spec: Spec{Method: solver.Intuitive, Start: solver.NewPosition(solver.Grid{name})}})
	s.ok(err)
	s.ok(s.Append(s.t.Context(), run, Batch{Result: Result{Status: Done, Outcome: outcome}}))
	return run
}

// finds checks the names of the puzzles that pass a filter, in order, and that the search index is sound.
func (s shelf) finds(f PuzzleFilter, want string) {
	s.t.Helper()
	ids, err := s.FindPuzzles(s.t.Context(), Owner, f)
	s.ok(err)
	puzzles, err := s.Puzzles(s.t.Context(), Owner, ids)
	s.ok(err)
	got := ""
	for _, p := range puzzles {
		got += p.Givens[0].String()
	}
	if got != want {
		s.t.Errorf("%+v found %q, want %q", f, got, want)
	}
	s.exec(`INSERT INTO puzzle_search (puzzle_search) VALUES ('integrity-check')`)
}

func (s shelf) exec(statement string) {
	s.t.Helper()
	_, err := s.writer.ExecContext(s.t.Context(), statement)
	s.ok(err)
}

func (s shelf) hasTags(want ...TagCount) {
	s.t.Helper()
	got, err := s.Tags(s.t.Context(), Owner, 10)
	s.ok(err)
	if !slices.Equal(got, want) {
		s.t.Errorf("the tags are %v, want %v", got, want)
	}
}

func TestPuzzlesAreFoundByEveryFilter(t *testing.T) {
	t.Parallel()
	s, ctx := newShelf(t), t.Context()
	one := s.put(1, PuzzleWords{Title: "Café du matin", Tags: "Book, #c++"})
	two := s.put(2, PuzzleWords{Notes: "This OR that \"near\" the end 🎉 とても難しい", Tags: "book two"})
	s.put(3, PuzzleWords{Title: "Straße İzmir ΟΔΟΣ"})
	s.ok(s.RatePuzzles(ctx, map[int64]solver.Rating{
		one.ID: {Level: solver.Hard, Rating: 3.2, Techniques: map[string]int{"x-wing": 1}},
		two.ID: {Level: solver.Easy, Rating: 1.2, Techniques: map[string]int{"finned-x-wing": 1}},
	}))
	s.ok(s.StarPuzzle(ctx, Owner, two.Givens, true))
	s.exec(`UPDATE puzzles SET created_at = id * 86400000`)
	s.run(1, "Monday's run", Stuck, false)
	s.run(4, "", Solved, true)
	_, err := s.CreateGame(ctx, NewGame{Owner: Course, Title: "Monday", Start: solver.NewPosition(one.Givens)})
	s.ok(err)

	day := func(n int64) time.Time { return time.UnixMilli(n * 86400000) }
	for f, want := range map[PuzzleFilter]string{
		{}: "132", {Order: "oldest"}: "231", {Order: "hardest"}: "123", {Order: "easiest"}: "213",
		{Search: "CAFE mat"}: "1", {Search: "monday"}: "1", {Search: "book"}: "12", {Search: "book café"}: "1", {Search: "atin"}: "",
		{Search: `"near" OR -that*`}: "2", {Search: "難し"}: "2", {Search: "🎉"}: "2", {Search: "X-Wing"}: "1", {Search: "300000000000"}: "3",
		{Search: "straße"}: "3", {Search: "İzmir"}: "3", {Search: "ΟΔΟΣ"}: "3",
		{Tag: "book"}: "1", {Tag: "c++"}: "1", {Tag: "c"}: "", {Starred: true}: "2", {Level: solver.Easy}: "2", {Technique: "x-wing"}: "1",
		{Outcome: "stuck"}: "1", {Outcome: "new"}: "32", {Outcome: "several"}: "132", {Outcome: "unfinished"}: "",
		{From: day(2), To: day(3)}: "2", {To: day(2)}: "1", {From: day(3)}: "13", {Search: "book", Starred: true}: "2",
	} {
		s.finds(f, want)
	}
	for _, f := range []PuzzleFilter{{Outcome: "x"}, {Order: "x"}, {Search: "***"}, {Search: "a b c d e f g h i j k l m"}, {Search: strings.Repeat("a", 201)}} {
		if _, err := s.FindPuzzles(ctx, Owner, f); CodeOf(err) != Invalid {
			t.Errorf("%+v gave %v", f, err)
		}
	}
}

func TestSearchIgnoresAccentsAndSplitsScripts(t *testing.T) {
	t.Parallel()
	s := newShelf(t)
	s.put(1, PuzzleWords{Title: "朝日新聞2026"})
	s.put(2, PuzzleWords{Notes: "数独Tuesday🎉party"})
	s.put(3, PuzzleWords{Title: "Cafe\u0301 Δύσκολος", Tags: "조선일보7"})
	s.put(4, PuzzleWords{Title: "Crème ｗｉｄｅ ﾊﾟｽﾞﾙ"})
	s.run(5, "Łódź №9", Solved, false)
	for search, want := range map[string]string{
		"2026": "1", "新聞": "1", "新聞2026": "1", "２０２６": "1", "新聞2027": "", "tuesday": "2", "数独tues": "2", "party": "2",
		"café": "3", "cafe": "3", "δυσκολος": "3", "ΔΥΣΚΟΛΟΣ": "3", "δυ\u0301σκ": "3", "일보": "3", "7": "3",
		"cre\u0300me": "4", "wide": "4", "パズル": "4", "ハスル": "", "lodz 9": "5",
	} {
		s.finds(PuzzleFilter{Search: search}, want)
	}
	s.put(1, PuzzleWords{Title: "Plain"})
	s.finds(PuzzleFilter{Search: "新聞"}, "")
	s.finds(PuzzleFilter{Search: "plain"}, "1")
}

func TestAnOlderLibraryIsIndexedAgainAndScrubbed(t *testing.T) {
	t.Parallel()
	path := t.TempDir() + "/old.db"
	migrateTo(t, path, 7, `PRAGMA auto_vacuum = INCREMENTAL`)
	plainSQLite(t, path, `PRAGMA secure_delete = FAST;
		INSERT INTO puzzles (owner_id, givens, solutions, listed, created_at, title, notes)
		VALUES (1, '`+solver.Grid{1}.String()+`', 2, 1, 0, '朝日新聞2026 Δύσκολο', '`+strings.Repeat(secret+" ", 2000)+`');
		UPDATE puzzles SET notes = ''`).Close()

	s := shelf{openAt(t, path), t}
	s.finds(PuzzleFilter{Search: "2026 δυσκολο 新聞"}, "1")
	s.ok(s.Close())
	wantNoSecret(t, path+"*")
}

func TestWhatIsDerivedFollowsPlainWrites(t *testing.T) {
	t.Parallel()
	s, ctx := newShelf(t), t.Context()
	s.put(1, PuzzleWords{Tags: "a, b"})
	s.exec(`INSERT INTO puzzles (owner_id, givens, solutions, listed, created_at, title, tags) VALUES (1, '` + solver.Grid{2}.String() + `', 2, 1, 0, 'Plain', '["b"]')`)
	s.finds(PuzzleFilter{Search: "plain", Tag: "b"}, "2")
	s.hasTags(TagCount{"b", 2}, TagCount{"a", 1})

	run := s.run(1, "Before", Solved, false)
	s.ok(s.RenameRun(ctx, Owner, run.ID, "After"))
	s.finds(PuzzleFilter{Search: "before"}, "")
	s.finds(PuzzleFilter{Search: "after", Outcome: "solved"}, "1")
	s.ok(s.DeleteRun(ctx, Owner, run.ID, true))
	s.finds(PuzzleFilter{Outcome: "solved"}, "")
	_, err := s.CreateGame(ctx, NewGame{Owner: Owner, Start: solver.NewPosition(solver.Grid{2})})
	s.ok(err)
	s.finds(PuzzleFilter{Outcome: "unfinished"}, "2")

	s.exec(`DELETE FROM profiles WHERE id = 1`)
	s.finds(PuzzleFilter{Search: "plain"}, "")
	s.hasTags()
}

func TestDeletingAPuzzleCanBeUndoneUntilItIsErased(t *testing.T) {
	t.Parallel()
	s, ctx := newShelf(t), t.Context()
	one, two := s.put(1, PuzzleWords{Notes: "Mine", Tags: "a"}), s.put(2, PuzzleWords{Notes: "Mine"})
	run, cell := s.run(1, "", Solved, false), s.run(2, "", Solved, true)
	both := []int64{one.ID, two.ID}
	_, err := s.DeletePuzzles(ctx, Course, both)
	s.ok(err)
	s.finds(PuzzleFilter{Order: "hardest"}, "21")

	stamp, err := s.DeletePuzzles(ctx, Owner, both)
	s.ok(err)
	s.ok(s.Purge(ctx))
	s.ok(s.RestorePuzzles(ctx, Course, stamp))
	s.finds(PuzzleFilter{}, "")
	s.hasTags()
	if _, err := s.Run(ctx, Owner, run.ID); CodeOf(err) != NotFound {
		t.Errorf("a deleted puzzle's run gave %v", err)
	}
	s.ok(s.RestorePuzzles(ctx, Owner, stamp))
	s.finds(PuzzleFilter{Search: "mine", Outcome: "solved"}, "1")
	s.hasTags(TagCount{"a", 1})

	_, err = s.DeletePuzzles(ctx, Owner, both)
	s.ok(err)
	s.exec(`UPDATE runs SET deleted_at = 1 WHERE deleted_at IS NOT NULL; UPDATE puzzles SET deleted_at = 1`)
	s.ok(s.Purge(ctx))
	if err := s.RestorePuzzles(ctx, Owner, 1); CodeOf(err) != NotFound {
		t.Errorf("a late undo gave %v", err)
	}
	_, err = s.Run(ctx, Owner, cell.ID)
	s.ok(err)
	if a, b := s.put(1, PuzzleWords{}), s.put(2, PuzzleWords{}); a.ID == one.ID || a.Notes+b.Notes != "" {
		t.Errorf("after the purge there is still %+v and %+v", a, b)
	}
}

func TestAStaleFormLosesNoNotes(t *testing.T) {
	t.Parallel()
	s := newShelf(t)
	was := s.put(1, PuzzleWords{Title: "Old", Notes: "Start"}).Words()
	for _, step := range []struct {
		edited, want PuzzleWords
		merged       bool
	}{
		{PuzzleWords{"New", "", "First\r\ntab"}, PuzzleWords{"New", "", "First\ntab"}, false},
		{PuzzleWords{"New", "", "First\ntab"}, PuzzleWords{"New", "", "First\ntab"}, false},
		{PuzzleWords{"Old", "B,a", "Start"}, PuzzleWords{"New", "a, b", "First\ntab"}, false},
		{PuzzleWords{"Old", "", "Second"}, PuzzleWords{"New", "a, b", "First\ntab\n\nSecond"}, true},
	} {
		got, merged, err := s.EditPuzzle(t.Context(), Owner, solver.Grid{1}, was, step.edited)
		if err != nil || got != step.want || merged != step.merged {
			t.Errorf("%q gave %q, %v, %v", step.edited, got, merged, err)
		}
	}
}

func TestTidyingACellsRunLeavesItsDeletedPuzzleToBeUndone(t *testing.T) {
	t.Parallel()
	s, ctx := newShelf(t), t.Context()
	p := s.put(1, PuzzleWords{Notes: "Mine"})
	s.run(1, "", Solved, true)
	s.ok(s.TidyNotebooks(ctx, time.Now().Add(-SpareRunLife)))
	stamp, err := s.DeletePuzzles(ctx, Owner, []int64{p.ID})
	s.ok(err)
	s.ok(s.TidyNotebooks(ctx, time.Now()))
	s.ok(s.RestorePuzzles(ctx, Owner, stamp))
	s.finds(PuzzleFilter{Search: "mine"}, "1")
}

// An archive's tags join a puzzle's own, and may come to more than can be typed.
func TestAPuzzleWithTooManyTagsStillTakesNotes(t *testing.T) {
	t.Parallel()
	s, ctx := newShelf(t), t.Context()
	givens := s.put(1, PuzzleWords{}).Givens
	s.exec(`UPDATE puzzles SET tags = '` + asJSON(strings.Split("abcdefghijklmnopqrstu", "")) + `'`)
	p, err := s.Puzzle(ctx, Owner, givens)
	s.ok(err)
	was, edited := p.Words(), p.Words()
	edited.Notes = "New"
	if got, _, err := s.EditPuzzle(ctx, Owner, givens, was, edited); err != nil || got != edited {
		t.Errorf("new notes gave %q, %v", got, err)
	}
	edited.Tags += ", v"
	if _, _, err := s.EditPuzzle(ctx, Owner, givens, was, edited); CodeOf(err) != Invalid {
		t.Errorf("one more tag gave %v", err)
	}
}

// Only the limit that an importer can raise is TooLarge, so that nobody is told to raise it in vain.
func TestAnArchiveWithTooManyTagsForAPuzzleIsInvalid(t *testing.T) {
	t.Parallel()
	tags := make([]string, archive.MaxTags)
	for i := range tags {
		tags[i] = fmt.Sprint(i)
	}
	if _, err := (annotations{tags: `["mine"]`}).with(&archive.Puzzle{Tags: tags}); CodeOf(err) != Invalid {
		t.Errorf("one tag too many gave %v", err)
	}
}
