package class

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	boardview "github.com/pencilmark/pencilmark/views/board"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	"github.com/pencilmark/pencilmark/views/notebook"
	quizview "github.com/pencilmark/pencilmark/views/quiz"
)

// Asked is a question as it was put to a class. It has either a quiz or a move to make.
type Asked struct {
	Lead string             `json:"lead"` // the markup of its slide's text
	Quiz *notebook.Question `json:"quiz,omitempty"`
	Move *exercise.Question `json:"move,omitempty"`
}

// Question is one that a class has before it. Its answer is drawn only once it is revealed.
type Question struct {
	Asked
	ID       int64
	Round    int
	Prepared bool // it is a slide's own, and not "What happens next?"
	Revealed bool
}

// Ballot names the question and its round.
func (q Question) Ballot() string {
	if q.Round == 1 {
		return strconv.FormatInt(q.ID, 10)
	}
	return fmt.Sprintf("%d.%d", q.ID, q.Round)
}

// RoundName names a round of voting, counting from 1.
func RoundName(round int) string { return []string{"First", "Second", "Third"}[round-1] + " vote" }

// answerBoard draws a student's answer on a question's board.
func answerBoard(e *exerciseview.Exercise) boardview.Board {
	var step solver.Step
	switch marks := []solver.Mark{e.Move.Mark}; e.Move.Action {
	case exercise.Place:
		step = solver.Step{Kind: solver.KindGuess, Place: marks}
	case exercise.Strike:
		step.Eliminate = marks
	case exercise.TakeBack:
		step.Remove = marks
	}
	b := exerciseview.SceneBoard(e.Scene, solver.Step{})
	b.Step, b.Selected = step, e.Move.Mark
	if e.IsQueens() && e.Move.Action == exercise.Place && !e.HasQueen(e.Move.Row) {
		b.SetQueen(e.Move.Row, e.Move.Col)
	}
	return b
}

// Poll counts the answers of one round.
type Poll struct {
	Answers, Correct int
	Votes            []Vote // the commonest first
}

// Vote is one answer, and how many gave it.
type Vote struct {
	exercise.Move
	Count   int
	Correct bool
}

// Add counts an answer.
func (p *Poll) Add(m exercise.Move, correct bool) {
	at := slices.IndexFunc(p.Votes, func(v Vote) bool { return v.Move == m })
	if at < 0 {
		at, p.Votes = len(p.Votes), append(p.Votes, Vote{Move: m, Correct: correct})
	}
	p.Votes[at].Count++
	p.Answers++
	if correct {
		p.Correct++
	}
	slices.SortFunc(p.Votes, func(a, b Vote) int {
		return cmp.Or(b.Count-a.Count, a.Row-b.Row, a.Col-b.Col, cmp.Compare(a.Digit, b.Digit), cmp.Compare(a.Action, b.Action), cmp.Compare(a.Options, b.Options))
	})
}

// votesListed is how many different answers there is room for.
const votesListed = 5

// unlisted returns how many gave an answer that there is no room for.
func (p Poll) unlisted() (n int) {
	for _, v := range p.Votes[min(len(p.Votes), votesListed):] {
		n += v.Count
	}
	return n
}

// chose returns how many chose a quiz's option, alone or with others.
func (p Poll) chose(option int) (n int) {
	for _, v := range p.Votes {
		if quizview.Has(v.Options, option) {
			n += v.Count
		}
	}
	return n
}
