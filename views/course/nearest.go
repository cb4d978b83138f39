package course

import (
	"cmp"
	"slices"
)

// Called returns the lesson that has a name, title or alias, however it is spelt.
func Called(name string) (*Lesson, bool) {
	for _, l := range Search(name) {
		if slices.Contains(l.foldedNames(), folded(name)) {
			return l, true
		}
	}
	return nil, false
}

// ownNames is how many of a lesson's foldedNames come before its aliases.
const ownNames = 2

func (l *Lesson) foldedNames() []string {
	names := []string{folded(l.Name), folded(l.subject)}
	for _, alias := range l.Aliases {
		names = append(names, folded(alias))
	}
	return append(names, folded(l.Title))
}

// Nearest returns up to three lessons whose names look most like a wrong one.
func Nearest(name string) []*Lesson {
	const enough, aliasWeight = 0.3, 0.95
	want := letterPairs(folded(name[:min(len(name), 100)]))
	likeness := map[*Lesson]float64{}
	for _, l := range Lessons() {
		for i, own := range l.foldedNames() {
			pairs, shared := letterPairs(own), 0
			for _, pair := range pairs {
				if slices.Contains(want, pair) {
					shared++
				}
			}
			like := 2 * float64(shared) / float64(len(pairs)+len(want))
			if i >= ownNames {
				like *= aliasWeight
			}
			likeness[l] = max(likeness[l], like)
		}
	}
	near := slices.DeleteFunc(Lessons(), func(l *Lesson) bool { return likeness[l] < enough })
	slices.SortStableFunc(near, func(a, b *Lesson) int { return cmp.Compare(likeness[b], likeness[a]) })
	return near[:min(len(near), 3)]
}

// letterPairs returns each two neighbouring letters of a word, its ends included.
func letterPairs(word string) [][2]rune {
	var pairs [][2]rune
	before := ' '
	for _, r := range word + " " {
		pairs, before = append(pairs, [2]rune{before, r}), r
	}
	return pairs
}
