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
//	@deduction     lights it for the inference before the first guess
//	@clash, @no-support, @only-place  light it when inference removes values for that cause
//	@if SETTING, @else, @fi  enclose what a switch changes; they nest
//
// $method, $file and $class stand for the names of the method and of its program.
package listing

import (
	"slices"
	"sync"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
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
	Method   solver.Method
	Language Language
	Lines    []Line // the part to show beside the board
	Program  string // the whole program, for download
	Filename string // the name under which the program runs
}

// Line is a line of code, indented with spaces.
type Line struct {
	Tokens  []Token
	Setting search.Setting // of the switch that adds or changes it, if one does
	marker  string
}

// Light is how a step lights a line. Its value can serve as a CSS class.
type Light string

// The lights.
const (
	Unlit    Light = ""
	Current  Light = "current"  // the line makes the step
	Rejected Light = "rejected" // the line rejected a try on the way to it, or removed a value
)

var causeMarkers = map[trace.Cause]string{trace.Clash: "clash", trace.NoSupport: "no-support", trace.OnlyPlace: "only-place"}

// Lit returns the light of each line at a step, which has these removals if the method infers.
func (l Listing) Lit(step solver.Step, removals []search.Removal) []Light {
	byMarker := map[string]Light{string(step.Kind): Current}
	for _, removal := range removals {
		byMarker[causeMarkers[removal.Cause]] = Rejected
	}
	if len(step.Eliminate) > 0 && !l.Method.Info().Infers {
		byMarker["reject"] = Rejected
	}
	return l.lights(byMarker)
}

// LitAt returns the light of each line at one of a step's removals.
func (l Listing) LitAt(removal search.Removal) []Light {
	return l.lights(map[string]Light{causeMarkers[removal.Cause]: Current})
}

func (l Listing) lights(byMarker map[string]Light) []Light {
	lights := make([]Light, len(l.Lines))
	for i, line := range l.Lines {
		if line.marker != "" {
			lights[i] = byMarker[line.marker]
		}
	}
	return lights
}

// Changed reports whether a switch changes any line.
func (l Listing) Changed() bool {
	return slices.ContainsFunc(l.Lines, func(line Line) bool { return line.Setting != "" })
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
	for _, program := range solver.Methods() {
		if !program.Info().Listing {
			continue
		}
		for _, language := range Languages() {
			source := read(string(program), syntaxes[language])
			for _, method := range program.Variants() {
				all[key{method, language}] = load(source, method, language)
			}
		}
	}
	return all
})
