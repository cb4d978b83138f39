// Package exercise asks for a move, judges the answer and gives hints. It works
// on plain data, so a page, a drill and a worksheet all judge alike. It is part
// of the Pencilmark application, not of its library.
package exercise

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Action is what a move does.
type Action string

// The actions.
const (
	Place    Action = "place" // a digit or a queen, deduced or guessed
	Strike   Action = "strike"
	TakeBack Action = "back"
	Choose   Action = "choose" // among a quiz's options
)

// Move is an answer. A queen, and a guess that is taken back, have no digit.
type Move struct {
	Action Action `json:"action"`
	solver.Mark
	Options string `json:"options,omitempty"` // the letters chosen in a quiz, in order, such as "AC"
}

// Scene is a board as a question shows it.
type Scene struct {
	Position solver.Position
	Marks    bool          // the candidates are shown
	Queens   int           // the board's size for N-Queens; 0 for Sudoku
	Columns  []int         // each filled row's queen
	Inferred []solver.Mark // the squares that inference has removed from the queens' domains
	Guesses  []solver.Mark // on trial, oldest first
}

// Question is a scene and the steps that answer it.
type Question struct {
	Scene
	Answers   []solver.Step // never empty; the hints lead to the first
	Technique string        // the one asked for; empty if the reader must choose, or predict
	Method    solver.Method // whose guess or backtrack is to be predicted; empty for a deduction
	Last      solver.Step   // in a prediction, the step that led here
}

// Spot asks for any instance of a technique.
func Spot(p solver.Position, technique string) (Question, error) {
	t, err := solver.LookupTechnique(technique)
	if err != nil {
		return Question{}, err
	}
	q, err := choose(p, []solver.Technique{t})
	q.Technique = t.Name
	return q, err
}

// choose asks for any instance of any of some techniques of one method, and
// does not say which applies.
func choose(p solver.Position, among []solver.Technique) (Question, error) {
	q := Question{Scene: Scene{Position: p, Marks: !isPen(among[0])}}
	if !q.Marks {
		q.Position.Candidates = solver.NewPosition(p.Grid).Candidates // a pen remembers no eliminations
	}
	for _, t := range among {
		if t.Family == lastResort && len(q.Answers) > 0 {
			continue // these prove nearly every true move, so luck would pass for skill
		}
		if len(among) > 1 && !t.Suits(p.Shape()) {
			continue
		}
		found, err := solver.Find(q.Position, t.Name)
		if err != nil {
			return q, err
		}
		q.Answers = append(q.Answers, found...)
	}
	if len(q.Answers) == 0 {
		return q, fmt.Errorf("%s makes no move in this position: choose another technique, or a position from a run just before it uses this one", among[0].Name)
	}
	slices.SortStableFunc(q.Answers, func(a, b solver.Step) int { return cmp.Compare(a.Rating, b.Rating) })
	return q, nil
}

// Predict asks for the step of a run that follows the last. Where that step is
// a deduction, any other by a technique as simple is an answer too, and so is any
// guess that ties with a reasoning method's.
func Predict(method solver.Method, scene Scene, last, next solver.Step) (Question, error) {
	switch next.Kind {
	case solver.KindGuess, solver.KindBacktrack:
		if info := method.Info(); info.Lists && !info.FixedOrder && !info.Candidates { // it chooses by candidates, so the reader needs them too
			scene.Marks, scene.Position.Candidates = true, solver.NewPosition(scene.Position.Grid).Candidates
		}
		q := Question{Scene: scene, Answers: []solver.Step{next}, Method: method, Last: last}
		if next.Kind == solver.KindGuess && !method.IsSearch() {
			q.Answers = append(q.Answers, tiedGuesses(scene.Position, next)...)
		}
		return q, nil
	case solver.KindDeduction:
		if method.IsSearch() {
			return Question{}, fmt.Errorf("step %d is the inference before the first guess, which is no single move to predict: choose a later step=", next.N)
		}
		among := techniquesOf(scene.Marks)
		made, _ := solver.LookupTechnique(next.Technique)
		limit := max(next.Rating, made.Rating, among[0].Rating)
		q, _ := choose(scene.Position, slices.DeleteFunc(among, func(t solver.Technique) bool { return t.Rating > limit })) // the run's own step is an answer in any case
		q.Guesses, q.Answers = scene.Guesses, append([]solver.Step{next}, q.Answers...)
		return q, nil
	}
	return Question{}, fmt.Errorf("step %d is not a move but the run's verdict (%s), so there is nothing to predict: choose another step=", next.N, next.Kind)
}

const lastResort = "last resort"

func isPen(t solver.Technique) bool { return t.Method() == solver.Intuitive }

// techniquesOf returns the candidate techniques, or else the intuitive ones, simplest first.
func techniquesOf(marks bool) []solver.Technique {
	return slices.DeleteFunc(solver.Techniques(), func(t solver.Technique) bool { return isPen(t) == marks })
}

func title(technique string) string {
	t, _ := solver.LookupTechnique(technique)
	return cmp.Or(t.Title, technique)
}

// MovesOf returns the moves that count as making a step. What a step rules out
// on its way to placing a digit is not one of them.
func MovesOf(step solver.Step) []Move {
	if step.Kind == solver.KindBacktrack {
		return []Move{{Action: TakeBack, Mark: square(step.Remove[0])}}
	}
	var moves []Move
	for _, m := range step.Place {
		moves = append(moves, Move{Action: Place, Mark: m})
	}
	t, _ := solver.LookupTechnique(step.Technique)
	if step.Kind == solver.KindDeduction && (len(moves) == 0 || !isPen(t)) {
		for _, m := range step.Eliminate {
			moves = append(moves, Move{Action: Strike, Mark: m})
		}
	}
	return moves
}

func square(m solver.Mark) solver.Mark { return solver.Mark{Row: m.Row, Col: m.Col} }

// Moves returns every move that the answers make, each once.
func (q Question) Moves() []Move {
	var moves []Move
	for _, step := range q.Answers {
		for _, m := range MovesOf(step) {
			if !slices.Contains(moves, m) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// Actions returns what the reader is offered, the likeliest first. It gives
// nothing away that the question does not already say.
func (q Question) Actions() []Action {
	switch {
	case q.Method != "":
		return []Action{Place, TakeBack}
	case !q.Marks:
		return []Action{Place}
	case q.Technique == "":
		return []Action{Place, Strike}
	}
	var actions []Action
	for _, m := range q.Moves() {
		if !slices.Contains(actions, m.Action) {
			actions = append(actions, m.Action)
		}
	}
	return actions
}

// Prompt says what is asked.
func (q Question) Prompt() string {
	switch {
	case q.Method != "":
		return q.order() + q.lastStep() + " What comes next: a guess, or a backtrack?"
	case q.Technique == "" && q.Marks:
		return "Find a move that you can prove: place a digit, or strike out a candidate."
	case q.Technique == "":
		return "Place a digit that you can prove, with no notes."
	case len(q.Actions()) > 1:
		return "Place one digit, or strike out one candidate, by this technique."
	case q.Actions()[0] == Strike:
		return "Strike out one candidate that this technique rules out."
	}
	return "Place one digit that this technique proves."
}

// order says which method is at work, since the board alone cannot.
func (q Question) order() string {
	if !q.Method.IsSearch() {
		return "This method guesses where the options are fewest. "
	}
	if _, switched := q.Method.Switches(); switched {
		return "This search has three rules. " + q.Method.Info().Line + " "
	}
	return "This search " + q.Method.Info().Order + ". "
}

func (q Question) lastStep() string {
	switch q.Last.Kind {
	case "":
		return "No step has been made yet."
	case solver.KindGuess:
		return "The last step guessed " + piece(q.Last.Place[0]) + "."
	case solver.KindBacktrack:
		return "The last step took back " + piece(q.Last.Remove[0]) + "."
	case solver.KindSolution:
		return "The last step counted this solution."
	}
	if q.Method.IsSearch() {
		return "Inference has run once, and no guess has been made yet."
	}
	return "The last step was a deduction, by " + title(q.Last.Technique) + "."
}

// piece writes "4 in r1c3" or "a queen on r2c4".
func piece(m solver.Mark) string {
	if m.Digit == 0 {
		return "a queen on " + m.String()
	}
	return fmt.Sprintf("%d in %s", m.Digit, m)
}

// Size returns the number of squares along the board's side.
func (s Scene) Size() int { return cmp.Or(s.Queens, s.Position.Shape().Size()) }

// IsQueens reports whether the scene is of N-Queens.
func (s Scene) IsQueens() bool { return s.Queens > 0 }

// Choice returns the answer to a quiz that chooses the options with these letters.
func Choice(letters string) Move { return Move{Action: Choose, Options: letters} }
