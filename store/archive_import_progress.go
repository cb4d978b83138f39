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

func (m *importer) saveOpenHints(ctx context.Context, tx *sql.Tx, h *archive.OpenHints) error {
	if here, err := m.hasHints(ctx, tx, m.Owner, h); here || err != nil {
		m.report.Hints.Present++
		return err
	}
	m.report.Hints.Added++
	return change(ctx, tx, nil, `INSERT INTO open_hints (owner_id, ref, cell, technique, hints, opened_at) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET hints = excluded.hints`, m.Owner, m.refHere(h.Ref), h.Cell, h.Technique, h.Hints, h.Opened.UnixMilli())
}
