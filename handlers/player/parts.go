package player

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// panel is a tab beside the board. Only the open one is built.
type panel struct {
	Name, title string
	suits       func(store.Run) bool                   // nil suits every run
	build       func(*Replay) (templ.Component, error) // it may also change the board
	picks       bool                                   // a click on a cell asks the open one of these, or else the first
	projectable bool                                   // it can be read from the back of a room
}

// Panels stand in this order. The first that suits a run is open by default.
var Panels = []panel{
	{Name: "review", title: "Review", suits: IsGame, build: reviewPanel},
	{Name: "verdict", title: "Verdict", suits: isProgram, build: verdictPanel},
	{Name: "matrix", title: "Matrix", suits: covers, build: matrixPanel, projectable: true},
	{Name: "tree", title: "Tree", suits: isSearch, build: treePanel, projectable: true},
	{Name: "stack", title: "Stack", suits: isSearch, build: stackPanel, projectable: true},
	{Name: "removals", title: "Removals", suits: infers, build: removalsPanel, projectable: true},
	{Name: "steps", title: "Steps", build: stepsPanel},
	{Name: proofName, title: "Proof", suits: usesCandidates, build: proofPanel},
	{Name: "else", title: "What else?", suits: IsReasoned, build: elsePanel},
	{Name: codeName, title: "Code", suits: hasListing, build: codePanel, projectable: true},
	{Name: "heat", title: "Heat", suits: isSearch, build: heatPanel, picks: true},
	{Name: "why", title: "Why not?", suits: isSolvedByMethod, build: whyPanel, picks: true},
	{Name: "difficulty", title: "Difficulty", suits: IsReasoned, build: difficultyPanel},
	{Name: "solutions", title: "Solutions", suits: isQueens, build: galleryPanel},
	{Name: "puzzle", title: "Puzzle", suits: IsSudoku, build: puzzlePanel},
	{Name: "keys", title: "Keys", build: keysPanel},
}

// decorators add to every frame that they suit, such as a timeline or buttons that jump.
var decorators = []func(*Replay) error{reviewMove, addDifficultyTimeline, noteKnownPuzzle, addOutline, decorateSearch, drawFault}

// openPanel lists the tabs that suit the run, and builds the one that is open.
func (r *Replay) openPanel(offered []panel) error {
	suited := r.suited(offered)
	open := max(0, slices.IndexFunc(suited, func(p panel) bool { return p.Name == r.wantedTab() }))
	for i, p := range suited {
		r.Tabs = append(r.Tabs, playerview.Tab{Name: p.Name, Title: p.title, Open: i == open})
		if p.picks && (r.Pick == "" || i == open) {
			r.Pick = p.Name
		}
	}
	var err error
	r.Panel, err = r.build(suited[open])
	return err
}

func (r *Replay) suited(offered []panel) []panel {
	return slices.DeleteFunc(slices.Clone(offered), func(p panel) bool { return p.suits != nil && !p.suits(r.Saved) })
}

func (r *Replay) build(p panel) (templ.Component, error) {
	content, err := p.build(r)
	if code := store.CodeOf(err); code == store.Invalid || code == store.Damaged {
		return views.Problem(err.Error()), nil // the step itself can still be shown
	}
	return content, err
}

// project fits the player to a projector: it has no panel, unless a search is asked for one.
func (r *Replay) project() error {
	r.ProofApart = true
	offered := slices.DeleteFunc(slices.Clone(Panels), func(p panel) bool { return !p.projectable || !p.suits(r.Saved) })
	asked := slices.ContainsFunc(offered, func(p panel) bool { return p.Name == r.Tab })
	if !asked {
		r.Tab = ""
	}
	if len(offered) == 0 {
		return nil
	}
	r.Jumps = playerview.StageJumps(r.Cursor)
	if asked {
		return r.openPanel(offered)
	}
	// The panel's place is kept, empty, for a later frame to fill.
	r.Tabs, r.Panel = []playerview.Tab{{Name: offered[0].Name, Title: offered[0].title}}, templ.NopComponent
	return nil
}
