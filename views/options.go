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

// OrAny puts "Any", which has no value, before some options.
func OrAny(options []Option) []Option { return append([]Option{{"", "Any"}}, options...) }

// LevelOptions lists the levels that a puzzle can be rated.
func LevelOptions() (options []Option) {
	for _, level := range solver.Levels() {
		options = append(options, Option{string(level), Capital(string(level))})
	}
	return options
}

// NewLevelOptions lists the levels at which a new puzzle can be made.
func NewLevelOptions() (options []Option) {
	for _, level := range solver.LevelsToGenerate(solver.Shape9) {
		options = append(options, Option{string(level), LevelTitle(level)})
	}
	return options
}

// TechniqueOptions leaves out the intuitive techniques, which no rating uses.
func TechniqueOptions() (options []Option) {
	for _, t := range solver.Techniques() {
		if t.Method() != solver.Intuitive {
			options = append(options, Option{t.Name, t.Title})
		}
	}
	return options
}

// SizeOptions lists the sizes of Sudoku, the smallest first.
func SizeOptions() (options []Option) {
	for _, shape := range sudoku.Shapes() {
		options = append(options, Option{strconv.Itoa(shape.Size()), shape.String()})
	}
	return options
}

// ShapesWith returns the boards on which a puzzle of a level can be made.
func ShapesWith(level solver.Level) (shapes []solver.Shape) {
	for _, shape := range sudoku.Shapes() {
		if slices.Contains(solver.LevelsToGenerate(shape), level) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// LevelTitle names a level to generate, with its sizes if some boards lack it: "Expert (9×9 only)".
func LevelTitle(level solver.Level) string {
	title := Capital(string(level))
	switch shapes := ShapesWith(level); len(shapes) {
	case len(sudoku.Shapes()):
		return title
	case 1:
		return title + " (" + shapes[0].String() + " only)"
	default:
		return title + " (from " + shapes[0].String() + ")"
	}
}
