package web

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// Number reads a whole number within a range; an absent one is the fallback.
func Number(values url.Values, name string, fallback, least, most int64) (int64, error) {
	text := values.Get(name)
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < least || n > most {
		return 0, Invalid("%q must be a whole number from %s to %s, not %.40q.", name, views.Number(least), views.Number(most), text)
	}
	return n, nil
}

// ParsePuzzle reads one puzzle from a field, in any format. With clashing
// digits it returns the position as well as the error.
func ParsePuzzle(text string) (solver.Position, error) {
	if len(text) > MaxPuzzleBytes {
		return solver.Position{}, store.Errorf(store.TooLarge, "The puzzle's text is over the limit of %s.", SizeWords(MaxPuzzleBytes))
	}
	return solver.Parse(text)
}

// ParseMethod reads a method's name; the empty name is the default method.
func ParseMethod(name string) (solver.Method, error) {
	method, err := solver.ParseMethod(name)
	if err != nil {
		return "", Invalid("%v", err)
	}
	return method, nil
}

// PagePath returns the path that a page's form asks of a method: for the candidate method
// the short one, unless it names the other. The recorder refuses a name that is neither.
func PagePath(method solver.Method, name string) solver.Path {
	if method != solver.Candidates || name == string(solver.SimplestPath) {
		return ""
	}
	return cmp.Or(solver.Path(name), solver.ShortPath)
}

// ParseShape reads the size of a Sudoku; the empty text is 9.
func ParseShape(text string) (solver.Shape, error) {
	size, err := strconv.Atoi(cmp.Or(text, "9"))
	if err != nil {
		return solver.Shape9, Invalid("The size must be 4, 6 or 9, not %.40q.", text)
	}
	shape, err := sudoku.ShapeOfSize(size)
	if err != nil {
		return shape, Invalid("%v", err)
	}
	return shape, nil
}

// ParseLevelFilter reads the level that a list is kept to; the empty name is any level.
func ParseLevelFilter(name string) (solver.Level, error) {
	if name != "" && !slices.Contains(solver.Levels(), solver.Level(name)) {
		return "", Invalid("There is no level %.40q: choose one from the list.", name)
	}
	return solver.Level(name), nil
}

// ParseZone reads the name of a time zone; the empty name is UTC.
func ParseZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, Invalid("There is no time zone %.40q: write it like Europe/London.", name)
	}
	return zone, nil
}

// MethodName returns the "method" that a form has chosen, with its switches.
func MethodName(form url.Values) string {
	return views.MethodNames([]string{form.Get("method")}, form["switch"])[0]
}

// ParseMethodFor reads the name of a method that is to work on a problem.
func ParseMethodFor(name string, p solver.Problem) (solver.Method, error) {
	method, err := ParseMethod(name)
	if err == nil && !method.Info().Takes(p) {
		return "", Invalid("The method %s does not solve %s: choose %s.", method, p, prose.Or(slices.Values(views.MethodsFor(p))))
	}
	return method, err
}

// ParseQueens reads the size of a board of queens.
func ParseQueens(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || (solver.Search{Method: solver.Queens, N: n}).Validate() != nil {
		return 0, Invalid("The number of queens, n, must be a whole number from 1 to 32, not %.40s.", cmp.Or(text, "empty"))
	}
	return n, nil
}

// ParseSquare reads a name such as "r4c7" on a board of n by n.
func ParseSquare(name string, n int) (solver.Mark, error) {
	var m solver.Mark
	if _, err := fmt.Sscanf(name, "r%dc%d", &m.Row, &m.Col); err != nil || m.String() != name || min(m.Row, m.Col) < 1 || max(m.Row, m.Col) > n {
		return m, Invalid("%.40q is not a cell: name one from r1c1 to r%dc%[2]d.", name, n)
	}
	return m, nil
}

// Decimal writes a number for a URL.
func Decimal(n int64) string { return strconv.FormatInt(n, 10) }
