package notebook

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/problem"
)

// starterLine parts a program cell's puzzles from the code that its editor starts with.
var starterLine = regexp.MustCompile(`(?im)^[ \t]*starter:[ \t]*$\n?`)

// readProgram reads a program cell's body.
func (c *Cell) readProgram() error {
	puzzles := c.Body
	if at := starterLine.FindStringIndex(c.Body); at != nil {
		puzzles, c.Starter = c.Body[:at[0]], c.Body[at[1]:]
	}
	if _, err := (judge.Source{Text: c.Starter}).Clean(); err != nil {
		return err
	}
	blank := strings.TrimSpace(puzzles) == ""
	switch {
	case c.N != 0 && blank:
		c.Assignment.Problems = []solver.Problem{problem.Queens(c.N)}
		return nil
	case c.N != 0:
		return errPuzzleForQueens
	case blank:
		return errors.New("this program cell is empty: it needs the puzzles to solve, or n= for queens")
	}
	problems, err := ReadProblems(puzzles)
	if err != nil {
		return err
	}
	c.Assignment.Problems, c.Position = problems, solver.NewPosition(problems[0].Puzzle())
	return nil
}

// ReadProblems reads the puzzles of an assignment, and keeps each once.
func ReadProblems(text string) (problems []solver.Problem, err error) {
	for entry, err := range solver.Read(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		if p := problem.Sudoku(entry.Position.Grid); !slices.Contains(problems, p) {
			problems = append(problems, p)
		}
		if len(problems) > judge.MaxProblems {
			return nil, &solver.InputError{Line: entry.Line, Message: fmt.Sprintf("this puzzle is over the limit of %d for one program", judge.MaxProblems)}
		}
	}
	return problems, nil
}
