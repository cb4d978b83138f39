package technique

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// chainRule says which chains count as instances of a technique.
type chainRule struct {
	kinds linkKind // the strong links that it may use
	needs linkKind // kinds of which it must use one, if any
	least int      // the fewest strong links
}

// shortestChains yields, for each candidate that a chain can rule out, the
// shortest chain that does, shortest first. [linkGraph.targets] says cheaply which
// candidates those are, and a walk then finds the chain for each.
//
// A chain that takes one claim both as true and as false is sound but roundabout.
// Such chains come last, and only for what no other chain rules out.
func (b *Board) shortestChains(rule chainRule) iter.Seq[chain] {
	return func(yield func(chain) bool) {
		g := b.links(rule.kinds)
		if len(g.strongLinks) < rule.least {
			return
		}
		walk := chainWalk{g: g, rule: rule}
		var covered candidateSet
		var waiting []chain // longer than targets promised, because of the rule
		var stubborn []claim
		flush := func(length int) bool {
			slices.SortStableFunc(waiting, func(x, y chain) int { return cmp.Compare(len(x.strongLinks), len(y.strongLinks)) })
			for ; len(waiting) > 0 && len(waiting[0].strongLinks) <= length; waiting = waiting[1:] {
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
			if c, ok := walk.against(target); ok {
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
		walk.roundabout = true
		for _, target := range stubborn {
			if target.cells.Within(covered[target.digit]) {
				continue
			}
			if c, ok := walk.against(target); ok {
				waiting = append(waiting, c)
			}
		}
		flush(anyLength)
	}
}

// chainWalk is a breadth-first search for the chain that refutes one candidate.
type chainWalk struct {
	g          *linkGraph
	rule       chainRule
	roundabout bool // a claim may be taken both as true and as false
	steps      []chainStep
	seen       [][2]uint16 // by node, for false and true, the stages at which it was reached
}

// chainStep is a claim that the walk has shown true, by a strong link, or else false.
type chainStep struct {
	node    nodeID
	before  int32 // -1 at the start of a chain
	by      *strongLink
	strong  uint8 // strong links so far, counted only up to the rule's least
	special uint8 // 1 once the kind that the rule needs has been used
}

// against returns the shortest chain whose two ends both clash with the target.
func (w *chainWalk) against(target claim) (chain, bool) {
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
	isEnd, sight := make([]bool, len(g.claims)), sudoku.Shape9.CommonPeers(target.cells)
	for n, c := range g.claims {
		switch {
		case c == target && !w.roundabout:
			w.seen[n] = [2]uint16{1<<16 - 1, 1<<16 - 1}
		case c.digit == target.digit && c.cells.Within(sight),
			c.digit != target.digit && c.cells == target.cells && g.changesDigit():
			isEnd[n], first.node = true, nodeID(n)
			w.reach(first)
		}
	}
	for i := int32(0); int(i) < len(w.steps); i++ {
		from := w.steps[i]
		next := chainStep{before: i, strong: from.strong, special: from.special}
		if from.by != nil {
			for _, next.node = range g.weak[from.node] {
				w.reach(next)
			}
			continue
		}
		next.strong = min(from.strong+1, uint8(w.rule.least))
		for _, next.by = range g.strongLinksOf[from.node] {
			next.special = from.special
			if next.by.kind&w.rule.needs != 0 {
				next.special = 1
			}
			complete := next.special == 1 && int(next.strong) == w.rule.least
			for _, next.node = range next.by.nodes {
				if next.node == from.node {
					continue
				}
				// A chain may end on the claim that it began with.
				if complete && isEnd[next.node] && !w.passed(next, false) {
					return w.chainTo(next), true
				}
				w.reach(next)
			}
		}
	}
	return chain{}, false
}

// reach queues a step, unless a chain as short has got as far.
func (w *chainWalk) reach(s chainStep) {
	seen := &w.seen[s.node][0]
	if s.by != nil {
		seen = &w.seen[s.node][1]
	}
	stage := uint16(1) << (2*s.strong + s.special)
	if *seen&stage == 0 && !w.passed(s, true) {
		*seen |= stage
		w.steps = append(w.steps, s)
	}
}

// passed reports whether the chain that leads to a step already has its claim.
func (w *chainWalk) passed(s chainStep, countFirst bool) bool {
	for i := s.before; i >= 0; i = w.steps[i].before {
		earlier := &w.steps[i]
		if earlier.node != s.node || earlier.before < 0 && !countFirst {
			continue
		}
		if !w.roundabout || (earlier.by == nil) == (s.by == nil) {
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
			c.strongLinks = append(c.strongLinks, s.by)
		}
		if s.before < 0 {
			break
		}
	}
	slices.Reverse(c.claims)
	slices.Reverse(c.strongLinks)
	return c
}
