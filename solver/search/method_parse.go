package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
)

// ParseMethod returns the method of a name, in any case and with its switches
// in any order. The empty name is [Candidates].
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
