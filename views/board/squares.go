package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
)

// square is what is drawn in one cell.
type square struct {
	at    solver.Mark
	shape solver.Shape // of its board
	digit solver.Digit
	queen bool

	given, guess      bool
	placed, removed   bool // by this step
	source            bool // a line of sight starts at what stands here
	attacked, refused bool // an empty square of a chessboard; refused by this step
	inferred          bool // a square of a chessboard that inference has removed
	fault, selected   bool
	unmarked          bool // the board shows no candidates
	editable          bool // as in [Board]

	outline string // the role that the whole square plays, as a class
	part    string // that role in words
	tag     string // the letters of the sets that it belongs to

	shown    solver.Digits // its small digits
	notes    solver.Digits // in its corners
	struck   solver.Digits // eliminated by this step
	cleared  solver.Digits // gone because this step places a digit
	returned solver.Digits // brought back by this step
	roles    [10]string    // by digit, the role that the candidate plays
}

// squares works out every square of the board, row by row.
func (b *Board) squares() [][]square {
	if b.prepared != nil {
		return b.prepared
	}
	n, shape := b.Size(), b.shape()
	all := make([]square, n*n)
	for i := range all {
		all[i].at = solver.Mark{Row: i/n + 1, Col: i%n + 1}
		all[i].shape, all[i].editable = shape, b.Editable
	}
	grid := squareGrid{all, n, new(square)}
	if b.IsQueens() {
		b.setQueens(grid)
	} else {
		b.setDigits(grid)
	}
	for _, m := range b.Cells {
		grid.at(m).outline = string(solver.RolePattern)
	}
	b.setEvidence(grid)
	b.setChanges(grid)
	for i := range all {
		if s := &all[i]; !s.placed && s.outline != "" {
			s.part = roleWords(b.Step.Technique, s.outline)
		}
	}
	for _, m := range b.Guesses {
		grid.at(m).guess = true
	}
	for _, m := range b.Faults {
		grid.at(m).fault = true
	}
	grid.at(b.Selected).selected = true
	return slices.Collect(slices.Chunk(all, n))
}

type squareGrid struct {
	all     []square
	n       int
	nowhere *square // takes the marks that lie off the board
}

func (g squareGrid) at(m solver.Mark) *square {
	if m.Row < 1 || m.Row > g.n || m.Col < 1 || m.Col > g.n || m.Digit > 9 {
		return g.nowhere
	}
	return &g.all[(m.Row-1)*g.n+m.Col-1]
}

func (b *Board) setDigits(g squareGrid) {
	for i, c := range b.shape().Cells() {
		s := &g.all[i]
		s.digit, s.given = b.Position.Grid[c], b.Position.Givens[c] != 0
		s.notes = b.Notes[c]
		s.unmarked = !b.Marks
		if s.unmarked {
			continue
		}
		s.shown = b.Position.Candidates[c]
		if b.After != nil {
			s.returned = b.After.Candidates[c] &^ s.shown
		}
	}
}

func (b *Board) setQueens(g squareGrid) {
	for _, m := range b.Inferred {
		g.at(m).inferred = true
	}
	queens := slices.Clone(b.Step.Remove)
	for row, col := range b.Columns {
		if col != 0 {
			queens = append(queens, solver.Mark{Row: row + 1, Col: col})
		}
	}
	for _, q := range queens {
		g.at(q).queen = true
		for i := range g.all {
			down, across := g.all[i].at.Row-q.Row, g.all[i].at.Col-q.Col
			g.all[i].attacked = g.all[i].attacked || down == 0 || across == 0 || down == across || down == -across
		}
	}
}

// walking reports whether the reader is part-way along a chain, whose
// conclusion is then held back.
func (b *Board) walking() bool { return b.Link > 0 && b.Link < len(b.Step.Evidence.Links) }

// supposes reports whether the step follows a supposition, so that a ring says
// what would become of a candidate.
func (b *Board) supposes() bool { return ownWords[b.Step.Technique][passedOver] != "" }

func (b *Board) setEvidence(g squareGrid) {
	evidence := b.Step.Evidence
	sets := 0
	for _, group := range evidence.Groups {
		if group.Role == solver.RolePattern && b.Link > 0 && b.crowded() {
			continue // the links that are drawn ring their own candidates
		}
		role, letter := string(group.Role), ""
		if group.Role == solver.RoleSet {
			role, letter = "set-"+string(rune('a'+sets%4)), string(rune('A'+sets%26))
			sets++
		}
		// A chain or a colouring is made of candidates, and boxes round its cells would only crowd it.
		ofCandidates := strings.HasPrefix(role, "colour") || group.Role == solver.RolePattern && (b.supposes() || len(evidence.Links) > 3)
		ringed := letter == "" || !b.supposes() // a set's rings would read as "would be true"
		for _, m := range group.Marks {
			s := g.at(m)
			if ringed && m.Digit != 0 && s != g.nowhere && s.digit == 0 {
				s.shown, s.roles[m.Digit] = s.shown.With(m.Digit), role
			}
			if (m.Digit == 0 || !ofCandidates) && (s.tag == "" || letter != "") { // a set keeps its own outline
				s.outline = role
			}
			if !strings.Contains(s.tag, letter) {
				s.tag += letter
			}
		}
	}
	b.setLinked(g)
	for _, sight := range evidence.Sights {
		from := g.at(sight.From)
		from.source = from.digit != 0 || from.queen
	}
}

// setLinked rings the candidates that links join. Along a chain, those that the
// supposition makes false are told from those that it makes true.
func (b *Board) setLinked(g squareGrid) {
	const pattern = string(solver.RolePattern)
	for _, link := range b.links() {
		for _, m := range slices.Concat(link.From, link.To, link.Also) {
			// What a colouring's links lead to is ringed as ruled out.
			if s := g.at(m); m.Digit != 0 && s != g.nowhere && (b.walking() || !slices.Contains(b.Step.Eliminate, m)) {
				s.roles[m.Digit] = cmp.Or(s.roles[m.Digit], pattern)
			}
		}
	}
	if !b.supposes() {
		return
	}
	for _, link := range b.Step.Evidence.Links {
		for _, m := range link.To {
			if s := g.at(m); !link.Strong && s != g.nowhere && s.roles[m.Digit] == pattern {
				s.roles[m.Digit] = passedOver
			}
		}
	}
}

func (b *Board) setChanges(g squareGrid) {
	if b.walking() {
		return
	}
	for _, m := range b.Step.Remove {
		g.at(m).removed = true
	}
	for _, m := range b.Step.Eliminate {
		// A backtrack eliminates the guess that it removes, which the strike over that digit says.
		if s := g.at(m); s.digit == 0 {
			s.shown, s.struck = s.shown.With(m.Digit), s.struck.With(m.Digit)
			s.refused = b.IsQueens()
		}
	}
	for _, m := range b.Step.Place {
		s := g.at(m)
		old := s.digit
		s.digit, s.placed, s.outline = m.Digit, true, "placed"
		if b.Step.Kind == solver.KindGuess {
			s.guess, s.outline = true, "placed assumption"
		}
		s.shown = s.shown.Without(m.Digit)
		s.cleared = s.shown
		if s.removed && !b.IsQueens() && old != m.Digit { // it is written over, so the old digit is struck out small
			s.shown, s.struck, s.given = s.shown.With(old), s.struck.With(old), false
		}
		s.removed = false
		if !b.Marks || s == g.nowhere {
			continue
		}
		for c := range b.shape().Peers(m.Cell()).All() {
			if peer := g.at(c.Mark(0)); peer.shown.Has(m.Digit) {
				peer.cleared = peer.cleared.With(m.Digit)
			}
		}
	}
}

// classes joins the names whose conditions hold.
func (s *square) classes() string {
	classes := "square"
	for _, c := range []struct {
		on   bool
		name string
	}{
		{s.given, " given"}, {s.guess, " guess"}, {s.placed, " placed"}, {s.removed, " removed"},
		{s.fault, " fault"}, {s.selected, " selected"}, {s.digit != 0 && s.shown != 0, " crowded"}, {s.notes != 0, " cornered"},
	} {
		if c.on {
			classes += c.name
		}
	}
	return classes
}

// label is what a screen reader says for the square.
func (s *square) label() string {
	parts := []string{s.at.String()}
	add := func(on bool, words string) {
		if on {
			parts = append(parts, words)
		}
	}
	left := s.shown &^ s.struck &^ s.cleared
	add(s.digit != 0, s.digit.String())
	add(s.queen, "queen")
	add(s.digit == 0 && !s.queen && left|s.notes == 0, "empty")
	add(s.given, "given")
	add(s.guess, "a guess")
	add(s.placed, "just placed")
	add(s.removed, "taken back")
	if left != 0 {
		parts = append(parts, "candidates "+views.Spaced(left.String()))
	}
	add(s.notes != 0, "notes "+views.Spaced(s.notes.String()))
	if s.struck != 0 {
		parts = append(parts, "not "+views.Spaced(s.struck.String()))
	}
	add(s.attacked && !s.queen, "attacked")
	add(s.inferred, "removed by inference")
	add(s.part != "", s.part)
	add(s.tag != "", views.Spaced(s.tag))
	add(s.fault, "wrong")
	return strings.Join(parts, ", ")
}

// candidate is one small digit.
type candidate struct {
	digit solver.Digit
	x, y  int // its centre
	class string
	ring  string // the role drawn behind it, if any
	lone  bool   // drawn large in the middle, since it is all that the cell shows
}

// markLines are the centres of a square's rows or columns of candidates, by how many there are.
var markLines = [...][]int{2: {17, 43}, 3: {12, 30, 48}}

// markCentre returns a candidate's fixed place in its square. The candidates are laid out like the cells of a box.
func markCentre(shape solver.Shape, d solver.Digit) (x, y int) {
	row, col := int(d-1)/shape.BoxCols(), int(d-1)%shape.BoxCols()
	return markLines[shape.BoxCols()][col], markLines[shape.BoxRows()][row]
}

// markPlace returns where a candidate is drawn: in its fixed place, unless the square's digit is in the way.
func (s *square) markPlace(d solver.Digit) (x, y int) {
	x, y = markCentre(s.shape, d)
	switch {
	case !s.placed || !s.shape.Digits().Has(s.digit) || x != side/2:
		return x, y
	case y == side/2: // the placed digit's own place is free
		return markCentre(s.shape, s.digit)
	case y < side/2:
		return x, markLines[3][0]
	}
	return x, markLines[3][2]
}

// tagCentre returns where a square's letter number i is drawn: on its top edge, between two candidates.
func (s *square) tagCentre(i int) point {
	return point(complex(float64(s.at.Col*side-39+18*(i-(len(s.tag)-1)/2)), float64(s.at.Row*side-side)))
}

func (s *square) candidates(editable bool) []candidate {
	drawn := (s.shown | s.returned) & s.shape.Digits()
	if editable {
		drawn = s.shape.Digits()
	}
	all := make([]candidate, 0, drawn.Len())
	for d := range drawn.All() {
		c := candidate{digit: d, class: "mark", ring: s.roles[d]}
		c.x, c.y = s.markPlace(d)
		switch {
		case s.struck.Has(d):
			c.class, c.lone = "mark struck", s.unmarked && drawn.Len() == 1 && s.digit == 0
			if c.lone {
				c.x, c.y, c.ring = side/2, side/2, ""
			} else if !s.unmarked && s.digit == 0 { // among candidates, it needs picking out
				c.ring = cmp.Or(c.ring, "ruled-out")
			}
		case s.cleared.Has(d):
			c.class = "mark cleared"
		case s.returned.Has(d):
			c.class = "mark returns"
		case !s.shown.Has(d):
			c.class, c.ring = "mark off", ""
		case c.ring != "":
			c.class = "mark noted"
		}
		all = append(all, c)
	}
	return all
}

func (c candidate) ringPath() string { return fmt.Sprintf("M%d %d%s", c.x, c.y, ringShape(c.ring)) }

func (c candidate) strikePath() string {
	reach := 6
	if c.lone {
		reach = 11
	}
	return fmt.Sprintf("M%d %dl%d-%[3]d", c.x-reach, c.y+reach, 2*reach)
}

func (c candidate) baseline() int {
	if c.lone {
		return c.y + 9
	}
	return c.y + 5
}
