package class

import (
	"fmt"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/skip2/go-qrcode"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
	playerview "github.com/pencilmark/pencilmark/views/player"
	quizview "github.com/pencilmark/pencilmark/views/quiz"
)

// Class is a class in a list.
type Class struct {
	Code          string
	Title         string // of what it shows; may be empty
	Members       int
	Locked, Ended bool
	Created       time.Time
}

func (c Class) path() string { return "/classes/" + c.Code }

// Demonstration is a run that a teacher can show without having recorded any.
type Demonstration struct {
	Title  string
	Method solver.Method
	Puzzle string
	Queens int
}

// Demonstrations has at most one for each method.
var Demonstrations = []Demonstration{
	{"Backtracking on a Sudoku", solver.Backtrack, views.Examples[5].Puzzle, 0},
	{"Backtracking with six queens", solver.Queens, "", 6},
	{"Arc consistency with six queens", "search:arc", "", 6},
	{"A Sudoku solved by pen", solver.Intuitive, views.Examples[0].Puzzle, 0},
	{"A Sudoku solved with pencil marks", solver.Candidates, views.Examples[2].Puzzle, 0},
}

// Offers are the teacher's own things that a class could be shown.
type Offers struct {
	Runs      []playerview.Run
	Notebooks []notebookview.Notebook
}

// Invitation is how students reach a class.
type Invitation struct {
	Code      string
	Address   string   // such as "http://192.168.1.20:8981"
	Addresses []string // all that other devices might reach; none if there is no network
}

func (in Invitation) link() string { return in.Address + "/join/" + in.Code }

// typed is the address as it is typed into a browser, which assumes plain HTTP.
func (in Invitation) typed() string { return strings.TrimPrefix(in.Address, "http://") + "/join" }

// qrShape returns the dark squares of a text's QR code, and its width with the margin.
func qrShape(text string) (d string, width int) {
	code, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return "", 1 // over 2,000 characters, which no address is
	}
	var shape strings.Builder
	rows := code.Bitmap()
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				fmt.Fprintf(&shape, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return shape.String(), len(rows)
}

// Follower is a student's page of a class.
type Follower struct {
	Code      string
	Step      int64 // the teacher's
	Wandering bool
	Joined    bool
	Name      string
	TypedName string // one that was refused
	Problem   string

	Stage             templ.Component // the player or the question
	Notes             Notes
	Scene, NotesStamp string // what the class's events call these two
}

func (f Follower) path() string { return "/join/" + f.Code }

// Notes are what a student is shown that others are not.
type Notes struct {
	Right    []exercise.Move // of a question just revealed; the run's own move first
	Own      exercise.Move
	Correct  bool
	Reason   string // for the verdict
	Handouts []notebookview.Handout
}

// MoveWords says what a move does.
func MoveWords(m exercise.Move) string {
	switch {
	case m.Action == exercise.Choose:
		return quizview.Letters(m.Options)
	case m.Action == exercise.TakeBack:
		return "take back " + m.String()
	case m.Action == exercise.Strike:
		return views.MarkChange(m.Mark, " ≠ ")
	case m.Digit == 0:
		return "a queen on " + m.String()
	}
	return views.MarkChange(m.Mark, " = ")
}
