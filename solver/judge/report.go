// Package judge reads the moves of somebody's own solver, and says whether it is
// right and, if not, where it first went wrong. It runs nothing, and goes by the
// board alone.
//
// The result decides. Right programs write and then test, probe ahead, and undo
// in any order, so what looks like a fault is reported only if the program ends
// up wrong.
package judge

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Report is what the judge makes of a program. It is stored and served as this JSON.
type Report struct {
	Verdict Verdict `json:"verdict"`
	Text    string  `json:"text"`
	Fault   *Fault  `json:"fault,omitempty"` // of a program that is Wrong
	Ending  Ending  `json:"ending"`
	Output  string  `json:"output,omitempty"` // what it printed after its last step

	// Of a program that is Right.
	Matches  search.Method `json:"matches,omitempty"` // makes the same guesses in the same order
	Compared []Effort      `json:"compared,omitempty"`
}

// Verdict is the judge's answer. Only [Right] is a pass, and only [Wrong] has a fault.
type Verdict string

// The verdicts.
const (
	Right      Verdict = "right"
	Wrong      Verdict = "wrong"
	NoMoves    Verdict = "no-moves"    // it ended normally with no steps, as one does that works on copies
	NoSolution Verdict = "no-solution" // the puzzle has none, so no result can show that it is right
	Unknown    Verdict = "unknown"     // it was stopped, or the trace was cut off
)

// Verdicts lists every verdict.
var Verdicts = []Verdict{Right, Wrong, NoMoves, NoSolution, Unknown}

// Fault is the earliest thing that a wrong program did wrong.
type Fault struct {
	Kind FaultKind `json:"kind"`
	Step int64     `json:"step"`
	Line int       `json:"line"` // of its source, or 0 if that is not known
	Text string    `json:"text"`

	// Where to look.
	Cells  []sudoku.Mark  `json:"cells,omitempty"`
	Houses []sudoku.House `json:"houses,omitempty"`
}

// FaultKind says what happened.
type FaultKind string

// The kinds of fault.
const (
	Given         FaultKind = "given"
	UndidSolution FaultKind = "undid-solution"
	Clash         FaultKind = "clash"
	NoUndo        FaultKind = "no-undo"
	GaveUp        FaultKind = "gave-up"
	Crashed       FaultKind = "crashed"
	TooSlow       FaultKind = "too-slow"
	Unfinished    FaultKind = "unfinished"
)

// FaultKinds lists every kind. Of two at one step, the first here is reported.
var FaultKinds = []FaultKind{Given, UndidSolution, Clash, NoUndo, GaveUp, Crashed, TooSlow, Unfinished}

// Title names a kind of fault for a heading.
func (k FaultKind) Title() string {
	return map[FaultKind]string{
		Given: "Changed a given", UndidSolution: "Undid the solution", Clash: "Missed a clash", NoUndo: "Did not undo",
		GaveUp: "Gave up too soon", Crashed: "Crashed", TooSlow: "Too slow", Unfinished: "Unfinished",
	}[k]
}

// Ending is why a program's moves end.
type Ending struct {
	Kind    EndingKind `json:"kind"`
	Line    int        `json:"line,omitempty"`    // of its source
	Message string     `json:"message,omitempty"` // its own error, or what could not be read
}

// EndingKind is a way for moves to end.
type EndingKind string

// The kinds of ending.
const (
	Returned   EndingKind = "returned"
	Failed     EndingKind = "failed"
	Unreadable EndingKind = "unreadable" // a line was meant as a move, and is none
	TimeLimit  EndingKind = "time-limit"
	StepLimit  EndingKind = "step-limit"
	Stopped    EndingKind = "stopped" // by the person who ran it
	Cut        EndingKind = "cut"     // the trace broke off, through no fault of the program's
)

// EndingKinds lists every kind of ending.
var EndingKinds = []EndingKind{Returned, Failed, Unreadable, TimeLimit, StepLimit, Stopped, Cut}

// Effort is what one of our methods spends on the same problem.
type Effort struct {
	Method   search.Method `json:"method"`
	Guesses  int64         `json:"guesses"`
	Choices  int64         `json:"choices"`
	Finished bool          `json:"finished"` // if not, it needs more than these
}

// Afterwards says how a program broke off, where Text tells of something earlier. Otherwise it is empty.
func (r Report) Afterwards() string {
	if r.Fault != nil && (r.Fault.Kind == Crashed || r.Fault.Kind == TooSlow) {
		return ""
	}
	where := ""
	if r.Ending.Line > 0 {
		where = fmt.Sprint(" at line ", r.Ending.Line)
	}
	switch r.Ending.Kind {
	case Failed:
		return fmt.Sprintf("Afterwards it failed%s: %s", where, r.Ending.Message)
	case Unreadable:
		return "Afterwards it was stopped. " + r.Ending.Message
	case TimeLimit:
		return fmt.Sprintf("Afterwards it met the time limit%s.", where)
	case StepLimit:
		return "Afterwards it met the limit on steps."
	}
	return ""
}
