package listing

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/search"
)

// inferences are in rising order: each includes those before it.
var inferences = []search.Setting{search.Forward, search.Arc, search.Singles}

// settingsOf returns those that are in force in a method.
func settingsOf(method solver.Method) []search.Setting {
	switches, _ := method.Switches()
	included := inferences[:slices.Index(inferences, switches.Inference)+1]
	return slices.Concat(included, []search.Setting{switches.Variable, switches.Value})
}

// branch is an @if that is open.
type branch struct {
	taken   bool
	setting search.Setting // none after @else, whose lines are the plain program's
}

// switched returns the lines that a method's switches leave in, each with the setting that it is there for.
func switched(source []sourceLine, method solver.Method) (lines []sourceLine) {
	settings := settingsOf(method)
	open := []branch{{taken: true}}
	for _, line := range source {
		innermost := &open[len(open)-1]
		switch word, setting, _ := strings.Cut(line.marker, " "); {
		case word == "if":
			open = append(open, branch{slices.Contains(settings, search.Setting(setting)), search.Setting(setting)})
		case word == "else":
			*innermost = branch{taken: !innermost.taken}
		case word == "fi":
			open = open[:len(open)-1]
		case !slices.ContainsFunc(open, func(b branch) bool { return !b.taken }):
			if line.code != "" {
				line.setting = innermost.setting
			}
			lines = append(lines, line)
		}
	}
	return lines
}
