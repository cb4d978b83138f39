// Package migrations holds the database's schema as numbered SQL files, which
// the store applies in order. A released file is never edited: add the next.
// It is part of the application, not of the library.
package migrations

import "embed"

// Files are the migrations, in goose's format.
//
//go:embed *.sql
var Files embed.FS
