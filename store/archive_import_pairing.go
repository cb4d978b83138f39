package store

import (
	"context"
	"strings"

	"github.com/pencilmark/pencilmark/store/archive"
)

// pairing keeps which of the library's things stands for which of an archive's.
// It is all that grows during an import, by an id for each run and notebook.
type pairing struct {
	awaited map[string]bool   // the archive's things that are still to come
	matched map[string]bool   // the library's things that stand for one of the archive's
	renamed map[string]string // the id here of a thing that has another in the archive

	answeredAt int64
	answers    map[archive.Attempt]int // the archive's answers of that millisecond, without their ids
}

func newPairing() pairing {
	return pairing{awaited: map[string]bool{}, matched: map[string]bool{}, renamed: map[string]string{}, answers: map[archive.Attempt]int{}}
}

// freeFor returns whether a thing here may stand for the archive's thing with
// this id. Two things made in one millisecond can be alike in all else.
func (p *pairing) freeFor(id string) func(here string) bool {
	return func(here string) bool { return !p.matched[here] && (here == id || !p.awaited[here]) }
}

// settle notes which thing here is the archive's thing with this id.
func (p *pairing) settle(id, here string) {
	delete(p.awaited, id)
	p.matched[here] = true
	if here != id {
		p.renamed[id] = here
	}
}

// idHere returns the id that one of the archive's things has in the library.
func (p *pairing) idHere(id string) string {
	if here, ok := p.renamed[id]; ok {
		return here
	}
	return id
}

// refHere does the same for the page that an answer was given on.
func (p *pairing) refHere(ref string) string {
	if id, ok := strings.CutPrefix(ref, "/notebooks/"); ok {
		return "/notebooks/" + p.idHere(id)
	}
	return ref
}

// hasAttempt reports whether the owner has an answer already, under any id.
func (p *pairing) hasAttempt(ctx context.Context, q querier, owner ProfileID, a *archive.Attempt) (bool, error) {
	if at := a.Created.UnixMilli(); at != p.answeredAt {
		p.answeredAt = at
		clear(p.answers)
	}
	key := archive.Attempt{Ref: p.refHere(a.Ref), Cell: a.Cell, Correct: a.Correct, Hints: a.Hints}
	p.answers[key]++
	return column[bool](q.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM attempts WHERE id = ?1 AND owner_id = ?2) OR
		(SELECT count(*) FROM attempts WHERE owner_id = ?2 AND ref = ?3 AND cell = ?4 AND created_at = ?5 AND correct = ?6 AND hints = ?7) >= ?8`,
		a.ID, owner, key.Ref, a.Cell, p.answeredAt, a.Correct, a.Hints, p.answers[key]))
}

// hasHints reports whether the owner has those hints open already, or has closed them by a right answer since.
func (p *pairing) hasHints(ctx context.Context, q querier, owner ProfileID, h *archive.OpenHints) (bool, error) {
	return exists(ctx, q, `SELECT 1 FROM open_hints WHERE owner_id = ?1 AND ref = ?2 AND cell = ?3 AND hints >= ?4
		UNION ALL SELECT 1 FROM attempts WHERE owner_id = ?1 AND ref = ?2 AND cell = ?3 AND correct AND created_at > ?5`,
		owner, p.refHere(h.Ref), h.Cell, h.Hints, h.Opened.UnixMilli())
}
