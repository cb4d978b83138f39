package search

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// MarshalBinary writes the method's name, a line break, and the replay: see
// [trace.SearchReplay.MarshalBinary].
func (s *State) MarshalBinary() ([]byte, error) {
	replay, err := s.SearchReplay.MarshalBinary()
	return slices.Concat([]byte(s.info.Method+"\n"), replay), err
}

// UnmarshalBinary reads what MarshalBinary writes, or wrote in 0.1.0. It is safe
// on any bytes, and leaves the state as it was if they are not a state.
func (s *State) UnmarshalBinary(data []byte) error {
	if len(data) > 0 && int(data[0]) < len(version1Methods) {
		read, err := ReadVersion1(data, 0)
		if err == nil {
			*s = *read
		}
		return err
	}
	name, replay, _ := bytes.Cut(data, []byte("\n"))
	read := State{info: Method(name).Info()}
	if !read.info.Searches {
		return fmt.Errorf("the state's method, %.40q, is not a search", name)
	}
	if err := read.SearchReplay.UnmarshalBinary(replay); err != nil {
		return err
	}
	if !read.info.Takes(read.Problem()) {
		return fmt.Errorf("the state's method, %s, does not take %s", name, read.Problem())
	}
	*s = read
	return nil
}

// version1Methods are the searches of 0.1.0, by the numbers that it stored.
var version1Methods = [...]Method{Backtrack, BacktrackLists, BacktrackFewest, Queens}

// ReadVersion1 reads a state of Pencilmark 0.1.0, which lacks the count of
// choices so far. It is a byte for the method; for queens n and first, otherwise
// the puzzle's 81 digits, a byte each; and what [trace.ReadVersion1] reads.
func ReadVersion1(data []byte, choices int64) (*State, error) {
	if len(data) == 0 || int(data[0]) >= len(version1Methods) {
		return nil, errors.New("the state's method is not a search")
	}
	s := Search{Method: version1Methods[data[0]]}
	input := make([]byte, sudoku.CellCount)
	if s.Method == Queens {
		input = input[:2]
	}
	progress := data[1+copy(input, data[1:]):]
	if s.Method == Queens {
		s.N, s.First = int(input[0]), input[1] == 1
	} else {
		for c, digit := range input {
			s.Puzzle[c] = sudoku.Digit(digit)
		}
	}
	if err := s.Validate(); err != nil {
		return nil, fmt.Errorf("the state's search is not valid: %w", err)
	}
	info := s.Method.Info()
	replay, err := trace.ReadVersion1(s.Header(), !info.FixedOrder, progress, choices)
	if err != nil {
		return nil, err
	}
	return &State{SearchReplay: *replay, info: info}, nil
}
