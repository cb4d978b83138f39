// Package program draws the editor for somebody's own solver, its results, and a class's homework.
package program

import (
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/views"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// How long a program may run on one puzzle, in seconds.
const (
	commandSeconds = 10 // unless its author allows more
	editorSeconds  = 30 // since every read of a watched board is slow in JavaScript
)

// PageFile is the name under which a program from the editor is saved.
const PageFile = "solver.js"

// Task tells pencilmark.py, or the editor, what to run a solver on.
type Task struct {
	Puzzles  []Puzzle `json:"puzzles"`
	Seconds  float64  `json:"seconds"`            // the time limit on each, for a command
	Post     string   `json:"post"`               // where each trace goes
	Standing string   `json:"standing,omitempty"` // how the asker's latest program did
}

// Puzzle is a Sudoku or a number of queens.
type Puzzle struct {
	Puzzle string `json:"puzzle,omitempty"`
	N      int    `json:"n,omitempty"`
}

// Submission is one program's results on an assignment.
type Submission struct {
	judge.Assignment
	ID      int64
	Source  judge.Source
	Created time.Time
	Results []judge.Result // one for each problem
	Runs    []string       // empty where there is no run to replay
}

// Deciding returns how the program stands, and the place of the problem that decides it.
func (s Submission) Deciding() (judge.Standing, int) { return s.Standing(s.Results) }

// Summary says in a sentence how the program stands.
func (s Submission) Summary() string {
	standing, at := s.Deciding()
	switch {
	case standing == judge.Passed && s.MostGuesses > 0:
		return fmt.Sprintf("Passed, within the limit of %s.", views.Count(s.MostGuesses, "guess", "guesses"))
	case standing == judge.Passed:
		return "Passed."
	case standing == judge.NotRun:
		return fmt.Sprintf("Not passed yet: it has not been run on %s.", s.name(at))
	case standing == judge.TooManyGuesses:
		return fmt.Sprintf("Not passed yet: it is right, but it makes %s on %s, and the limit is %s.",
			views.Count(s.Results[at].Guesses, "guess", "guesses"), s.name(at), views.Number(s.MostGuesses))
	case len(s.Problems) == 1:
		return fmt.Sprintf("Not passed yet: %s.", strings.ToLower(standing.Title()))
	}
	return fmt.Sprintf("Not passed yet, on %s: %s.", s.name(at), strings.ToLower(standing.Title()))
}

func (s Submission) name(place int) string {
	switch p := s.Problems[place]; {
	case p.IsQueens():
		return views.Count(p.Size(), "queen", "queens")
	case len(s.Problems) == 1:
		return "the puzzle"
	}
	return fmt.Sprint("puzzle ", place+1)
}

// Total adds up the counts of all its runs.
func (s Submission) Total() (total solver.Counts) {
	for _, r := range s.Results {
		total.Guesses += r.Guesses
		total.Choices += r.Choices
		total.Backtracks += r.Backtracks
	}
	return total
}

// NeverWrong reports whether it passed without taking back any of its choices, as one does that writes in an answer.
func (s Submission) NeverWrong() bool {
	standing, _ := s.Deciding()
	return standing == judge.Passed && s.Total().Choices > 0 && s.Total().Backtracks == 0
}

// Bench is an assignment with the editor, and the reader's latest program.
type Bench struct {
	Submission        // it has no results until a program has been run
	Query      string // names the assignment to the routes
	Homework   bool   // its runs go to the reader's teacher
	Starter    string
	Draft      string // the name under which the browser keeps the code
	DraftTitle string
	Player     *playerview.Player // of the run that decides the standing
	Command    string             // that runs a file and sends its trace; empty until it is asked for
	Key        string             // in that command
}

// Path returns the address of the assignment's own page.
func (b Bench) Path() string { return "/program?" + b.Query }

// Task returns what a solver is to be run on.
func (b Bench) Task() Task {
	task := Task{Seconds: commandSeconds, Post: "/api/traces"}
	if b.Homework {
		task.Post += "?" + b.Query
	}
	if b.hasRun() {
		task.Standing = b.Summary()
	}
	for _, p := range b.Problems {
		if p.IsQueens() {
			task.Puzzles = append(task.Puzzles, Puzzle{N: p.Size()})
		} else {
			task.Puzzles = append(task.Puzzles, Puzzle{Puzzle: p.Puzzle().String()})
		}
	}
	return task
}

// QueryOf names an assignment by all that it asks.
func QueryOf(a judge.Assignment) string {
	query := url.Values{}
	for _, p := range a.Problems {
		if p.IsQueens() {
			query.Set("n", fmt.Sprint(p.Size()))
		} else {
			query.Add("puzzle", p.Puzzle().String())
		}
	}
	if a.MostGuesses > 0 {
		query.Set("guesses", fmt.Sprint(a.MostGuesses))
	}
	return query.Encode()
}

func (b Bench) hasRun() bool { return !b.Created.IsZero() }

// IsQueens reports whether the assignment is N-Queens.
func (s Submission) IsQueens() bool { return s.Problems[0].IsQueens() }

// lastCode is what the reader last ran from an editor on these puzzles.
func (b Bench) lastCode() string {
	if b.Source.File == PageFile {
		return b.Source.Text
	}
	return ""
}

func (b Bench) starter() string {
	switch {
	case b.Starter != "":
		return b.Starter
	case b.IsQueens():
		return queensStarter
	}
	return sudokuStarter
}

const sudokuStarter = `// board[row][col] is a digit as text, or "." for a blank.
// Fill the board in place. Each write to it is a step.
function solveSudoku(board) {
  const size = board.length;

}
`

const queensStarter = `// Reach every solution. Report each move, counting from 1:
// place(row, col) and erase(row, col).
function solveNQueens(n) {

}
`

func (s Submission) asks() string {
	var text string
	switch {
	case s.IsQueens():
		text = "Reach every solution for " + s.name(0)
	case len(s.Problems) == 1:
		text = "Solve this puzzle"
	default:
		text = fmt.Sprintf("Solve these %d puzzles", len(s.Problems))
	}
	if s.MostGuesses > 0 {
		text += " in at most " + views.Count(s.MostGuesses, "guess", "guesses")
		if len(s.Problems) > 1 {
			text += " each"
		}
	}
	return text + "."
}

func noticeClass(s judge.Standing) string {
	switch s {
	case judge.Passed:
		return "success"
	case judge.NotRun, judge.NoVerdict, judge.MadeNoMoves, judge.TooManyGuesses:
		return "warning"
	}
	return "error"
}

func badgeClass(s judge.Standing) string {
	return map[string]string{"success": "solved", "warning": "stuck", "error": "failed"}[noticeClass(s)]
}
