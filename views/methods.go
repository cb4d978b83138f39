package views

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// MethodTitle names a method for a person.
func MethodTitle(m solver.Method) string { return cmp.Or(m.Info().Title, Capital(string(m))) }

// SudokuMethods returns those that a form offers for a Sudoku.
func SudokuMethods() []solver.Method { return MethodsFor(solver.Problem{}) }

// MethodsFor returns those that take a problem, with the workbench once for all its switches.
func MethodsFor(p solver.Problem) []solver.Method {
	return slices.DeleteFunc(solver.Methods(), func(m solver.Method) bool { return !m.Info().Takes(p) })
}

// MethodNames returns the methods that a form has chosen: the values of a field,
// in which the workbench gets the settings of the fields "switch".
func MethodNames(chosen, switches []string) []string {
	names := slices.Clone(chosen)
	if i := slices.Index(names, string(solver.Workbench)); i >= 0 {
		set := slices.DeleteFunc(slices.Clone(switches), func(setting string) bool { return setting == "" })
		names[i] = strings.Join(append([]string{names[i]}, set...), ":")
	}
	return names
}

// chosenWords splits the names of methods into those of the methods themselves and of their switches.
func chosenWords(names []string) []string {
	return strings.Split(strings.ToLower(strings.Join(names, ":")), ":")
}
