package notebook

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

const (
	defaultQueens = 8
	maxListItems  = int(sudoku.CellCount) + int(sudoku.HouseCount) // every cell and house
)

var optionsOf = map[Kind][]string{
	Board:      {"marks", "highlight", "corners"},
	Sudoku:     {"method", "techniques", "path", "from", "to", "show", "over"},
	Queens:     {"n", "method", "first", "from", "to", "show", "over"},
	Compare:    {"methods", "n", "from", "to"},
	Program:    {"n", "guesses"},
	Exercise:   {"technique", "hint", "method", "step", "n"},
	Quiz:       {},
	Notes:      {},
	Try:        {"n"},
	Experiment: experimentOptions,
}

// setOptions reads the words that follow a cell's name.
func (c *Cell) setOptions(words []string) error {
	var seen []string
	for _, word := range words {
		name, value, _ := strings.Cut(word, "=")
		switch {
		case len(optionsOf[c.Kind]) == 0:
			return fmt.Errorf("%s cells take no options: write %.40q on the next line", c.Kind, strings.Join(words, " "))
		case !slices.Contains(optionsOf[c.Kind], name):
			return fmt.Errorf("%s cells have no option %.40q: they take %s=, written without spaces",
				c.Kind, name, strings.Join(optionsOf[c.Kind], "=, "))
		case slices.Contains(seen, name):
			return fmt.Errorf("%s= is given twice", name)
		case strings.Trim(value, ",") == "":
			return fmt.Errorf("%s= needs a value, with no space around the sign", name)
		}
		seen = append(seen, name)
		if err := c.setOption(name, value); err != nil {
			return fmt.Errorf("in %s=, %w", name, err)
		}
	}
	return nil
}

func (c *Cell) setOption(name, value string) (err error) {
	switch name {
	case "marks":
		c.Marks, err = either(value, "all", "none")
	case "first":
		c.First, err = either(value, "true", "false")
	case "from":
		c.From, err = number[int64](value, 0, math.MaxInt64)
	case "to":
		c.To, err = number[int64](value, 1, math.MaxInt64)
	case "step":
		c.Step, err = number[int64](value, 0, math.MaxInt64-1) // the reader makes one more
	case "guesses":
		c.Assignment.MostGuesses, err = number[int64](value, 1, math.MaxInt32)
	case "n":
		c.N, err = number(value, 1, problem.MaxQueens)
	case "method":
		c.Methods = make([]solver.Method, 1)
		c.Methods[0], err = solver.ParseMethod(value)
	case "methods":
		c.Methods, err = list(value, solver.ParseMethod)
	case "technique":
		c.Technique, err = techniqueName(value)
	case "techniques":
		c.Techniques, err = list(value, techniqueName)
	case "path":
		c.Path = solver.Path(value)
		_, err = c.Path.For(solver.Candidates)
	case "show": // the player knows which panels a run has
		c.Show, err = list(value, func(name string) (string, error) { return name, nil })
	case "over":
		c.Over, err = solver.ParseMethod(value)
	case "highlight":
		err = c.setHighlight(value)
	case "corners":
		err = c.setCornerNotes(value)
	case "hint":
		err = c.setAim(value)
	default:
		err = c.setExperimentOption(name, value)
	}
	return err
}

func either(value, yes, no string) (bool, error) {
	if value != yes && value != no {
		return false, fmt.Errorf("%.40q is neither %s nor %s", value, yes, no)
	}
	return value == yes, nil
}

func number[T int | int64](value string, least, most T) (T, error) {
	n, err := strconv.ParseInt(value, 10, 64)
	switch {
	case err == nil && n >= int64(least) && n <= int64(most):
		return T(n), nil
	case int64(most) > math.MaxInt32:
		return 0, fmt.Errorf("%.40q is not a step: write a whole number from %d", value, least)
	default:
		return 0, fmt.Errorf("%.40q is not a whole number from %d to %d", value, least, most)
	}
}

// list reads items that commas separate, and keeps each once.
func list[T comparable](value string, read func(string) (T, error)) ([]T, error) {
	var items []T
	words := strings.FieldsFunc(strings.ToLower(value), func(r rune) bool { return r == ',' })
	if len(words) > maxListItems {
		return nil, fmt.Errorf("the list is over the limit of %d items", maxListItems)
	}
	for _, word := range words {
		item, err := read(word)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items, nil
}

func techniqueName(name string) (string, error) {
	t, err := solver.LookupTechnique(name)
	return t.Name, err
}

var sudokuCellName = regexp.MustCompile(`^r[1-9]c[1-9]$`)

// addPlace reads the name of a cell or a house into the list of its kind, and reports whether it is one.
func addPlace(name string, cells *[]solver.Cell, houses *[]solver.House) bool {
	var house solver.House
	switch {
	case sudokuCellName.MatchString(name):
		*cells = append(*cells, solver.CellAt(int(name[1]-'0'), int(name[3]-'0')))
	case house.UnmarshalText([]byte(name)) == nil:
		*houses = append(*houses, house)
	default:
		return false
	}
	return true
}

func (c *Cell) setHighlight(value string) error {
	_, err := list(value, func(name string) (string, error) {
		if !addPlace(name, &c.HighlightCells, &c.HighlightHouses) {
			return "", fmt.Errorf("%.40q is neither a cell nor a house: write them like r1c1,row3,col4,box5", name)
		}
		return name, nil
	})
	return err
}

var cornerNotes = regexp.MustCompile(`^r([1-9])c([1-9]):([1-9]+)$`)

func (c *Cell) setCornerNotes(value string) error {
	_, err := list(value, func(item string) (string, error) {
		parts := cornerNotes.FindStringSubmatch(item)
		if parts == nil {
			return "", fmt.Errorf("%.40q is not a cell with its corner notes: write them like r1c2:7,r3c8:59", item)
		}
		cell := solver.CellAt(int(parts[1][0]-'0'), int(parts[2][0]-'0'))
		for _, digit := range parts[3] {
			c.CornerNotes[cell] = c.CornerNotes[cell].With(solver.Digit(digit - '0'))
		}
		return item, nil
	})
	return err
}

func (c *Cell) setAim(value string) error {
	_, err := list(value, func(name string) (string, error) {
		digit, err := number(name, 1, sudoku.MaxSize)
		if err == nil {
			c.Aim.Digits = c.Aim.Digits.With(solver.Digit(digit))
		} else if !addPlace(name, &c.Aim.Cells, &c.Aim.Houses) {
			return "", fmt.Errorf("%.40q is not a digit, a cell or a house: write them like 2,r1c1,row3,col4,box5", name)
		}
		return name, nil
	})
	return err
}
