package store

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"
)

// The limits on a puzzle's tags.
const (
	maxTags      = 20
	maxTagLength = 40 // characters
)

// CleanTags reads tags with commas between them, and returns them as they are
// saved: distinct, sorted and in lower case.
func CleanTags(text string) ([]string, error) {
	tags := []string{}
	for tag := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '，' || r == '、' }) {
		tag = oneLine(strings.ToLower(strings.TrimLeft(tag, " #")))
		if n := utf8.RuneCountInString(tag); n > maxTagLength {
			return nil, Errorf(Invalid, "The tag “%.20s…” has %d characters, and the limit is %d: put commas between tags.", tag, n, maxTagLength)
		}
		if tag != "" {
			tags = append(tags, tag)
		}
	}
	slices.Sort(tags)
	tags = slices.Compact(tags)
	if len(tags) > maxTags {
		return nil, Errorf(Invalid, "That is %d tags, and the limit for a puzzle is %d.", len(tags), maxTags)
	}
	return tags, nil
}

// TagCount is a tag, and how many puzzles have it.
type TagCount struct {
	Tag     string
	Puzzles int
}

// Tags returns the owner's most used tags, the commonest first.
func (s *Store) Tags(ctx context.Context, owner ProfileID, limit int) ([]TagCount, error) {
	tags, err := list(ctx, s.readers, func(row scanner) (t TagCount, err error) {
		err = row.Scan(&t.Tag, &t.Puzzles)
		return t, err
	}, `SELECT tag, puzzles FROM tag_counts WHERE owner_id = ? ORDER BY puzzles DESC, tag LIMIT ?`, owner, limit)
	return tags, s.explain(err)
}
