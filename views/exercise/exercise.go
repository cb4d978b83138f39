package exercise

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
)

// Exercise is a question as one reader stands with it.
type Exercise struct {
	exercise.Question
	Ref, Key string // the page that asks, and what it asks

	Hints   int               // how many grades have been read
	Move    exercise.Move     // the latest answer, or as much of one as has been chosen
	Verdict *exercise.Verdict // on that answer
	Problem string            // why an answer could not be judged

	Hunt *Hunting // in a drill that asks for the pattern first

	Solved      bool   // now or earlier
	SolvedHints int    // the hints with which it first was
	Task        bool   // the reader's tries go into a class's results
	NoHints     bool   // and the class's teacher allows none
	Next        string // in a drill, the next position's address
}

// Anchor is the exercise's id in its page.
func (e *Exercise) Anchor() string { return "exercise-" + e.Key }

func (e *Exercise) right() bool { return e.Verdict != nil && e.Verdict.Right }

// Title names what a question asks for.
func Title(q exercise.Question) string {
	switch {
	case q.Method != "":
		return "Predict the next step"
	case q.Technique != "":
		return views.TechniqueTitle(q.Technique)
	}
	return "Find a move"
}

// lesson returns the page that teaches the technique, unless the reader is on
// it or in a drill, which has its own link.
func (e *Exercise) lesson() string {
	if path := "/lessons/" + e.Technique; e.Technique != "" && path != e.Ref && e.Next == "" {
		return path
	}
	return ""
}

func (e *Exercise) hintsRead() []exercise.Hint {
	if e.Hints == 0 || e.right() {
		return nil
	}
	all := e.Question.Hints()
	if e.hunting() {
		all = e.Hunt.Hints()
	}
	return all[:e.Hints]
}

// action returns the choice between placing and striking that is ticked.
func (e *Exercise) action() exercise.Action {
	actions := e.Actions()
	if e.Method == "" && slices.Contains(actions, e.Move.Action) {
		return e.Move.Action
	}
	return actions[0]
}

// SceneBoard returns the picture of a question's scene, with a step or a hint drawn on it.
func SceneBoard(s exercise.Scene, step solver.Step) boardview.Board {
	b := boardview.Board{Position: s.Position, Marks: s.Marks, Queens: s.Queens, Guesses: s.Guesses, Step: step}
	b.Columns, b.Inferred = s.Columns, s.Inferred
	// A chessboard is drawn as the step leaves it.
	if s.IsQueens() && len(step.Place) > 0 {
		b.SetQueen(step.Place[0].Row, step.Place[0].Col)
	} else if s.IsQueens() && len(step.Remove) > 0 {
		b.SetQueen(step.Remove[0].Row, 0)
	}
	return b
}

func (e *Exercise) board() boardview.Board {
	if e.right() {
		return SceneBoard(e.Scene, e.Verdict.Step)
	}
	step := e.foundPattern()
	if hints := e.hintsRead(); hints != nil && (step.Technique == "" || len(hints) > 1) {
		step = hints[len(hints)-1].Step
	}
	at := solver.Mark{Row: e.Move.Row, Col: e.Move.Col}
	if e.Verdict != nil && e.Verdict.Clash != nil {
		step = solver.Step{Eliminate: []solver.Mark{e.Move.Mark}, Evidence: solver.Evidence{Houses: step.Evidence.Houses, Sights: e.Verdict.Clash}}
	}
	b := SceneBoard(e.Scene, step)
	b.Selected = at
	if e.Verdict != nil && !e.Verdict.True && !e.hunting() {
		b.Faults = []solver.Mark{at}
	}
	return b
}

// instructions says how to answer by pointing, and by keyboard.
func (e *Exercise) instructions() (pointing, keys string) {
	digits := fmt.Sprintf("1 to %d", e.Size())
	switch {
	case e.IsQueens():
		return "Choose a square on the board, then a button.", "Enter places or takes back."
	case e.Method != "":
		return "Choose a cell on the board, then a button.", digits + " guess, Delete takes back."
	case len(e.Actions()) > 1:
		return "Choose a cell on the board, then a digit.", digits + " answer, P is Place and S is Strike out."
	}
	return "Choose a cell on the board, then a digit.", digits + " answer."
}

var actionWords = map[exercise.Action]string{exercise.Place: "Place", exercise.Strike: "Strike out"}

func (e *Exercise) padLabel() string {
	if e.Method != "" {
		return "Guess"
	}
	return actionWords[e.action()]
}

// howToMake writes "strike out 4 in r1c3".
func howToMake(m exercise.Move) string {
	switch {
	case m.Action == exercise.TakeBack:
		return fmt.Sprintf("take back %s", m.Mark)
	case m.Digit == 0:
		return fmt.Sprintf("place a queen on %s", m.Mark)
	}
	return fmt.Sprintf("%s %d in %s", strings.ToLower(actionWords[m.Action]), m.Digit, m.Mark)
}

var hintButtons = [exercise.Grades]string{"Hint: where to look", "Hint: the pattern", "Show the move"}

// otherAnswers lists the moves that are right besides those of the first answer.
func otherAnswers(q exercise.Question) string {
	const most = 24
	var words []string
	for _, move := range q.Moves() {
		switch {
		case slices.Contains(exercise.MovesOf(q.Answers[0]), move):
		case move.Action == exercise.Strike:
			words = append(words, fmt.Sprintf("%s is not %d", move.Mark, move.Digit))
		default:
			words = append(words, fmt.Sprintf("%s is %d", move.Mark, move.Digit))
		}
	}
	if len(words) > most {
		words = append(words[:most-1], views.Count(len(words)-most+1, "other move", "other moves"))
	}
	return views.List(words)
}
