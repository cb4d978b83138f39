package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/pencilmark/pencilmark/solver/exercise"
)

// Task is an exercise that a hand-out has, or had when someone tried it.
type Task struct {
	Cell      string // the key of what is asked
	Title     string
	Source    string // the cell's Markdown
	EditedOut bool
	Tries     []Try // oldest first
}

// Try is a move or a hint of a member's at a task.
type Try struct {
	exercise.Try
	Member int64
	At     time.Time
}

// countedTasks pairs the student :who, as a member, with each task that their work on the exercise
// :cell of the page :ref counts for. It counts in an open hand-out, and in their own copies.
const countedTasks = `FROM members JOIN handouts USING (class) JOIN tasks USING (class, notebook_id) JOIN notebooks ON notebooks.id = notebook_id
	WHERE profile_id = :who AND NOT removed AND NOT withdrawn AND deleted_at IS NULL AND cell = :cell
	AND (:ref = '/notebooks/' || notebook_id
		OR EXISTS (SELECT 1 FROM notebooks AS own WHERE own.id = substr(:ref, 12) AND :ref = '/notebooks/' || own.id AND own.owner_id = :who))`

// IsTask reports whether a profile's work on an exercise goes into a class's results.
func (s *Store) IsTask(ctx context.Context, who ProfileID, ref, cell string) (bool, error) {
	counts, err := exists(ctx, s.readers, `SELECT 1 `+countedTasks, sql.Named("who", who), sql.Named("ref", ref), sql.Named("cell", cell))
	return counts, s.explain(err)
}

// BarsHints reports whether a class has set a profile an exercise to do without hints.
func (s *Store) BarsHints(ctx context.Context, who ProfileID, ref, cell string) (bool, error) {
	bars, err := exists(ctx, s.readers, `SELECT 1 `+countedTasks+` AND no_hints`, sql.Named("who", who), sql.Named("ref", ref), sql.Named("cell", cell))
	return bars, s.explain(err)
}

// addTry puts an answer, or a hint not read before, into the results of each class that it counts for.
func addTry(ctx context.Context, tx *sql.Tx, a Attempt, answered bool) error {
	if !answered {
		a.Move, a.Correct = exercise.Move{}, false
	}
	return change(ctx, tx, nil, `INSERT INTO tries (task, member, answered, hints, action, row, col, digit, options, correct, created_at)
		SELECT tasks.id, members.id, :answered, :hints, :action, :row, :col, :digit, :options, :correct, :now `+countedTasks+`
		AND (:answered OR NOT EXISTS (SELECT 1 FROM tries WHERE task = tasks.id AND member = members.id AND hints >= :hints))`,
		sql.Named("who", a.Owner), sql.Named("ref", a.Ref), sql.Named("cell", a.Cell), sql.Named("now", now()),
		sql.Named("answered", answered), sql.Named("hints", a.Hints), sql.Named("correct", a.Correct),
		sql.Named("action", a.Move.Action), sql.Named("row", a.Move.Row), sql.Named("col", a.Move.Col), sql.Named("digit", a.Move.Digit),
		sql.Named("options", a.Move.Options))
}

// UnlistedHandouts returns the hand-outs, in any class of a profile's, that have changed since [Store.ListTasks].
func (s *Store) UnlistedHandouts(ctx context.Context, who ProfileID) ([]Notebook, error) {
	all, err := list(ctx, s.readers, scanNotebook, `SELECT `+notebookColumns+`, notebooks.source FROM notebooks WHERE seq IN (
		SELECT seq FROM handouts JOIN classes ON code = class JOIN notebooks ON notebooks.id = notebook_id AND notebooks.owner_id = classes.owner_id
		WHERE listed <> revision AND (classes.owner_id = ?1 OR class IN (SELECT class FROM members WHERE profile_id = ?1)))`, who)
	return all, s.explain(err)
}

// ListTasks notes the exercises of a notebook's revision for each class that it
// was handed to. A task that someone has tried stays as it was asked.
func (s *Store) ListTasks(ctx context.Context, n Notebook, tasks []Task) error {
	const behind = `FROM handouts WHERE notebook_id = ?1 AND listed < ?2`
	return s.write(ctx, func(tx *sql.Tx) error {
		err := change(ctx, tx, nil, `UPDATE tasks SET place = NULL WHERE (class, notebook_id) IN (SELECT class, notebook_id `+behind+`)`, n.ID, n.Revision)
		if err != nil {
			return err
		}
		for place, t := range tasks {
			const untried = `source = '' OR NOT EXISTS (SELECT 1 FROM tries WHERE task = tasks.id)`
			err := change(ctx, tx, nil, `INSERT INTO tasks (class, notebook_id, cell, place, title, source) SELECT class, notebook_id, ?3, ?4, ?5, ?6 `+behind+`
				ON CONFLICT DO UPDATE SET place = ?4, title = iif(`+untried+`, ?5, title), source = iif(`+untried+`, ?6, source)`,
				n.ID, n.Revision, t.Cell, place, t.Title, t.Source)
			if err != nil {
				return err
			}
		}
		return change(ctx, tx, nil, `UPDATE handouts SET listed = ?2 WHERE notebook_id = ?1 AND listed < ?2`, n.ID, n.Revision)
	})
}

// Tasks returns the exercises of a hand-out to the owner's class: those that
// it has, in their order, and then those that were tried and edited out.
func (s *Store) Tasks(ctx context.Context, owner ProfileID, code, notebook string) ([]Task, error) {
	var tasks []Task
	err := each(ctx, s.readers, func(row scanner) error {
		var task Task
		var try Try
		var at int64
		move := &try.Move
		err := row.Scan(&task.Cell, &task.Title, &task.Source, &task.EditedOut,
			&try.Member, &try.Answered, &try.Hints, &try.Right, &move.Action, &move.Row, &move.Col, &move.Digit, &move.Options, &at)
		try.At = time.UnixMilli(at)
		if len(tasks) == 0 || tasks[len(tasks)-1].Cell != task.Cell {
			tasks = append(tasks, task)
		}
		if last := &tasks[len(tasks)-1]; try.Member != 0 {
			last.Tries = append(last.Tries, try)
		}
		return err
	}, `SELECT cell, title, source, place IS NULL, ifnull(member, 0), ifnull(answered, 0), ifnull(hints, 0), ifnull(correct, 0),
			ifnull(action, ''), ifnull(row, 0), ifnull(col, 0), ifnull(digit, 0), ifnull(options, ''), ifnull(tries.created_at, 0)
		FROM tasks JOIN classes ON code = class LEFT JOIN tries ON task = tasks.id
		WHERE owner_id = ? AND class = ? AND notebook_id = ? AND (place IS NOT NULL OR member IS NOT NULL)
		ORDER BY place NULLS LAST, tasks.id, tries.id`, owner, code, notebook)
	return tasks, s.explain(err)
}
