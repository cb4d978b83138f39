package solver

import (
	"slices"
	"sync"

	"github.com/pencilmark/pencilmark/solver/internal/intuitive"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
)

// Technique describes one way of making progress.
type Technique struct {
	Name    string   `json:"name"`   // as a step, the command line and the lessons give it
	Title   string   `json:"title"`  // as a heading shows it
	Family  string   `json:"family"` // "intuitive" for the six of that method
	Aliases []string `json:"aliases"`
	Rating  float64  `json:"rating"` // of a plain instance, on Sudoku Explainer's scale
}

// Method returns the method that has the technique: [Intuitive] or [Candidates].
func (t Technique) Method() Method {
	if t.Family == string(Intuitive) {
		return Intuitive
	}
	return Candidates
}

// Suits reports whether the technique is looked for on a shape of board. A small
// board has the intuitive techniques, singles, intersections and subsets.
func (t Technique) Suits(shape Shape) bool {
	candidate, ok := technique.Named(t.Name)
	return !ok || candidate.Suits(shape)
}

// Techniques returns the six intuitive techniques and then the candidate
// techniques, each simplest first.
func Techniques() []Technique {
	all := slices.Clone(allTechniques())
	for i := range all {
		all[i] = all[i].clone()
	}
	return all
}

// allTechniques is shared, so a caller outside the package gets only clones.
var allTechniques = sync.OnceValue(func() []Technique {
	var all []Technique
	for _, t := range intuitive.All() {
		all = append(all, Technique{t.Name, t.Title, string(Intuitive), t.Aliases, t.Rating})
	}
	for _, t := range technique.All() {
		all = append(all, Technique{t.Name, t.Title, t.Family, t.Aliases, t.Rating})
	}
	return all
})

func (t Technique) clone() Technique {
	t.Aliases = slices.Clone(t.Aliases)
	return t
}
