package class

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
	programview "github.com/pencilmark/pencilmark/views/program"
)

// Desk is the teacher's own page for a class.
type Desk struct {
	Class
	Results
	Invitation Invitation
	Programs   programview.Homework
	Offers     Offers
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
	notebookview.Handout
	Withdrawn, Deleted bool
	Tasks              []Task
}

// DueLayout is how a form writes a due time.
const DueLayout = "2006-01-02T15:04"

// Task is an exercise, a quiz, or one round of a question.
type Task struct {
	Number      int
	From        string // the notebook or the lesson
	Title, Href string
	Quiz        *notebook.Question // if it is one
	Unjudged    bool               // it is a poll
	EditedOut   bool
	Source      string  // of an exercise that no page shows any longer
	Scores      []Score // one for each of the students
}

// Score is how one student did on a task.
type Score struct {
	exercise.Score
	Answer   string          // to a question
	Unjudged bool            // that question is a poll
	Mistakes []exercise.Move // before the first right move, each once
	Late     bool            // the last try that counts came after the due time
}

// After returns the score with one more try.
func (s Score) After(try exercise.Try, late bool) Score {
	if s.Finished || s.Unjudged {
		return s
	}
	if try.Answered && !try.Right && try.Move.Action != "" && !slices.Contains(s.Mistakes, try.Move) {
		s.Mistakes = append(s.Mistakes, try.Move)
	}
	s.Score, s.Late = s.Score.After(try), late
	return s
}

// MistakeWords lists the wrong moves.
func (s Score) MistakeWords() string {
	var words []string
	for _, m := range s.Mistakes {
		words = append(words, MoveWords(m))
	}
	return strings.Join(words, "; ")
}

// LateWord is empty unless the work was late.
func (s Score) LateWord() string {
	if s.Late {
		return "late"
	}
	return ""
}

// Outcome says it in a word or two.
func (s Score) Outcome() string {
	switch {
	case s.Unjudged:
		return "answered"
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
	if s.Answer == "" && len(s.Mistakes) > 0 {
		words += " (" + s.MistakeWords() + ")"
	}
	if s.Late {
		words += ", late"
	}
	return words
}

// sign returns the score's mark in a table, and its class.
func (s Score) sign() (sign, class string) {
	switch {
	case s.Unjudged:
		return s.Answer, "untried"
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

func (t Task) tried() int { return t.count(func(s Score) bool { return s.Tried() || s.Unjudged }) }

// mistakes counts how many students made each wrong move.
func (t Task) mistakes() (p Poll) {
	for _, s := range t.Scores {
		for _, m := range s.Mistakes {
			p.Add(m, false)
		}
	}
	return p
}

// moveWords is like MoveWords, with the words of a quiz's option.
func (t Task) moveWords(m exercise.Move) string {
	if at := strings.Index(notebook.Letters, m.Options); t.Quiz != nil && len(m.Options) == 1 && at < len(t.Quiz.Options) {
		return fmt.Sprintf("%s, “%.80s”", m.Options, t.Quiz.Options[at].Plain)
	}
	return MoveWords(m)
}

func (t Task) solved() int { return t.count(Score.Right) }

func mostMissedFirst(tasks []Task) []Task {
	return slices.SortedStableFunc(slices.Values(tasks), func(a, b Task) int { return b.Missed() - a.Missed() })
}

// total says how many of some tasks a student got right.
func total(tasks []Task, student int) string {
	right, judged := 0, 0
	for _, t := range tasks {
		if !t.Unjudged {
			judged++
		}
		if t.Scores[student].Right() {
			right++
		}
	}
	return fmt.Sprintf("%d of %d", right, judged)
}
