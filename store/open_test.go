package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/pencilmark/pencilmark/migrations"
)

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func plainSQLite(t *testing.T, path string, statements ...string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite3", uri(path, ""))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	for _, statement := range statements {
		if _, err := db.Exec(statement); err != nil {
			t.Fatal(err)
		}
	}
	return db
}

// migrateTo makes a database of an earlier schema, after running some statements on the empty file.
func migrateTo(t *testing.T, path string, version int64, statements ...string) {
	t.Helper()
	db := plainSQLite(t, path, statements...)
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files)
	if err == nil {
		_, err = provider.UpTo(t.Context(), version)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func askSQLite(t *testing.T, db *sql.DB, query string) (answer string) {
	t.Helper()
	if err := db.QueryRow(query).Scan(&answer); err != nil {
		t.Fatal(query, err)
	}
	return answer
}

func TestPragmasAreInForce(t *testing.T) {
	t.Parallel()
	s := openAt(t, filepath.Join(t.TempDir(), "new folder", "a?b#c%20 é.db"))
	for pragma, want := range map[string]string{"journal_mode": "wal", "foreign_keys": "1", "synchronous": "2", "auto_vacuum": "2", "secure_delete": "1", "fullfsync": "1"} {
		if got := askSQLite(t, s.writer, "PRAGMA "+pragma); got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
	if _, err := s.readers.Exec(`DELETE FROM runs`); err == nil {
		t.Error("a reader could write")
	}
	if info, err := os.Stat(s.Path()); err != nil || info.Size() == 0 || filepath.Base(s.Path()) != "a?b#c%20 é.db" {
		t.Errorf("the database is not at the path that was given: %s, %v", s.Path(), err)
	}
}

func TestOtherFilesAreRefusedUntouched(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		write func(path string)
		want  string
	}{
		"text": {func(path string) {
			if err := os.WriteFile(path, bytes.Repeat([]byte("my diary\n"), 500), 0o600); err != nil {
				t.Fatal(err)
			}
		}, "is not a Pencilmark database"},
		"another program's database": {func(path string) { plainSQLite(t, path, `CREATE TABLE runs (km)`).Close() }, "is not a Pencilmark database"},
		"newer": {func(path string) {
			_ = openAt(t, path).Close()
			plainSQLite(t, path, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`).Close()
		}, "newer Pencilmark"},
	} {
		path := filepath.Join(t.TempDir(), "x.db")
		tc.write(path)
		before, _ := os.ReadFile(path)
		_, err := Open(t.Context(), path)
		if CodeOf(err) != Invalid || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want %q", name, err, tc.want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", name)
		}
	}
	if _, err := Open(t.Context(), t.TempDir()); CodeOf(err) != Invalid {
		t.Errorf("a folder gave %v", err)
	}
}

func TestMigratingFromEachSchemaMakesABackupFirst(t *testing.T) {
	t.Parallel()
	files, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil || len(files) < 2 {
		t.Fatal(files, err)
	}
	for _, file := range files[:len(files)-1] {
		version, _ := goose.NumericComponent(file)
		path := filepath.Join(t.TempDir(), "old.db")
		migrateTo(t, path, version)
		plainSQLite(t, path, `INSERT INTO profiles (id, created_at) VALUES (7, 1)`).Close()
		leftByCrash := fmt.Sprintf("%s.before-v%d%s1", path, version+1, partSuffix)
		if err := os.WriteFile(leftByCrash, nil, 0o600); err != nil {
			t.Fatal(err)
		}

		const state = `SELECT (SELECT max(version_id) FROM goose_db_version) || ' ' || (SELECT max(id) FROM profiles)`
		latest, _ := goose.NumericComponent(files[len(files)-1])
		if got, want := askSQLite(t, openAt(t, path).readers, state), fmt.Sprint(latest, 7); got != want {
			t.Errorf("from %d, the database has %q, want %q", version, got, want)
		}
		backup := plainSQLite(t, fmt.Sprintf("%s.before-v%d", path, version+1))
		if got, want := askSQLite(t, backup, state), fmt.Sprint(version, 7); got != want {
			t.Errorf("from %d, the backup has %q, want %q", version, got, want)
		}
		if _, err := os.Stat(leftByCrash); err == nil {
			t.Errorf("from %d, an unfinished backup is still there", version)
		}
	}
}

func TestAFullDiskIsSaidInWords(t *testing.T) {
	t.Parallel()
	s := openAt(t, filepath.Join(t.TempDir(), "x.db"))
	askSQLite(t, s.writer, `PRAGMA max_page_count = 1`) // SQLite takes that as "no more than now"
	err := s.write(t.Context(), func(tx *sql.Tx) error {
		return change(t.Context(), tx, nil, `CREATE TABLE big AS SELECT zeroblob(1000000)`)
	})
	if CodeOf(err) != Unavailable || !strings.Contains(err.Error(), "is full") {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptedWaitForTheLockBlamesNoFile(t *testing.T) {
	t.Parallel()
	s := newShelf(t)
	lock, err := lockFiles(t.Context(), s.path)
	s.ok(err)
	defer lock.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.OwnerKey(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
