package technique

import "github.com/pencilmark/pencilmark/solver/sudoku"

// addSets gives each almost locked set a strong link, with a claim for each digit.
// Sets that lie in one house come before the bent ones, being easier to see.
func (g *linkGraph) addSets() {
	sets := g.b.almostLockedSets()
	w := g.b.space()
	g.strongLinks = append(w.strongLinks.take(w, len(g.strongLinks)+3*len(sets))[:0], g.strongLinks...)
	g.claims = append(w.claims.take(w, len(g.claims)+3*len(sets))[:0], g.claims...)
	for i := range sets {
		if s := &sets[i]; s.cells.Len() > 1 {
			var claims [sudoku.MaxSize]claim
			g.addSet(s, s.cells, setClaims(s, claims[:0]))
		}
	}
	for i := range sets {
		if s := &sets[i]; s.cells.Len() > 1 {
			g.addBentSets(s)
		}
	}
}

// setClaims leaves out a claim that has no weak link, since no chain can use it.
func setClaims(s *als, claims []claim) []claim {
	for d := range s.digits.All() {
		if c := (claim{s.places[d], d}); c.single() || !s.peers[d].Empty() {
			claims = append(claims, c)
		}
	}
	return claims
}

func (g *linkGraph) addSet(s *als, cells sudoku.Cells, claims []claim) {
	if len(claims) > 1 {
		g.addStrongLink(setLink, s.house, cells, claims...)
	}
}

// addBentSets extends a set by a cell outside its house whose candidates, all
// but one, see every place for them in the set. That adds one cell and one
// claim, for the spare candidate, and still no claim can fill two cells. So at
// most one claim is false, as before.
func (g *linkGraph) addBentSets(s *als) {
	var seen, twice sudoku.Cells
	for d := range s.digits.All() {
		seen, twice = seen.Or(s.peers[d]), twice.Or(seen.And(s.peers[d]))
	}
	for c := range twice.Minus(sudoku.Shape9.CommonPeers(s.cells)).All() {
		var shared sudoku.Digits
		for d := range g.b.Candidates[c].All() {
			if s.peers[d].Has(c) {
				shared = shared.With(d)
			}
		}
		for spare := range g.b.Candidates[c].All() {
			rest := g.b.Candidates[c].Without(spare)
			if rest&^shared != 0 || rest.Len() < 2 {
				continue
			}
			bent := *s
			for d := range rest.All() {
				bent.places[d], bent.peers[d] = s.places[d].With(c), s.peers[d].And(sudoku.Shape9.Peers(c))
			}
			claims := [digitSlots]claim{claimAt(c, spare)}
			g.addSet(s, s.cells.With(c), setClaims(&bent, claims[:1]))
		}
	}
}
