package player

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/views"
)

// isSingle reports whether a step of the candidate method is one of its singles.
func isSingle(step solver.Step) bool {
	return step.Kind == solver.KindDeduction && !solver.IsKeyMove(step)
}

// stretches parts steps into runs of neighbours that are alike.
func stretches(steps []solver.Step, alike func(a, b solver.Step) bool) (all [][]solver.Step) {
	start := 0
	for i := range steps {
		if i+1 == len(steps) || !alike(steps[i], steps[i+1]) {
			all, start = append(all, steps[start:i+1]), i+1
		}
	}
	return all
}

func bothSingles(a, b solver.Step) bool { return isSingle(a) && isSingle(b) }

func sameMove(a, b solver.Step) bool { return a.Kind == b.Kind && a.Technique == b.Technique }

// mostStretchesTold is as many as one sentence can tell in order.
const mostStretchesTold = 9

// Outline tells a whole run of the candidate method in a sentence, such as "singles,
// then one unique rectangle, then singles". Of a long run it counts the key moves.
func Outline(steps []solver.Step) string {
	moves := slices.DeleteFunc(slices.Clone(steps), func(s solver.Step) bool { return !isSingle(s) && !solver.IsKeyMove(s) })
	var words []string
	for _, run := range stretches(moves, func(a, b solver.Step) bool { return bothSingles(a, b) || sameMove(a, b) }) {
		words = append(words, countMoves(run[0], len(run)))
	}
	switch {
	case len(words) == 1 && isSingle(moves[0]):
		return "singles all the way"
	case len(words) <= mostStretchesTold:
		return strings.Join(words, ", then ")
	}
	return tally(slices.DeleteFunc(moves, isSingle))
}

// tally counts key moves by kind, and names the hardest kinds.
func tally(moves []solver.Step) string {
	const mostNamed = 6
	hardness := map[string]float64{"": math.Inf(1)} // a guess has no technique
	for _, t := range solver.Techniques() {
		hardness[t.Name] = t.Rating
	}
	slices.SortStableFunc(moves, func(a, b solver.Step) int {
		return cmp.Or(cmp.Compare(hardness[b.Technique], hardness[a.Technique]), cmp.Compare(a.Technique, b.Technique))
	})
	kinds, left := stretches(moves, sameMove), len(moves)
	var words []string
	for i, kind := range kinds {
		if i == mostNamed-1 && len(kinds) > mostNamed {
			words = append(words, prose.Count(left)+" simpler ones")
			break
		}
		words, left = append(words, countMoves(kind[0], len(kind))), left-len(kind)
	}
	return fmt.Sprintf("singles and %s key moves, namely %s", prose.Count(len(moves)), views.List(words))
}

// moveNouns holds one and many of the moves whose titles do not simply take a small letter and an s.
var moveNouns = map[string][2]string{
	"":                 {"guess", "guesses"},
	"pointing":         {"pointing move", "pointing moves"},
	"claiming":         {"claiming move", "claiming moves"},
	"swordfish":        {"swordfish", "swordfish"},
	"jellyfish":        {"jellyfish", "jellyfish"},
	"finned-swordfish": {"finned swordfish", "finned swordfish"},
	"finned-jellyfish": {"finned jellyfish", "finned jellyfish"},
	"turbot-fish":      {"turbot fish", "turbot fish"},
	"sue-de-coq":       {"Sue de Coq", "Sue de Coqs"},
	"als-aic":          {"AIC with almost locked sets", "AICs with almost locked sets"},
}

// countMoves writes "singles", "one unique rectangle" or "two X-Wings".
func countMoves(step solver.Step, n int) string {
	if isSingle(step) {
		return prose.Plural(n, "one single", "singles")
	}
	nouns, ok := moveNouns[step.Technique]
	if !ok {
		title := []rune(views.TechniqueTitle(step.Technique))
		if len(title) > 1 && unicode.IsLower(title[1]) {
			title[0] = unicode.ToLower(title[0])
		}
		nouns = [2]string{string(title), string(title) + "s"}
	}
	return prose.Count(n) + " " + prose.Plural(n, nouns[0], nouns[1])
}

// nextKeyMove returns the first after the current step, if there is one.
func (p *Player) nextKeyMove() (int64, bool) {
	i, _ := slices.BinarySearch(p.KeyMoves, p.Step+1)
	if i == len(p.KeyMoves) {
		return p.Step, false
	}
	return p.KeyMoves[i], true
}
