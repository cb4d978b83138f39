package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store/archive"
)

// MaxMoves is the most moves that one game may have.
const MaxMoves = 5000

// ErrGameMovedOn says that a game has other moves than the caller thought.
var ErrGameMovedOn = Errorf(Conflict, "This game has gone on in another tab or on another device.")

// Play is what happened in a game since it was read.
type Play struct {
	Moves    []coach.LabelledMove
	Ms       int64         // the clock, which never goes back
	Settings *GameSettings // nil to keep them
	Solved   bool          // the last move finishes the game
}

// SavePlay adds to a game, provided that nothing else has since it was read.
func (s *Store) SavePlay(ctx context.Context, game Game, p Play) error {
	if game.Steps+int64(len(p.Moves)) > MaxMoves {
		return Errorf(TooLarge, "This game has reached the limit of %d moves. Open its review and choose “Play from this step” to go on in a new game.", MaxMoves)
	}
	result, steps := game.Result, make([]SavedStep, len(p.Moves))
	for i, m := range p.Moves {
		result.Add(m.Step)
		steps[i] = SavedStep{Step: m.Step, After: m.After}
		if p.Solved {
			result.Status, result.Outcome, result.Solution, result.Solutions = Done, Solved, m.Grid.String(), 1
		}
	}
	if p.Settings != nil {
		game.Settings = *p.Settings
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		err := change(ctx, tx, ErrGameMovedOn, `UPDATE runs SET status = ?, outcome = ?, solution = ?, steps = ?, guesses = ?, eliminations = ?, solutions = ?
			WHERE seq = ? AND steps = ?`, result.Status, result.Outcome, result.Solution, result.Steps, result.Guesses, result.Eliminations, result.Solutions,
			game.seq, game.Steps)
		if err != nil {
			return err
		}
		if err := insertSteps(ctx, tx, game.seq, steps); err != nil {
			return err
		}
		for _, m := range p.Moves {
			if err := insertMove(ctx, tx, game.seq, m); err != nil {
				return err
			}
			if err := s.noteMove(ctx, tx, game.Run, m); err != nil {
				return err
			}
		}
		return change(ctx, tx, errNoGame, `UPDATE games SET ms = max(ms, ?), auto_fill = ?, auto_clear = ?, show_timer = ?, played_at = ? WHERE run_seq = ?`,
			p.Ms, game.Settings.AutoFill, game.Settings.AutoClear, game.Settings.ShowTimer, now(), game.seq)
	})
}

func insertMove(ctx context.Context, tx *sql.Tx, seq int64, m coach.LabelledMove) error {
	reasons, err := json.Marshal(m.Reasons)
	if err != nil {
		return err
	}
	marks, notes := encodeCandidates(m.Marks), encodePencilling(m.Notes)
	_, err = tx.ExecContext(ctx, `INSERT INTO game_moves (run_seq, n, action, back_to, ms, hinted, marks, notes, reasons) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		seq, m.N, m.Action, m.To, m.Ms, m.Hinted, marks, notes, string(reasons))
	if err != nil {
		return err
	}
	return addBytes(ctx, tx, seq, len(marks)+len(notes)+len(reasons)+40)
}

// Moves returns a game's moves from one number to another, both included.
func (s *Store) Moves(ctx context.Context, game Run, from, to int64) ([]coach.Move, error) {
	moves, err := list(ctx, s.readers, func(row scanner) (m coach.Move, err error) {
		var grid, marks string
		var notes []byte
		if err := row.Scan(&m.N, &m.Action, &m.To, &m.Ms, &m.Hinted, &grid, &marks, &notes); err != nil {
			return m, err
		}
		board, err := decodePosition(game.Start.Givens, grid, marks)
		if err != nil || decodePencilling(notes, &m.Notes) != nil {
			return m, damaged(m.N)
		}
		m.Grid, m.Marks = board.Grid, board.Candidates
		return m, nil
	}, `SELECT n, action, back_to, ms, hinted, grid, marks, notes FROM game_moves JOIN steps USING (run_seq, n)
		WHERE run_seq = ? AND n BETWEEN ? AND ? ORDER BY n`, game.seq, from, min(to, game.Steps))
	if err == nil && int64(len(moves)) < min(to, game.Steps)-max(from, 1)+1 {
		err = damaged(max(from, 1) + int64(len(moves)))
	}
	return moves, s.explain(err)
}

// Reasons returns what stands behind the label of a game's move.
func (s *Store) Reasons(ctx context.Context, game Run, n int64) (reasons coach.Reasons, err error) {
	saved, err := list(ctx, s.readers, column[[]byte], `SELECT reasons FROM game_moves WHERE run_seq = ? AND n = ?`, game.seq, n)
	if err == nil && (len(saved) != 1 || json.Unmarshal(saved[0], &reasons) != nil) {
		err = damaged(n)
	}
	return reasons, s.explain(err)
}

// Label is what a review needs to know of every move.
type Label struct {
	N, Ms     int64
	Kind      solver.Kind
	Technique string
	Hinted    bool
	Available string // the technique of the simplest move that there was, if it was looked for
}

// Labels returns the label of each of a game's moves.
func (s *Store) Labels(ctx context.Context, game Run) ([]Label, error) {
	labels, err := list(ctx, s.readers, func(row scanner) (l Label, err error) {
		err = row.Scan(&l.N, &l.Ms, &l.Kind, &l.Technique, &l.Hinted, &l.Available)
		return l, err
	}, `SELECT n, ms, kind, technique, hinted OR action = 'hint', ifnull(reasons ->> '$.available.technique', '') FROM game_moves JOIN steps USING (run_seq, n)
		WHERE run_seq = ? AND n <= ? ORDER BY n`, game.seq, game.Steps)
	return labels, s.explain(err)
}

// encodePencilling writes small digits that most boards have none of.
func encodePencilling(p coach.Pencilling) string {
	if p == (coach.Pencilling{}) {
		return ""
	}
	return encodeCandidates(p)
}

func decodePencilling(text []byte, into *coach.Pencilling) error {
	if len(text) == 0 {
		return nil
	}
	return (*archive.Candidates)(into).UnmarshalText(text)
}

// Log returns a game as far as a move, for the coach. The game need not be the asker's own.
func (s *Store) Log(ctx context.Context, game Run, last int64) (*coach.Log, error) {
	whole, err := gameOf(ctx, s.readers, game)
	if err != nil {
		return nil, s.explain(err)
	}
	moves, err := s.Moves(ctx, game, 1, last)
	if err != nil {
		return nil, err
	}
	log := coach.NewLog(game.Start.Givens, coach.Opening(game.Start, whole.StartNotes), moves)
	log.Hints, err = findHints(ctx, s.readers, game.seq, log.Last())
	return log, s.explain(err)
}

// CatchUp is like [Store.Log] for the whole game, but reads only the moves that an earlier log of it lacks.
func (s *Store) CatchUp(ctx context.Context, game Run, log *coach.Log) (*coach.Log, error) {
	if log == nil || log.Last() == 0 || log.Last() > game.Steps {
		return s.Log(ctx, game, game.Steps)
	}
	moves, err := s.Moves(ctx, game, log.Last(), game.Steps)
	if err != nil {
		return nil, err
	}
	if moves[0] != log.Moves[log.Last()] { // it was deleted, and another copy imported
		return s.Log(ctx, game, game.Steps)
	}
	log.Moves = append(log.Moves, moves[1:]...)
	log.Hints, err = findHints(ctx, s.readers, game.seq, log.Last())
	return log, s.explain(err)
}
