package solver

import (
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Step is one move, with the reason for it. See [trace.Step].
type Step = trace.Step

// Kind says what a step does. See [trace.Kind].
type Kind = trace.Kind

// The kinds of step.
const (
	KindDeduction Kind = trace.Deduction // a technique places digits or eliminates candidates
	KindGuess     Kind = trace.Guess     // one digit or queen is placed on trial
	KindBacktrack Kind = trace.Backtrack // the latest guess, and all placed since, is taken back
	KindSolution  Kind = trace.Solution  // the board is complete
	KindStuck     Kind = trace.Stuck     // the method has no move, and ends
	KindExhausted Kind = trace.Exhausted // nothing is left to try
	KindRejected  Kind = trace.Rejected  // a program or a person writes what clashes
	KindErased    Kind = trace.Erased    // or empties a square that held no guess
)

// Evidence is what a step rests on, and all that its picture needs. See [trace.Evidence].
type Evidence = trace.Evidence

// Group is the marks that play one role in a pattern. See [trace.Group].
type Group = trace.Group

// Role is the part that a group plays. See [trace.Role].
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

// Sight is a line of sight. See [trace.Sight].
type Sight = trace.Sight

// Link is one implication of a chain or net. See [trace.Link].
type Link = trace.Link

// Counts are a trace's totals so far. See [trace.Counts].
type Counts = trace.Counts

// Replay follows a reasoned trace without solving. See [trace.Replay].
type Replay = trace.Replay
