package technique

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
)

// chainRule says which chains count as instances of a technique.
type chainRule struct {
	kinds bondKind // the strong links that it may use
	needs bondKind // a kind that it must use, if any
	least int      // the fewest strong links
}

// shortestChains yields, for each candidate that a chain can rule out, the
// shortest chain that does, shortest first.
//
// A chain that passes through a claim twice is sound but roundabout. Such
// chains come last, and only for what no other chain rules out.
func (b *Board) shortestChains(rule chainRule) iter.Seq[chain] {
	return func(yield func(chain) bool) {
		g := b.links(rule.kinds)
		if len(g.bonds) < rule.least {
			return
		}
		walk := chainWalk{g: g, rule: rule}
		var covered candidateSet
		var waiting []chain // longer than the ripple promised, because of the rule
		var stubborn []claim
		flush := func(length int) bool {
			slices.SortStableFunc(waiting, func(x, y chain) int { return cmp.Compare(len(x.bonds), len(y.bonds)) })
			for ; len(waiting) > 0 && len(waiting[0].bonds) <= length; waiting = waiting[1:] {
				out := waiting[0].rulesOut()
				if out.and(covered) == out {
					continue
				}
				covered = covered.or(out)
				if !yield(waiting[0]) {
					return false
				}
			}
			return true
		}
		for length, target := range g.targets() {
			if !flush(length) {
				return
			}
			if target.cells.Within(covered[target.digit]) {
				continue
			}
			if c, ok := walk.against(target, false); ok {
				waiting = append(waiting, c)
			} else {
				stubborn = append(stubborn, target)
			}
			if !flush(length) {
				return
			}
		}
		const anyLength = 1 << 30
		if !flush(anyLength) {
			return
		}
		for _, target := range stubborn {
			if target.cells.Within(covered[target.digit]) {
				continue
			}
			if c, ok := walk.against(target, true); ok {
				waiting = append(waiting, c)
			}
		}
		flush(anyLength)
	}
}

// ripple follows the consequences of 64 assumptions at once, one to a bit. Each
// assumes that a candidate is true, and is refuted when that forces a claim
// which rules the candidate out.
type ripple struct {
	nodes   []rippleNode
	refuted uint64
	still   bool // nothing more follows
}

// rippleNode holds, for one claim, sets of assumptions.
type rippleNode struct {
	clashing uint64 // those that have a weak link to it
	off, on  uint64 // those that make it false, and true
	told     uint64 // the part of on that its weak links have carried
}

// targets yields each candidate that some chain rules out, after the number of
// strong links in the shortest such chain, in order of that number.
func (g *linkGraph) targets() iter.Seq2[int, claim] {
	return func(yield func(int, claim) bool) {
		candidates, ripples := g.startRipples()
		for length, moving := 1, true; moving; length++ {
			moving = false
			for i := range ripples {
				r := &ripples[i]
				if r.still {
					continue
				}
				moving = true
				for fresh := r.crossStrong(g); fresh != 0; fresh &= fresh - 1 {
					if !yield(length, candidates[64*i+bits.TrailingZeros64(fresh)]) {
						return
					}
				}
				r.crossWeak(g)
			}
		}
	}
}

func (g *linkGraph) startRipples() ([]claim, []ripple) {
	candidates := make([]claim, 0, 4*g.b.empty.Len())
	var index [10][sudoku.CellCount]uint16
	for c := range g.b.empty.All() {
		for d := range g.b.Candidates[c].All() {
			index[d][c] = uint16(len(candidates))
			candidates = append(candidates, claimAt(c, d))
		}
	}
	ripples := make([]ripple, (len(candidates)+63)/64)
	for i := range ripples {
		ripples[i].nodes = make([]rippleNode, len(g.claims))
	}
	for n, c := range g.claims {
		clash := func(i uint16) {
			node := &ripples[i/64].nodes[n]
			node.clashing |= 1 << (i % 64)
			node.off = node.clashing
		}
		for cell := range c.cells.CommonPeers().And(g.b.places[c.digit]).All() {
			clash(index[c.digit][cell])
		}
		if cell := c.cells.First(); c.single() && g.changesDigit() {
			for d := range g.b.Candidates[cell].Without(c.digit).All() {
				clash(index[d][cell])
			}
		}
	}
	return candidates, ripples
}

// crossStrong makes a claim true wherever another of its bond is false, and
// returns the assumptions that this refutes.
func (r *ripple) crossStrong(g *linkGraph) (fresh uint64) {
	for i := range g.bonds {
		members := g.bonds[i].nodes
		var one, two uint64
		for _, n := range members {
			off := r.nodes[n].off
			one, two = one|off, two|one&off
		}
		for _, n := range members {
			node := &r.nodes[n]
			node.on |= two | one&^node.off
			fresh |= node.on & node.clashing
		}
	}
	fresh &^= r.refuted
	r.refuted |= fresh
	return fresh
}

func (r *ripple) crossWeak(g *linkGraph) {
	r.still = true
	for n := range r.nodes {
		node := &r.nodes[n]
		news := node.on &^ node.told &^ r.refuted
		if news == 0 {
			continue
		}
		node.told, r.still = node.on, false
		for _, other := range g.weak[n] {
			r.nodes[other].off |= news
		}
	}
}

// chainWalk is a breadth-first search for the chain that refutes one candidate.
type chainWalk struct {
	g     *linkGraph
	rule  chainRule
	steps []chainStep
	seen  [][2]uint16 // by node, for false and true, the stages at which it was reached
}

// chainStep is a claim that the walk has shown true, by a bond, or else false.
type chainStep struct {
	node    nodeID
	before  int32 // -1 at the start of a chain
	by      *bond
	strong  uint8 // strong links so far, counted only up to the rule's least
	special uint8 // 1 once the kind that the rule needs has been used
}

// against returns the shortest chain whose two ends both clash with the target.
func (w *chainWalk) against(target claim, mayRepeat bool) (chain, bool) {
	g := w.g
	if w.seen == nil {
		w.seen, w.steps = make([][2]uint16, len(g.claims)), make([]chainStep, 0, 2*len(g.claims))
	}
	clear(w.seen)
	w.steps = w.steps[:0]
	first := chainStep{before: -1}
	if w.rule.needs == 0 {
		first.special = 1
	}
	isEnd, sight := make([]bool, len(g.claims)), target.cells.CommonPeers()
	for n, c := range g.claims {
		switch {
		case c == target && !mayRepeat:
			w.seen[n] = [2]uint16{1<<16 - 1, 1<<16 - 1}
		case c.digit == target.digit && c.cells.Within(sight),
			c.digit != target.digit && c.cells == target.cells && g.changesDigit():
			isEnd[n], first.node = true, nodeID(n)
			w.reach(first, true)
		}
	}
	for i := int32(0); int(i) < len(w.steps); i++ {
		from := w.steps[i]
		next := chainStep{before: i, strong: from.strong, special: from.special}
		if from.by != nil {
			for _, next.node = range g.weak[from.node] {
				w.reach(next, mayRepeat)
			}
			continue
		}
		next.strong = min(from.strong+1, uint8(w.rule.least))
		for _, next.by = range g.bondsOf[from.node] {
			if next.special = from.special; next.by.kind == w.rule.needs {
				next.special = 1
			}
			complete := next.special == 1 && int(next.strong) == w.rule.least
			for _, next.node = range next.by.nodes {
				if next.node == from.node {
					continue
				}
				// A chain may end on the claim that it began with.
				if complete && isEnd[next.node] && (mayRepeat || !w.passed(next, false)) {
					return w.chainTo(next), true
				}
				w.reach(next, mayRepeat)
			}
		}
	}
	return chain{}, false
}

// reach queues a step, unless a chain as short has got as far.
func (w *chainWalk) reach(s chainStep, mayRepeat bool) {
	seen := &w.seen[s.node][0]
	if s.by != nil {
		seen = &w.seen[s.node][1]
	}
	stage := uint16(1) << (2*s.strong + s.special)
	if *seen&stage == 0 && (mayRepeat || !w.passed(s, true)) {
		*seen |= stage
		w.steps = append(w.steps, s)
	}
}

// passed reports whether the chain that leads to a step already has its claim.
func (w *chainWalk) passed(s chainStep, countFirst bool) bool {
	for i := s.before; i >= 0; i = w.steps[i].before {
		if w.steps[i].node == s.node && (countFirst || w.steps[i].before >= 0) {
			return true
		}
	}
	return false
}

func (w *chainWalk) chainTo(last chainStep) chain {
	c := chain{g: w.g}
	for s := last; ; s = w.steps[s.before] {
		c.claims = append(c.claims, w.g.claims[s.node])
		if s.by != nil {
			c.bonds = append(c.bonds, s.by)
		}
		if s.before < 0 {
			break
		}
	}
	slices.Reverse(c.claims)
	slices.Reverse(c.bonds)
	return c
}

// chainsShaped yields every chain whose strong links are of these kinds, in this
// order, and whose weak links keep their digit. Both directions of a chain are
// yielded, and each is valid only until the next.
func (g *linkGraph) chainsShaped(shape ...bondKind) iter.Seq[chain] {
	return func(yield func(chain) bool) {
		c := chain{g: g, claims: make([]claim, 2*len(shape)), bonds: make([]*bond, len(shape))}
		var extend func(from nodeID, i int) bool
		extend = func(from nodeID, i int) bool {
			c.claims[2*i] = g.claims[from]
			for _, by := range g.bondsOf[from] {
				if by.kind&shape[i] == 0 {
					continue
				}
				to := by.other(from)
				if slices.Contains(c.claims[:2*i], g.claims[to]) {
					continue
				}
				c.claims[2*i+1], c.bonds[i] = g.claims[to], by
				if i == len(shape)-1 {
					if !yield(c) {
						return false
					}
					continue
				}
				for _, next := range g.weak[to] {
					claim := g.claims[next]
					if claim.digit == g.claims[to].digit && !slices.Contains(c.claims[:2*i+1], claim) && !extend(next, i+1) {
						return false
					}
				}
			}
			return true
		}
		for n := range g.claims {
			if !extend(nodeID(n), 0) {
				return
			}
		}
	}
}

// other returns the far end of a bond that has two claims.
func (e *bond) other(n nodeID) nodeID { return e.nodes[0] + e.nodes[1] - n }
