package store

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver/coach"
)

// GamesRef is the ref of the attempts that games leave, so that they count towards
// mastery as an exercise's do. They outlive the game.
const GamesRef = "/games"

// noteHint counts a hint against its technique, once for each board.
func (s *Store) noteHint(ctx context.Context, tx *sql.Tx, game Run, h coach.Hint) error {
	if h.Technique == "" {
		return nil
	}
	cell := fmt.Sprintf("%s.%d.%s", game.ID, h.Move, h.Technique)
	return s.addOnce(ctx, tx, Attempt{Owner: game.Owner, Ref: GamesRef, Cell: cell, Technique: h.Technique, Hints: h.Grade})
}

// noteMove counts a move for the technique that it shows, once for each game.
func (s *Store) noteMove(ctx context.Context, tx *sql.Tx, game Run, m coach.LabelledMove) error {
	technique, ok := m.Shows()
	if !ok {
		return nil
	}
	return s.addOnce(ctx, tx, Attempt{Owner: game.Owner, Ref: GamesRef, Cell: game.ID + "." + technique, Technique: technique, Correct: true})
}

func (s *Store) addOnce(ctx context.Context, tx *sql.Tx, a Attempt) error {
	known, err := exists(ctx, tx, `SELECT 1 FROM attempts WHERE owner_id = ? AND ref = ? AND cell = ?`, a.Owner, a.Ref, a.Cell)
	if known || err != nil {
		return err
	}
	return s.insertAttempt(ctx, tx, a)
}

// HintedBoard returns the game and the move that the key of a game's hint names.
func HintedBoard(key string) (game string, move int64, technique string, ok bool) {
	parts := strings.Split(key, ".")
	if len(parts) != 3 {
		return "", 0, "", false
	}
	move, err := strconv.ParseInt(parts[1], 10, 64)
	return parts[0], move, parts[2], err == nil && move >= 0
}
