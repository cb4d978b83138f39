package views

import (
	"slices"
	"strconv"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Family is the techniques of one family.
type Family struct {
	Name       string
	Techniques []solver.Technique
}

// Families groups the techniques, in the order of each family's simplest.
func Families() []Family {
	var all []Family
	for _, t := range solver.Techniques() {
		i := slices.IndexFunc(all, func(f Family) bool { return f.Name == t.Family })
		if i < 0 {
			i, all = len(all), append(all, Family{Name: t.Family})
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

// SizeOptions lists the sizes of Sudoku, the smallest first.
func SizeOptions() []Option {
	var options []Option
	for _, shape := range sudoku.Shapes() {
		options = append(options, Option{strconv.Itoa(shape.Size()), shape.String()})
	}
	return options
}

// LevelTitle names a level to generate, with its sizes if some boards lack it: "Expert (9×9 only)".
func LevelTitle(level solver.Level) string {
	var sizes []string
	for _, shape := range sudoku.Shapes() {
		if slices.Contains(solver.LevelsToGenerate(shape), level) {
			sizes = append(sizes, shape.String())
		}
	}
	if len(sizes) == len(sudoku.Shapes()) {
		return Capital(string(level))
	}
	return Capital(string(level)) + " (" + List(sizes) + " only)"
}
