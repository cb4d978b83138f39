package store

import (
	"context"
	"database/sql"

	"github.com/pencilmark/pencilmark/store/archive"
)

func (m *importer) saveLesson(ctx context.Context, tx *sql.Tx, read *archive.LessonRead) error {
	added, err := list(ctx, tx, column[string], `INSERT OR IGNORE INTO lessons_read (owner_id, lesson, read_at) VALUES (?, ?, ?) RETURNING lesson`,
		m.Owner, read.Lesson, read.At.UnixMilli())
	m.report.Lessons.Added += len(added)
	m.report.Lessons.Present += 1 - len(added)
	return err
}

func (m *importer) saveAttempt(ctx context.Context, tx *sql.Tx, a *archive.Attempt) error {
	if here, err := m.hasAttempt(ctx, tx, m.Owner, a); here || err != nil {
		m.report.Attempts.Present++
		return err
	}
	id, err := freeID(ctx, tx, "attempts", a.ID)
	if err != nil {
		return err
	}
	m.report.Attempts.Added++
	return change(ctx, tx, nil, `INSERT INTO attempts (id, owner_id, ref, cell, technique, correct, hints, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		id, m.Owner, m.refHere(a.Ref), a.Cell, a.Technique, a.Correct, a.Hints, a.Created.UnixMilli())
}
