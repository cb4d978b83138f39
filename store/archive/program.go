package archive

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/search"
)

// Program is what only the run of somebody's own program has. What it printed is in its chunks.
type Program struct {
	judge.Source
	Report *judge.Report `json:"report,omitempty"` // absent if the recording was interrupted
}

func (f *faults) program(r *Run) {
	f.need((r.Program != nil) == (r.Method == search.Program), "a run has a program exactly when its method is %s", search.Program)
	if r.Program == nil {
		return
	}
	clean, err := r.Program.Clean()
	f.add(err)
	f.need(clean == r.Program.Source && !r.InCell, "a program's source is plain text, and its run belongs to no cell")
	if r.Program.Report != nil {
		f.report(r, r.Program.Report)
	}
}

func (f *faults) report(r *Run, report *judge.Report) {
	const maxText, maxCompared = 2 * judge.MaxMessage, 10
	f.need(slices.Contains(judge.Verdicts, report.Verdict), "there is no verdict %.40q", report.Verdict)
	f.need(slices.Contains(judge.EndingKinds, report.Ending.Kind), "a program cannot end as %.40q", report.Ending.Kind)
	f.need((report.Fault != nil) == (report.Verdict == judge.Wrong), "a program has a fault exactly when it is wrong")
	f.need(len(report.Text) <= maxText && len(report.Ending.Message) <= judge.MaxMessage && len(report.Output) <= judge.MaxLastOutput, "a program's report is too long")
	f.need(report.Matches == "" || report.Matches.IsSearch(), "there is no method %.40q", report.Matches)
	f.number("the number of methods compared", int64(len(report.Compared)), maxCompared)
	for _, effort := range report.Compared {
		f.need(effort.Method.IsSearch(), "there is no method %.40q", effort.Method)
	}
	fault := report.Fault
	if fault == nil {
		return
	}
	f.need(slices.Contains(judge.FaultKinds, fault.Kind), "there is no kind of fault %.40q", fault.Kind)
	f.need(fault.Text == report.Text, "a wrong program's report has the words of its fault")
	f.number("the step of a fault", fault.Step, r.Steps)
	f.number("the number of a fault's squares and houses", int64(len(fault.Cells)+len(fault.Houses)), maxMarks)
	for _, house := range fault.Houses {
		f.need(r.N == 0 && r.Start.Grid.Shape().HasHouse(house), "a fault's houses must be on the board")
	}
}

// finishProgram holds a program's outcome against its report, and a pass against its board.
func (t *trace) finishProgram(f *faults) {
	report, grid := t.run.Program.Report, t.replay.Position.Grid
	right := report != nil && report.Verdict == judge.Right
	if right && t.run.N == 0 {
		f.need(t.counts.Steps > 0 && grid.Full() && grid.Validate() == nil, "the run %s does not end in a solution", t.run.ID)
		f.keepsGivens(t.run.Start.Grid, grid)
	}
	outcomes := []string{"stuck", "impossible"}
	switch {
	case t.run.Status != "done":
		outcomes = []string{""}
	case right:
		outcomes = []string{"solved", "impossible"}
	}
	f.need(slices.Contains(outcomes, t.run.Outcome) && (report != nil || t.run.Status != "done"), "the report of the run %s does not lead to its status and outcome", t.run.ID)
}
