package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/pencilmark/pencilmark/store/archive"
)

// experiments leaves out the cells' that no notebook shows any longer.
func (e *exporter) experiments() error {
	return e.each(selectExperiments+`WHERE owner_id = ? AND deleted_at IS NULL ORDER BY seq`, []any{e.owner}, func(row scanner) error {
		saved, err := scanExperiment(row)
		if err != nil {
			return err
		}
		record := archive.Experiment{ID: saved.ID, Created: saved.Created.UTC(), Title: saved.Title, Cause: string(saved.Reason), Plan: saved.Plan}
		if saved.Status == Running {
			record.Cause = string(ReasonExported)
		}
		var notebooks string
		err = e.tx.QueryRowContext(e.ctx, `SELECT ifnull(cell_key, ''), ifnull((SELECT group_concat(notebooks.id, ' ') `+notebooksShowing+`), '')
			FROM experiments WHERE seq = ?`, saved.seq).Scan(&record.Cell, &notebooks)
		if err != nil || saved.InCell && notebooks == "" {
			return err
		}
		record.Notebooks = strings.Fields(notebooks)
		if record.Trials, err = trialsOf(e.ctx, e.tx, saved); err != nil {
			return err
		}
		return e.write(&e.report.Experiments, "the experiment "+saved.ID, archive.Record{Experiment: &record})
	})
}

// matchExperiment finds the owner's copy of an archive's experiment, even a deleted one or one under another id.
func matchExperiment(ctx context.Context, q querier, owner ProfileID, e *archive.Experiment) (here Experiment, found bool, err error) {
	here, err = scanExperiment(q.QueryRowContext(ctx, selectExperiments+`WHERE owner_id = ?1 AND
		iif(?2 = '', cell_key IS NULL AND created_at = ?3 AND title = ?4 AND plan = ?5, cell_key = ?2) ORDER BY id = ?6 DESC`,
		owner, e.Cell, e.Created.UnixMilli(), e.Title, asJSON(e.Plan), e.ID))
	if errors.Is(err, errNoExperiment) {
		return here, false, nil
	}
	return here, err == nil, err
}

func (m *importer) saveExperiment(ctx context.Context, tx *sql.Tx, e *archive.Experiment) error {
	here, found, err := matchExperiment(ctx, tx, m.Owner, e)
	if err != nil {
		return err
	}
	if found {
		err = m.updateExperiment(ctx, tx, here, e)
	} else {
		err = m.addExperiment(ctx, tx, e)
	}
	if err != nil || e.Cell == "" {
		return err
	}
	for _, id := range e.Notebooks {
		err := change(ctx, tx, nil, `INSERT OR IGNORE INTO notebook_cells (notebook_seq, cell_key)
			SELECT seq, ? FROM notebooks WHERE owner_id = ? AND '/notebooks/' || id = ?`, e.Cell, m.Owner, m.refHere("/notebooks/"+id))
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *importer) addExperiment(ctx context.Context, tx *sql.Tx, e *archive.Experiment) error {
	id, err := freeID(ctx, tx, "experiments", e.ID)
	if err != nil {
		return err
	}
	seq, err := column[int64](tx.QueryRowContext(ctx, `INSERT INTO experiments (id, owner_id, title, cell_key, status, created_at, plan)
		VALUES (?, ?, ?, nullif(?, ''), 'stopped', ?, ?) RETURNING seq`, id, m.Owner, e.Title, e.Cell, e.Created.UnixMilli(), asJSON(e.Plan)))
	if err != nil {
		return err
	}
	m.report.Experiments.Added++
	return fillExperiment(ctx, tx, seq, 0, e)
}

// updateExperiment brings one back if it was deleted, and adds the trials that it lacks.
func (m *importer) updateExperiment(ctx context.Context, tx *sql.Tx, here Experiment, e *archive.Experiment) error {
	restored, err := list(ctx, tx, column[int64], `UPDATE experiments SET deleted_at = NULL WHERE seq = ? AND deleted_at IS NOT NULL RETURNING seq`, here.seq)
	has := here.Done * len(here.Methods)
	switch {
	case err != nil:
		return err
	case has < len(e.Trials) && here.Status != Running && planKey(here.Plan) == planKey(e.Plan):
		m.report.Experiments.Updated++
		return fillExperiment(ctx, tx, here.seq, has, e)
	case len(restored) > 0:
		m.report.Experiments.Added++
	default:
		m.report.Experiments.Present++
	}
	return nil
}

func fillExperiment(ctx context.Context, tx *sql.Tx, seq int64, has int, e *archive.Experiment) error {
	done := len(e.Trials) / len(e.Plan.Methods)
	status, reason := Done, Reason("")
	if done < e.Plan.Len() {
		status = Stopped
		reason, _ = archivedReason(e.Cause, "")
	}
	if err := change(ctx, tx, nil, `UPDATE experiments SET done = ?, status = ?, reason = ? WHERE seq = ?`, done, status, reason, seq); err != nil {
		return err
	}
	return insertTrials(ctx, tx, seq, has, e.Trials[has:])
}
