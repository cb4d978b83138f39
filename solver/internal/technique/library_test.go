package technique_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// libraryCase is one line of HoDoKu's regression library.
type libraryCase struct {
	line             int
	code             string // with its variant, as in "0606-x"
	position         sudoku.Position
	eliminate, place []sudoku.Mark
}

func readLibrary(t *testing.T) []libraryCase {
	var cases []libraryCase
	for i, line := range strings.Split(solvertest.Shared(t, "data/technique-library.txt"), "\n") {
		if !strings.HasPrefix(line, ":") {
			continue
		}
		fields := append(strings.Split(strings.TrimSpace(line), ":"), "", "", "")
		p := sudoku.NewPosition(solvertest.Grid(t, strings.ReplaceAll(fields[3], "+", "")))
		for at, entered := 0, 0; at < len(fields[3]); at++ {
			if fields[3][at] == '+' {
				p.Givens[at-entered] = 0
				entered++
			}
		}
		for _, m := range libraryMarks(fields[4]) {
			p.Eliminate(m.Cell(), m.Digit)
		}
		cases = append(cases, libraryCase{i + 1, fields[1], p, libraryMarks(fields[5]), libraryMarks(fields[6])})
	}
	return cases
}

func libraryMarks(triples string) []sudoku.Mark {
	var marks []sudoku.Mark
	for _, s := range strings.Fields(triples) {
		marks = append(marks, sudoku.Mark{Digit: sudoku.Digit(s[0] - '0'), Row: int(s[1] - '0'), Col: int(s[2] - '0')})
	}
	return marks
}

// disguised returns the case turned some quarter turns, perhaps transposed,
// and with its digits relabelled.
func (c libraryCase) disguised(random *rand.Rand, turns int, transpose bool) libraryCase {
	labels := random.Perm(9)
	move := func(m sudoku.Mark) sudoku.Mark {
		for range turns {
			m.Row, m.Col = m.Col, 10-m.Row
		}
		if transpose {
			m.Row, m.Col = m.Col, m.Row
		}
		if m.Digit != 0 {
			m.Digit = sudoku.Digit(labels[m.Digit-1] + 1)
		}
		return m
	}
	moved := libraryCase{line: c.line, code: c.code}
	for from := range sudoku.CellCount {
		to := move(from.Mark(0)).Cell()
		moved.position.Givens[to] = move(from.Mark(c.position.Givens[from])).Digit
		moved.position.Grid[to] = move(from.Mark(c.position.Grid[from])).Digit
		for d := range c.position.Candidates[from].All() {
			moved.position.Candidates[to] = moved.position.Candidates[to].With(move(from.Mark(d)).Digit)
		}
	}
	for _, m := range c.eliminate {
		moved.eliminate = append(moved.eliminate, move(m))
	}
	for _, m := range c.place {
		moved.place = append(moved.place, move(m))
	}
	return moved
}

// check passes when the technique's instances, taken together, conclude all
// that the case lists; for a trap, none of it.
func (c libraryCase) check(tech technique.Technique) error {
	solutions := fast.Solve(c.position.Grid)
	after := c.position
	for found := range tech.Steps(technique.NewBoard(c.position, fast.Count(c.position.Givens) == 1)) {
		if err := checkInstance(tech, &c.position, solutions.First, found); err != nil {
			return err
		}
		for _, m := range found.Eliminate {
			after.Eliminate(m.Cell(), m.Digit)
		}
		for _, m := range found.Place {
			after.Place(m.Cell(), m.Digit)
		}
	}
	trap := strings.HasSuffix(c.code, "-x")
	if trap && len(c.eliminate)+len(c.place) == 0 && after != c.position {
		return fmt.Errorf("concluded something from a trap")
	}
	for _, m := range c.eliminate {
		if made := !after.Candidates[m.Cell()].Has(m.Digit) && after.Grid[m.Cell()] != m.Digit; made == trap && c.position.Candidates[m.Cell()].Has(m.Digit) {
			return fmt.Errorf("eliminated %d from %s: %t, want %t", m.Digit, m, made, !trap)
		}
	}
	for _, m := range c.place {
		if made := after.Grid[m.Cell()] == m.Digit; made == trap {
			return fmt.Errorf("placed %d in %s: %t, want %t", m.Digit, m, made, !trap)
		}
	}
	return nil
}

func TestLibrary(t *testing.T) {
	cases := readLibrary(t)
	for row := range strings.Lines(solvertest.Shared(t, "techniques.tsv")) {
		fields := strings.Split(row, "\t")
		codes := strings.Fields(fields[len(fields)-1])
		tech, registered := technique.Named(fields[0])
		if !registered || len(codes) == 0 {
			continue
		}
		t.Run(tech.Name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 1))
			tried := 0
			for _, c := range cases {
				if plain, _, _ := strings.Cut(c.code, "-"); !slices.Contains(codes, c.code) && !slices.Contains(codes, plain) {
					continue
				}
				tried++
				for i, form := range []libraryCase{c, c.disguised(random, 1+tried%3, false), c.disguised(random, tried%4, true)} {
					if err := form.check(tech); err != nil {
						t.Errorf("line %d (%s), %s: %v", c.line, c.code, []string{"as written", "turned", "transposed"}[i], err)
						break
					}
				}
			}
			if tried == 0 {
				t.Errorf("the library has no case with the codes %v", codes)
			}
		})
	}
}
