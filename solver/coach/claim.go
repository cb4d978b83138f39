package coach

import (
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Claim is something that a player has said of a cell: that it holds a digit, or
// by striking out a mark, that it does not. A mark never written claims nothing.
type Claim struct {
	solver.Mark
	Struck bool
	Move   int64 // the number of the move that made it
}

// Words says what the player did: "put 4 in r1c3".
func (c Claim) Words() string {
	if c.Struck {
		return fmt.Sprintf("struck %d from %s", c.Digit, c.Mark)
	}
	return fmt.Sprintf("put %d in %s", c.Digit, c.Mark)
}

func (c Claim) apply(p *solver.Position) {
	if c.Struck {
		p.Eliminate(c.Cell(), c.Digit)
	} else {
		p.Place(c.Cell(), c.Digit)
	}
}

// survives reports whether a claim still stands after a move. Rubbing out all of a
// cell's marks withdraws its strikes, but a digit that clears the last mark does not.
func (c Claim) survives(before, after *Move) bool {
	cell := c.Cell()
	if !c.Struck {
		return after.Grid[cell] == c.Digit
	}
	rubbedOut := before.Marks[cell] != 0 && after.Marks[cell] == 0 && before.Grid == after.Grid
	return after.Grid[cell] != c.Digit && !after.Marks[cell].Has(c.Digit) && !rubbedOut
}

// claimsKeptEvery is how many moves apart the standing claims are remembered.
const claimsKeptEvery = 32

// claims returns those that stand after move n, oldest first. It sets off from
// the latest that it remembers, so its cost does not grow with the game.
func (l *Log) claims(n int64) []Claim {
	var since []int64
	before := &Move{Grid: l.givens}
	var claims []Claim
	for earlier := range l.lineBack(n) {
		if kept, ok := l.kept[earlier]; ok {
			before, claims = &l.Moves[earlier], slices.Clone(kept)
			break
		}
		since = append(since, earlier)
	}
	slices.Reverse(since)
	for i, n := range since {
		claims, before = claimsAfter(claims, before, &l.Moves[n]), &l.Moves[n]
		if (i+1)%claimsKeptEvery == 0 {
			l.kept[n] = slices.Clone(claims)
		}
	}
	return claims
}

// claimsAfter changes the claims that stood before a move into those that stand after it.
func claimsAfter(claims []Claim, before, after *Move) []Claim {
	claims = slices.DeleteFunc(claims, func(c Claim) bool { return !c.survives(before, after) })
	for _, made := range claimsMade(before, after) {
		if !slices.ContainsFunc(claims, func(c Claim) bool { return c.Mark == made.Mark }) {
			claims = append(claims, made)
		}
	}
	return claims
}

// claimsAlong yields each move that led to the board of move n, with the claims
// that stand after it. The next move overwrites that slice.
func (l *Log) claimsAlong(n int64) iter.Seq2[int64, []Claim] {
	return func(yield func(int64, []Claim) bool) {
		var claims []Claim
		before := &Move{Grid: l.givens}
		for _, n := range l.line(n) {
			claims, before = claimsAfter(claims, before, &l.Moves[n]), &l.Moves[n]
			if !yield(n, claims) {
				return
			}
		}
	}
}

// claimsMade returns what a move says that the board before it did not.
func claimsMade(before, after *Move) (claims []Claim) {
	allowed := solver.NewPosition(after.Grid).Candidates
	shape := after.Grid.Shape()
	for _, c := range shape.Cells() {
		if d := after.Grid[c]; d != 0 && d != before.Grid[c] {
			claims = append(claims, Claim{c.Mark(d), false, after.N})
		}
		had := before.Marks[c]
		if had == 0 && (after.N == 0 || after.Action == Hinted) {
			had = shape.Digits() // these write a cell's marks whole
		}
		if after.Marks[c] != 0 {
			for d := range (had & allowed[c] &^ after.Marks[c]).All() {
				claims = append(claims, Claim{c.Mark(d), true, after.N})
			}
		}
	}
	return claims
}

// sound is a position that still has a solution.
type sound struct {
	solver.Position
	witness solver.Grid // one of its solutions
}

// narrow keeps only some digits possible in a cell, unless that would leave no solution.
func (s *sound) narrow(c solver.Cell, digits solver.Digits) bool {
	if s.Grid[c] != 0 {
		return digits.Has(s.Grid[c])
	}
	trial := s.Position
	trial.Candidates[c] &= digits
	if !digits.Has(s.witness[c]) {
		solutions := solver.SolvePosition(trial)
		if solutions.Count == 0 {
			return false
		}
		s.witness = solutions.First
	}
	s.Position = trial
	return true
}

// admit takes in the claims that leave a solution, in order, and returns the
// rest. So where a puzzle has several solutions, any of them may be played.
func (s *sound) admit(claims []Claim) (mistakes []Claim) {
	for _, c := range claims {
		digits := solver.Digits(0).With(c.Digit)
		if c.Struck {
			digits = s.Shape().Digits().Without(c.Digit)
		}
		if s.narrow(c.Cell(), digits) {
			c.apply(&s.Position)
		} else {
			mistakes = append(mistakes, c)
		}
	}
	return mistakes
}

// sift returns what is known from some claims, and those of them that are wrong. The puzzle must have a solution.
func (l *Log) sift(claims []Claim) (sound, []Claim) {
	s := sound{solver.NewPosition(l.givens), l.solutions.First}
	mistakes := s.admit(claims)
	return s, mistakes
}
