package board

import "github.com/pencilmark/pencilmark/solver"

// chain routes the links of a step, in order and as far as they are asked for.
// A link keeps its course as more of the chain appears.
type chain struct {
	router
	links  []solver.Link
	routed []routedLink
	banded map[[2]solver.Mark]bool

	showsPremises func(n int) bool // whether some picture will, of link number n
}

type routedLink struct {
	arrows []arrow  // the link's own, and then one from each further premise
	bands  []string // they join the candidates of its groups
}

// crowdedLinks is as many links as can be told apart on one board.
const crowdedLinks = 12

func newChain(whole Board, showsPremises func(n int) bool) *chain {
	whole.Link, whole.prepared = 0, nil
	return &chain{
		router: router{rows: whole.squares()}, links: whole.Step.Evidence.Links,
		banded: map[[2]solver.Mark]bool{}, showsPremises: showsPremises,
	}
}

// ForEveryLink returns the board for drawing at each Link in turn: those pictures share the work of routing.
func (b Board) ForEveryLink() Board {
	b.chain = newChain(b, func(int) bool { return true })
	return b
}

// first returns the first n links.
func (c *chain) first(n int) []routedLink {
	for i := len(c.routed); i < n; i++ {
		c.routed = append(c.routed, c.routeLink(c.links[i], c.showsPremises(i+1)))
	}
	return c.routed[:n]
}

func (c *chain) routeLink(link solver.Link, withPremises bool) (routed routedLink) {
	if len(link.From) == 0 || len(link.To) == 0 {
		return routed
	}
	routed.arrows = []arrow{c.arrow(link.From, link.To, linkKind(link))}
	if withPremises && len(link.Also) > 0 {
		r := &c.router
		if len(c.links) > crowdedLinks {
			r = new(c.router) // these arrows pass, so later links need not avoid them
		}
		for _, m := range link.Also {
			routed.arrows = append(routed.arrows, r.arrow([]solver.Mark{m}, link.To, "also"))
		}
	}
	for _, group := range [][]solver.Mark{link.From, link.To} {
		for j := 1; j < len(group); j++ {
			if pair := [2]solver.Mark(group[j-1:]); !c.banded[pair] {
				c.banded[pair] = true
				routed.bands = append(routed.bands, c.route(candidateCentre(pair[0]), candidateCentre(pair[1]), false).String())
			}
		}
	}
	return routed
}

// linkPaths returns the bands and the arrows of the links that the reader has come to.
func (b *Board) linkPaths() (bands []string, arrows []arrow) {
	if b.IsQueens() || len(b.Step.Evidence.Links) == 0 {
		return nil, nil
	}
	c := b.chain
	if c == nil {
		c = newChain(*b, b.showsPremises)
	}
	for n := range b.links() {
		link := c.first(n)[n-1]
		bands = append(bands, link.bands...)
		shown := link.arrows
		if !b.showsPremises(n) {
			shown = shown[:min(len(shown), 1)]
		}
		for _, a := range shown {
			a.current, a.past = n == b.Link, n < b.Link
			arrows = append(arrows, a)
		}
	}
	return bands, arrows
}

// showsPremises reports whether link number n gets an arrow from each candidate that it needs.
func (b *Board) showsPremises(n int) bool {
	return n == b.Link || len(b.Step.Evidence.Links) <= crowdedLinks
}

func linkKind(link solver.Link) string {
	if link.Strong {
		return "strong"
	}
	return "weak"
}

// arrow draws a link, or a further premise of one.
func (r *router) arrow(fromGroup, toGroup []solver.Mark, kind string) arrow {
	from, to := nearest(fromGroup, toGroup)
	c := r.route(from, to, true)
	a := arrow{class: "link " + kind, shaft: c.String(), head: arrowHead(c[2], c[3], min(7, 3+(to-from).length()/12))}
	if kind == "strong" {
		a.head += "z"
	}
	return a
}
