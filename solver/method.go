package solver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/prose"
)

// Methods returns every method: the two that reason, the three Sudoku
// searches, and then queens.
func Methods() []Method {
	return []Method{Intuitive, Candidates, Backtrack, BacktrackLists, BacktrackFewest, Queens}
}

// ParseMethod returns the method of a name. The empty name is [Candidates].
func ParseMethod(name string) (Method, error) {
	method := Method(strings.ToLower(strings.TrimSpace(name)))
	if method == "" {
		return Candidates, nil
	}
	if !slices.Contains(Methods(), method) {
		return "", fmt.Errorf("there is no method %.40q: choose %s", name, prose.Or(slices.Values(Methods())))
	}
	return method, nil
}
