package store

import (
	"context"
	"database/sql"
)

// TraceKey returns the key with which pencilmark.py sends traces to a profile,
// and which can do nothing else. It is empty until one has been made.
func (s *Store) TraceKey(ctx context.Context, id ProfileID) (string, error) {
	key, err := columnOrZero[string](s.readers.QueryRowContext(ctx, `SELECT key FROM trace_keys WHERE owner_id = ?`, id))
	return key, s.explain(err)
}

// MakeTraceKey gives a profile a trace key if it has none, or if it has the one to be replaced.
func (s *Store) MakeTraceKey(ctx context.Context, id ProfileID, replaces string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, nil, `INSERT INTO trace_keys (owner_id, key) VALUES (?, ?)
			ON CONFLICT (owner_id) DO UPDATE SET key = excluded.key WHERE trace_keys.key = ?`, id, NewCode(recoveryKeyLength), replaces)
	})
}

// ProfileOfTraceKey returns the profile that has a trace key, or [Nobody].
func (s *Store) ProfileOfTraceKey(ctx context.Context, key string) (ProfileID, error) {
	id, err := columnOrZero[ProfileID](s.readers.QueryRowContext(ctx, `SELECT owner_id FROM trace_keys WHERE key = ?`, key))
	return id, s.explain(err)
}
