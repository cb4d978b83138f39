package player

import (
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/listing"
)

// sourceReach is how many lines are shown on each side of the lit one.
const sourceReach = 150

// Source is somebody's own program at one of its steps.
type Source struct {
	judge.Source
	Step      solver.Step
	FaultLine int    // if the step is that of the fault
	Output    string // what it printed since the step before
	Whole     bool   // show every line, however many
	Closing   string // at the last step, what it printed afterwards
}

// focus is the line to scroll to, or 0.
func (s Source) focus() int {
	if s.FaultLine > 0 {
		return s.FaultLine
	}
	return s.Step.Line
}

// window returns the lines around the focus, and the number of the first.
func (s Source) window() (lines []listing.Line, first int) {
	all := strings.Split(strings.TrimSuffix(s.Text, "\n"), "\n")
	if s.Whole {
		return listing.Own(s.File, all), 1
	}
	from := max(0, min(s.focus()-sourceReach, len(all)-2*sourceReach))
	return listing.Own(s.File, all[from:min(len(all), from+2*sourceReach)]), from + 1
}

func (s Source) light(line int) listing.Light {
	switch line {
	case s.FaultLine:
		return listing.Rejected
	case s.Step.Line:
		return listing.Current
	}
	return listing.Unlit
}

func (s Source) heading() string {
	var parts []string
	if s.File != "" {
		parts = append(parts, s.File)
	}
	if s.Step.Line > 0 {
		parts = append(parts, fmt.Sprint("line ", s.Step.Line))
	}
	if s.Step.CallDepth > 0 {
		parts = append(parts, views.Count(s.Step.CallDepth, "call", "calls")+" deep")
	}
	return strings.Join(parts, " · ")
}

// fault returns the program's fault, if the player stands at it.
func (p *Player) fault() *judge.Fault {
	if report := p.Run.Report; report != nil && report.Fault != nil && report.Fault.Step == p.Step {
		return report.Fault
	}
	return nil
}

// verdictClass returns the kind of notice that suits a verdict.
func verdictClass(v judge.Verdict) string {
	switch v {
	case judge.Right:
		return "success"
	case judge.Wrong:
		return "error"
	}
	return "warning"
}

func effortCount(e judge.Effort, n int64) string {
	if !e.Finished {
		return "over " + views.Number(n)
	}
	return views.Number(n)
}
