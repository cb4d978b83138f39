package solver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
)

// Level is a band of ratings.
type Level string

// The levels.
const (
	Easy    Level = "easy"    // below 1.5
	Medium  Level = "medium"  // below 2.5
	Hard    Level = "hard"    // below 5.0
	Expert  Level = "expert"  // below 7.0
	Extreme Level = "extreme" // 7.0 and up, or needs a guess
)

// Gentle is a first puzzle: an easy one with about half of its cells given. It
// can be asked of [Generate], but is no rating: [Rate] calls such a puzzle easy.
const Gentle Level = "gentle"

// gentleGivens holds the least and the most givens of a gentle puzzle.
var gentleGivens = map[Shape]struct{ least, most int }{Shape4: {8, 10}, Shape6: {18, 22}, Shape9: {36, 45}}

var levelDescriptions = map[Level]string{
	Gentle:  "A first puzzle. About half of the cells are filled in for you, and you need no pencil marks.",
	Easy:    "There is always a digit with just one place left in a box, or a row or column with just one empty cell.",
	Medium:  "Looking at boxes is not enough. You may have to search rows and columns, find a cell where only one digit fits, or spot a simple pattern.",
	Hard:    "You will want pencil marks. Patterns in them, such as pairs, rule digits out until one can be placed.",
	Expert:  "The patterns are larger and harder to spot, such as short chains of “if this, then that”.",
	Extreme: "Patterns run out. It takes a long chain of reasoning, or a guess that you may have to take back.",
}

// Description says what solving a puzzle of the level is like, in a beginner's words.
func (l Level) Description() string { return levelDescriptions[l] }

// LevelsToGenerate returns the levels of puzzle that [Generate] can make on a
// shape of board, easiest first.
func LevelsToGenerate(shape Shape) []Level {
	switch shape {
	case Shape4:
		return []Level{Gentle, Easy}
	case Shape6:
		// Only a quad could make it expert, and in six cells a quad leaves a pair or a single.
		return []Level{Gentle, Easy, Medium, Hard, Extreme}
	}
	return append([]Level{Gentle}, Levels()...)
}

// levelLimits holds the rating at which each level but the last ends.
var levelLimits = map[Level]float64{Easy: 1.5, Medium: 2.5, Hard: 5, Expert: 7}

// Limit returns the rating at which a level ends and the next begins. The last has none.
func (l Level) Limit() (rating float64, ok bool) {
	rating, ok = levelLimits[l]
	return rating, ok
}

// Levels returns the levels that [Rate] gives, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert, Extreme} }

// ParseLevel returns the level of a name, which may be [Gentle].
func ParseLevel(name string) (Level, error) {
	level := Level(strings.ToLower(strings.TrimSpace(name)))
	all := LevelsToGenerate(Shape9)
	if !slices.Contains(all, level) {
		return "", fmt.Errorf("there is no level %.40q: choose %s", name, prose.Or(slices.Values(all)))
	}
	return level, nil
}

func levelOf(rating float64) Level {
	for _, level := range Levels() {
		if rating < levelLimits[level] {
			return level
		}
	}
	return Extreme
}
