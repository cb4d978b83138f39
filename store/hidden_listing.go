package store

import (
	"context"
	"database/sql"
)

// HideListings hides our searches' programs from the owner's class, or shows them again.
func (s *Store) HideListings(ctx context.Context, owner ProfileID, code string, hide bool) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		if hide {
			return change(ctx, tx, nil, `INSERT OR IGNORE INTO hidden_listings (class) VALUES (?)`, code)
		}
		return change(ctx, tx, nil, `DELETE FROM hidden_listings WHERE class = ?`, code)
	})
}

// HidesListings reports whether a class has them hidden.
func (s *Store) HidesListings(ctx context.Context, code string) (bool, error) {
	hides, err := exists(ctx, s.readers, `SELECT 1 FROM hidden_listings WHERE class = ?`, code)
	return hides, s.explain(err)
}

// ListingsHiddenFrom reports whether a profile is in a class that has them hidden. While
// any class has, so has whoever is in none, who may be its student in a private window.
func (s *Store) ListingsHiddenFrom(ctx context.Context, who ProfileID) (bool, error) {
	if who == Owner {
		return false, nil
	}
	hidden, err := exists(ctx, s.readers, `WITH own AS (SELECT class FROM members WHERE profile_id = ? AND NOT removed)
		SELECT 1 FROM hidden_listings WHERE class IN own OR NOT EXISTS (SELECT 1 FROM own)`, who)
	return hidden, s.explain(err)
}
