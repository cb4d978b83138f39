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
	words := strings.Split(strings.ToLower(name), ":")
	method, switches := Method(strings.TrimSpace(words[0])), words[1:]
	switch {
	case method == "" && len(switches) == 0:
		return Candidates, nil
	case !slices.Contains(Methods(), method):
		return "", fmt.Errorf("there is no method %.40q: choose %s", name, prose.Or(slices.Values(Methods())))
	case method == Workbench:
		set, err := parseSwitches(switches)
		if err != nil {
			return "", err
		}
		return set.Method(), nil
	case len(switches) > 0:
		return "", fmt.Errorf("the method %s has no switches: only %s has, as in %s", method, Workbench, Switches{Variable: Fewest, Inference: Forward}.Method())
	}
	return method, nil
}
