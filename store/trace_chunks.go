package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/chunk"
)

func insertChunks(ctx context.Context, tx *sql.Tx, seq int64, chunks []chunk.Chunk) error {
	if len(chunks) == 0 {
		return nil
	}
	ctx = context.WithoutCancel(ctx) // as in insertSteps
	bytes := 0
	for _, c := range chunks {
		_, err := tx.ExecContext(ctx, `INSERT INTO chunks (run_seq, start, min_depth, max_depth, solutions, touched_lo, touched_hi) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			seq, c.Start, c.MinDepth, c.MaxDepth, c.Counts.Solutions, c.Touched[0], c.Touched[1])
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO chunk_data (run_seq, start, data) VALUES (?, ?, ?)`, seq, c.Start, c.Data); err != nil {
			return err
		}
		bytes += len(c.Data) + 64
	}
	depths, err := chunks[len(chunks)-1].Profile.MarshalBinary()
	if err != nil {
		return err
	}
	return change(ctx, tx, nil, `UPDATE runs SET depths = ?, bytes = bytes + ? WHERE seq = ?`, depths, bytes, seq)
}

// cursorAt returns a cursor after step n, in the chunk that holds step n+1 if
// there is one.
func (s *Store) cursorAt(ctx context.Context, run Run, n int64) (*chunk.Cursor, error) {
	var data []byte
	err := s.readers.QueryRowContext(ctx, `SELECT data FROM chunk_data WHERE run_seq = ? AND start <= ? ORDER BY start DESC LIMIT 1`, run.seq, n).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, damaged(n + 1)
	}
	if err != nil {
		return nil, err
	}
	cursor, err := chunk.Open(data)
	if err != nil || cursor.Seek(n) != nil {
		return nil, damaged(n + 1)
	}
	return cursor, nil
}

// searchSteps reads from one chunk only, so it may return fewer steps than asked for.
func (s *Store) searchSteps(ctx context.Context, run Run, from, to int64) ([]solver.Step, error) {
	cursor, err := s.cursorAt(ctx, run, from-1)
	if err != nil {
		return nil, err
	}
	var steps []solver.Step
	for range to - from + 1 {
		step, ok := cursor.Next()
		if !ok {
			break
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (r *FrameReader) searchFrame(ctx context.Context, n int64) (Frame, error) {
	run := r.run
	if n == 0 {
		start, err := run.Search().Start()
		if err != nil {
			return Frame{}, err
		}
		return Frame{Before: positionOf(run, start), After: positionOf(run, start), Search: start}, nil
	}
	if r.cursor == nil || r.cursor.AtEnd() || r.cursor.State().Counts().Steps != n-1 {
		var err error
		if r.cursor, err = r.store.cursorAt(ctx, run, n-1); err != nil {
			return Frame{}, err
		}
	}
	cursor := r.cursor
	earlier := cursor.State().Clone()
	step, ok := cursor.Next()
	if !ok {
		return Frame{}, damaged(n)
	}
	state := cursor.State()
	return Frame{Step: step, Before: positionOf(run, earlier), After: positionOf(run, state), Search: state, Earlier: earlier}, nil
}

func positionOf(run Run, state *solver.SearchState) solver.Position {
	p := solver.Position{Givens: run.Start.Givens, Grid: state.Grid()}
	if run.Method.Info().Candidates {
		p.Candidates = state.Candidates()
	}
	return p
}
