package views

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// LevelLines say in a line what each level asks of a player.
var LevelLines = map[solver.Level]string{
	solver.Easy:    "Full houses, and hidden singles in a box.",
	solver.Medium:  "Any single, and patterns that lead straight to one.",
	solver.Hard:    "Pencil marks: pairs, triples, fish and wings.",
	solver.Expert:  "Quads, colouring and short chains.",
	solver.Extreme: "Long chains, almost locked sets and nets.",
}

// family is the techniques of one family.
type family struct {
	Name       string
	Techniques []solver.Technique
}

// Families groups the techniques, in the order of each family's simplest.
func Families() []family {
	var all []family
	for _, t := range solver.Techniques() {
		i := slices.IndexFunc(all, func(f family) bool { return f.Name == t.Family })
		if i < 0 {
			i, all = len(all), append(all, family{Name: t.Family})
		}
		all[i].Techniques = append(all[i].Techniques, t)
	}
	return all
}

// Option is one entry of a <select>.
type Option struct{ Value, Words string }

// LevelOptions returns the levels, for a list to choose from.
func LevelOptions() []Option {
	options := []Option{{"", "Any"}}
	for _, level := range solver.Levels() {
		options = append(options, Option{string(level), Capital(string(level))})
	}
	return options
}

// TechniqueOptions leaves out the intuitive techniques, which no rating uses.
func TechniqueOptions() []Option {
	options := []Option{{"", "Any"}}
	for _, t := range solver.Techniques() {
		if t.Method() != solver.Intuitive {
			options = append(options, Option{t.Name, t.Title})
		}
	}
	return options
}
