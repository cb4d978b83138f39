package course

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pencilmark/pencilmark/solver/fold"
)

// Search returns the lessons whose name, title, alias or chapter holds the
// query, whatever its case, accents, spaces and hyphens. Whole matches come first, a
// lesson's own name before an alias, and otherwise the order is the course's.
// A plural that finds nothing is read as its singular.
func Search(query string) []*Lesson { return orSingular(folded(query), lessonsHolding) }

// SearchGlossary returns the terms that hold the query in their name or another form.
func SearchGlossary(query string) []Term { return orSingular(folded(query), termsHolding) }

func orSingular[T any](want string, search func(string) []T) []T {
	if want == "" {
		return nil
	}
	found := search(want)
	if singular, plural := strings.CutSuffix(want, "s"); len(found) == 0 && plural && singular != "" {
		return search(singular)
	}
	return found
}

func lessonsHolding(want string) []*Lesson {
	holds := func(name string) bool { return strings.Contains(name, want) }
	var ranks [5][]*Lesson
	for _, l := range Lessons() {
		names := l.foldedNames()
		own, aliases := names[:ownNames], names[ownNames:]
		matches := []bool{
			slices.Contains(own, want), slices.Contains(aliases, want),
			slices.ContainsFunc(own, holds), slices.ContainsFunc(aliases, holds), holds(folded(l.Chapter)) || want == folded(l.Course),
		}
		if rank := slices.Index(matches, true); rank >= 0 {
			ranks[rank] = append(ranks[rank], l)
		}
	}
	return slices.Concat(ranks[:]...)
}

func termsHolding(want string) []Term {
	holds := func(name string) bool { return strings.Contains(folded(name), want) }
	return slices.DeleteFunc(Glossary(), func(t Term) bool { return !holds(t.Name) && !slices.ContainsFunc(t.Forms, holds) })
}

// folded keeps a name's letters and digits, without case or accents, in British spelling.
func folded(name string) string {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, fold.Text(name))
	return strings.ReplaceAll(letters, "color", "colour")
}
