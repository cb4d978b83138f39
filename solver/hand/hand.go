// Package hand is a search made by a person, who places queens or digits in any
// order and takes any of them back.
package hand

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
	"github.com/pencilmark/pencilmark/solver/tree"
)

// MaxMoves is the length of the longest search by hand.
const MaxMoves = 1000

// Back is the move that takes back the latest value that stands.
const Back = "back"

// Search is the moves made so far.
type Search struct {
	Moves []string   // as [Search.Play] reads them, and with Back spelt out
	Last  trace.Step // that placed or took back; zero at the start

	start, state *search.State
	writer       *trace.Writer
	written      []byte
	found        map[string]bool // the solutions
}

// New returns a search with no moves, or says what is wrong with the problem.
func New(p problem.Problem) (*Search, error) {
	byHand := search.Of(search.Hand, p)
	start, err := byHand.Start()
	if err != nil {
		return nil, err
	}
	s := &Search{start: start, state: start.Clone(), found: map[string]bool{}}
	s.writer = trace.NewWriter(byHand.Header(), 1, s.apply)
	return s, nil
}

func (s *Search) apply(move []byte) bool {
	step, _, err := s.state.Step(move)
	if err != nil {
		panic(err) // Play writes only what is on the board
	}
	if step.Kind != trace.Solution {
		s.Last = step
	}
	s.written = append(s.written, move...)
	return true
}

// State returns the search as it stands.
func (s *Search) State() *search.State { return s.state }

// Trace returns the moves for reading their tree.
func (s *Search) Trace() tree.Trace { return tree.NewMoves(s.start, s.written) }

// Play makes a move, or says why not and changes nothing. For queens "r2c3"
// takes back the queen on that square, or else puts the row's queen there. For
// Sudoku "r2c3-5" writes a digit, or takes it back if it is already there, and
// "r2c3" takes back whatever the cell holds.
func (s *Search) Play(move string) error {
	if len(s.Moves) >= MaxMoves {
		return fmt.Errorf("a search by hand is limited to %d moves: start again to make more", MaxMoves)
	}
	mark, err := s.read(strings.ToLower(strings.TrimSpace(move)))
	if err != nil {
		return err
	}
	o := s.state.Rules().Option(mark)
	held := s.state.Board().Value(o.Variable)
	switch {
	case s.start.Board().Value(o.Variable) != 0:
		return fmt.Errorf("the digit at %s is given, and stays", mark)
	case held == 0 && o.Value == 0:
		return fmt.Errorf("there is nothing to take back at %s", mark)
	}
	if held != 0 {
		s.writer.Erase(o.Variable) // a write alone would lift the later queens too
	}
	if o.Value != 0 && o.Value != held {
		s.writer.Write(o)
	}
	s.writer.Flush()
	s.noteSolution()
	move = mark.String()
	if mark.Digit != 0 {
		move += "-" + mark.Digit.String()
	}
	s.Moves = append(s.Moves, move)
	return nil
}

// noteSolution counts a solution the first time that it is on the board.
func (s *Search) noteSolution() {
	if board := s.state.Board(); board.Solved() && !s.found[board.String()] {
		s.found[board.String()] = true
		s.writer.Solution()
		s.writer.Flush()
	}
}

var moveText = regexp.MustCompile(`^r(\d\d?) ?c(\d\d?)(?:[ =-]+(\d))?$`)

func (s *Search) read(move string) (sudoku.Mark, error) {
	if move == Back {
		standing := s.Standing()
		if len(standing) == 0 {
			return sudoku.Mark{}, errors.New("there is nothing to take back")
		}
		latest := standing[len(standing)-1]
		return sudoku.Mark{Row: latest.Row, Col: latest.Col}, nil
	}
	size, isQueens := s.state.Rules().Size, s.state.Problem().IsQueens()
	parts := moveText.FindStringSubmatch(move)
	switch {
	case isQueens && (parts == nil || parts[3] != ""):
		return sudoku.Mark{}, fmt.Errorf("the move %.20q names no square: write it like r2c3", move)
	case parts == nil:
		return sudoku.Mark{}, fmt.Errorf("the move %.20q names no cell and digit: write it like r2c3=4", move)
	}
	row, col, digit := number(parts[1]), number(parts[2]), number(parts[3])
	switch {
	case row < 1 || row > size || col < 1 || col > size:
		return sudoku.Mark{}, fmt.Errorf("a board of %d by %[1]d has no r%dc%d", size, row, col)
	case digit > size:
		return sudoku.Mark{}, fmt.Errorf("the digits of this board are 1 to %d, not %d", size, digit)
	}
	return sudoku.Mark{Row: row, Col: col, Digit: sudoku.Digit(digit)}, nil
}

// number reads digits that moveText has matched, and none as 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// Standing returns what the person has on the board, oldest first.
func (s *Search) Standing() (marks []sudoku.Mark) {
	for _, frame := range s.state.Stack() {
		if latest := frame.Tries[len(frame.Tries)-1]; latest.Undone == 0 {
			marks = append(marks, latest.Guess)
		}
	}
	return marks
}

// Clashes returns a line to each placed value from one that it clashes with.
func (s *Search) Clashes() (clashes []trace.Sight) {
	rules := s.state.Rules()
	for _, mark := range s.Standing() {
		if blocker, found := s.state.Board().Blocker(rules.Option(mark)); found {
			clashes = append(clashes, trace.Sight{From: rules.Mark(blocker), To: mark})
		}
	}
	return clashes
}
