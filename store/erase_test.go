package store

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const secret = "zanzibarquux"

// wantNoSecret looks for the secret's end, since the index shares a word's start with its neighbour.
func wantNoSecret(t *testing.T, pattern string) {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("there is no %s", pattern)
	}
	for _, path := range paths {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(secret[3:])) {
			t.Errorf("%s still holds erased words", filepath.Base(path))
		}
	}
}

func TestErasedWordsAreInNoFile(t *testing.T) {
	t.Parallel()
	s, ctx := newShelf(t), t.Context()
	long := strings.Repeat(secret+" é ", 1000) // on pages of its own
	edited := s.put(1, PuzzleWords{Title: secret, Tags: secret, Notes: long})
	_, _, err := s.EditPuzzle(ctx, Owner, edited.Givens, edited.Words(), PuzzleWords{Notes: "Kept"})
	s.ok(err)
	_, err = s.DeletePuzzles(ctx, Owner, []int64{s.put(2, PuzzleWords{Notes: long}).ID})
	s.ok(err)
	s.ok(s.RenameRun(ctx, Owner, s.run(3, secret, Solved, false).ID, "Renamed"))
	deleted := s.run(4, secret, Solved, false)
	s.ok(s.DeleteRun(ctx, Owner, deleted.ID, true))
	notebook, err := s.CreateNotebook(ctx, Owner, NotebookText{Title: secret, Source: long})
	s.ok(err)
	s.ok(s.DeleteNotebook(ctx, Owner, notebook.ID))

	backup := filepath.Join(t.TempDir(), "backup.db")
	s.ok(s.Backup(ctx, backup))
	wantNoSecret(t, backup+"*")
	shelf{openAt(t, backup), t}.finds(PuzzleFilter{Search: "kept"}, "1")
	s.ok(s.RestoreRun(ctx, Owner, deleted.ID)) // the backup took no undo away
	s.ok(s.DeleteRun(ctx, Owner, deleted.ID, true))

	s.ok(s.TidyNotebooks(ctx, time.Now().Add(NotebookUndoWindow)))
	s.ok(s.purge(ctx, math.MaxInt64))
	s.ok(s.Scrub(ctx))
	wantNoSecret(t, s.path+"*")
}

// Rows that grow and shrink make SQLite move their neighbours from page to page.
func TestErasedWordsAreNotLeftWhereRowsOnceLay(t *testing.T) {
	t.Parallel()
	s, ctx, random := newShelf(t), t.Context(), rand.New(rand.NewPCG(1, 2))
	s.exec(`PRAGMA synchronous = OFF`)
	const puzzles = 150
	for i := range puzzles {
		s.exec(fmt.Sprintf(`INSERT INTO puzzles (owner_id, givens, solutions, listed, created_at) VALUES (1, '%d', 2, 0, 0)`, i))
	}
	write := func(id int, word string) {
		notes := strings.Repeat(word+" ", 1+random.IntN(120))
		s.ok(s.changeAll(ctx, []any{notes, id}, `UPDATE puzzles SET notes = ? WHERE id = ?`))
	}
	for range 3 * puzzles {
		write(1+random.IntN(puzzles), secret)
	}
	for _, i := range random.Perm(puzzles) {
		write(i+1, "kept")
	}
	s.ok(s.Close())
	wantNoSecret(t, s.path+"*")
}

func TestAnErasedExperimentsTitleIsNotLeftWhereItsRowOnceLay(t *testing.T) {
	t.Parallel()
	s, ctx, random := newShelf(t), t.Context(), rand.New(rand.NewPCG(1, 2))
	s.exec(`PRAGMA synchronous = OFF`)
	const experiments = 300
	for i := range experiments {
		title := strings.Repeat([]string{secret, "Kept"}[i%2], 1+random.IntN(15))
		s.ok(s.changeAll(ctx, []any{i, title}, `INSERT INTO experiments (id, owner_id, title, status, created_at, plan) VALUES (?, 1, ?, 'done', 0, '{}')`))
	}
	for _, i := range random.Perm(experiments) {
		s.ok(s.changeAll(ctx, []any{i}, `UPDATE experiments SET status = 'stopped', reason = 'interrupted' WHERE id = ?`))
	}
	s.exec(`UPDATE experiments SET deleted_at = 1 WHERE title NOT LIKE 'Kept%'`)
	s.ok(s.Purge(ctx))
	s.ok(s.Scrub(ctx))
	wantNoSecret(t, s.path+"*")
}
