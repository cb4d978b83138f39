package player

import (
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
)

// Player is one frame of a run, with the controls that lead to the others.
type Player struct {
	Cursor
	Run   Run
	Board boardview.Board // its Step is the step that is explained

	Unlinked bool // the reader cannot open the run, so nothing leads to it
	Brief    bool // it is read from the back of a room, where one short line stands in for the sentence

	Note  string          // an answer to what the reader just asked for
	Extra templ.Component // stands under the sentence
	Jumps templ.Component // stands beside the controls

	Outline    string  // of the whole run, told at its start
	KeyMoves   []int64 // the steps beyond singles, in order
	ProofApart bool    // the proof is in a panel or has no room, so it is not listed under the sentence

	Tabs  []Tab           // none when the player is embedded in a page
	Panel templ.Component // the open tab's content
	Pick  string          // the tab that a click on a cell opens, if any
	Panes []Pane

	Walk Walk // of what the step removes from domains
}

// Tab is a panel that can be opened beside the board.
type Tab struct {
	Name, Title string
	Open        bool
}

// Pane is a panel that stays open, whichever tab is.
type Pane struct {
	Name, Title string
	Content     templ.Component // nil while it is hidden
}

// single reports whether the player is confined to one step, which needs no number.
func (p *Player) single() bool { return p.To != nil && *p.To == max(1, p.From) }

// Walkable reports whether a step is a chain whose links each have a sentence.
func Walkable(step solver.Step) bool {
	links := step.Evidence.Links
	return len(links) > 1 && links[0].Text != ""
}

// linkHref returns the address of one link of the chain; outside it, of the whole step.
func (p *Player) linkHref(link int) string {
	if link < 1 || link > max(len(p.Board.Step.Evidence.Links), len(p.Walk.Removals)) {
		return p.Href("link", "")
	}
	return p.Href("link", strconv.Itoa(link), "view", "")
}

func (p *Player) sentence() string {
	step := p.Board.Step
	switch {
	case step.Kind == "":
		return p.Run.opening()
	case p.Board.Link > 0:
		return step.Evidence.Links[p.Board.Link-1].Text
	}
	return step.Text
}

// briefly says what the step changes. It is empty where the sentence is the point, or is short already.
func (p *Player) briefly() string {
	switch step := p.Board.Step; {
	case !p.Brief || p.single() || p.Link > 0 || step.Kind == solver.KindSolution:
		return ""
	case len(step.Remove) > 0:
		return "Take back " + views.MarkChange(step.Remove[0], " = ")
	case len(step.Place) > 0 && step.Place[0].Digit == 0:
		return "A queen on " + step.Place[0].String()
	}
	return views.StepChange(p.Board.Step)
}

// ending says why a trace ends where it does, if that is not its natural end.
func (p *Player) ending() string {
	if p.Step < p.Run.Steps || p.Run.Reason == "" || p.fault() != nil {
		return ""
	}
	if p.Run.Report != nil {
		return "The recording ends here: " + p.Run.Reason + "."
	}
	return "The recording ends here, before the method had finished: " + strings.TrimSuffix(p.Run.Reason, ".") + "."
}

func (p *Player) stuck() bool { return p.Board.Step.Kind == solver.KindStuck }
