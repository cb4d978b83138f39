package notebook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// liveCell reads a live fence.
func liveCell(p part, plain []byte) Cell {
	fence := p.blocks[0]
	words := fenceWords(fence, plain)[1:]
	written := Cell{Kind: p.kind, Options: map[string]string{}, Body: string(fence.Lines().Value(plain))}
	for _, word := range words {
		name, value, _ := strings.Cut(word, "=")
		written.Options[name] = value
	}

	cell := written
	err := cell.setOptions(words)
	if err == nil {
		err = cell.complete()
	}
	if err == nil {
		err = cell.readBody()
	}
	if err != nil {
		written.Err = atLine(p.line, err)
		return written
	}
	return cell
}

// atLine turns a line of a cell's body into a line of the notebook.
func atLine(fenceLine int, err error) error {
	if input, ok := errors.AsType[*solver.InputError](err); ok {
		return &LineError{fenceLine + input.Line, &solver.InputError{Message: input.Message, Cells: input.Cells}}
	}
	return &LineError{fenceLine, err}
}

// complete fills in the defaults, and checks that the options fit together.
func (c *Cell) complete() error {
	if c.To != 0 && c.From > c.To {
		return fmt.Errorf("from=%d comes after to=%d", c.From, c.To)
	}
	if c.Over != "" && !slices.Contains(c.Show, "tree") {
		return errors.New("over= lays one tree over another, and needs show=tree")
	}
	switch c.Kind {
	case Sudoku:
		return c.completeSudoku()
	case Queens:
		return c.completeQueens()
	case Compare:
		return c.completeCompare()
	case Exercise:
		return c.completeExercise()
	default:
		return nil
	}
}

func (c *Cell) completeSudoku() error {
	if c.Methods == nil {
		c.Methods = []solver.Method{solver.Candidates}
	}
	method := c.Methods[0]
	if !method.Info().Sudoku {
		return fmt.Errorf("method=%s does not solve a Sudoku: use a queens cell", method)
	}
	for _, name := range c.Techniques {
		if owner := MethodOf(name); owner != method {
			return fmt.Errorf("techniques=%s needs method=%s, not %s", name, owner, method)
		}
	}
	var err error
	c.Path, err = c.Path.For(method)
	return err
}

// DefaultQueensMethod is that of a cell which gives n= and no method.
const DefaultQueensMethod = solver.Queens

var (
	errNotForQueens    = errors.New("n= is the number of queens, and goes with no method but queens, search or exact-cover")
	errPuzzleForQueens = errors.New("N-Queens takes no puzzle: leave the cell empty, and give the size as n=")
)

// ChartsQueens reports whether the cell is a comparison of sizes, which needs no runs, and not of methods.
func (c *Cell) ChartsQueens() bool { return c.Kind == Compare && c.N > 0 && len(c.Methods) == 1 }

func onlyForQueens(m solver.Method) bool { return !m.Info().Sudoku }

func (c *Cell) completeQueens() error {
	if c.N == 0 {
		c.N = defaultQueens
	}
	if c.Methods == nil {
		c.Methods = []solver.Method{DefaultQueensMethod}
	}
	if !c.Methods[0].Info().Queens {
		return errNotForQueens
	}
	return nil
}

func (c *Cell) completeCompare() error {
	switch {
	case c.N != 0 && slices.ContainsFunc(c.Methods, func(m solver.Method) bool { return !m.Info().Queens }):
		return errNotForQueens
	case c.N != 0 && (c.Methods == nil || slices.Equal(c.Methods, []solver.Method{DefaultQueensMethod})):
		return c.completeQueens()
	case c.N == 0 && slices.ContainsFunc(c.Methods, onlyForQueens):
		return errors.New("methods= cannot hold queens without n=: to chart the work of N-Queens, write n=8 alone")
	case c.Methods == nil:
		c.Methods = []solver.Method{solver.Backtrack, solver.BacktrackLists, solver.BacktrackFewest}
	case len(c.Methods) < 2 || len(c.Methods) > 4:
		return fmt.Errorf("methods= takes two to four different methods, not %d", len(c.Methods))
	}
	return nil
}

func (c *Cell) completeExercise() error {
	given := func(name string) bool { return c.Options[name] != "" }
	switch {
	case c.Technique != "" && (given("method") || given("step") || given("n")):
		return errors.New("technique= goes alone, or with hint=: method=, step= and n= are for predicting a step of a run")
	case c.Technique == "" && given("hint"):
		return errors.New("hint= goes with technique=: it says which instance the hints lead to")
	case c.N != 0 || slices.ContainsFunc(c.Methods, onlyForQueens):
		return c.completeQueens()
	case c.Technique == "" && c.Methods == nil:
		return errors.New("an exercise needs technique=, or method= with step=, or n= for queens")
	}
	return nil
}

func (c *Cell) readBody() (err error) {
	blank := strings.TrimSpace(c.Body) == ""
	switch {
	case c.Kind == Quiz || c.Kind == Notes: // their bodies are words
		return nil
	case c.Kind == Program:
		return c.readProgram()
	case c.Kind == Experiment:
		return c.readExperiment()
	case c.N != 0 && blank:
		return nil
	case c.N != 0:
		return errPuzzleForQueens
	case blank && c.Kind == Try:
		return errors.New("this try cell is empty: it needs a puzzle, or n= for queens")
	case blank:
		return fmt.Errorf("this %s cell is empty: it needs a puzzle", c.Kind)
	}
	if c.Position, err = solver.Parse(c.Body); err != nil {
		return err
	}
	return c.checkShape()
}

// checkShape checks that the options name only what the puzzle's board has.
func (c *Cell) checkShape() error {
	shape := c.Position.Shape()
	if beyond := c.Aim.Digits &^ shape.Digits(); beyond != 0 {
		return fmt.Errorf("in hint=, a %s board has no digit %s", shape, beyond.First())
	}
	for i, notes := range c.CornerNotes {
		switch cell := solver.Cell(i); {
		case notes == 0:
		case !shape.Has(cell):
			return fmt.Errorf("in corners=, a %s board has no %s", shape, cell)
		case notes&^shape.Digits() != 0:
			return fmt.Errorf("in corners=, a %s board has no digit %s", shape, (notes &^ shape.Digits()).First())
		case c.Position.Grid[cell] != 0:
			return fmt.Errorf("in corners=, %s is not empty", cell)
		}
	}
	return cmp.Or(checkPlaces("highlight", shape, c.HighlightCells, c.HighlightHouses), checkPlaces("hint", shape, c.Aim.Cells, c.Aim.Houses))
}

func checkPlaces(option string, shape solver.Shape, cells []solver.Cell, houses []solver.House) error {
	for _, cell := range cells {
		if !shape.Has(cell) {
			return fmt.Errorf("in %s=, a %s board has no %s", option, shape, cell)
		}
	}
	for _, house := range houses {
		if !shape.HasHouse(house) {
			return fmt.Errorf("in %s=, a %s board has no %s", option, shape, house)
		}
	}
	return nil
}

// MethodOf returns the method that has a technique of this name.
func MethodOf(technique string) solver.Method {
	t, _ := solver.LookupTechnique(technique) // an unknown name is left to the candidate method
	return t.Method()
}
