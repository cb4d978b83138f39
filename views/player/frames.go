package player

import (
	"iter"

	"github.com/a-h/templ"
)

// Regions are what differs between a player's frames, apart from the state of its controls.
type Regions = []templ.Component

// StepFrames yields the regions of the player's step, as link 0, and then those of each link of its chain.
func (p *Player) StepFrames() iter.Seq2[int, Regions] {
	return func(yield func(int, Regions) bool) {
		board, links := p.Board, 0
		if Walkable(board.Step) {
			board, links = board.ForEveryLink(), len(board.Step.Evidence.Links)
		}
		for link := range links + 1 {
			frame := *p
			frame.Link, board.Link = link, link
			frame.Board = board.Prepared()
			if !yield(link, Regions{boardRegion(&frame), sayRegion(&frame), legendRegion(&frame)}) {
				return
			}
		}
	}
}

// StepFrames yields the regions of the comparison's step, which has no links.
func (c *Comparison) StepFrames() iter.Seq2[int, Regions] {
	return func(yield func(int, Regions) bool) {
		yield(0, Regions{lanesRegion(c), countRegion(c), totalsRegion(c)})
	}
}
