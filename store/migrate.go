package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"

	"github.com/pencilmark/pencilmark/migrations"
)

// applicationID is what the first migration stamps on the file: "PMAK".
const applicationID = 0x504d414b

// migrate brings the schema up to date, after a backup of what is there.
func (s *Store) migrate(ctx context.Context) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, migrations.Files)
	if err != nil {
		return err
	}
	latest := latestSchema()
	if version, err := s.schemaVersion(ctx, latest); err != nil || version == latest {
		return err
	}

	lock, err := lockFiles(ctx, s.path)
	if err != nil {
		return err
	}
	defer lock.Close()
	// Another process may have migrated while this one waited.
	version, err := s.schemaVersion(ctx, latest)
	if err != nil || version == latest {
		return err
	}
	if version > 0 {
		backup := fmt.Sprintf("%s.before-v%d", s.path, version+1)
		removeParts(backup) // under the lock, any there were left by a crash
		if err := s.backupTo(ctx, backup, mergeOldIndex); errors.Is(err, errNoRoomForCopy) {
			return Errorf(Unavailable, "The database %s is copied before it is upgraded, and its disk has no room for the copy: free as much space as the file takes, and start again.", s.path)
		} else if err != nil {
			return err
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// latestSchema returns the number of the last migration.
func latestSchema() int64 {
	files, _ := fs.Glob(migrations.Files, "*.sql")
	version, _ := goose.NumericComponent(files[len(files)-1])
	return version
}

// mergeOldIndex rids a copy of erased words, whatever its schema.
func mergeOldIndex(ctx context.Context, copied *Store) error {
	indexed, err := exists(ctx, copied.writer, `SELECT 1 FROM sqlite_schema WHERE name = 'puzzle_search'`)
	if indexed {
		_, err = copied.writer.ExecContext(ctx, mergeSearch)
	}
	return err
}

// schemaVersion returns the last migration applied, using only a reader: the
// writer would turn someone else's file into a WAL database just by connecting.
func (s *Store) schemaVersion(ctx context.Context, latest int64) (int64, error) {
	var id, tables, version int64
	if _, err := os.Stat(s.path + "-journal"); err == nil {
		// A crash while the file was being created left a journal, which only a
		// connection that may write can roll back.
		if err := probe(ctx, s.path, "_busy_timeout=5000"); err != nil {
			return 0, err
		}
	}
	err := s.readers.QueryRowContext(ctx, `SELECT application_id,
		(SELECT count(*) FROM sqlite_schema WHERE tbl_name NOT IN ('goose_db_version', 'sqlite_sequence'))
		FROM pragma_application_id`).Scan(&id, &tables)
	switch {
	case err != nil:
		return 0, err
	case id == 0 && tables == 0:
		return 0, nil
	case id != applicationID:
		return 0, foreign(s.path)
	}
	if err := s.readers.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, err
	}
	if version > latest {
		return 0, Errorf(Invalid, "The database %s was written by a newer Pencilmark (schema %d; this one knows %d), so it was left as it is: upgrade, or choose another file with --db.", s.path, version, latest)
	}
	return version, nil
}
