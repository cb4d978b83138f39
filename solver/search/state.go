package search

import (
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// State is a search after some number of steps: the replay of its trace, with
// the method that puts those steps into words. Get one from [Search.Start] or
// UnmarshalBinary. It is not safe for concurrent use.
type State struct {
	trace.SearchReplay
	info      Info
	explained trace.Scene // by the latest call of Step
}

// Start returns the state before the first step, or says what is wrong with the
// input. A method that cannot be run, such as [Program], has a start too.
func (s Search) Start() (*State, error) {
	if err := s.validateInput(); err != nil {
		return nil, err
	}
	return s.start(), nil
}

func (s Search) start() *State {
	return &State{SearchReplay: *trace.NewSearchReplay(s.Header()), info: s.Method.Info()}
}

// Search returns the search that this is a state of.
func (s *State) Search() Search {
	search := Of(s.info.Method, s.Problem())
	search.First = s.Problem().IsQueens() && s.StopsAtSolution()
	return search
}

// Step is Apply for a reader: it also returns the step, with its evidence and
// its sentence. The evidence is about the board as it was before the step.
func (s *State) Step(moves []byte) (step trace.Step, used int, err error) {
	described, used, err := s.Describe(moves)
	if err != nil {
		return trace.Step{}, 0, err
	}
	sc := scene{Scene: described, state: s, rules: s.Rules(), isQueens: s.Problem().IsQueens()}
	sc.Text = sc.text()
	s.explained = sc.Scene
	return sc.Step, used, nil
}

// Check says why the first step of moves is not one that the method could make
// next, or returns nil. It changes nothing. Any move can be a program's or a person's.
func (s *State) Check(moves []byte) error {
	if s.info.Watched {
		return nil
	}
	return trace.Check(&s.SearchReplay, moves, s.info.Discipline)
}

// Clone returns a state that goes on independently.
func (s *State) Clone() *State {
	return &State{SearchReplay: *s.SearchReplay.Clone(), info: s.info, explained: s.explained}
}

// Domains returns the domain of each variable, in reading order. A filled one has none.
func (s *State) Domains() []problem.Values {
	domains := make([]problem.Values, s.Rules().Variables)
	for v := range domains {
		domains[v] = s.Domain(problem.Variable(v))
	}
	return domains
}

// Candidates returns a Sudoku's domains by cell, as a [sudoku.Position] holds them.
func (s *State) Candidates() (candidates [sudoku.CellCount]sudoku.Digits) {
	if s.Problem().IsQueens() {
		return candidates
	}
	for v, cell := range s.Grid().Shape().Cells() {
		candidates[cell] = sudoku.Digits(s.Domain(problem.Variable(v)))
	}
	return candidates
}

// Inferred returns the options that clash with nothing placed, and yet are missing from some domains.
func (s *State) Inferred(domains []problem.Values) (marks []sudoku.Mark) {
	for _, v := range s.Board().Empty() {
		marks = append(marks, s.Rules().Marks(v, s.Board().Fitting(v)&^domains[v])...)
	}
	return marks
}
