package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
)

// Assignment is a program cell of a hand-out, as it was asked.
type Assignment struct {
	Notebook, Cell string
	Title          string
	Source         string // the cell's Markdown
}

// Submission is one program's results on an assignment's puzzles.
type Submission struct {
	ID, Member int64 // in a class's record
	Source     judge.Source
	Created    time.Time
	Results    [judge.MaxProblems]judge.Result
	Runs       [judge.MaxProblems]string // empty where the run has been deleted
}

// runHandedIn is the condition under which the profile :who may read a run as its teacher.
const runHandedIn = `EXISTS (SELECT 1 FROM submission_results JOIN submissions ON submissions.id = submission
	JOIN members ON members.id = member JOIN classes ON classes.code = members.class
	WHERE submission_results.run_seq = runs.seq AND classes.owner_id = +:who)`

// HandoutsWithPrograms returns the open hand-outs of a student's classes that may have a program cell.
func (s *Store) HandoutsWithPrograms(ctx context.Context, who ProfileID) ([]string, error) {
	ids, err := list(ctx, s.readers, column[string], `SELECT DISTINCT notebook_id FROM members JOIN handouts USING (class) JOIN notebooks ON notebooks.id = notebook_id
		WHERE profile_id = ? AND NOT removed AND NOT withdrawn AND deleted_at IS NULL AND instr(source, 'program') ORDER BY handouts.created_at DESC`, who)
	return ids, s.explain(err)
}

// HandIn puts a program's run on one of an assignment's puzzles into the record of each class that set it.
func (s *Store) HandIn(ctx context.Context, a Assignment, place int, run Run, source judge.Source) error {
	r := judge.ResultOf(run.Report, run.Counts)
	return s.write(ctx, func(tx *sql.Tx) error {
		members, err := list(ctx, tx, column[int64], `SELECT members.id FROM members JOIN handouts USING (class)
			WHERE profile_id = ? AND notebook_id = ? AND NOT removed AND NOT withdrawn`, run.Owner, a.Notebook)
		if err != nil {
			return err
		}
		for _, member := range members {
			submission, err := submissionFor(ctx, tx, a, member, place, source)
			if err != nil {
				return err
			}
			err = change(ctx, tx, nil, `INSERT INTO submission_results (submission, place, run_seq, verdict, fault, text, steps, guesses, choices, backtracks)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, submission, place, run.seq, r.Verdict, r.Fault, r.Text, r.Steps, r.Guesses, r.Choices, r.Backtracks)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// submissionFor goes on with a member's latest submission if that is the same
// program and has not come to this puzzle yet. Otherwise it starts another.
func submissionFor(ctx context.Context, tx *sql.Tx, a Assignment, member int64, place int, source judge.Source) (int64, error) {
	assignment, err := column[int64](tx.QueryRowContext(ctx, `INSERT INTO assignments (class, notebook_id, cell, title, source)
		SELECT class, ?, ?, ?, ? FROM members WHERE id = ? ON CONFLICT DO UPDATE SET cell = cell RETURNING id`, a.Notebook, a.Cell, a.Title, a.Source, member))
	if err != nil {
		return 0, err
	}
	id, err := column[int64](tx.QueryRowContext(ctx, `SELECT id FROM submissions
		WHERE id = (SELECT max(id) FROM submissions WHERE assignment = ? AND member = ?) AND file = ? AND source = ?
		AND NOT EXISTS (SELECT 1 FROM submission_results WHERE submission = id AND place = ?)`, assignment, member, source.File, source.Text, place))
	if !errors.Is(err, sql.ErrNoRows) {
		return id, err
	}
	return column[int64](tx.QueryRowContext(ctx, `INSERT INTO submissions (assignment, member, created_at, file, source) VALUES (?, ?, ?, ?, ?) RETURNING id`,
		assignment, member, now(), source.File, source.Text))
}

// Assignments returns those of a hand-out that someone in the owner's class has answered.
func (s *Store) Assignments(ctx context.Context, owner ProfileID, code, notebook string) ([]Assignment, error) {
	all, err := list(ctx, s.readers, func(row scanner) (a Assignment, err error) {
		err = row.Scan(&a.Notebook, &a.Cell, &a.Title, &a.Source)
		return a, err
	}, `SELECT notebook_id, cell, title, source FROM assignments JOIN classes ON code = class WHERE owner_id = ? AND class = ? AND notebook_id = ? ORDER BY id`,
		owner, code, notebook)
	return all, s.explain(err)
}

// Submissions returns what the owner's class has handed in for an assignment, oldest first, without their source.
func (s *Store) Submissions(ctx context.Context, owner ProfileID, code string, a Assignment) ([]*Submission, error) {
	return s.submissions(ctx, a, `assignments.class = (SELECT code FROM classes WHERE code = ? AND owner_id = ?)`, code, owner)
}

// OwnSubmissions is [Store.Submissions] for what one student has handed in.
func (s *Store) OwnSubmissions(ctx context.Context, who ProfileID, a Assignment) ([]*Submission, error) {
	return s.submissions(ctx, a, `member IN (SELECT id FROM members WHERE profile_id = ?)`, who)
}

func (s *Store) submissions(ctx context.Context, a Assignment, condition string, args ...any) (all []*Submission, err error) {
	err = each(ctx, s.readers, func(row scanner) error {
		var id, member, created int64
		var run string
		var place int
		var r judge.Result
		if err := row.Scan(&id, &member, &created, &place, &run, &r.Verdict, &r.Fault, &r.Text, &r.Steps, &r.Guesses, &r.Choices, &r.Backtracks); err != nil {
			return err
		}
		if len(all) == 0 || all[len(all)-1].ID != id {
			all = append(all, &Submission{ID: id, Member: member, Created: time.UnixMilli(created)})
		}
		last := all[len(all)-1]
		last.Results[place], last.Runs[place] = r, run
		return nil
	}, `SELECT submissions.id, member, submissions.created_at, place, ifnull(runs.id, ''), verdict, fault, text, r.steps, r.guesses, r.choices, r.backtracks
		FROM assignments JOIN submissions ON assignment = assignments.id JOIN submission_results AS r ON submission = submissions.id
		LEFT JOIN runs ON runs.seq = run_seq AND runs.deleted_at IS NULL
		WHERE notebook_id = ? AND cell = ? AND `+condition+` ORDER BY submissions.id`, append([]any{a.Notebook, a.Cell}, args...)...)
	return all, s.explain(err)
}

// SubmittedSource returns the program of a submission that has been listed.
func (s *Store) SubmittedSource(ctx context.Context, submission int64) (source judge.Source, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT file, source FROM submissions WHERE id = ?`, submission).Scan(&source.File, &source.Text)
	return source, s.explain(err)
}

// LatestProgram returns the program that a profile last ran on any of some problems,
// with that program's latest run on each. It is nil if there is none.
func (s *Store) LatestProgram(ctx context.Context, who ProfileID, problems []solver.Problem) (latest *Submission, err error) {
	const onProblem = `JOIN programs AS p ON p.run_seq = runs.seq
		WHERE runs.owner_id = ? AND runs.deleted_at IS NULL AND runs.queens = ? AND (runs.queens > 0 OR runs.start_grid = ?) `
	find := func(p solver.Problem, more string, args ...any) (Run, error) {
		queens := 0
		if p.IsQueens() {
			queens = p.Size()
		}
		args = append([]any{who, queens, p.Puzzle().String()}, args...)
		run, err := scanRun(s.readers.QueryRowContext(ctx, selectRuns+onProblem+more+` ORDER BY runs.seq DESC LIMIT 1`, args...))
		if errors.Is(err, errNoRun) {
			return Run{}, nil
		}
		return run, s.explain(err)
	}
	var newest Run
	for _, p := range problems {
		run, err := find(p, "")
		if err != nil {
			return nil, err
		}
		if run.seq > newest.seq {
			newest = run
		}
	}
	if newest.ID == "" {
		return nil, nil
	}
	latest = &Submission{Created: newest.Created}
	if latest.Source, err = s.Source(ctx, newest); err != nil {
		return nil, err
	}
	for i, p := range problems {
		run, err := find(p, `AND p.file = ? AND p.source = ?`, latest.Source.File, latest.Source.Text)
		if err != nil {
			return nil, err
		}
		if run.ID != "" {
			latest.Results[i], latest.Runs[i] = judge.ResultOf(run.Report, run.Counts), run.ID
		}
	}
	return latest, nil
}
