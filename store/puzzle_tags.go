package store

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"
)

// The limits on a puzzle's tags.
const (
	MaxTags      = 20
	MaxTagLength = 40 // characters
)

// CleanTags reads tags with commas between them, and returns them as they are
// saved: distinct, sorted and in lower case.
func CleanTags(text string) ([]string, error) {
	tags := []string{}
	for tag := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '，' || r == '、' }) {
		tag = oneLine(strings.ToLower(strings.TrimLeft(tag, " #")))
		if n := utf8.RuneCountInString(tag); n > MaxTagLength {
			return nil, Errorf(Invalid, "The tag “%.20s…” has %d characters, and the limit is %d: put commas between tags.", tag, n, MaxTagLength)
		}
		if tag != "" {
			tags = append(tags, tag)
		}
	}
	slices.Sort(tags)
	if tags = slices.Compact(tags); len(tags) > MaxTags {
		return nil, Errorf(Invalid, "That is %d tags, and the limit for a puzzle is %d.", len(tags), MaxTags)
	}
	return tags, nil
}

// asJSON writes a value of plain strings and numbers, which cannot fail, for a query.
func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
