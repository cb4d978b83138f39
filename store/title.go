package store

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxTitle is the most characters that a title may have.
const MaxTitle = 200

// CleanTitle puts a title on one line, and refuses one that is too long.
func CleanTitle(title string) (string, error) {
	title = oneLine(title)
	if n := utf8.RuneCountInString(title); n > MaxTitle {
		return "", Errorf(Invalid, "The title has %d characters, and the limit is %d.", n, MaxTitle)
	}
	return title, nil
}

func oneLine(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.Join(words, " ")
}
