package sample

import (
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/store"
)

// Experiment runs one to its end.
func (m Maker) Experiment(title string, plan experiment.Plan) {
	m.Helper()
	e, _, err := m.Store.CreateExperiment(m.Context(), store.NewExperiment{Plan: plan, Owner: m.Owner, Title: title}, plan.MaxSteps)
	m.Must(err)
	for trials, err := range plan.Run(m.Context(), 0, func() {}) {
		m.Must(err)
		e, err = m.Store.AppendTrials(m.Context(), e, trials)
		m.Must(err)
	}
}
