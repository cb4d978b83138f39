package listing

import (
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/solvertest"
)

var searches = []solver.Method{solver.Backtrack, solver.BacktrackLists, solver.BacktrackFewest, solver.Queens}

func text(line Line) string {
	var text strings.Builder
	for _, token := range line.Tokens {
		text.WriteString(token.Text)
	}
	return text.String()
}

func TestEveryListingFitsAndLightsEveryKindOfStep(t *testing.T) {
	for _, method := range searches {
		for _, language := range Languages() {
			l := For(method, language)
			if len(l.Lines) > 27 || strings.Contains(l.Program, "@") {
				t.Errorf("%s shows %d lines, or keeps a marker", l.Filename, len(l.Lines))
			}
			for _, line := range l.Lines {
				if utf8.RuneCountInString(text(line)) > 60 {
					t.Errorf("%s: too wide: %s", l.Filename, text(line))
				}
			}
			for _, kind := range []solver.Kind{solver.KindGuess, solver.KindBacktrack, solver.KindSolution, solver.KindExhausted} {
				plain, rejecting := l.Lit(solver.Step{Kind: kind}), l.Lit(solver.Step{Kind: kind, Eliminate: make([]solver.Mark, 1)})
				if !slices.Contains(plain, Current) || slices.Contains(plain, Rejected) || !slices.Contains(rejecting, Rejected) {
					t.Errorf("%s lights a %s as %q, and with a rejection as %q", l.Filename, kind, plain, rejecting)
				}
			}
			if slices.Contains(l.Lit(solver.Step{}), Current) {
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
	l := For(solver.Backtrack, Python)
	want := []Token{{"", "    cell = grid."}, {"nf", "index"}, {"", "("}, {"m", "0"}, {"", ")  "}, {"c", "# the first empty cell"}}
	if !slices.Equal(l.Lines[3].Tokens, want) {
		t.Errorf("got %q, want %q", l.Lines[3].Tokens, want)
	}
	if lit := text(l.Lines[slices.Index(l.Lit(solver.Step{Kind: solver.KindBacktrack}), Current)]); lit != "        grid[cell] = 0" {
		t.Errorf("a backtrack lights %q", lit)
	}
	if For(solver.Queens, "cobol").Language != Pseudocode || For(solver.Candidates, Go).Lines != nil {
		t.Error("want pseudocode for an unknown language, and no lines for a method that is not a search")
	}
}

// inputs returns searches that end in each way.
func inputs(t *testing.T, method solver.Method) []solver.Search {
	if method == solver.Queens {
		return []solver.Search{{Method: method, N: 3}, {Method: method, N: 7}, {Method: method, N: 8, First: true}}
	}
	var inputs []solver.Search
	for _, puzzle := range []string{
		"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
		"531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79", // no solution
		strings.Repeat(".", 81),
	} {
		s := solver.Search{Method: method}
		if err := s.Puzzle.UnmarshalText([]byte(puzzle)); err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, s)
	}
	return inputs
}

func arguments(s solver.Search) []string {
	switch {
	case s.Method != solver.Queens:
		return []string{s.Puzzle.String()}
	case s.First:
		return []string{strconv.Itoa(s.N), "first"}
	}
	return []string{strconv.Itoa(s.N)}
}

func TestProgramsGetTheTracesCounts(t *testing.T) {
	for language, version := range map[Language][]string{Go: {"go", "version"}, Python: {"python3", "-V"}, Java: {"javac", "-version"}} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			run := func(words ...string) (string, error) {
				cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
				cmd.Dir = dir
				out, err := cmd.CombinedOutput()
				return strings.ReplaceAll(string(out), "\r", ""), err
			}
			mustRun := func(words ...string) string {
				out, err := run(words...)
				if err != nil {
					t.Fatalf("%s: %v\n%s", words, err, out)
				}
				return out
			}
			if _, err := run(version...); err != nil {
				solvertest.Missing(t, version[0])
			}

			var files []string
			for _, method := range searches {
				l := For(method, language)
				files = append(files, l.Filename)
				if err := os.WriteFile(filepath.Join(dir, l.Filename), []byte(l.Program), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if language == Java {
				mustRun(append([]string{"javac"}, files...)...)
			}
			for i, method := range searches {
				program := []string{"python3", files[i]}
				switch language {
				case Go:
					program = []string{filepath.Join(dir, files[i]+".exe")}
					mustRun("go", "build", "-o", program[0], files[i])
				case Java:
					program = []string{"java", "-cp", ".", strings.TrimSuffix(files[i], ".java")}
				}
				for _, s := range inputs(t, method) {
					var c solver.Counts
					for step := range s.Steps(t.Context()) {
						c.Add(step)
					}
					want := fmt.Sprintf("guesses %d\nbacktracks %d\neliminations %d\nsolutions %d\n", c.Guesses, c.Backtracks, c.Eliminations, c.Solutions)
					if got := mustRun(slices.Concat(program, arguments(s))...); !strings.HasSuffix(got, want) {
						t.Errorf("%s %s printed\n%swant\n%s", files[i], arguments(s), got, want)
					}
				}
				if got, err := run(append(program, "33")...); err == nil || !strings.HasPrefix(got, "Give ") {
					t.Errorf("%s answered bad input with %q", files[i], got)
				}
			}
		})
	}
}
