package store

import (
	"context"
	"database/sql"
	"strings"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver"
)

// MaxNotes is the most characters that a puzzle's notes may have.
const MaxNotes = 20_000

// PuzzleWords is what a person writes about a puzzle, as a form holds it.
type PuzzleWords struct {
	Title string `json:"title"`
	Tags  string `json:"tags"` // with commas between them
	Notes string `json:"notes"`
}

// Words returns what has been written about the puzzle.
func (p LibraryPuzzle) Words() PuzzleWords {
	return PuzzleWords{p.Title, strings.Join(p.Tags, ", "), p.Notes}
}

// EditPuzzle saves the fields that differ between was and edited, so that a stale
// form undoes nothing. If the notes have also changed since was, both versions are
// kept, the edited one last, and merged is true. A puzzle that is missing is added.
func (s *Store) EditPuzzle(ctx context.Context, owner ProfileID, givens solver.Grid, was, edited PuzzleWords) (saved PuzzleWords, merged bool, err error) {
	was.Notes, edited.Notes = cleanNotes(was.Notes), cleanNotes(edited.Notes)
	title, err := CleanTitle(edited.Title)
	if err != nil {
		return saved, false, err
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		p, err := findPuzzle(ctx, tx, owner, givens)
		if CodeOf(err) == NotFound {
			p, err = addPuzzle(ctx, tx, owner, givens)
			if p.Words() == (PuzzleWords{}) {
				was = PuzzleWords{} // it was erased while the form was open
			}
		}
		if err != nil {
			return err
		}
		if edited.Title != was.Title {
			p.Title = title
		}
		if edited.Tags != was.Tags { // only then, since an archive may have brought more than can be typed
			if p.Tags, err = CleanTags(edited.Tags); err != nil {
				return err
			}
		}
		if edited.Notes != was.Notes {
			if p.Notes, merged, err = mergeNotes(p.Notes, was.Notes, edited.Notes); err != nil {
				return err
			}
		}
		saved = p.Words()
		return change(ctx, tx, errNoPuzzle, `UPDATE puzzles SET title = ?, tags = ?, notes = ? WHERE id = ?`, p.Title, asJSON(p.Tags), p.Notes, p.ID)
	})
	return saved, merged, err
}

func addPuzzle(ctx context.Context, tx *sql.Tx, owner ProfileID, givens solver.Grid) (LibraryPuzzle, error) {
	if _, err := savePuzzle(ctx, tx, owner, givens, true); err != nil {
		return LibraryPuzzle{}, err
	}
	return findPuzzle(ctx, tx, owner, givens)
}

func cleanNotes(notes string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(strings.ToValidUTF8(notes, "\uFFFD"))
}

func mergeNotes(stored, was, edited string) (notes string, merged bool, err error) {
	if stored == was || strings.Contains(edited, stored) {
		if n := utf8.RuneCountInString(edited); n > MaxNotes {
			return "", false, Errorf(Invalid, "The notes have %d characters, and the limit is %d.", n, MaxNotes)
		}
		return edited, false, nil
	}
	notes = stored + "\n\n" + edited
	if utf8.RuneCountInString(notes) > MaxNotes {
		return "", false, Errorf(Conflict, "These notes were also changed somewhere else, and the two versions together are over the limit of %d characters: shorten one of them.", MaxNotes)
	}
	return notes, true, nil
}

// StarPuzzle gives a puzzle a star or takes it away. A puzzle that is missing is added.
func (s *Store) StarPuzzle(ctx context.Context, owner ProfileID, givens solver.Grid, starred bool) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		id, err := savePuzzle(ctx, tx, owner, givens, true)
		if err != nil {
			return err
		}
		return change(ctx, tx, errNoPuzzle, `UPDATE puzzles SET starred = ? WHERE id = ?`, starred, id)
	})
}
