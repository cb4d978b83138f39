package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// upgradeTraces finishes what a migration cannot do in SQL: it counts the
// choices of each search that 0.1.0 stored, and puts them in its chunks. Each
// run is one transaction, so after a crash the next start does the rest.
func (s *Store) upgradeTraces(ctx context.Context) error {
	seqs, err := list(ctx, s.readers, column[int64], `SELECT seq FROM runs WHERE forced IS NULL`)
	for i := 0; err == nil && i < len(seqs); i++ {
		err = s.write(ctx, func(tx *sql.Tx) error { return upgradeTrace(ctx, tx, seqs[i]) })
	}
	return err
}

func upgradeTrace(ctx context.Context, tx *sql.Tx, seq int64) error {
	run, err := scanRun(tx.QueryRowContext(ctx, selectRuns+`WHERE runs.seq = ? AND runs.forced IS NULL`, seq))
	if errors.Is(err, errNoRun) { // another process has done it
		return nil
	}
	if err != nil { // the row is damaged, which whoever opens the run is told
		return change(ctx, tx, nil, `UPDATE runs SET forced = 0 WHERE seq = ?`, seq)
	}
	starts, err := list(ctx, tx, column[int64], `SELECT start FROM chunk_data WHERE run_seq = ? ORDER BY start`, seq)
	if err != nil {
		return err
	}
	var counts solver.Counts
	grown := 0
	for _, start := range starts {
		var data []byte
		if err := tx.QueryRowContext(ctx, `SELECT data FROM chunk_data WHERE run_seq = ? AND start = ?`, seq, start).Scan(&data); err != nil {
			return err
		}
		counts = countsAt(ctx, run, start, counts)
		c, fault := chunk.Upgrade(data, counts.Choices)
		if fault != nil {
			continue // it stays as it is, and the other chunks still replay
		}
		if err := change(ctx, tx, nil, `UPDATE chunk_data SET data = ? WHERE run_seq = ? AND start = ?`, c.Data, seq, start); err != nil {
			return err
		}
		counts, grown = c.Counts, grown+len(c.Data)-len(data)
	}
	counts = countsAt(ctx, run, run.Steps, counts)
	return change(ctx, tx, nil, `UPDATE runs SET forced = ?, bytes = bytes + ? WHERE seq = ?`, counts.Guesses-counts.Choices, grown, seq)
}

// countsAt returns a run's counts after a step. They are the known ones unless
// a chunk was damaged, and then only searching again can tell.
func countsAt(ctx context.Context, run Run, step int64, known solver.Counts) solver.Counts {
	if known.Steps == step {
		return known
	}
	state, err := run.Search().Count(ctx, step)
	if err != nil {
		return known
	}
	return state.Counts()
}
