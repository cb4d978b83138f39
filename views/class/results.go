package class

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
	playerview "github.com/pencilmark/pencilmark/views/player"
	programview "github.com/pencilmark/pencilmark/views/program"
)

// Desk is the teacher's own page for a class.
type Desk struct {
	Class
	Results
	Invitation Invitation
	Runs       []playerview.Run        // that it could be shown
	Notebooks  []notebookview.Notebook // that it could be handed
	Programs   programview.Homework
}

// Results are a class's students and how they did.
type Results struct {
	Students, Removed []Student
	Questions         []Task
	Handouts          []Handout
}

// Student is a member of a class.
type Student struct {
	ID      int64
	Name    string
	Present bool // a screen of theirs is following now
}

// Handout is a notebook that a class was given, with its exercises.
type Handout struct {
	notebookview.Notebook
	Withdrawn, Deleted bool
	Tasks              []Task
}

// Task is a question or an exercise.
type Task struct {
	Number      int
	Title, Href string
	EditedOut   bool
	Source      string  // of an exercise that no page shows any longer
	Scores      []Score // one for each of the students
}

// Score is how one student did on a task.
type Score struct {
	exercise.Score
	Answer string // to a question
}

// Outcome says it in a word or two.
func (s Score) Outcome() string {
	switch {
	case s.Shown():
		return "shown"
	case s.Right():
		return "right"
	case s.Wrong > 0:
		return "wrong"
	}
	return "no answer"
}

// words tell the whole score.
func (s Score) words() string {
	words := s.Outcome()
	if s.Shown() {
		words += " the answer"
	}
	switch {
	case s.Answer != "":
		words += ": " + s.Answer
	case s.Wrong > 0:
		words += ", with " + views.Count(s.Wrong, "miss", "misses")
	}
	if s.Hints > 0 && !s.Shown() {
		words += ", after " + views.Count(s.Hints, "hint", "hints")
	}
	return words
}

// sign returns the score's mark in a table, and its class.
func (s Score) sign() (sign, class string) {
	switch {
	case s.Shown():
		return "shown", "wrong"
	case s.Right() && s.Wrong+s.Hints == 0:
		return "✓", "right"
	case s.Right():
		return "(✓)", "helped"
	case s.Wrong > 0:
		return "✗", "wrong"
	case s.Hints > 0:
		return "hint", "helped"
	}
	return "–", "untried"
}

func (t Task) count(counts func(Score) bool) (n int) {
	for _, s := range t.Scores {
		if counts(s) {
			n++
		}
	}
	return n
}

// Missed returns how many students gave a wrong answer or were shown a right one, whatever they did next.
func (t Task) Missed() int { return t.count(Score.Missed) }

func (t Task) tried() int { return t.count(Score.Tried) }

func (t Task) solved() int { return t.count(Score.Right) }

func mostMissedFirst(tasks []Task) []Task {
	return slices.SortedStableFunc(slices.Values(tasks), func(a, b Task) int { return b.Missed() - a.Missed() })
}

// total says how many of some tasks a student got right.
func total(tasks []Task, student int) string {
	right := 0
	for _, t := range tasks {
		if t.Scores[student].Right() {
			right++
		}
	}
	return fmt.Sprintf("%d of %d", right, len(tasks))
}
