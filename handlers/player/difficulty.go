package player

import (
	"github.com/a-h/templ"

	playerview "github.com/pencilmark/pencilmark/views/player"
)

func (r *Replay) difficulty() (playerview.Difficulty, error) {
	const bars = 160
	hardest, err := r.Store.Difficulties(r.Context, r.Saved, r.First, r.Last, bars)
	graph := playerview.Difficulty{Cursor: r.Cursor}
	for _, d := range hardest {
		graph.Bars = append(graph.Bars, playerview.Bar(d))
	}
	return graph, err
}

func addDifficultyTimeline(r *Replay) error {
	if !IsReasoned(r.Saved) || r.Last-r.First < 5 {
		return nil
	}
	graph, err := r.difficulty()
	r.Timeline = playerview.DifficultyTimeline(graph)
	return err
}

func difficultyPanel(r *Replay) (templ.Component, error) {
	graph, err := r.difficulty()
	return playerview.DifficultyPanel(graph), err
}
