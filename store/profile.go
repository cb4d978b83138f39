package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
)

// maxBrowsers is how many browsers stay signed in to one profile: the latest.
const maxBrowsers = 20

func hashOf(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

func findProfile(ctx context.Context, q querier, query, secret string) (ProfileID, error) {
	return columnOrZero[ProfileID](q.QueryRowContext(ctx, query, hashOf(secret)))
}

const selectBrowser = `SELECT owner_id FROM browsers WHERE cookie_hash = ?`

// ProfileOfCookie returns the profile that a browser is signed in to, or [Nobody].
func (s *Store) ProfileOfCookie(ctx context.Context, cookie string) (ProfileID, error) {
	id, err := findProfile(ctx, s.readers, selectBrowser, cookie)
	return id, s.explain(err)
}

// CreateProfile gives a browser a profile, unless it has one by now or the
// database already holds the most that it may.
func (s *Store) CreateProfile(ctx context.Context, cookie string, most int) (id ProfileID, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		if id, err = findProfile(ctx, tx, selectBrowser, cookie); id != Nobody || err != nil {
			return err
		}
		id, err = column[ProfileID](tx.QueryRowContext(ctx, `INSERT INTO profiles (created_at)
			SELECT ? WHERE (SELECT count(*) FROM profiles WHERE id > ?) < ? RETURNING id`, now(), Course, most))
		if errors.Is(err, sql.ErrNoRows) {
			return Errorf(TooMany, "This server holds %d profiles, which is its limit: tell your teacher.", most)
		}
		if err != nil {
			return err
		}
		return addBrowser(ctx, tx, id, cookie)
	})
	return id, err
}

// SignIn lets a browser act as a profile under a new cookie, and forgets its old one.
func (s *Store) SignIn(ctx context.Context, id ProfileID, old, cookie string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := signOut(ctx, tx, old); err != nil {
			return err
		}
		return addBrowser(ctx, tx, id, cookie)
	})
}

func addBrowser(ctx context.Context, tx *sql.Tx, id ProfileID, cookie string) error {
	err := change(ctx, tx, nil, `DELETE FROM browsers WHERE cookie_hash IN
		(SELECT cookie_hash FROM browsers WHERE owner_id = ? ORDER BY created_at DESC LIMIT -1 OFFSET ?)`, id, maxBrowsers-1)
	if err != nil {
		return err
	}
	return change(ctx, tx, nil, `INSERT INTO browsers (cookie_hash, owner_id, created_at) VALUES (?, ?, ?)`, hashOf(cookie), id, now())
}

// SignOut forgets a browser.
func (s *Store) SignOut(ctx context.Context, cookie string) error {
	return s.write(ctx, func(tx *sql.Tx) error { return signOut(ctx, tx, cookie) })
}

func signOut(ctx context.Context, tx *sql.Tx, cookie string) error {
	return change(ctx, tx, nil, `DELETE FROM browsers WHERE cookie_hash = ?`, hashOf(cookie))
}

// SignOutOthers forgets every browser of a profile but one.
func (s *Store) SignOutOthers(ctx context.Context, id ProfileID, cookie string) error {
	return s.write(ctx, func(tx *sql.Tx) error { return signOutOthers(ctx, tx, id, cookie) })
}

// signOutOthers also ends the trace key, which any of them could have read.
func signOutOthers(ctx context.Context, tx *sql.Tx, id ProfileID, cookie string) error {
	if err := change(ctx, tx, nil, `DELETE FROM trace_keys WHERE owner_id = ?`, id); err != nil {
		return err
	}
	return change(ctx, tx, nil, `DELETE FROM browsers WHERE owner_id = ? AND cookie_hash != ?`, id, hashOf(cookie))
}

// HasWork reports whether a profile has saved anything of its own. Joining a class is not that.
func (s *Store) HasWork(ctx context.Context, id ProfileID) (bool, error) {
	has, err := exists(ctx, s.readers, `SELECT 1 FROM runs WHERE owner_id = ?1
		UNION ALL SELECT 1 FROM puzzles WHERE owner_id = ?1
		UNION ALL SELECT 1 FROM notebooks WHERE owner_id = ?1
		UNION ALL SELECT 1 FROM experiments WHERE owner_id = ?1
		UNION ALL SELECT 1 FROM attempts WHERE owner_id = ?1
		UNION ALL SELECT 1 FROM lessons_read WHERE owner_id = ?1`, id)
	return has, s.explain(err)
}
