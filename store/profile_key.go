package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"math/rand/v2"
)

// recoveryKeyLength letters of a code's alphabet hold over 100 bits.
const recoveryKeyLength = 24

// NewRecoveryKey returns the key that a secret stands for in a profile.
func NewRecoveryKey(id ProfileID, secret string) string {
	letters := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "recovery key %d %s", id, secret))))
	key := make([]byte, recoveryKeyLength)
	for i := range key {
		key[i] = codeLetters[letters.IntN(len(codeLetters))]
	}
	return string(key)
}

// ProfileOfKey returns the profile that has a recovery key, or [Nobody].
func (s *Store) ProfileOfKey(ctx context.Context, key string) (ProfileID, error) {
	id, err := findProfile(ctx, s.readers, selectKey, key)
	return id, s.explain(err)
}

const selectKey = `SELECT id FROM profiles WHERE key_hash = ?`

// RecoveryKeyStamp returns text that changes with a profile's key, and is empty until it has one.
func (s *Store) RecoveryKeyStamp(ctx context.Context, id ProfileID) (string, error) {
	stamp, err := keyStamp(ctx, s.readers, id)
	return stamp, s.explain(err)
}

func keyStamp(ctx context.Context, q querier, id ProfileID) (string, error) {
	return columnOrZero[string](q.QueryRowContext(ctx, `SELECT hex(substr(key_hash, 1, 6)) FROM profiles WHERE id = ?`, id))
}

// SetRecoveryKey replaces the key that has a stamp, and no other. Someone else
// may have used the old one, so only the browser with this cookie stays signed in.
func (s *Store) SetRecoveryKey(ctx context.Context, id ProfileID, replaces, key, cookie string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if holder, err := findProfile(ctx, tx, selectKey, key); err != nil || holder == id {
			return err
		}
		stamp, err := keyStamp(ctx, tx, id)
		if err != nil {
			return err
		}
		if stamp != replaces {
			return Errorf(Conflict, "A key has been made for this profile since that page was loaded. It still works, and no new one was made.")
		}
		if err := change(ctx, tx, nil, `UPDATE profiles SET key_hash = ? WHERE id = ?`, hashOf(key), id); err != nil {
			return err
		}
		return signOutOthers(ctx, tx, id, cookie)
	})
}
