package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/pencilmark/pencilmark/solver/exercise"
)

// Attempt is one answer to an exercise or a drill.
type Attempt struct {
	Owner     ProfileID
	Ref       string // the page that asked: "/lessons/NAME", "/notebooks/ID", "/drills", "/practice", "/placement" or [GamesRef]
	Cell      string // the key of what was asked
	Technique string // empty for a prediction
	Correct   bool
	Hints     int           // the highest grade read first
	Move      exercise.Move // kept in the results of a class that set the exercise
}

// Standing sums up one profile's attempts at one exercise.
type Standing struct {
	Owner     ProfileID
	Ref       string
	Cell      string
	Technique string
	Wrong     int  // how many answers were wrong
	Solved    bool // some answer was right
	Hints     int  // the highest grade read before it first was
}

// MarkRead notes that a profile has read a lesson.
func (s *Store) MarkRead(ctx context.Context, who ProfileID, lesson string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, nil, `INSERT OR IGNORE INTO lessons_read (owner_id, lesson, read_at) VALUES (?, ?, ?)`, who, lesson, now())
	})
}

// LessonsRead returns the names of the lessons that a profile has read, the latest last.
func (s *Store) LessonsRead(ctx context.Context, who ProfileID) ([]string, error) {
	names, err := list(ctx, s.readers, column[string], `SELECT lesson FROM lessons_read WHERE owner_id = ? ORDER BY read_at`, who)
	return names, s.explain(err)
}

// SaveAttempt adds an answer to its owner's record, and to their classes'. A right one closes the exercise's hints.
func (s *Store) SaveAttempt(ctx context.Context, a Attempt) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := addTry(ctx, tx, a, true); err != nil {
			return err
		}
		if a.Correct {
			if err := change(ctx, tx, nil, `DELETE FROM open_hints WHERE owner_id = ? AND ref = ? AND cell = ?`, a.Owner, a.Ref, a.Cell); err != nil {
				return err
			}
		}
		return s.insertAttempt(ctx, tx, a)
	})
}

func (s *Store) insertAttempt(ctx context.Context, tx *sql.Tx, a Attempt) error {
	return change(ctx, tx, nil, `INSERT INTO attempts (id, owner_id, ref, cell, technique, correct, hints, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, newID(), a.Owner, a.Ref, a.Cell, a.Technique, a.Correct, a.Hints, s.Now().UnixMilli())
}

// OpenHints notes that an attempt's hints have been read, before any answer is given.
func (s *Store) OpenHints(ctx context.Context, a Attempt) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := addTry(ctx, tx, a, false); err != nil {
			return err
		}
		return change(ctx, tx, nil, `INSERT INTO open_hints (owner_id, ref, cell, technique, hints, opened_at) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET hints = max(hints, excluded.hints)`, a.Owner, a.Ref, a.Cell, a.Technique, a.Hints, s.Now().UnixMilli())
	})
}

// HintsOpen returns the highest grade of hint that a profile has read at an
// exercise since it last answered it rightly.
func (s *Store) HintsOpen(ctx context.Context, who ProfileID, ref, cell string) (int, error) {
	hints, err := column[int](s.readers.QueryRowContext(ctx, `SELECT coalesce(max(hints), 0) FROM open_hints
		WHERE owner_id = ? AND ref = ? AND cell = ?`, who, ref, cell))
	return hints, s.explain(err)
}

// FirstTry is how a profile fared when it met an exercise. Later tries say
// little of its skill, since the answer may be remembered.
type FirstTry struct {
	Ref, Cell, Technique string
	Clean                bool // right, with no hint
	At                   time.Time
}

// FirstTries returns a profile's first try at each exercise, the latest last.
// Reading a hint and leaving is a try too.
func (s *Store) FirstTries(ctx context.Context, who ProfileID) ([]FirstTry, error) {
	scan := func(row scanner) (t FirstTry, err error) {
		var at int64
		err = row.Scan(&t.Ref, &t.Cell, &t.Technique, &t.Clean, &at)
		t.At = time.UnixMilli(at)
		return t, err
	}
	tries, err := list(ctx, s.readers, scan, `SELECT ref, cell, technique, clean, at FROM (
		SELECT *, row_number() OVER (PARTITION BY ref, cell ORDER BY at, seq) AS nth FROM (
			SELECT ref, cell, technique, correct AND hints = 0 AS clean, created_at AS at, rowid AS seq FROM attempts WHERE owner_id = ?1
			UNION ALL SELECT ref, cell, technique, FALSE, opened_at, 1 << 62 FROM open_hints WHERE owner_id = ?1))
		WHERE nth = 1 ORDER BY at, seq`, who)
	return tries, s.explain(err)
}

// hintsWhenSolved is the hints of the first right answer among a group of attempts
// at one exercise. A later one is given knowing the answer.
const hintsWhenSolved = `ifnull((SELECT hints FROM attempts AS first WHERE correct
	AND (owner_id, ref, cell) = (attempts.owner_id, attempts.ref, attempts.cell) ORDER BY created_at, rowid LIMIT 1), 0)`

// Solved reports whether a profile has answered an exercise rightly, and the
// hints with which it first did.
func (s *Store) Solved(ctx context.Context, who ProfileID, ref, cell string) (solved bool, hints int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) > 0, `+hintsWhenSolved+` FROM attempts
		WHERE owner_id = ? AND ref = ? AND cell = ? AND correct`, who, ref, cell).Scan(&solved, &hints)
	return solved, hints, s.explain(err)
}

// Standings returns how a profile stands with each exercise that it has answered, the latest last.
func (s *Store) Standings(ctx context.Context, who ProfileID) ([]Standing, error) {
	all, err := list(ctx, s.readers, scanStanding, `SELECT owner_id, ref, cell, technique, sum(NOT correct), max(correct), `+hintsWhenSolved+`
		FROM attempts WHERE owner_id = ? GROUP BY ref, cell, technique ORDER BY max(created_at), max(rowid)`, who)
	return all, s.explain(err)
}

func scanStanding(row scanner) (Standing, error) {
	var s Standing
	err := row.Scan(&s.Owner, &s.Ref, &s.Cell, &s.Technique, &s.Wrong, &s.Solved, &s.Hints)
	return s, err
}
