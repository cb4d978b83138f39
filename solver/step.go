package solver

import (
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Step is one move, with the reason for it. Its JSON is what the HTTP API serves.
//
//	N         int64   // from 1
//	Kind      Kind
//	Technique string  // of a deduction
//	Rating    float64 // of a deduction, on Sudoku Explainer's scale
//	Place     []Mark  // digits or queens
//	Remove    []Mark  // by a backtrack, its guess first
//	Eliminate []Mark  // candidates
//	Text      string  // the reason, for a beginner
//	Evidence  Evidence
type Step = trace.Step

// Kind says what a step does.
type Kind = trace.Kind

// The kinds of step.
const (
	KindDeduction Kind = trace.Deduction // a technique places digits or eliminates candidates
	KindGuess     Kind = trace.Guess     // one digit or queen is placed on trial
	KindBacktrack Kind = trace.Backtrack // the latest guess, and all placed since, is taken back
	KindSolution  Kind = trace.Solution  // the board is complete
	KindStuck     Kind = trace.Stuck     // the method has no move, and ends
	KindExhausted Kind = trace.Exhausted // nothing is left to try
)

// Evidence is what a step rests on, and all that its picture needs.
//
//	Variant string  // the form of the technique, such as "type 4"
//	Houses  []House // where to look; a fish's base
//	Covers  []House // where the pattern acts; a fish's cover
//	Groups  []Group
//	Sights  []Sight
//	Links   []Link  // in the order in which a person would follow them
type Evidence = trace.Evidence

// Group is the Marks that play one Role in a pattern.
type Group = trace.Group

// Role is the part that a [Group] plays.
type Role = trace.Role

// The roles. Colours come in opposite pairs, A with B and C with D.
const (
	RolePattern       Role = trace.Pattern
	RoleFin           Role = trace.Fin
	RolePivot         Role = trace.Pivot
	RolePincer        Role = trace.Pincer
	RoleColourA       Role = trace.ColourA
	RoleColourB       Role = trace.ColourB
	RoleColourC       Role = trace.ColourC
	RoleColourD       Role = trace.ColourD
	RoleSet           Role = trace.Set
	RoleAssumption    Role = trace.Assumption
	RoleContradiction Role = trace.Contradiction
)

// Sight is a line of sight: what stands at the mark From rules out the mark To.
type Sight = trace.Sight

// Link is one implication of a chain or net. Several marks at one end are true
// when any of them is.
//
//	From, To []Mark
//	Also     []Mark // in a net, the other ruled-out candidates that it needs
//	Strong   bool   // if From is false, To is true; otherwise, if From is true, To is false
//	Text     string
type Link = trace.Link

// Counts are a trace's Steps, Guesses, Backtracks, Eliminations and Solutions so
// far. Add counts one more [Step].
type Counts = trace.Counts

// Replay follows a reasoned trace without solving. Set its Position to the
// start, and Apply each step in turn. Guesses returns those that still stand.
type Replay = trace.Replay
