package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
)

// ProgramResult is how a program's run stands once it has been judged.
func ProgramResult(p solver.Problem, report judge.Report, counts solver.Counts, grid solver.Grid) Result {
	r := Result{Counts: counts, Status: Done, Outcome: Stuck, Report: &report}
	limit := map[judge.EndingKind]Reason{
		judge.TimeLimit: ReasonTimeLimit, judge.StepLimit: ReasonStepLimit, judge.Cut: ReasonCutOff, judge.Stopped: ReasonCancelled,
	}[report.Ending.Kind]
	switch {
	case report.Verdict == judge.NoSolution, report.Verdict == judge.Right && p.IsQueens() && counts.Solutions == 0:
		r.Outcome = Impossible
	case report.Verdict == judge.Right && p.IsQueens():
		r.Outcome = Solved
	case report.Verdict == judge.Right:
		r.Outcome, r.Solution = Solved, grid.String()
	case limit != "":
		r.Status, r.Outcome, r.Reason = Stopped, "", limit
	}
	return r
}

// Source returns the text of the program that made a run. Any other run has none.
func (s *Store) Source(ctx context.Context, run Run) (judge.Source, error) {
	source, err := sourceOf(ctx, s.readers, run.seq)
	return source, s.explain(err)
}

func sourceOf(ctx context.Context, q querier, seq int64) (source judge.Source, err error) {
	err = q.QueryRowContext(ctx, `SELECT file, source FROM programs WHERE run_seq = ?`, seq).Scan(&source.File, &source.Text)
	if errors.Is(err, sql.ErrNoRows) {
		return source, nil
	}
	return source, err
}

func insertProgram(ctx context.Context, tx *sql.Tx, seq int64, source judge.Source) error {
	if err := change(ctx, tx, nil, `INSERT INTO programs (run_seq, file, source) VALUES (?, ?, ?)`, seq, source.File, source.Text); err != nil {
		return err
	}
	return addBytes(ctx, tx, seq, len(source.File)+len(source.Text))
}

// saveReport does nothing without a report.
func saveReport(ctx context.Context, tx *sql.Tx, seq int64, report *judge.Report) error {
	if report == nil {
		return nil
	}
	text, err := json.Marshal(report)
	if err != nil {
		return err
	}
	if err := change(ctx, tx, nil, `UPDATE programs SET report = ? WHERE run_seq = ?`, string(text), seq); err != nil {
		return err
	}
	return addBytes(ctx, tx, seq, len(text))
}
