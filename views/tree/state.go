package tree

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// MaxUnfolded is how many places of a large tree are unfolded at a time. Each takes its ancestors with it.
const MaxUnfolded = 8

// State is how the reader has asked to see a tree.
type State struct {
	Over   solver.Method // whose tree is laid over it, if any
	Unfold []int64       // nodes, by their steps
	Zoomed bool          // a wide tree is at full size, and scrolls
}

// AddTo puts the state into the query of an address.
func (s State) AddTo(query url.Values) {
	if s.Over != "" {
		query.Set("over", string(s.Over))
	}
	if len(s.Unfold) > 0 {
		query.Set("unfold", joinSteps(s.Unfold))
	}
	if s.Zoomed {
		query.Set("zoom", "1")
	}
}

func joinSteps(steps []int64) string {
	words := make([]string, len(steps))
	for i, step := range steps {
		words[i] = strconv.FormatInt(step, 10)
	}
	return strings.Join(words, ".")
}
