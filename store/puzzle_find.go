package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

// Work is a set of the things that have come of a puzzle's games and runs.
type Work int

// The bits of [Work], as the view puzzle_work gives them.
const (
	GameSolved Work = 1 << iota
	GameUnfinished
	RunSolved
	RunStuck
	RunImpossible
	RunRunning
	RunStopped
)

// LibraryPuzzle is a puzzle with all that its owner has added to it.
type LibraryPuzzle struct {
	Puzzle
	Title    string
	RunTitle string // of its first run or game that has one
	Notes    string
	Tags     []string
	Starred  bool
	Work     Work
	Added    time.Time
	Used     time.Time // when it was last run or played, or else added
}

const selectPuzzles = `SELECT puzzles.id, givens, solutions, level, rating, techniques, title, notes, tags, starred, outcomes,
	created_at, max(created_at, worked_at), iif(run_titles = '', '', (SELECT title FROM runs
		WHERE puzzle_id = puzzles.id AND title <> '' AND cell_key IS NULL AND deleted_at IS NULL ORDER BY seq LIMIT 1)) `

var errNoPuzzle = Errorf(NotFound, "That puzzle is not among yours: it may have been deleted.")

func scanPuzzle(row scanner) (LibraryPuzzle, error) {
	var p LibraryPuzzle
	var givens, techniques, tags []byte
	var added, used int64
	err := row.Scan(&p.ID, &givens, &p.Solutions, &p.Level, &p.Rating, &techniques, &p.Title, &p.Notes, &tags, &p.Starred, &p.Work, &added, &used, &p.RunTitle)
	if errors.Is(err, sql.ErrNoRows) {
		return p, errNoPuzzle
	}
	if err != nil {
		return p, err
	}
	p.Added, p.Used = time.UnixMilli(added), time.UnixMilli(used)
	err = errors.Join(p.Givens.UnmarshalText(givens), json.Unmarshal(techniques, &p.Techniques), json.Unmarshal(tags, &p.Tags))
	return p, err
}

// Puzzle returns the owner's puzzle with these givens.
func (s *Store) Puzzle(ctx context.Context, owner ProfileID, givens solver.Grid) (LibraryPuzzle, error) {
	p, err := findPuzzle(ctx, s.readers, owner, givens)
	return p, s.explain(err)
}

func findPuzzle(ctx context.Context, q querier, owner ProfileID, givens solver.Grid) (LibraryPuzzle, error) {
	return scanPuzzle(q.QueryRowContext(ctx, selectPuzzles+`FROM puzzles WHERE owner_id = ? AND givens = ? AND listed = 1`, owner, givens.String()))
}

// Puzzles returns the owner's puzzles with these ids, in the same order.
func (s *Store) Puzzles(ctx context.Context, owner ProfileID, ids []int64) ([]LibraryPuzzle, error) {
	puzzles, err := list(ctx, s.readers, scanPuzzle, selectPuzzles+`FROM json_each(?) AS wanted CROSS JOIN puzzles ON puzzles.id = wanted.value
		WHERE owner_id = ? AND listed = 1 ORDER BY wanted.key`, asJSON(ids), owner)
	return puzzles, s.explain(err)
}

const runsOfPuzzle = selectRuns + `WHERE runs.puzzle_id = :puzzle AND +runs.owner_id = :owner AND runs.kind = 'run' AND runs.cell_key IS NULL AND runs.deleted_at IS NULL `

const runsOfQueens = selectRuns + `WHERE runs.queens = :queens AND runs.owner_id = :owner AND runs.kind = 'run' AND runs.cell_key IS NULL AND runs.deleted_at IS NULL `

// PuzzleRuns returns the owner's runs of a puzzle, newest first.
func (s *Store) PuzzleRuns(ctx context.Context, owner ProfileID, puzzle int64, offset, limit int) ([]Run, error) {
	runs, err := list(ctx, s.readers, scanRun, runsOfPuzzle+`ORDER BY runs.seq DESC LIMIT :limit OFFSET :offset`,
		sql.Named("puzzle", puzzle), sql.Named("owner", owner), sql.Named("limit", limit), sql.Named("offset", offset))
	return runs, s.explain(err)
}

// SameRun returns the owner's newest run that a spec would only repeat.
func (s *Store) SameRun(ctx context.Context, owner ProfileID, spec Spec) (Run, error) {
	ofProblem, problem := runsOfQueens, []any{sql.Named("queens", spec.N)}
	if !spec.Problem().IsQueens() {
		p, err := s.Puzzle(ctx, owner, spec.Start.Givens)
		if err != nil {
			return Run{}, err
		}
		ofProblem = runsOfPuzzle + `AND runs.start_grid = :grid `
		problem = []any{sql.Named("puzzle", p.ID), sql.Named("grid", spec.Start.Grid.String())}
	}
	runs, err := list(ctx, s.readers, scanRun, ofProblem+`AND runs.method = :method AND runs.parent_id = ''
		AND runs.status IN ('done', 'running') ORDER BY runs.seq DESC LIMIT 100`,
		append(problem, sql.Named("owner", owner), sql.Named("method", spec.Method))...)
	if err != nil {
		return Run{}, s.explain(err)
	}
	for _, run := range runs {
		if run.key() == spec.key() {
			return run, nil
		}
	}
	return Run{}, errNoRun
}
