package trace

import "github.com/pencilmark/pencilmark/solver/sudoku"

// Evidence is what a step rests on. The step's sentence and its picture are
// both made from it, and the picture needs nothing else.
type Evidence struct {
	Variant string         `json:"variant,omitempty"` // the form of the technique, such as "type 4" or "sashimi"
	Houses  []sudoku.House `json:"houses,omitempty"`  // where to look; a fish's base
	Covers  []sudoku.House `json:"covers,omitempty"`  // where the pattern acts; a fish's cover
	Groups  []Group        `json:"groups,omitempty"`
	Sights  []Sight        `json:"sights,omitempty"`
	Links   []Link         `json:"links,omitempty"`  // in the order in which a person would follow them
	Eureka  string         `json:"eureka,omitempty"` // a chain as the forums write it: see [Step.Eureka]
}

// Role is the part that a group of marks plays in a pattern.
type Role string

// The roles. Colours come in opposite pairs, A with B and C with D.
const (
	Pattern       Role = "pattern"
	Fin           Role = "fin"
	Pivot         Role = "pivot"
	Pincer        Role = "pincer"
	ColourA       Role = "colour-a"
	ColourB       Role = "colour-b"
	ColourC       Role = "colour-c"
	ColourD       Role = "colour-d"
	Set           Role = "set" // the sets of a step are lettered A, B, C in the order of their groups
	Assumption    Role = "assumption"
	Contradiction Role = "contradiction"
)

// Group is the marks that play one role. A mark with a digit means that
// candidate, or that placed digit; a mark without one means the whole cell.
type Group struct {
	Role  Role          `json:"role"`
	Marks []sudoku.Mark `json:"marks"`
}

// Sight is a line of sight: what stands at From rules out To. From is a placed
// digit, a queen, or the end of a pattern that holds the digit somewhere.
type Sight struct {
	From sudoku.Mark `json:"from"`
	To   sudoku.Mark `json:"to"`
}

// Link is one implication of a chain or net. A strong link says "if From is
// false, To is true"; a weak one, "if From is true, To is false". Several marks
// at one end are a group, which is true when any of them is.
type Link struct {
	From   []sudoku.Mark `json:"from"`
	To     []sudoku.Mark `json:"to"`
	Also   []sudoku.Mark `json:"also,omitempty"` // in a net, the other ruled-out candidates that this link needs
	Strong bool          `json:"strong"`
	Text   string        `json:"text,omitempty"` // links with a sentence can be walked one at a time
}
