package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/pencilmark/pencilmark/solver"
)

// SavedStep is a reasoned step with the position that it leads to.
type SavedStep struct {
	Step    solver.Step
	After   solver.Position
	Guesses []solver.Mark // still standing
}

// changesOf returns a step's three lists by their names in the changes table.
func changesOf(step *solver.Step) map[string]*[]solver.Mark {
	return map[string]*[]solver.Mark{"place": &step.Place, "remove": &step.Remove, "eliminate": &step.Eliminate}
}

func insertSteps(ctx context.Context, tx *sql.Tx, seq int64, steps []SavedStep) error {
	if len(steps) == 0 {
		return nil
	}
	// The driver starts a goroutine for each statement that could be cancelled;
	// the transaction's own context is enough.
	ctx = context.WithoutCancel(ctx)
	bytes := 0
	for _, saved := range steps {
		step := saved.Step
		evidence, err := json.Marshal(step.Evidence)
		if err != nil {
			return err
		}
		guesses, err := json.Marshal(append([]solver.Mark{}, saved.Guesses...))
		if err != nil {
			return err
		}
		candidates := encodeCandidates(saved.After.Candidates)
		_, err = tx.ExecContext(ctx, `INSERT INTO steps (run_seq, n, kind, technique, rating, text, evidence, grid, candidates, guesses)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			seq, step.N, step.Kind, step.Technique, step.Rating, step.Text, string(evidence), saved.After.Grid.String(), candidates, string(guesses))
		if err != nil {
			return err
		}
		i, changes := 0, changesOf(&step)
		for _, action := range []string{"remove", "eliminate", "place"} {
			for _, m := range *changes[action] {
				i++
				_, err := tx.ExecContext(ctx, `INSERT INTO changes (run_seq, n, i, action, row, col, digit) VALUES (?, ?, ?, ?, ?, ?, ?)`,
					seq, step.N, i, action, m.Row, m.Col, m.Digit)
				if err != nil {
					return err
				}
			}
		}
		bytes += len(step.Text) + len(evidence) + len(candidates) + len(guesses) + 130 + 25*i
	}
	return addBytes(ctx, tx, seq, bytes)
}

func (s *Store) reasonedSteps(ctx context.Context, run Run, from, to int64) ([]solver.Step, error) {
	return s.stepRows(ctx, `text, evidence`, run, from, to)
}

func (s *Store) stepRows(ctx context.Context, textAndEvidence string, run Run, from, to int64) ([]solver.Step, error) {
	return list(ctx, s.readers, scanStep, `SELECT n, kind, technique, rating, `+textAndEvidence+`, `+stepChanges+`
		FROM steps WHERE run_seq = ? AND n BETWEEN ? AND ? ORDER BY n`, run.seq, from, to)
}

const stepChanges = `(SELECT json_group_array(json_object('action', action, 'row', row, 'col', col, 'digit', digit) ORDER BY i)
	FROM changes WHERE changes.run_seq = steps.run_seq AND changes.n = steps.n)`

func scanStep(row scanner) (solver.Step, error) {
	var step solver.Step
	var evidence, changeRows []byte
	if err := row.Scan(&step.N, &step.Kind, &step.Technique, &step.Rating, &step.Text, &evidence, &changeRows); err != nil {
		return step, err
	}
	var changes []struct {
		Action string
		solver.Mark
	}
	if errors.Join(json.Unmarshal(evidence, &step.Evidence), json.Unmarshal(changeRows, &changes)) != nil {
		return step, damaged(step.N)
	}
	lists := changesOf(&step)
	for _, c := range changes {
		*lists[c.Action] = append(*lists[c.Action], c.Mark)
	}
	return step, nil
}

func (s *Store) reasonedFrame(ctx context.Context, run Run, n int64) (Frame, error) {
	frame := Frame{Before: run.Start, After: run.Start}
	if n == 0 {
		return frame, nil
	}
	steps, err := s.reasonedSteps(ctx, run, n, n)
	if err != nil {
		return frame, err
	}
	positions, err := list(ctx, s.readers, func(row scanner) (saved SavedStep, err error) {
		var grid, candidates string
		var guesses []byte
		if err := row.Scan(&grid, &candidates, &guesses); err != nil {
			return saved, err
		}
		saved.After, err = decodePosition(run.Start.Givens, grid, candidates)
		if err != nil || json.Unmarshal(guesses, &saved.Guesses) != nil {
			return saved, damaged(n)
		}
		return saved, nil
	}, `SELECT grid, candidates, guesses FROM steps WHERE run_seq = ?1 AND n BETWEEN ?2 - 1 AND ?2 ORDER BY n DESC`, run.seq, n)
	if err != nil {
		return frame, err
	}
	if len(steps) != 1 || int64(len(positions)) != min(n, 2) {
		return frame, damaged(n)
	}
	frame.Step, frame.After, frame.Guesses = steps[0], positions[0].After, positions[0].Guesses
	if n > 1 {
		frame.Before = positions[1].After
	}
	return frame, nil
}
