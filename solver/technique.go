package solver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pencilmark/pencilmark/solver/internal/intuitive"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/prose"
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
	var all []Technique
	for _, t := range intuitive.All() {
		all = append(all, Technique{t.Name, t.Title, string(Intuitive), t.Aliases, t.Rating})
	}
	for _, t := range technique.All() {
		all = append(all, Technique{t.Name, t.Title, t.Family, slices.Clone(t.Aliases), t.Rating})
	}
	return all
}

// LookupTechnique returns the technique with a name, title or alias, whatever
// its case, spaces and hyphens. A technique's own name beats another's alias,
// so "hidden single" is the candidate technique. The error offers the nearest names.
func LookupTechnique(name string) (Technique, error) {
	all := Techniques()
	if t, ok := matchTechnique(all, name); ok {
		return t, nil
	}
	return Technique{}, fmt.Errorf("there is no technique %.40q: did you mean %s?", name, prose.Or(slices.Values(nearestTechniques(all, name))))
}

// lookupOn refuses a technique that does not suit a shape of board.
func lookupOn(shape Shape, name string) (Technique, error) {
	t, err := LookupTechnique(name)
	if err == nil && !t.Suits(shape) {
		return Technique{}, fmt.Errorf("%s is looked for only on a 9×9 board, and this one is %s", t.Name, shape)
	}
	return t, err
}

// lookupFor looks among one method's techniques, so that to the intuitive
// method "hidden single" is basic elimination.
func lookupFor(method Method, name string) (Technique, error) {
	own := slices.DeleteFunc(Techniques(), func(t Technique) bool { return t.Method() != method })
	if t, ok := matchTechnique(own, name); ok {
		return t, nil
	}
	t, err := LookupTechnique(name)
	if err == nil {
		err = fmt.Errorf("%s is a technique of the %s method, not of the %s method", t.Name, t.Method(), method)
	}
	return Technique{}, err
}

func matchTechnique(among []Technique, name string) (Technique, bool) {
	key := techniqueKey(name)
	same := func(other string) bool { return techniqueKey(other) == key }
	i := slices.IndexFunc(among, func(t Technique) bool { return same(t.Name) })
	if i < 0 {
		i = slices.IndexFunc(among, func(t Technique) bool { return same(t.Title) || slices.ContainsFunc(t.Aliases, same) })
	}
	if i < 0 {
		return Technique{}, false
	}
	return among[i], true
}

var otherSpellings = strings.NewReplacer("colour", "color", "+", "plus")

// techniqueKey is what all spellings of a name share, singular or plural.
func techniqueKey(name string) string {
	return strings.TrimSuffix(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, otherSpellings.Replace(strings.ToLower(name))), "s")
}

// nearestTechniques returns the three names that are closest to a wrong one.
func nearestTechniques(all []Technique, name string) []string {
	key := techniqueKey(fmt.Sprintf("%.40s", name))
	var names []string
	distance := map[string]int{}
	for _, t := range all {
		names = append(names, t.Name)
		distance[t.Name] = 2 * editDistance(key, techniqueKey(t.Name))
		if len(key) >= 3 && strings.Contains(techniqueKey(t.Name), key) {
			distance[t.Name] = 1
		}
		for _, alias := range t.Aliases {
			distance[t.Name] = min(distance[t.Name], 2*editDistance(key, techniqueKey(alias))+1)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(distance[a], distance[b]) })
	return names[:3]
}

// editDistance counts the bytes that must be added, dropped or changed to turn a into b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
