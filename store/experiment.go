package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/pencilmark/pencilmark/solver/experiment"
)

// NewExperiment is what is asked for.
type NewExperiment struct {
	experiment.Plan
	Owner  ProfileID
	Title  string
	InCell bool // it belongs to notebook cells, and stays out of the list
}

// Experiment is several methods' work on many puzzles. Its counts are read apart, by [Store.Trials].
type Experiment struct {
	NewExperiment
	ID      string
	Status  Status
	Reason  Reason
	Done    int // how many puzzles have their trials
	Created time.Time

	seq int64
}

// planKey is the same for two plans exactly when they give the same counts. No run has it.
func planKey(plan experiment.Plan) string {
	return fmt.Sprintf("experiment-%.16x", sha256.Sum256([]byte(asJSON(plan))))
}

const selectExperiments = `SELECT seq, id, owner_id, title, cell_key IS NOT NULL, status, reason, done, created_at, plan FROM experiments `

// notebooksShowing selects from the notebooks that have a cell for an experiment.
const notebooksShowing = `FROM notebook_cells JOIN notebooks ON notebooks.seq = notebook_seq
	WHERE notebook_cells.cell_key = experiments.cell_key AND notebooks.owner_id = experiments.owner_id AND notebooks.deleted_at IS NULL`

// experimentVisible is like [runVisible].
const experimentVisible = `experiments.deleted_at IS NULL AND
	(experiments.owner_id IN (:who, 2) OR EXISTS (SELECT 1 ` + notebooksShowing + ` AND ` + notebookLent + `))`

var errNoExperiment = Errorf(NotFound, "There is no such experiment: it may have been deleted.")

func scanExperiment(row scanner) (e Experiment, err error) {
	var created int64
	var plan []byte
	err = row.Scan(&e.seq, &e.ID, &e.Owner, &e.Title, &e.InCell, &e.Status, &e.Reason, &e.Done, &created, &plan)
	if errors.Is(err, sql.ErrNoRows) {
		return e, errNoExperiment
	}
	if err != nil {
		return e, err
	}
	e.Created = time.UnixMilli(created)
	err = json.Unmarshal(plan, &e.Plan)
	return e, err
}

// Experiment returns one that who may read.
func (s *Store) Experiment(ctx context.Context, who ProfileID, id string) (Experiment, error) {
	e, err := scanExperiment(s.readers.QueryRowContext(ctx, selectExperiments+`WHERE experiments.id = :id AND `+experimentVisible,
		sql.Named("id", id), sql.Named("who", who), heldShares(ctx)))
	return e, s.explain(err)
}

// Experiments returns some of the owner's, newest first, without those of cells.
func (s *Store) Experiments(ctx context.Context, owner ProfileID, offset, limit int) ([]Experiment, error) {
	all, err := list(ctx, s.readers, scanExperiment, selectExperiments+`WHERE owner_id = ? AND cell_key IS NULL AND deleted_at IS NULL
		ORDER BY created_at DESC, seq DESC LIMIT ? OFFSET ?`, owner, limit, offset)
	return all, s.explain(err)
}

// Trials returns those that an experiment had when it was read.
func (s *Store) Trials(ctx context.Context, e Experiment) ([]experiment.Trial, error) {
	trials, err := trialsOf(ctx, s.readers, e)
	return trials, s.explain(err)
}

func trialsOf(ctx context.Context, q querier, e Experiment) ([]experiment.Trial, error) {
	scan := func(row scanner) (t experiment.Trial, err error) {
		var puzzle []byte
		err = row.Scan(&puzzle, &t.N, &t.Method, &t.Outcome, &t.Steps, &t.Guesses, &t.Choices, &t.Backtracks, &t.Solutions, &t.Time)
		if err == nil {
			err = t.Puzzle.UnmarshalText(puzzle)
		}
		return t, err
	}
	return list(ctx, q, scan, `SELECT puzzle, queens, method, outcome, steps, guesses, choices, backtracks, solutions, nanoseconds
		FROM trials WHERE experiment_seq = ? AND i < ? ORDER BY i`, e.seq, e.Done*len(e.Methods))
}
