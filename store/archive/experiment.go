package archive

import (
	"time"

	"github.com/pencilmark/pencilmark/solver/experiment"
)

// Experiment is a plan, with the trials that it has made so far.
type Experiment struct {
	ID        string             `json:"id"`
	Created   time.Time          `json:"created"`
	Title     string             `json:"title,omitempty"`
	Cause     string             `json:"cause,omitempty"`     // why it lacks some trials
	Cell      string             `json:"cell,omitempty"`      // the key by which notebook cells find it
	Notebooks []string           `json:"notebooks,omitempty"` // the ids of those that show it
	Plan      experiment.Plan    `json:"plan"`
	Trials    []experiment.Trial `json:"trials,omitempty"`
}

func (f *faults) experiment(e *Experiment) {
	f.id(e.ID)
	f.times(e.Created)
	f.line("a title", e.Title, maxTitle)
	for _, id := range e.Notebooks {
		f.id(id)
	}
	if e.Cell != "" {
		f.name("a cell", e.Cell)
	}
	if e.Cause != "" {
		f.name("a cause", e.Cause)
	}
	f.add(e.Plan.Validate())
	if f.first == nil {
		f.add(e.Plan.Check(e.Trials))
	}
}
