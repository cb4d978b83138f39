package course

import (
	"slices"
	"strings"
	"unicode"
)

// Search returns the lessons whose name, title or an alias holds the query,
// whatever its case, spaces and hyphens. Whole matches come first, and
// otherwise the order is the course's. An empty query finds every lesson.
func Search(query string) []*Lesson {
	want := folded(query)
	var named, aliased, partial []*Lesson
	for _, l := range Lessons() {
		names := l.foldedNames()
		switch {
		case slices.Contains(names[:2], want):
			named = append(named, l)
		case slices.Contains(names, want):
			aliased = append(aliased, l)
		case slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, want) }):
			partial = append(partial, l)
		}
	}
	return slices.Concat(named, aliased, partial)
}

// folded keeps a name's letters and digits, in lower case and British spelling.
func folded(name string) string {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	return strings.ReplaceAll(letters, "color", "colour")
}
