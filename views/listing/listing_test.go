package listing

import (
	"go/format"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// listed returns every method that has a program.
func listed() (methods []solver.Method) {
	for _, method := range solver.Methods() {
		if method.Info().Listing {
			methods = append(methods, method.Variants()...)
		}
	}
	return methods
}

// mostLines is what the code panel holds without scrolling, or for the longest programs, twice that.
func mostLines(method solver.Method) int {
	if info := method.Info(); info.Infers || info.Covers {
		return 56
	}
	return 28
}

func text(line Line) string {
	var text strings.Builder
	for _, token := range line.Tokens {
		text.WriteString(token.Text)
	}
	return text.String()
}

func TestEveryListingFitsAndLightsEveryKindOfStep(t *testing.T) {
	t.Parallel()
	for _, method := range listed() {
		for _, language := range Languages() {
			l := For(method, language)
			if len(l.Lines) > mostLines(method) || strings.ContainsAny(l.Program, "@") || strings.Contains(l.Program, "$file") {
				t.Errorf("%s shows %d lines, or keeps a marker", l.Filename, len(l.Lines))
			}
			for _, line := range l.Lines {
				if utf8.RuneCountInString(text(line)) > 60 {
					t.Errorf("%s: too wide: %s", l.Filename, text(line))
				}
			}
			for _, kind := range []solver.Kind{solver.KindGuess, solver.KindBacktrack, solver.KindSolution, solver.KindExhausted} {
				var removals []search.Removal
				if method.Info().Infers {
					removals = make([]search.Removal, 1)
				}
				plain, rejecting := l.Lit(solver.Step{Kind: kind}, nil), l.Lit(solver.Step{Kind: kind, Eliminate: make([]solver.Mark, 1)}, removals)
				if !slices.Contains(plain, Current) || slices.Contains(plain, Rejected) || !slices.Contains(rejecting, Rejected) {
					t.Errorf("%s lights a %s as %q, and with a rejection as %q", l.Filename, kind, plain, rejecting)
				}
			}
			if slices.Contains(l.Lit(solver.Step{}, nil), Current) {
				t.Errorf("%s lights a line before the first step", l.Filename)
			}
		}
		program := For(method, Go).Program
		if formatted, err := format.Source([]byte(program)); err != nil || string(formatted) != program {
			t.Errorf("the Go program for %s is not as gofmt writes it (%v)", method, err)
		}
	}
}

func TestTokensAndFallbacks(t *testing.T) {
	t.Parallel()
	l := For(solver.Backtrack, Python)
	want := []Token{{"", "    cell = grid."}, {"nf", "index"}, {"", "("}, {"m", "0"}, {"", ")  "}, {"c", "# the first empty cell"}}
	if !slices.Equal(l.Lines[3].Tokens, want) {
		t.Errorf("got %q, want %q", l.Lines[3].Tokens, want)
	}
	if lit := text(l.Lines[slices.Index(l.Lit(solver.Step{Kind: solver.KindBacktrack}, nil), Current)]); lit != "        grid[cell] = 0" {
		t.Errorf("a backtrack lights %q", lit)
	}
	if For(solver.Queens, "cobol").Language != Pseudocode || For(solver.Candidates, Go).Lines != nil {
		t.Error("want pseudocode for an unknown language, and no lines for a method that is not a search")
	}
}

func TestASwitchChangesOnlyTheLinesThatItMarks(t *testing.T) {
	t.Parallel()
	for _, language := range Languages() {
		var plain []string
		for _, line := range For(solver.Workbench, language).Lines {
			plain = append(plain, text(line))
		}
		for _, method := range solver.Workbench.Variants() {
			marked := map[search.Setting]int{}
			for _, line := range For(method, language).Lines {
				marked[line.Setting]++
				if line.Setting == "" && text(line) != "" && !slices.Contains(plain, text(line)) {
					t.Errorf("%s in %s changes a line without marking it: %s", method, language, text(line))
				}
			}
			for _, setting := range slices.Concat(inferences, []search.Setting{search.Fewest, search.LeastConstraining}) {
				if lines := marked[setting]; lines > 0 != slices.Contains(settingsOf(method), setting) || lines > 13 {
					t.Errorf("%s in %s marks %d lines for %s", method, language, lines, setting)
				}
			}
		}
	}
}

func TestARemovalLightsTheLineOfItsSwitch(t *testing.T) {
	t.Parallel()
	for _, language := range Languages() {
		l := For("search:singles", language)
		for cause, want := range map[trace.Cause]search.Setting{trace.NoSupport: search.Arc, trace.OnlyPlace: search.Singles} {
			lit := slices.Index(l.LitAt(search.Removal{Removal: trace.Removal{Cause: cause}}), Current)
			if lit < 0 || l.Lines[lit].Setting != want {
				t.Errorf("%s lights line %d for a removal by %s", l.Filename, lit, want)
			}
		}
		if !slices.Contains(l.Lit(solver.Step{Kind: solver.KindDeduction}, nil), Current) {
			t.Errorf("%s lights no line for the inference at the start", l.Filename)
		}
	}
}
