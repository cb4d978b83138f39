package solver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/pencilmark/pencilmark/solver/prose"
)

// LookupTechnique returns the technique with a name, title or alias, whatever
// its case, spaces and hyphens. A technique's own name beats another's alias,
// so "hidden single" is the candidate technique. The error offers the nearest names.
func LookupTechnique(name string) (Technique, error) {
	if t, ok := techniqueIndexes()[anyMethod].find(name); ok {
		return t, nil
	}
	return Technique{}, unknownTechniqueError(name)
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
	if t, ok := techniqueIndexes()[method].find(name); ok {
		return t, nil
	}
	t, err := LookupTechnique(name)
	if err == nil {
		err = fmt.Errorf("%s is a technique of the %s method, not of the %s method", t.Name, t.Method(), method)
	}
	return Technique{}, err
}

// techniqueIndex holds techniques by their exact names, and by the
// [techniqueKey] of each name, title and alias.
type techniqueIndex struct{ byName, byKey map[string]Technique }

const anyMethod Method = ""

var techniqueIndexes = sync.OnceValue(func() map[Method]techniqueIndex {
	return map[Method]techniqueIndex{
		anyMethod: indexTechniques(anyMethod), Intuitive: indexTechniques(Intuitive), Candidates: indexTechniques(Candidates),
	}
})

func indexTechniques(method Method) techniqueIndex {
	index := techniqueIndex{map[string]Technique{}, map[string]Technique{}}
	for _, t := range allTechniques() {
		if method != anyMethod && method != t.Method() {
			continue
		}
		index.byName[t.Name] = t
		index.byKey[techniqueKey(t.Name)] = t // even over an earlier technique's alias
		for _, other := range append([]string{t.Title}, t.Aliases...) {
			key := techniqueKey(other)
			if _, taken := index.byKey[key]; !taken {
				index.byKey[key] = t
			}
		}
	}
	return index
}

func (index techniqueIndex) find(name string) (Technique, bool) {
	t, ok := index.byName[name]
	if !ok {
		t, ok = index.byKey[techniqueKey(name)]
	}
	return t.clone(), ok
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

// unknownTechniqueError is a name that no technique has. It looks for the nearest
// only when it is read, since many callers just ask whether a name is known.
type unknownTechniqueError string

func (name unknownTechniqueError) Error() string {
	nearest := nearestTechniques(string(name))
	return fmt.Sprintf("there is no technique %.40q: did you mean %s?", string(name), prose.Or(slices.Values(nearest)))
}

// nearestTechniques returns the three names that are closest to a wrong one.
func nearestTechniques(name string) []string {
	key := techniqueKey(fmt.Sprintf("%.40s", name))
	var names []string
	distance := map[string]int{}
	for _, t := range allTechniques() {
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
