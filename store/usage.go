package store

import (
	"context"
	"database/sql"
	"strings"
)

// usageQueries each give about how many bytes one kind of thing takes for the
// profile :who. The constants stand for a row's fixed columns and its indexes.
var usageQueries = []string{
	`SELECT total(bytes + 1000) FROM runs WHERE owner_id = :who AND deleted_at IS NULL`,
	`SELECT count(*) * 600 FROM puzzles WHERE owner_id = :who AND listed = 1`,
	`SELECT total(octet_length(notes)) * 2 FROM puzzles INDEXED BY puzzles_with_notes WHERE owner_id = :who AND notes <> '' AND listed = 1`,
	`SELECT total(octet_length(source) + 400 +
		(SELECT total(octet_length(source) + 200) FROM notebook_versions WHERE notebook_seq = notebooks.seq))
		FROM notebooks WHERE owner_id = :who AND deleted_at IS NULL`,
	`SELECT total(octet_length(source) + 1000) FROM submissions JOIN members ON members.id = member WHERE profile_id = :who`,
	`SELECT total(octet_length(plan) + 400 + done * json_array_length(plan, '$.methods') * 160) FROM experiments WHERE owner_id = :who AND deleted_at IS NULL`,
	`SELECT count(*) * 250 FROM attempts WHERE owner_id = :who`,
	`SELECT count(*) * 100 FROM open_hints WHERE owner_id = :who`,
}

// Usage returns about how many bytes a profile has saved, and how many the whole database holds.
func (s *Store) Usage(ctx context.Context, who ProfileID) (own, all int64, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT CAST((`+strings.Join(usageQueries, ") + (")+`) AS INTEGER), (page_count - freelist_count) * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`, sql.Named("who", who)).Scan(&own, &all)
	return own, all, s.explain(err)
}
