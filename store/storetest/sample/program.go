package sample

import (
	"strings"

	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// Source is the program of [Maker.Program].
var Source = judge.Source{File: "solver.py", Text: "def solve(board):\n    board[0][2] = 1\n"}

// Program records the run of a program that prints something, and fails to undo.
func (m Maker) Program() store.Run {
	m.Helper()
	rec := recorder.New(m.Store, recorder.DefaultMaxSteps)
	defer rec.Close()
	moves := strings.NewReader("place 1 3 1 @2 1\nprint \"trying\"\nplace 1 4 2 @2 2\nplace 1 3 4 @2 1\nend\n")
	run, err := rec.Ingest(m.Context(), recorder.Program{Owner: m.Owner, Start: m.Spec("", Easy).Start, Source: Source, Moves: judge.Moves{Lines: moves}})
	m.Must(err)
	return run
}
