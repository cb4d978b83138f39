package viewmodel

import (
	"github.com/pencilmark/pencilmark/store"
	experimentview "github.com/pencilmark/pencilmark/views/experiment"
)

var whyExperimentEnded = map[store.Reason]string{
	store.ReasonCancelled:    "it was cancelled",
	store.ReasonInterrupted:  "the program that was running it ended",
	store.ReasonStorageLimit: "it reached the limit on storage",
	store.ReasonExported:     "it was exported while it was running",
	store.ReasonError:        "an error ended it, such as a full disk",
}

// Experiment returns an experiment as a reader sees it.
func Experiment(e store.Experiment, reader store.ProfileID) experimentview.Experiment {
	return experimentview.Experiment{
		Plan: e.Plan, ID: e.ID, Title: e.Title, Done: e.Done, Running: e.Status == store.Running, Why: whyExperimentEnded[e.Reason],
		InCell: e.InCell, Mine: e.Owner == reader, Created: e.Created,
	}
}
