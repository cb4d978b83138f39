package exercise

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/bank"
)

// Drill is an endless supply of positions, for one technique or for a mixture.
type Drill struct {
	Name       string
	Title      string
	Summary    string // of a mixture
	Techniques []solver.Technique
}

// Mixed reports whether the drill keeps its technique to itself.
func (d Drill) Mixed() bool { return len(d.Techniques) > 1 }

// Drills returns the mixed drills, the easiest first, and then one for each
// technique. Callers share them, and must not change them.
func Drills() []Drill { return drills() }

var drills = sync.OnceValue(func() []Drill {
	where := func(keep func(solver.Technique) bool) []solver.Technique {
		return slices.DeleteFunc(techniquesOf(true), func(t solver.Technique) bool { return !keep(t) })
	}
	basic := func(t solver.Technique) bool {
		return slices.Contains([]string{"singles", "intersections", "subsets"}, t.Family)
	}
	all := []Drill{
		{"mixed-pen", "Pen only", "The six ways of placing a digit with no notes.", techniquesOf(false)},
		{"mixed", "The basics", "Singles, intersections and subsets.", where(basic)},
		{"mixed-patterns", "Patterns", "The basics, with fish, rectangles and short links and wings.", where(func(t solver.Technique) bool { return t.Rating < 6 })},
		{"mixed-all", "Everything", "Any candidate technique, up to chains and forcing nets.", techniquesOf(true)},
	}
	for _, t := range solver.Techniques() {
		all = append(all, Drill{Name: t.Name, Title: t.Title, Techniques: []solver.Technique{t}})
	}
	return all
})

// DrillNamed returns the drill with exactly this name.
func DrillNamed(name string) (Drill, bool) {
	i := slices.IndexFunc(Drills(), func(d Drill) bool { return d.Name == name })
	if i < 0 {
		return Drill{}, false
	}
	return Drills()[i], true
}

// Question returns the drill's position of a number, which is always the same
// one. Numbers in a row go through a technique's whole shelf before any repeats.
func (d Drill) Question(n uint64) (Question, error) {
	random := rand.New(rand.NewPCG(n, 0))
	technique := d.Techniques[random.IntN(len(d.Techniques))].Name
	shelf := bank.Shelves()[technique]
	p, err := solver.Parse(shelf[n%uint64(len(shelf))])
	if err != nil {
		return Question{}, err
	}
	p = bank.Turned(p, random)
	if d.Mixed() {
		return choose(p, d.Techniques)
	}
	return Spot(p, technique)
}
