package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver"
)

// The limits on a search.
const (
	maxSearchWords  = 12
	maxSearchLength = 200 // characters
)

// PuzzleFilter chooses among an owner's puzzles. A puzzle must pass every field that is set.
type PuzzleFilter struct {
	Search    string // words that start words of its title, notes, tags or runs' titles; a technique; or its first cells
	Tag       string
	Starred   bool
	Size      int // the number of rows
	Level     solver.Level
	Technique string    // the name of one that its solve uses
	Outcome   string    // a key of outcomeConditions
	From, To  time.Time // it was added, or last used, at From or later and before To
	Order     string    // a key of puzzleOrders
}

var outcomeConditions = map[string]string{
	"":           `true`,
	"new":        `outcomes = 0`,
	"unfinished": fmt.Sprintf(`outcomes & %d`, GameUnfinished),
	"finished":   fmt.Sprintf(`outcomes & %d`, GameSolved),
	"unplayed":   fmt.Sprintf(`outcomes & %d = 0`, GameSolved|GameUnfinished),
	"solved":     fmt.Sprintf(`outcomes & %d`, GameSolved|RunSolved),
	"stuck":      fmt.Sprintf(`outcomes & %d`, RunStuck),
	"stopped":    fmt.Sprintf(`outcomes & %d`, RunStopped),
	"impossible": `solutions = 0`,
	"several":    `solutions = 2`,
}

var puzzleOrders = map[string]struct{ index, by string }{
	"":        {"puzzles_by_use", `max(created_at, worked_at) DESC, id DESC`},
	"oldest":  {"puzzles_by_use", `max(created_at, worked_at), id`},
	"hardest": {"puzzles_by_rating", `rating DESC, id DESC`},
	"easiest": {"puzzles_by_rating", `rating, id`},
}

// FindPuzzles returns the ids of all the owner's puzzles that pass a filter, in its order.
//
// It reads one covering index in that order, and keeps the ids that the search
// index, read meanwhile, also gives. A join would be quicker for a rare word, but for a common
// one it looks up every row; this way no filter or page costs much more than another.
func (s *Store) FindPuzzles(ctx context.Context, owner ProfileID, f PuzzleFilter) (ids []int64, err error) {
	ordered, err := f.ordered(owner)
	if err != nil {
		return nil, err
	}
	sieves, err := f.sieves(owner)
	if err != nil {
		return nil, err
	}
	var (
		others  sync.WaitGroup
		passed  = make([]idSet, len(sieves))
		sifting [siftersAtOnce]error
	)
	for first := range siftersAtOnce {
		others.Go(func() {
			for i := first; i < len(sieves) && sifting[first] == nil; i += siftersAtOnce {
				passed[i], sifting[first] = sieves[i].set(ctx, s.readers)
			}
		})
	}
	ids, err = ordered.ids(ctx, s.readers)
	others.Wait()
	if err = cmp.Or(err, cmp.Or(sifting[:]...)); err != nil {
		return nil, s.explain(err)
	}
	for _, set := range passed {
		ids = slices.DeleteFunc(ids, set.lacks)
	}
	if f.Order == "easiest" {
		// The index puts first the puzzles that have no rating.
		unrated, err := idQuery{`SELECT id FROM puzzles INDEXED BY puzzles_by_rating WHERE owner_id = ? AND listed = 1 AND rating = 0`, []any{owner}}.set(ctx, s.readers)
		n := max(0, slices.IndexFunc(ids, unrated.lacks))
		return slices.Concat(ids[n:], ids[:n]), s.explain(err)
	}
	return ids, nil
}

// siftersAtOnce is how many readers share a search's terms. A term that most
// puzzles have takes as long as reading the whole list.
const siftersAtOnce = 2

// idQuery selects a column named id.
type idQuery struct {
	text string
	args []any
}

// ids fetches the column as one text: a row at a time, the driver takes ten times as long.
func (q idQuery) ids(ctx context.Context, from querier) ([]int64, error) {
	var text []byte
	if err := from.QueryRowContext(ctx, `SELECT group_concat(id) || ',' FROM (`+q.text+`)`, q.args...).Scan(&text); err != nil {
		return nil, err
	}
	ids := make([]int64, 0, len(text)/5)
	var id int64
	for _, char := range text {
		if char == ',' {
			ids, id = append(ids, id), 0
		} else {
			id = id*10 + int64(char-'0')
		}
	}
	return ids, nil
}

// idSet has a bit for each id.
type idSet []uint64

func (set idSet) lacks(id int64) bool { return id/64 >= int64(len(set)) || set[id/64]>>(id%64)&1 == 0 }

func (q idQuery) set(ctx context.Context, from querier) (idSet, error) {
	ids, err := q.ids(ctx, from)
	if len(ids) == 0 {
		return nil, err
	}
	set := make(idSet, slices.Max(ids)/64+1)
	for _, id := range ids {
		set[id/64] |= 1 << (id % 64)
	}
	return set, nil
}

func (f PuzzleFilter) ordered(owner ProfileID) (idQuery, error) {
	outcome, ok := outcomeConditions[f.Outcome]
	if !ok {
		return idQuery{}, Errorf(Invalid, "There is no outcome %.40q: choose one from the list.", f.Outcome)
	}
	order, ok := puzzleOrders[f.Order]
	if !ok {
		return idQuery{}, Errorf(Invalid, "There is no order %.40q: choose oldest, hardest or easiest.", f.Order)
	}
	where, args := `owner_id = ? AND listed = 1 AND `+outcome, []any{owner}
	if f.Starred {
		where += ` AND starred`
	}
	if f.Level != "" {
		where, args = where+` AND level = ?`, append(args, f.Level)
	}
	if !f.From.IsZero() || !f.To.IsZero() {
		if f.To.IsZero() {
			f.To = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
		}
		from, to := max(1, f.From.UnixMilli()), f.To.UnixMilli()-1
		where, args = where+` AND (created_at BETWEEN ? AND ? OR worked_at BETWEEN ? AND ?)`, append(args, from, to, from, to)
	}
	return idQuery{`SELECT id FROM puzzles INDEXED BY ` + order.index + ` WHERE ` + where + ` ORDER BY ` + order.by, args}, nil
}

// sieves returns the queries for what the list's own indexes do not hold.
func (f PuzzleFilter) sieves(owner ProfileID) ([]idQuery, error) {
	var (
		sieves []idQuery
		terms  []string
	)
	words, pieces, err := searchWords(f.Search)
	switch search := strings.TrimSpace(f.Search); {
	case len(search) >= shortestOpening && strings.Trim(search, ".0123456789") == "":
		opening := strings.ReplaceAll(search, "0", ".")
		sieves, pieces = append(sieves, idQuery{`SELECT id FROM puzzles WHERE owner_id = ?1 AND givens BETWEEN ?2 AND ?2 || '~'`, []any{owner, opening}}), nil
	case err != nil:
		return nil, err
	case len(words) > 0:
		for _, word := range words {
			terms = append(terms, word+"*")
		}
		if t, err := solver.LookupTechnique(search); err == nil {
			terms = []string{"((" + strings.Join(terms, " ") + ") OR " + facet(techniqueFacet, t.Name) + ")"}
		}
	}
	if f.Size != 0 {
		sieves = append(sieves, idQuery{`SELECT id FROM puzzles WHERE owner_id = ? AND length(givens) = ?`, []any{owner, f.Size * f.Size}})
	}
	if f.Technique != "" {
		terms = append(terms, facet(techniqueFacet, f.Technique))
	}
	if f.Tag != "" {
		terms = append(terms, facet(tagFacet, f.Tag))
	}
	for share := range slices.Chunk(terms, max(2, (len(terms)+siftersAtOnce-1)/siftersAtOnce)) {
		sieves = append(sieves, idQuery{`SELECT docid AS id FROM puzzle_search WHERE puzzle_search MATCH ?`, []any{strings.Join(share, " ")}})
	}
	for _, piece := range pieces {
		sieves = append(sieves, idQuery{`SELECT puzzle_id AS id FROM folded_words WHERE instr(words, ?)`, []any{piece}})
	}
	return sieves, nil
}

// shortestOpening is the fewest digits and dots that are searched for as a puzzle's first cells: more than a date has.
const shortestOpening = 12

const techniqueFacet, tagFacet = '\uE000', '\uE001'

// facet spells a technique or a tag as the view puzzle_text does.
func facet(kind rune, name string) string { return fmt.Sprintf("%c%x", kind, name) }

// searchWords splits a search into words for the index, in which nothing is left
// that it could take for syntax, and pieces that it cannot find: emoji, and text
// in scripts that put no spaces between words.
func searchWords(search string) (words, pieces []string, err error) {
	if n := utf8.RuneCountInString(search); n > maxSearchLength {
		return nil, nil, Errorf(Invalid, "The search has %d characters, and the limit is %d.", n, maxSearchLength)
	}
	for field := range strings.FieldsSeq(searchSpelling(oneLine(search))) {
		if strings.ContainsFunc(field, isUnspaced) {
			pieces = append(pieces, field)
			continue
		}
		words = append(words, strings.FieldsFunc(field, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })...)
	}
	slices.Sort(words)
	words = slices.Compact(words)
	if len(words)+len(pieces) > maxSearchWords {
		return nil, nil, Errorf(Invalid, "The search has %d words, and the limit is %d.", len(words)+len(pieces), maxSearchWords)
	}
	if len(words)+len(pieces) == 0 && strings.TrimSpace(search) != "" {
		return nil, nil, Errorf(Invalid, "A search needs a letter or a digit: punctuation is not searched.")
	}
	return words, pieces, nil
}
