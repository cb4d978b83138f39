package player

import "github.com/a-h/templ"

// StepFrames returns the player at its step, and then at each link of the step's chain.
func (p *Player) StepFrames() []templ.Component {
	frames := []templ.Component{View(p)}
	if !p.walkable() {
		return frames
	}
	for i := range p.Board.Step.Evidence.Links {
		walk := *p
		walk.Board.Link, walk.Link = i+1, i+1
		frames = append(frames, View(&walk))
	}
	return frames
}
