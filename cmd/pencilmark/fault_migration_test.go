package main

import (
	"database/sql"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/pencilmark/pencilmark/migrations"
)

// firstSchema writes a database as the first migration left it, with enough
// puzzles that its backup and the later migrations take a while.
func firstSchema(t *testing.T, puzzles int) []byte {
	path := newDatabase(t)
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files)
	if err == nil {
		_, err = provider.UpTo(t.Context(), 1)
	}
	if err == nil {
		_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
			INSERT INTO puzzles (owner_id, givens, solutions, listed, created_at)
			SELECT 1, replace(format('%081d', i), '0', '.'), 2, 1, i FROM n`, puzzles)
	}
	if err == nil { // as in a real database; a server cannot make this switch while awaitMigration holds the lock
		_, err = db.Exec(`PRAGMA journal_mode = WAL`)
	}
	file, readErr := os.ReadFile(path)
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	return file
}

// A migration is under way from the moment that it takes the lock on writing.
// Each try kills the server there, once the database has come to some version.
func TestAKillWhileMigratingLeavesADatabaseThatOpens(t *testing.T) {
	t.Parallel()
	const puzzles = 20_000
	files, _ := fs.Glob(migrations.Files, "*.sql")
	old, interrupted := firstSchema(t, puzzles), 0
	for _, version := range []int{1, 4, 9} { // the last two come before migrations that read every puzzle
		db := newDatabase(t)
		if err := os.WriteFile(db, old, 0o600); err != nil {
			t.Fatal(err)
		}
		cut := &server{Cmd: program(t, "--db", db, "--addr", "127.0.0.1:0")}
		if err := cut.Start(); err != nil {
			t.Fatal(err)
		}
		inMigration := awaitMigration(t, db, version, len(files))
		cut.kill()
		if left := queryNumber(t, db, schemaVersion); inMigration && left < len(files) {
			t.Logf("killed in migration %d of %d", left+1, len(files))
			interrupted++
		}

		s := serve(t, db)
		s.ask(http.MethodGet, "/history", "")
		s.kill()
		checkIntegrity(t, db)
		backups, _ := filepath.Glob(db + ".before-v*[0-9]")
		for _, file := range append(backups, db+".before-v2", db) {
			if got := queryNumber(t, file, `SELECT count(*) FROM puzzles`); got != puzzles {
				t.Errorf("%s has %d of %d puzzles", file, got, puzzles)
			}
		}
	}
	if interrupted == 0 {
		t.Error("no kill interrupted a migration")
	}
}

const schemaVersion = `SELECT max(version_id) FROM goose_db_version`

// awaitMigration waits until a database has come to a version, and reports whether a further migration is then writing.
func awaitMigration(t *testing.T, path string, from, latest int) bool {
	db, err := sql.Open("sqlite3", path+"?_busy_timeout=0&_txlock=immediate")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(200 * time.Microsecond) {
		var version int
		if _, err := os.Stat(path + ".before-v2"); err != nil || db.QueryRow(schemaVersion).Scan(&version) != nil || version < from {
			continue
		}
		if version == latest {
			return false
		}
		tx, err := db.Begin()
		if err != nil {
			return true
		}
		_ = tx.Rollback()
	}
	t.Fatal("the server did not migrate")
	return false
}
