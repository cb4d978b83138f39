package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
)

// Share is a link that lets its holder read one run or one notebook.
type Share struct {
	Token         string // empty while the thing is not shared
	Run, Notebook string // the id of one or the other
	Title         string
}

type sharesKey struct{}

// WithShares returns a context in which runs and notebooks are also readable by these tokens.
func WithShares(ctx context.Context, tokens []string) context.Context {
	return context.WithValue(ctx, sharesKey{}, tokens)
}

// heldShares is the parameter :shares, a JSON array of the asker's tokens.
func heldShares(ctx context.Context) sql.NamedArg {
	tokens, _ := ctx.Value(sharesKey{}).([]string)
	return sql.Named("shares", asJSON(tokens))
}

// The conditions under which the profile :who, holding the tokens :shares, may read what another owns.
const (
	shareHeld    = `shares.token IN (SELECT value FROM json_each(:shares))`
	notebookLent = `(` + notebookHandedOut + ` OR EXISTS (SELECT 1 FROM shares WHERE shares.notebook_id = notebooks.id AND ` + shareHeld + `))`
	runLent      = `(EXISTS (SELECT 1 FROM shares WHERE shares.run_id = runs.id AND ` + shareHeld + `)
		OR EXISTS (SELECT 1 FROM notebook_cells JOIN notebooks ON notebooks.seq = notebook_seq WHERE notebook_cells.cell_key = runs.cell_key
			AND notebooks.owner_id = runs.owner_id AND notebooks.deleted_at IS NULL AND ` + notebookLent + `))`
)

var errNoShare = Errorf(NotFound, "This link leads nowhere: it was withdrawn, or what it showed was deleted. Ask whoever sent it for a new one.")

const selectShares = `SELECT token, ifnull(run_id, ''), ifnull(notebook_id, ''), ifnull(runs.title, notebooks.title) FROM shares
	LEFT JOIN runs ON runs.id = run_id LEFT JOIN notebooks ON notebooks.id = notebook_id
	WHERE runs.deleted_at IS NULL AND notebooks.deleted_at IS NULL `

const shareOwner = `ifnull(runs.owner_id, notebooks.owner_id)`

func scanShare(row scanner) (Share, error) {
	var share Share
	err := row.Scan(&share.Token, &share.Run, &share.Notebook, &share.Title)
	if errors.Is(err, sql.ErrNoRows) {
		return share, errNoShare
	}
	return share, err
}

// Share returns what a token leads to.
func (s *Store) Share(ctx context.Context, token string) (Share, error) {
	share, err := scanShare(s.readers.QueryRowContext(ctx, selectShares+`AND token = ?`, token))
	return share, s.explain(err)
}

// Shares returns the links to the owner's runs and notebooks, the latest asked for first.
func (s *Store) Shares(ctx context.Context, owner ProfileID) ([]Share, error) {
	all, err := list(ctx, s.readers, scanShare, selectShares+`AND `+shareOwner+` = ? ORDER BY shares.created_at DESC`, owner)
	return all, s.explain(err)
}

// CreateShare returns the token for the owner's run or notebook, making one if there is none.
func (s *Store) CreateShare(ctx context.Context, owner ProfileID, what Share) (token string, err error) {
	table, key, id, missing := "runs", "run_id", what.Run, errNoRun
	if what.Notebook != "" {
		table, key, id, missing = "notebooks", "notebook_id", what.Notebook, errNoNotebook
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		token, err = column[string](tx.QueryRowContext(ctx, `INSERT INTO shares (token, `+key+`, created_at)
			SELECT ?, id, ? FROM `+table+` WHERE id = ? AND owner_id = ? AND deleted_at IS NULL
			ON CONFLICT DO UPDATE SET created_at = excluded.created_at RETURNING token`, strings.ToLower(rand.Text()), now(), id, owner))
		if errors.Is(err, sql.ErrNoRows) {
			return missing
		}
		return err
	})
	return token, err
}

// WithdrawShare makes one of the owner's links lead nowhere, for good.
func (s *Store) WithdrawShare(ctx context.Context, owner ProfileID, token string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, errNoShare, `DELETE FROM shares WHERE token IN (SELECT token FROM (`+selectShares+`AND token = ? AND `+shareOwner+` = ?))`, token, owner)
	})
}
