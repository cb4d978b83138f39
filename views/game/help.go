package game

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// Help is an answer to a player: a hint, or where they went wrong.
type Help struct {
	Title     string
	Lesson    string // the name of one that teaches it
	Stage     string // how far the answer has gone
	Text      string
	Good, Bad bool
	Board     *boardview.Board // to show in place of the player's own
	Ask       []Ask
	Edits     []Edit

	proves bool   // the picture is of a whole step, whose proof can be listed
	path   string // ends the query of each further hint
}

// ShowNotes keeps a player's corner notes in a picture that is of their own board, and draws on no candidate.
func (h Help) ShowNotes(move coach.Move) {
	if b := h.Board; b != nil && b.Position.Grid == move.Grid && b.Position.Candidates == move.Marks && !playerview.NeedsCandidates(b.Step) {
		b.Notes = move.Notes
	}
}

func (h Help) asksMore() bool { return slices.ContainsFunc(h.Ask, func(a Ask) bool { return a.Main }) }

// Ask is a further question. Its Query follows the game's address.
type Ask struct {
	Words, Query string
	Main         bool // the hint key asks it
}

// AskHint asks for a hint at a grade, and at a link of its chain.
func AskHint(words string, grade, link int) Ask {
	return Ask{words, fmt.Sprintf("hint?grade=%d&walk=%d", grade, link), link == 0}
}

// Edit is a move that the page can make for the player.
type Edit struct {
	Words  string                        `json:"-"`
	Action string                        `json:"action"`
	To     int64                         `json:"to"`
	First  map[solver.Cell]solver.Digits `json:"first,omitempty"`  // marks to pencil in beforehand, as a move of their own
	Digits []solver.Mark                 `json:"digits,omitempty"` // one with no digit erases
	Marks  map[solver.Cell]solver.Digits `json:"marks,omitempty"`
}

func gradeWords(grade int) string { return fmt.Sprintf("Hint %d of %d", grade, coach.WholeStep) }

// MistakeHint says that a board has wrong digits, or true candidates struck out, and then where.
func MistakeHint(board solver.Position, digits, strikes []solver.Mark, grade int) Help {
	var faults []string
	say := func(marks []solver.Mark, one, many string) {
		switch {
		case len(marks) == 0:
		case grade == coach.WhichTechnique:
			faults = append(faults, views.Count(len(marks), one, many))
		default:
			faults = append(faults, views.Count(len(marks), one, many)+", in "+cellList(marks))
		}
	}
	say(digits, "digit is wrong", "digits are wrong")
	say(strikes, "true candidate has been struck out", "true candidates have been struck out")
	help := Help{Title: "A mistake comes first", Stage: gradeWords(grade), Bad: true, Text: views.List(faults) + "."}
	if grade == coach.WhichTechnique {
		help.Text += " No move can be trusted until that is put right."
		help.Ask = []Ask{AskHint("Show me where", coach.WhereToLook, 0)}
		return help
	}
	help.Board = &boardview.Board{Position: board, Marks: true, Faults: slices.Concat(digits, strikes)}
	help.Ask = []Ask{AskHint("Show me why", coach.WholeStep, 0)}
	return help
}

// cellList names the cells of some marks, or a few of them.
func cellList(marks []solver.Mark) string { return views.CellList(marks, 7) }

// StepHint tells of a step as far as a grade. The board has the marks as written;
// the step rests on position, which has every candidate that is not ruled out.
func StepHint(board, position solver.Position, step solver.Step, grade, link int) Help {
	help := Help{Title: views.StepTitle(step), Lesson: step.Technique, Stage: gradeWords(grade)}
	picture := boardview.Board{Position: board, Marks: true}
	if playerview.NeedsCandidates(step) {
		picture.Position = position
	}
	if step.Technique == "" {
		help.Title = "No technique applies"
	}
	switch grade {
	case coach.WhichTechnique:
		help.Text = firstWords(step)
		help.Ask = []Ask{AskHint("Show me where", coach.WhereToLook, 0)}
	case coach.WhereToLook:
		help.Text, picture.Houses, picture.Cells = where(step)
		help.Board, help.Ask = &picture, []Ask{AskHint("Show the whole step", coach.WholeStep, 0)}
	default:
		picture.Step = step
		help.Board, help.Text = &picture, step.Text
		help.proves = true
		help.walkLinks(link)
	}
	if help.Board != nil && picture.Position != board {
		help.Text += " (Cells are drawn with all their candidates, whether or not you have marked them.)"
	}
	return help
}

func firstWords(step solver.Step) string {
	switch {
	case step.Kind == coach.Choice:
		return "Logic alone does not go on from here: the puzzle can still be finished in more than one way."
	case step.Technique == "":
		return "None of the techniques that Pencilmark knows makes progress here. It can show you a digit of the solution."
	case len(step.Place) == 0:
		return "That is the simplest move here. It places no digit, but strikes out " + views.Count(len(step.Eliminate), "candidate", "candidates") + "."
	}
	return "That is the simplest move here, and it places a digit."
}

// where points at a step's pattern without giving its conclusion.
func where(step solver.Step) (words string, houses []solver.House, cells []solver.Mark) {
	evidence := step.Evidence
	if len(evidence.Houses) > 0 && step.Technique != "naked-single" {
		var names []string
		for _, h := range evidence.Houses {
			names = append(names, h.String())
		}
		return "Look at " + views.List(names) + ".", evidence.Houses, nil
	}
	if links := evidence.Links; len(links) > 3 {
		return "Start from " + cellList(links[0].From) + ".", nil, links[0].From
	}
	for _, group := range evidence.Groups {
		cells = append(cells, group.Marks...)
	}
	if len(cells) == 0 {
		cells = slices.Concat(step.Place, step.Eliminate)
	}
	return "Look at " + cellList(cells) + ".", nil, cells
}

// walkLinks lets a chain be followed a link at a time.
func (h *Help) walkLinks(link int) {
	if !playerview.Walkable(h.Board.Step) {
		return
	}
	links := h.Board.Step.Evidence.Links
	if link < 1 || link > len(links) {
		h.Ask = []Ask{AskHint(fmt.Sprintf("Walk its %d links", len(links)), coach.WholeStep, 1)}
		return
	}
	h.Board.Link, h.Text, h.Stage = link, links[link-1].Text, fmt.Sprintf("Link %d of %d", link, len(links))
	next, back := AskHint("Next link", coach.WholeStep, link+1), AskHint("Back", coach.WholeStep, link-1)
	next.Main, back.Main = true, false
	if link == len(links) {
		next.Words = "Conclusion"
	}
	h.Ask = []Ask{next, back}
}

// Slip is the first mistake that stands on a board.
type Slip struct {
	Mark     solver.Mark
	Struck   bool
	Move     int64
	Did, Why string
	Evidence solver.Evidence
	From     solver.Position // what was known then, with it made
	Steps    []solver.Step   // from there to a contradiction
	Others   int             // later mistakes that also stand
	Marked   bool            // the player uses pencil marks
}

// SlipHelp shows a slip, or from 1, a step on the way to its contradiction.
func SlipHelp(s Slip, walk int) Help {
	help := Help{Title: "Move " + views.Number(s.Move) + " went wrong", Bad: true}
	help.Text = "You " + s.Did + ". " + s.Why
	if s.Move == 0 {
		help.Title, help.Text = "The starting position is wrong", "Before this game began, someone "+s.Did+". "+s.Why
	}
	if s.Others > 0 {
		help.Text += " " + views.Count(s.Others, "later mistake stands", "later mistakes stand") + " too."
	}
	marks := s.Marked || slices.ContainsFunc(s.Steps, func(step solver.Step) bool { return len(step.Eliminate) > 0 })
	help.Board = &boardview.Board{Position: s.From, Marks: marks, Faults: []solver.Mark{s.Mark}, Step: solver.Step{Evidence: s.Evidence}}
	if s.Struck {
		help.Board.Step.Eliminate = []solver.Mark{s.Mark}
	}
	ask := func(words string, walk int) Ask { return Ask{Words: words, Query: fmt.Sprintf("wrong?walk=%d", walk)} }
	if walk == 0 {
		if len(s.Steps) > 0 {
			help.Ask = []Ask{ask("Follow it", 1)}
		}
		return help
	}
	step := s.Steps[walk-1]
	help.Board.Position, help.Board.Step = positionBefore(s.From, s.Steps, walk), step
	help.Title, help.Lesson, help.Text = views.StepTitle(step), step.Technique, step.Text
	supposed := views.MarkChange(s.Mark, " = ")
	if s.Struck {
		supposed = views.MarkChange(s.Mark, " ≠ ")
	}
	help.Stage = fmt.Sprintf("If %s: step %d of %d", supposed, walk, len(s.Steps))
	if walk < len(s.Steps) {
		help.Ask = []Ask{ask("Next", walk+1)}
	}
	help.Ask = append(help.Ask, ask("Back", walk-1))
	return help
}

// positionBefore returns what the nth of some deductions is made from, counting from 1.
func positionBefore(from solver.Position, steps []solver.Step, n int) solver.Position {
	replay := solver.Replay{Position: from}
	for _, step := range steps[:n-1] {
		replay.Apply(step)
	}
	return replay.Position
}
