package store

import (
	"context"
	"database/sql"
	"os"

	"github.com/gofrs/flock"
)

// A class does not wait for the disk. A plain move is held in memory, where readers see it at
// once, and is saved with the class's next change. So one process serves a database's classes.

// ClaimClassroom makes this process the one that serves classes, until release is called.
func (s *Store) ClaimClassroom() (release func(), err error) {
	lock := flock.New(s.path + "-classroom")
	switch mine, err := lock.TryLock(); {
	case err != nil:
		return nil, unwritable(s.path)
	case !mine:
		return nil, Errorf(Conflict, "Another server is running a classroom on %s, and two would not share a class's moves: use that one, stop it, or choose another file with --db.", s.path)
	}
	return func() {
		_ = os.Remove(lock.Path()) // while it is held, so that it is never another's
		_ = lock.Close()
	}, nil
}

// MoveAhead takes a class to a spot without saving that, and reports whether it could.
// It cannot if a question is in play, or the spot is in another run or deck.
func (s *Store) MoveAhead(class Class, to Spot) bool {
	if class.Ended || class.Question != 0 || to.Run != class.Run || to.Deck != class.Deck {
		return false
	}
	s.ahead.Store(class.Code, &to)
	return true
}

// SaveMove saves where [Store.MoveAhead] has taken the owner's class. If the disk cannot take that, the class goes on all the same.
func (s *Store) SaveMove(ctx context.Context, owner ProfileID, code string) error {
	err := s.teach(ctx, owner, code, func(*sql.Tx, Class) error { return nil })
	if CodeOf(err) == Unavailable {
		return nil
	}
	return err
}

func (s *Store) spotAhead(code string) *Spot {
	ahead, _ := s.ahead.Load(code)
	spot, _ := ahead.(*Spot)
	return spot
}

// teachBy changes the owner's class by one of the store's ways to write, having saved any move that is ahead.
func (s *Store) teachBy(ctx context.Context, write func(context.Context, func(*sql.Tx) error) error, owner ProfileID, code string, do func(*sql.Tx, Class) error) error {
	var ahead *Spot
	err := write(ctx, func(tx *sql.Tx) error {
		class, err := scanClass(tx.QueryRowContext(ctx, selectClasses+`WHERE code = ? AND owner_id = ?`, code, owner))
		ahead = s.spotAhead(code)
		if ahead != nil && err == nil {
			if err = placeClass(ctx, tx, class, *ahead, nil); err == nil {
				class, err = findClass(ctx, tx, code)
			}
		}
		if err != nil {
			return err
		}
		return do(tx, class)
	})
	if err == nil {
		s.ahead.CompareAndDelete(code, ahead)
	}
	return err
}
