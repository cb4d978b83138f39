package worksheet

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// PuzzlesPerPage are the layouts of a printed page.
var PuzzlesPerPage = []int{1, 2, 4, 6}

// PuzzleSheet is the form that asks for a worksheet, and the sheet if there is one.
type PuzzleSheet struct {
	Form     url.Values
	Problem  string
	Most     int // puzzles on one sheet
	Chapters []course.Chapter

	Title           string // as the user gave it; may be empty
	Shape           solver.Shape
	Options         solver.GenerateOptions
	Wanted, PerPage int
	Puzzles         []SheetPuzzle
}

// SheetPuzzle is a puzzle with what the answer key says of it.
type SheetPuzzle struct {
	Givens, Solution solver.Grid
	Rating           solver.Rating
	Use              solver.Step // the first use of the sheet's technique, if it has one
}

// Looking reports whether more puzzles are on their way.
func (s PuzzleSheet) Looking() bool { return s.Problem == "" && len(s.Puzzles) < s.Wanted }

func (s PuzzleSheet) name() string {
	switch {
	case s.Title != "":
		return s.Title
	case s.Options.Technique != "":
		return views.TechniqueTitle(s.Options.Technique) + " puzzles"
	case s.Options.Level != "":
		return views.Capital(string(s.Options.Level)) + " Sudoku"
	}
	return "Sudoku"
}

func (s PuzzleSheet) instructions() string {
	rules := fmt.Sprintf("Fill each grid so that every row, column and box holds 1 to %d once.", s.Shape.Size())
	if s.Options.Technique != "" {
		return rules + " Look out for this technique: " + views.TechniqueTitle(s.Options.Technique) + "."
	}
	return rules
}

// level names a puzzle's level. A gentle one is rated easy, but keeps the name that it was asked for by.
func (s PuzzleSheet) level(i int) string {
	return views.Capital(string(cmp.Or(s.Options.Level, s.Puzzles[i].Rating.Level)))
}

// recipe says how to make the same sheet again.
func (s PuzzleSheet) recipe() string {
	return fmt.Sprintf("%s, level %s, technique %s, seed %d", s.Shape, cmp.Or(s.Options.Level, "any"), cmp.Or(s.Options.Technique, "any"), s.Options.Seed)
}

// with returns the address of the sheet with one field changed.
func (s PuzzleSheet) with(name, value string) string {
	return "/worksheets?" + views.ChangedQuery(s.Form, []string{name, value})
}

// pages returns the index of each puzzle, so many to a page.
func (s PuzzleSheet) pages(per int) [][]int {
	indexes := make([]int, len(s.Puzzles))
	for i := range indexes {
		indexes[i] = i
	}
	return slices.Collect(slices.Chunk(indexes, per))
}

func (s PuzzleSheet) answersPerPage() int {
	if s.Options.Technique != "" {
		return 4 // each has a sentence
	}
	return 12
}

func (s PuzzleSheet) board(i int) boardview.Board {
	return boardview.Board{Position: solver.NewPosition(s.Puzzles[i].Givens), Marks: s.Form.Has("marks"), Label: "Puzzle " + strconv.Itoa(i+1)}
}

func (s PuzzleSheet) solved(i int) boardview.Board {
	return boardview.Board{Position: solver.Position{Givens: s.Puzzles[i].Givens, Grid: s.Puzzles[i].Solution}, Label: "Solution " + strconv.Itoa(i+1)}
}

// ExerciseSheet is the exercises of a lesson or a notebook, for printing.
type ExerciseSheet struct {
	Title, Ref string
	Source     url.Values // names the lesson or the notebook
	NoKey      bool
	HasTasks   bool // the reader's teacher set some of the exercises, so there is no key
	Exercises  []SheetExercise
	LeftOut    []string // why each bad exercise is
}

// SheetExercise is a question with the text that leads to it.
type SheetExercise struct {
	exercise.Question
	Lead string // markup from the notebook

	// Either of these stands in the question's place, if set.
	Quiz   *notebook.Question
	ByHand *ByHand
}

// ByHand is a whole board to solve on paper.
type ByHand struct {
	Title  string
	Board  boardview.Board
	Solved *boardview.Board // for the key, if there is a solution
	Answer string           // what the key says besides
}
