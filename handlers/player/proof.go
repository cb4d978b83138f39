package player

import (
	"github.com/a-h/templ"

	playerview "github.com/pencilmark/pencilmark/views/player"
)

const proofName = "proof"

func proofPanel(r *Replay) (templ.Component, error) {
	r.ProofApart = true
	return playerview.ProofPanel(r.Player), nil
}

// wantedTab is the one that the reader chose, or else the proof while there is one to follow.
func (r *Replay) wantedTab() string {
	evidence := r.Board.Step.Evidence
	if r.Tab == "" && (evidence.HasLongProof() || r.Link > 0 && len(evidence.Proof()) > 1) {
		return proofName
	}
	return r.Tab
}
