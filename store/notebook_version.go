package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"
)

// VersionReason says why a version of a notebook was kept.
type VersionReason string

// The reasons.
const (
	KeptRoutine  VersionReason = "routine"  // some time had passed since the last was kept
	KeptDeletion VersionReason = "deletion" // the next change took much away
	KeptReplaced VersionReason = "replaced" // another version took its place
	KeptConflict VersionReason = "conflict" // it was typed while the notebook changed elsewhere
)

// NotebookVersion is a text that a notebook once had, or nearly had.
type NotebookVersion struct {
	Number  int64
	Reason  VersionReason
	Title   string
	Source  string // empty in a list
	Bytes   int64
	Written time.Time
}

const (
	versionInterval = 5 * time.Minute
	bigDeletion     = 60 // bytes: a sentence, and less than a puzzle
	// The newest versions are kept up to these limits. They hold for each reason
	// apart, so that routine versions never push out the one before a deletion.
	maxVersions     = 100
	maxVersionBytes = 5 << 20
)

// keepIfDue keeps the text that an edit is about to change, unless the edit is
// one more small step soon after the last version.
func keepIfDue(ctx context.Context, tx *sql.Tx, n Notebook, e NotebookEdit) error {
	reason := KeptRoutine
	switch lost := lostBytes(n.Source, e.Source); {
	case e.Replaces:
		reason = KeptReplaced
	case lost >= bigDeletion || lost > len(n.Source)/2 || e.LiveCells < n.LiveCells:
		reason = KeptDeletion
	default:
		recent, err := exists(ctx, tx, `SELECT 1 FROM notebook_versions WHERE notebook_seq = ? AND kept_at > ?`, n.seq, now()-versionInterval.Milliseconds())
		if err != nil || recent {
			return err
		}
	}
	return insertVersion(ctx, tx, n.seq, sql.Null[string]{}, NotebookVersion{Reason: reason, Title: n.Title, Source: n.Source, Written: n.Updated})
}

// keepConflict keeps an edit that came too late. It takes the place of the same
// tab's earlier try, unless it has lost much of that.
func keepConflict(ctx context.Context, tx *sql.Tx, n Notebook, branch string, text NotebookText) error {
	var seq int64
	var earlier string
	err := tx.QueryRowContext(ctx, `SELECT seq, source FROM notebook_versions WHERE notebook_seq = ? AND branch = ? ORDER BY seq DESC`, n.seq, branch).Scan(&seq, &earlier)
	if err == nil && lostBytes(earlier, text.Source) < bigDeletion {
		_, err = tx.ExecContext(ctx, `DELETE FROM notebook_versions WHERE seq = ?`, seq)
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	// A draft that outlives its tab is sent again by each page that finds it.
	if _, err := tx.ExecContext(ctx, `DELETE FROM notebook_versions WHERE notebook_seq = ? AND reason = ? AND source = ?`, n.seq, KeptConflict, text.Source); err != nil {
		return err
	}
	// An edit from no tab has no later try that could stand for it.
	fromTab := sql.Null[string]{V: branch, Valid: !strings.HasPrefix(branch, "@")}
	return insertVersion(ctx, tx, n.seq, fromTab, NotebookVersion{Reason: KeptConflict, Title: text.Title, Source: text.Source, Written: time.Now()})
}

func insertVersion(ctx context.Context, tx *sql.Tx, notebook int64, branch sql.Null[string], v NotebookVersion) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO notebook_versions (notebook_seq, reason, branch, title, written_at, kept_at, source) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		notebook, v.Reason, branch, v.Title, v.Written.UnixMilli(), now(), v.Source)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM notebook_versions WHERE seq IN (SELECT seq FROM (
		SELECT seq, count(*) OVER newer AS versions, sum(octet_length(source)) OVER newer AS bytes FROM notebook_versions
		WHERE notebook_seq = ? AND reason = ? WINDOW newer AS (ORDER BY seq DESC)) WHERE versions > ? OR bytes > ?)`,
		notebook, v.Reason, maxVersions, maxVersionBytes)
	return err
}

// lostBytes estimates how much of a text its next version lacks. A line that
// only moved is not lost, and neither is what the two share at either end.
func lostBytes(before, after string) int {
	remaining := map[string]int{}
	for line := range strings.Lines(after) {
		remaining[line]++
	}
	missing := 0
	for line := range strings.Lines(before) {
		remaining[line]--
		if remaining[line] < 0 {
			missing += len(line)
		}
	}
	for before != "" && after != "" && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for before != "" && after != "" && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return min(missing, len(before))
}

const versionColumns = `seq, reason, title, octet_length(source), written_at`

func scanVersion(row scanner) (NotebookVersion, error) {
	var v NotebookVersion
	var written int64
	err := row.Scan(&v.Number, &v.Reason, &v.Title, &v.Bytes, &written, &v.Source)
	if errors.Is(err, sql.ErrNoRows) {
		return v, Errorf(NotFound, "This notebook has no such version.")
	}
	v.Written = time.UnixMilli(written)
	return v, err
}

// NotebookVersions returns the versions of a notebook from [Store.OwnNotebook],
// without their sources, newest first.
func (s *Store) NotebookVersions(ctx context.Context, n Notebook) ([]NotebookVersion, error) {
	all, err := list(ctx, s.readers, scanVersion, `SELECT `+versionColumns+`, '' FROM notebook_versions WHERE notebook_seq = ? ORDER BY written_at DESC, seq DESC`, n.seq)
	return all, s.explain(err)
}

// NotebookVersion returns one version of a notebook from [Store.OwnNotebook].
func (s *Store) NotebookVersion(ctx context.Context, n Notebook, number int64) (NotebookVersion, error) {
	v, err := scanVersion(s.readers.QueryRowContext(ctx, `SELECT `+versionColumns+`, source FROM notebook_versions WHERE notebook_seq = ? AND seq = ?`, n.seq, number))
	return v, s.explain(err)
}
