package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"

	"github.com/mattn/go-sqlite3"
)

// connect returns a pool of connections to a file. It opens none yet.
func connect(path, options string) *sql.DB { return sql.OpenDB(connector(uri(path, options))) }

// probe reads a file once, through a connection of its own that may write.
func probe(ctx context.Context, path, options string) error {
	db := connect(path, options)
	defer db.Close()
	_, err := db.ExecContext(ctx, `SELECT count(*) FROM sqlite_schema`)
	return err
}

// connector sets on each connection what the driver has no option for.
type connector string

func (connector) Driver() driver.Driver { return &sqlite3.SQLiteDriver{} }

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Driver().Open(string(c))
	if err != nil {
		return nil, err
	}
	// On macOS a plain fsync leaves the data in the drive's cache.
	if _, err := conn.(driver.ExecerContext).ExecContext(ctx, `PRAGMA fullfsync = ON`, nil); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}
