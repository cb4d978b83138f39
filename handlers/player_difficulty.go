package handlers

import (
	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/views"
)

func init() {
	panels = append(panels, panel{name: "difficulty", title: "Difficulty", order: 30, suits: isReasoned, build: func(r *replay) (templ.Component, error) {
		graph, err := r.difficulty()
		return views.DifficultyPanel(graph), err
	}})
	decorators = append(decorators, func(r *replay) error {
		if !isReasoned(r.run) || r.Last-r.First < 5 {
			return nil
		}
		graph, err := r.difficulty()
		r.Timeline = views.DifficultyTimeline(graph)
		return err
	})
}

func (r *replay) difficulty() (views.Difficulty, error) {
	const bars = 160
	hardest, err := r.store.Difficulties(r.ctx, r.run, r.First, r.Last, bars)
	graph := views.Difficulty{Clock: r.Clock}
	for _, d := range hardest {
		graph.Bars = append(graph.Bars, views.Bar(d))
	}
	return graph, err
}
