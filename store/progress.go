package store

import (
	"context"
	"database/sql"
	"time"
)

func init() {
	usageQueries = append(usageQueries, `SELECT count(*) * 250 FROM attempts WHERE owner_id = :who`)
}

// Attempt is one answer to an exercise or a drill.
type Attempt struct {
	Owner     ProfileID
	Ref       string // the page that asked: "/lessons/NAME", "/notebooks/ID" or "/drills"
	Cell      string // the key of what was asked
	Technique string // empty for a prediction
	Correct   bool
	Hints     int // the highest grade read first
}

// Standing sums up one profile's attempts at one exercise.
type Standing struct {
	Owner     ProfileID
	Ref       string
	Cell      string
	Technique string
	Wrong     int  // how many answers were wrong
	Solved    bool // some answer was right
	Hints     int  // the fewest with which it was right
	Latest    time.Time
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

// SaveAttempt adds an answer to its owner's record.
func (s *Store) SaveAttempt(ctx context.Context, a Attempt) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, nil, `INSERT INTO attempts (id, owner_id, ref, cell, technique, correct, hints, created_at)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, newID(), a.Owner, a.Ref, a.Cell, a.Technique, a.Correct, a.Hints, now())
	})
}

// Solved reports whether a profile has answered an exercise rightly, and the
// fewest hints with which it has.
func (s *Store) Solved(ctx context.Context, who ProfileID, ref, cell string) (solved bool, hints int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) > 0, coalesce(min(hints), 0) FROM attempts
		WHERE owner_id = ? AND ref = ? AND cell = ? AND correct`, who, ref, cell).Scan(&solved, &hints)
	return solved, hints, s.explain(err)
}

// Standings returns how a profile stands with each exercise that it has tried,
// the latest last. A ref that is not empty keeps to that page.
func (s *Store) Standings(ctx context.Context, who ProfileID, ref string) ([]Standing, error) {
	if ref == "" {
		return s.standings(ctx, `owner_id = ?`, who)
	}
	return s.standings(ctx, `owner_id = ? AND ref = ?`, who, ref)
}

// EveryonesStandings returns how every profile stands with the exercises of one
// page. It is for that page's author: the caller checks who is asking.
func (s *Store) EveryonesStandings(ctx context.Context, ref string) ([]Standing, error) {
	return s.standings(ctx, `ref = ?`, ref)
}

func (s *Store) standings(ctx context.Context, where string, args ...any) ([]Standing, error) {
	all, err := list(ctx, s.readers, scanStanding, `SELECT owner_id, ref, cell, technique, sum(NOT correct), max(correct),
		coalesce(min(hints) FILTER (WHERE correct), 0), max(created_at)
		FROM attempts WHERE `+where+` GROUP BY owner_id, ref, cell, technique ORDER BY max(created_at), max(rowid)`, args...)
	return all, s.explain(err)
}

func scanStanding(row scanner) (Standing, error) {
	var s Standing
	var latest int64
	err := row.Scan(&s.Owner, &s.Ref, &s.Cell, &s.Technique, &s.Wrong, &s.Solved, &s.Hints, &latest)
	s.Latest = time.UnixMilli(latest)
	return s, err
}
