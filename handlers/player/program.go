package player

import (
	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/store"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

func isProgram(run store.Run) bool { return run.Method == search.Program }

func faultOf(run store.Run) *judge.Fault {
	if run.Report == nil {
		return nil
	}
	return run.Report.Fault
}

// OpeningStep is where a run's replay opens: at a wrong program's first fault, and otherwise at the start.
func OpeningStep(run store.Run) int64 {
	if fault := faultOf(run); fault != nil {
		return fault.Step
	}
	return 0
}

func verdictPanel(r *Replay) (templ.Component, error) { return playerview.VerdictPanel(r.Player), nil }

func sourcePanel(r *Replay) (templ.Component, error) {
	source, err := r.Store.Source(r.Context, r.Saved)
	shown := playerview.Source{Source: source, Step: r.Frame.Step, Output: r.Frame.Step.Output}
	if fault := faultOf(r.Saved); fault != nil && fault.Step == r.Step {
		shown.FaultLine = fault.Line
	}
	if r.Saved.Report != nil && r.Step == r.Saved.Steps {
		shown.Closing = r.Saved.Report.Output
	}
	return playerview.SourcePanel(shown), err
}

// drawFault marks a program's fault on the board of its step.
func drawFault(r *Replay) error {
	fault := faultOf(r.Saved)
	if fault == nil || fault.Step != r.Step {
		return nil
	}
	r.Board.Houses = fault.Houses
	if fault.Kind == judge.GaveUp || fault.Kind == judge.Unfinished {
		r.Board.Cells = fault.Cells // the move that it missed, which is a right one
	} else {
		r.Board.Faults = fault.Cells
	}
	return nil
}
