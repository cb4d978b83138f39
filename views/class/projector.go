package class

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	boardview "github.com/pencilmark/pencilmark/views/board"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	presentview "github.com/pencilmark/pencilmark/views/present"
)

// Projector is the presenter's page for a class.
type Projector struct {
	Stage      presentview.Stage // with any tools and notes of a slide's
	Shown      templ.Component   // the slide or the player
	AtStart    bool              // so it opens on how to join
	Invitation Invitation
	Status     Status
}

// stage adds the class's own parts.
func (p Projector) stage() presentview.Stage {
	s := p.Stage
	s.Aside = templ.Join(projectorAside(p.Invitation, p.Status), cmp.Or(s.Aside, templ.Component(templ.NopComponent)))
	s.Tools = templ.Join(cmp.Or(s.Tools, templ.Component(templ.NopComponent)), projectorTools(p.Invitation))
	return s
}

// Status is the part of the projector's page that changes by itself.
type Status struct {
	Code               string
	Scene              string // changes when the page must be loaded again
	Spot               string // the query of the slide and the frame that the class is shown
	Plays, Prepared    bool   // what it is shown has steps to predict, or a question of its own
	Following, Members int
	Locked             bool

	Question   *Question       // while one takes the place of the slide or the player
	VotesShown bool            // it is revealed, or the teacher has asked to see its votes
	Right      []exercise.Move // of a question just revealed
	Rounds     []Poll
	MoreRounds bool  // the class can vote again
	Roll       *Roll // for the speaker alone: nothing else holds a name
}

// Roll is who has answered in this round, and who has not.
type Roll struct{ Answered, Waiting []string }

func (s Status) open() bool { return s.Question != nil && !s.Question.Revealed }

// latest returns the last round. Once the answer is out, that is the last in which anyone voted.
func (s Status) latest() Poll {
	for _, round := range slices.Backward(s.Rounds) {
		if s.open() || round.Answers > 0 {
			return round
		}
	}
	return Poll{}
}

// board is the question's: with its answer once that is out, and before then with any votes that are shown.
func (s Status) board() boardview.Board {
	q := s.Question.Move
	if s.Question.Revealed {
		return exerciseview.SceneBoard(q.Scene, q.Answers[0])
	}
	b := exerciseview.SceneBoard(q.Scene, solver.Step{})
	if !s.VotesShown {
		return b
	}
	n := b.Size()
	b.Heat, b.Label = make([]int64, n*n), "The board, tinted where the answers are"
	for _, v := range s.latest().Votes {
		b.Heat[(v.Row-1)*n+v.Col-1] += int64(v.Count)
	}
	return b
}

// rightOptions returns a quiz's answer, once it is out.
func (s Status) rightOptions() string {
	if len(s.Right) == 0 {
		return ""
	}
	return s.Right[0].Options
}

// besideOption returns what draws an option's votes, if they are shown.
func (s Status) besideOption() func(int) templ.Component {
	if !s.VotesShown {
		return nil
	}
	return func(option int) templ.Component { return optionVotes(s.Rounds, option) }
}
