package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store/archive"
)

// SaveHint records a hint that a player was given. Asking for the same one again adds nothing.
func (s *Store) SaveHint(ctx context.Context, game Run, hint coach.Hint) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := insertHint(ctx, tx, game.seq, hint); err != nil {
			return err
		}
		return s.noteHint(ctx, tx, game, hint)
	})
}

var errTooManyHints = Errorf(TooLarge, "This game has reached the limit of %d hints. Open its review and choose “Play from this step” to go on in a new game.", archive.MaxHints)

func insertHint(ctx context.Context, tx *sql.Tx, seq int64, h coach.Hint) error {
	place, eliminate := encodePencilling(h.Place), encodePencilling(h.Eliminate)
	known, err := exists(ctx, tx, `SELECT 1 FROM game_hints WHERE run_seq = ? AND n = ? AND grade = ? AND technique = ? AND place = ? AND eliminate = ?`,
		seq, h.Move, h.Grade, h.Technique, place, eliminate)
	if known || err != nil {
		return err
	}
	err = change(ctx, tx, errTooManyHints, `INSERT INTO game_hints (run_seq, n, grade, kind, technique, text, place, eliminate)
		SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8 WHERE (SELECT count(*) FROM game_hints WHERE run_seq = ?1) < ?9`,
		seq, h.Move, h.Grade, h.Kind, h.Technique, h.Text, place, eliminate, archive.MaxHints)
	if err != nil {
		return err
	}
	return addBytes(ctx, tx, seq, len(h.Text)+len(place)+len(eliminate)+40)
}

// findHints returns the hints about a game's boards, as far as that of a move.
func findHints(ctx context.Context, q querier, seq, last int64) ([]coach.Hint, error) {
	return list(ctx, q, func(row scanner) (h coach.Hint, err error) {
		var place, eliminate []byte
		if err := row.Scan(&h.Move, &h.Grade, &h.Kind, &h.Technique, &h.Text, &place, &eliminate); err != nil {
			return h, err
		}
		if errors.Join(decodePencilling(place, &h.Place), decodePencilling(eliminate, &h.Eliminate)) != nil {
			return h, damaged(h.Move)
		}
		return h, nil
	}, `SELECT n, grade, kind, technique, text, place, eliminate FROM game_hints WHERE run_seq = ? AND n <= ? ORDER BY n, grade, technique, place, eliminate`, seq, last)
}

func archivedHints(ctx context.Context, q querier, seq, last int64) (archived []archive.Hint, err error) {
	hints, err := findHints(ctx, q, seq, last)
	for _, h := range hints {
		archived = append(archived, archive.Hint{
			Move: h.Move, Grade: h.Grade, Kind: h.Kind, Technique: h.Technique, Text: h.Text, Place: h.Place, Eliminate: h.Eliminate,
		})
	}
	return archived, err
}

// importHints adds an archived game's hints about the boards of some moves, from first to last.
func importHints(ctx context.Context, tx *sql.Tx, seq int64, game *archive.Game, first, last int64) error {
	for _, h := range game.Hints {
		if h.Move < first || h.Move > last {
			continue
		}
		hint := coach.Hint{Move: h.Move, Grade: h.Grade, Kind: h.Kind, Technique: h.Technique, Text: h.Text, Place: h.Place, Eliminate: h.Eliminate}
		if err := insertHint(ctx, tx, seq, hint); err != nil {
			return err
		}
	}
	return nil
}
