package course

import (
	"cmp"
	_ "embed" // for the glossary's text
	"slices"
	"strings"
	"sync"

	"github.com/pencilmark/pencilmark/views/notebook"
)

// Term is a word of the course, with its Name, Slug and Definition.
type Term = notebook.Term

// Each line after the header is a term, its other forms, its scope and its
// definition. The scope is "all", or the lessons, chapters and courses that link the term:
// "given" and "set" are also everyday words, and nobody needs "row" explained twice.
//
//go:embed glossary.tsv
var glossaryText string

type entry struct {
	Term
	scope []string
}

var entries = sync.OnceValue(func() []entry {
	var entries []entry
	for _, line := range strings.Split(strings.TrimSpace(glossaryText), "\n")[1:] {
		fields := strings.Split(line, "\t")
		forms := strings.FieldsFunc(fields[1], func(r rune) bool { return r == ',' })
		term := Term{Name: fields[0], Slug: notebook.Slug(fields[0]), Forms: forms, Definition: fields[3]}
		entries = append(entries, entry{term, strings.Split(fields[2], ",")})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.Slug, b.Slug) })
	return entries
})

// Glossary returns the course's vocabulary in alphabetical order.
func Glossary() []Term {
	var terms []Term
	for _, e := range entries() {
		terms = append(terms, e.Term)
	}
	return terms
}

// glossaryFor returns the terms that a lesson links. It leaves out the lesson's
// own subject, which the lesson explains better.
func glossaryFor(l *Lesson) *notebook.Glossary {
	var terms []Term
	for _, e := range entries() {
		inScope := slices.ContainsFunc(e.scope, func(s string) bool { return s == "all" || s == l.Name || s == l.Chapter || s == l.Course })
		if inScope && folded(e.Name) != folded(l.subject) {
			terms = append(terms, e.Term)
		}
	}
	return notebook.NewGlossary(terms)
}
