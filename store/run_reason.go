package store

import (
	"fmt"
	"strings"
)

// Reason is why a run stopped or failed. It is stored, and served as "cause".
type Reason string

// The reasons.
const (
	ReasonCancelled    Reason = "cancelled"
	ReasonInterrupted  Reason = "interrupted"
	ReasonStepLimit    Reason = "step-limit"
	ReasonStorageLimit Reason = "storage-limit"
	ReasonTimeLimit    Reason = "time-limit"
	ReasonCutOff       Reason = "cut-off"
	ReasonExported     Reason = "exported"
	ReasonImporting    Reason = "importing"
	ReasonDamaged      Reason = "damaged"
	ReasonError        Reason = "error" // Result.Detail says which
)

var reasonWords = map[Reason]string{
	ReasonCancelled:    "cancelled before it finished",
	ReasonInterrupted:  "interrupted when the program that was recording it ended",
	ReasonStorageLimit: "reached the limit on storage",
	ReasonTimeLimit:    "reached the time limit",
	ReasonCutOff:       "its trace was cut off before the program had ended",
	ReasonExported:     "exported while it was still being recorded",
	ReasonImporting:    "its import has not finished: if that was interrupted, import the archive again",
	ReasonDamaged:      "the rest of its saved trace was damaged",
}

// Why puts the reason into words, as a clause. It is empty if there is none.
func (r Result) Why() string {
	if r.Reason == ReasonStepLimit {
		return fmt.Sprintf("reached the limit of %d steps", r.Steps)
	}
	if words, ok := reasonWords[r.Reason]; ok {
		return words
	}
	return r.Detail
}

// archivedReason returns the reason of an archive's run. Those of 0.1.0 have only its words.
func archivedReason(cause, words string) (reason Reason, detail string) {
	for reason, known := range reasonWords {
		if cause == string(reason) || cause == "" && words == known {
			return reason, ""
		}
	}
	switch {
	case cause == "" && words == "":
		return "", ""
	case cause == string(ReasonStepLimit), cause == "" && strings.HasPrefix(words, "reached the limit of "):
		return ReasonStepLimit, ""
	}
	return ReasonError, words
}
