// Package quiz draws a question with options: to answer, on paper, and revealed.
package quiz

import (
	"strings"

	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Quiz is a question as one reader stands with it. Its answer is drawn only once they have chosen it.
type Quiz struct {
	notebook.Question
	Ref, Key string // the page that asks, and what it asks
	Chosen   string // the letters of the latest answer
	Solved   bool   // now or earlier
	Task     bool   // the reader's tries go into a class's results
}

// Correct reports whether the latest answer is the marked one.
func (q *Quiz) Correct() bool { return q.Chosen != "" && q.Chosen == q.Right }

func (q *Quiz) anchor() string { return "exercise-" + q.Key }

func letter(option int) string { return notebook.Letters[option : option+1] }

// Has reports whether an option is among some letters.
func Has(letters string, option int) bool { return strings.Contains(letters, letter(option)) }

// Letters writes a choice as "B", or "A and C".
func Letters(letters string) string { return views.List(strings.Split(letters, "")) }
