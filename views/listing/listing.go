// Package listing holds the code that is shown beside a search, in four
// languages. It is part of the Pencilmark application, not of its library.
//
// The Go, Python and Java listings are cut from real programs, in programs/. A
// comment at the end of a line marks it, and is left out of all that is shown:
//
//	@include NAME  stands for the file NAME of the same language
//	@begin, @end   enclose the part that is shown beside the board
//	@hide          keeps a line out of that part, such as one that only counts
//	@reject        lights the line when a step rejects a try
//	@guess, @backtrack, @solution, @exhausted  light it for that kind of step
package listing

import (
	"slices"
	"sync"

	"github.com/pencilmark/pencilmark/solver"
)

// Language is a language's name, as a URL or a form would give it.
type Language string

// The languages.
const (
	Pseudocode Language = "pseudocode"
	Go         Language = "go"
	Python     Language = "python"
	Java       Language = "java"
)

// Languages returns every language, the default first.
func Languages() []Language { return []Language{Pseudocode, Go, Python, Java} }

// Title returns the language's name as a label shows it.
func (l Language) Title() string { return syntaxes[l].title }

// Listing is one search in one language. Its lines are shared: do not change them.
type Listing struct {
	Language Language
	Lines    []Line // the part to show beside the board
	Program  string // the whole program, for download
	Filename string // the name under which the program runs
}

// Line is a line of code, indented with spaces.
type Line struct {
	Tokens []Token
	marker string
}

// Light is how a step lights a line. Its value can serve as a CSS class.
type Light string

// The lights.
const (
	Unlit    Light = ""
	Current  Light = "current"  // the line makes the step
	Rejected Light = "rejected" // the line rejected a try on the way to it
)

// Lit returns the light of each line at a step.
func (l Listing) Lit(step solver.Step) []Light {
	lights := make([]Light, len(l.Lines))
	for i, line := range l.Lines {
		switch {
		case line.marker == "reject" && len(step.Eliminate) > 0:
			lights[i] = Rejected
		case line.marker != "" && line.marker == string(step.Kind):
			lights[i] = Current
		}
	}
	return lights
}

// For returns the listing of a search. An unknown language gets pseudocode, and
// a method that has no program gets a listing with no lines.
func For(method solver.Method, language Language) Listing {
	if !slices.Contains(Languages(), language) {
		language = Pseudocode
	}
	return listings()[key{method, language}]
}

type key struct {
	method   solver.Method
	language Language
}

var listings = sync.OnceValue(func() map[key]Listing {
	all := map[key]Listing{}
	for _, method := range solver.Methods() {
		for _, language := range Languages() {
			if method.Info().Listing {
				all[key{method, language}] = load(method, language)
			}
		}
	}
	return all
})
