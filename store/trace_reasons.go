package store

import (
	"context"

	"github.com/pencilmark/pencilmark/solver"
)

// RuledOut returns, by digit, the step of a reasoned run that took each
// candidate from a cell, as things stand after step n. It is 0 for a digit that
// is still possible there, or never was.
func (s *Store) RuledOut(ctx context.Context, run Run, n int64, c solver.Cell) (steps [10]int64, err error) {
	// Back from n, a digit's last sighting is just before the step that took it.
	// That also holds across a backtrack, which brings candidates back.
	var seen solver.Digits
	sighted := func(at int64, digits solver.Digits) {
		for d := range (digits &^ seen).All() {
			if at < n {
				steps[d] = at + 1
			}
		}
		seen |= digits
	}
	rows, err := s.readers.QueryContext(ctx, `SELECT n, grid, candidates FROM steps WHERE run_seq = ? AND n <= ? ORDER BY n DESC`, run.seq, n)
	if err != nil {
		return steps, s.explain(err)
	}
	defer rows.Close()
	for run.Start.Candidates[c]&^seen != 0 && rows.Next() {
		var at int64
		var grid, candidates string
		if err := rows.Scan(&at, &grid, &candidates); err != nil {
			return steps, err
		}
		p, err := decodePosition(run.Start.Givens, grid, candidates)
		if err != nil {
			return steps, damaged(at)
		}
		sighted(at, p.Candidates[c])
	}
	sighted(0, run.Start.Candidates[c])
	return steps, s.explain(rows.Err())
}

// StepKinds returns a reasoned run's steps from one number to another, with only their numbers, kinds and techniques.
func (s *Store) StepKinds(ctx context.Context, run Run, from, to int64) ([]solver.Step, error) {
	steps, err := list(ctx, s.readers, func(row scanner) (step solver.Step, err error) {
		err = row.Scan(&step.N, &step.Kind, &step.Technique)
		return step, err
	}, `SELECT n, kind, technique FROM steps WHERE run_seq = ? AND n BETWEEN ? AND ? ORDER BY n`, run.seq, from, to)
	return steps, s.explain(err)
}

// Difficulty is the hardest step of a stretch of a reasoned run.
type Difficulty struct {
	Step      int64
	Rating    float64
	Technique string // empty for a guess
}

// Difficulties divides the steps after from, up to to, into at most so many
// stretches, and returns the hardest step of each.
func (s *Store) Difficulties(ctx context.Context, run Run, from, to, stretches int64) ([]Difficulty, error) {
	// In SQLite, the bare columns beside max() come from the row that has the maximum.
	all, err := list(ctx, s.readers, func(row scanner) (d Difficulty, err error) {
		err = row.Scan(&d.Step, &d.Rating, &d.Technique)
		return d, err
	}, `SELECT n, max(iif(kind = 'guess', ?5, rating)), technique FROM steps WHERE run_seq = ?1 AND n > ?2 AND n <= ?3
		GROUP BY (n - ?2 - 1) * ?4 / (?3 - ?2) ORDER BY n`, run.seq, from, to, stretches, solver.GuessRating)
	return all, s.explain(err)
}
