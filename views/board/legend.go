package board

import (
	"cmp"
	"slices"
	"strings"
)

// legendKey is one entry of a legend: the kind of sample to draw, its class, and its words.
type legendKey struct{ sample, class, words string }

// passedOver is the role of a candidate that a chain's supposition makes false.
const passedOver = "passed-over"

// supposing are the words for a chain that is followed from a supposition.
var supposing = map[string]string{"assumption": "supposed", "pincer": "chain's end", "pattern": "would be true", passedOver: "would be false"}

// ownWords are each technique's names for the roles, where its sentence and its
// lesson do not use the general ones.
var ownWords = map[string]map[string]string{
	"skyscraper":          {"pincer": "top", "pattern": "ground"},
	"two-string-kite":     {"pincer": "loose end", "pattern": "tied end"},
	"turbot-fish":         {"pincer": "outer end", "pattern": "inner end"},
	"empty-rectangle":     {"pincer": "outer end", "pattern": "inner end"},
	"w-wing":              {"pattern": "end of the tie"},
	"wxyz-wing":           {"pincer": "rest of the wing"},
	"unique-rectangle":    {"pattern": "corner", "pincer": "extra candidate", "pivot": "partner"},
	"avoidable-rectangle": {"pattern": "corner", "pincer": "extra candidate"},
	"hidden-rectangle":    {"pattern": "corner", "pivot": "clean corner"},
	"bug-plus-one":        {"pattern": "the digit's other places", "pivot": "the cell's other candidates"},
	"remote-pair":         {"colour-a": "one way", "colour-b": "the other way"},
	"death-blossom":       {"pivot": "stem", "set": "lettered set: a petal"},
	"template":            {"pattern": "used by some way", "set": "lettered way"},
	"x-chain":             supposing,
	"xy-chain":            supposing,
	"aic":                 supposing,
	"grouped-aic":         supposing,
	"als-aic":             supposing,
	"forcing-chain":       supposing,
	"forcing-net":         supposing,
}

// roleWords names a role's class for a person.
func roleWords(technique, role string) string {
	if strings.HasPrefix(role, "set-") {
		return cmp.Or(ownWords[technique]["set"], "lettered set")
	}
	if words, ok := ownWords[technique][role]; ok {
		return words
	}
	if letter, ok := strings.CutPrefix(role, "colour-"); ok {
		return "colour " + strings.ToUpper(letter)
	}
	return role
}

// legendRoom is how many keys fit in the player's two lines. A longer legend
// drops those that every simpler step explains.
const legendRoom = 8

var (
	givenKey  = legendKey{"digit", "given", "given"}
	filledKey = legendKey{"digit", "", "filled in"} // not "deduced": it may be a player's mistake
	guessKey  = legendKey{"digit", "guess", "guess"}
	housesKey = legendKey{"house", "", "where to look"}
	struckKey = legendKey{"struck", "", "ruled out"}

	// familiarKeys are dropped in this order.
	familiarKeys = []legendKey{givenKey, filledKey, housesKey, guessKey, struckKey}
)

// legend lists what this board shows, and nothing else.
func (b *Board) legend() []legendKey {
	var digits, roles, rest []legendKey
	add := func(keys *[]legendKey, on bool, key legendKey) {
		if on && !slices.ContainsFunc(*keys, func(k legendKey) bool { return k.words == key.words }) {
			*keys = append(*keys, key)
		}
	}
	add(&digits, !b.IsQueens(), givenKey)
	setKey := legendKey{"tag", "set-a", roleWords(b.Step.Technique, "set-a")}
	for _, row := range b.squares() {
		for i := range row {
			s := &row[i]
			add(&digits, s.digit != 0 && !s.given && !s.guess, filledKey)
			add(&digits, s.digit != 0 && s.guess, guessKey)
			add(&digits, s.queen && s.guess, legendKey{"queen", "guess", "queen on trial"})
			add(&digits, s.queen && !s.guess, legendKey{"queen", "", "queen"})
			add(&rest, s.attacked && !s.queen, legendKey{"dot", "", "attacked"})
			add(&rest, s.inferred && !s.attacked && !s.refused, legendKey{"hoop", "", "removed by inference"})
			add(&rest, s.refused, legendKey{"cross", "", "rejected"})
			add(&rest, s.struck != 0, struckKey)
			add(&rest, s.removed, legendKey{"strike", "", "taken back"})
			add(&rest, s.cleared&^s.struck != 0 && !s.unmarked, legendKey{"cleared", "", "cleared by the new digit"})
			add(&roles, s.tag != "", setKey)
			for _, role := range s.roles[:] {
				if role != "" {
					add(&roles, true, legendKey{"ring", role, roleWords(b.Step.Technique, role)})
				}
			}
			add(&roles, s.part != "", legendKey{"outline", s.outline, s.part})
		}
	}
	evidence := b.Step.Evidence
	houses, covers := housesKey.words, "where it acts"
	if strings.HasSuffix(b.Step.Technique, "fish") && b.Step.Technique != "turbot-fish" || strings.HasSuffix(b.Step.Technique, "x-wing") {
		houses, covers = "base line", "cover line"
	}
	add(&rest, len(b.tinted()) > 0, legendKey{"house", "", houses})
	add(&rest, len(evidence.Covers) > 0, legendKey{"house", "cover", covers})
	add(&rest, len(evidence.Sights) > 0 && !b.IsQueens(), legendKey{"arrow", "sights sight", "line of sight"})
	add(&rest, len(evidence.Sights) > 0 && b.IsQueens(), legendKey{"arrow", "sights sight", "line of attack"})
	for n, link := range b.links() {
		add(&roles, len(link.From) > 1 || len(link.To) > 1, legendKey{"band", "", "one of a group"})
		add(&rest, link.Strong, legendKey{"arrow", "strong", "strong: if not this, then that"})
		add(&rest, len(link.Also) > 0 && b.showsPremises(n), legendKey{"arrow", "also", "also needed"})
		add(&rest, !link.Strong, legendKey{"arrow", "weak", "weak: if this, then not that"})
	}
	slices.SortStableFunc(roles, func(x, y legendKey) int { return cmp.Compare(roleRank(x.class), roleRank(y.class)) })
	keys := slices.Concat(digits, roles, rest)
	for _, familiar := range familiarKeys {
		if len(keys) > legendRoom {
			keys = slices.DeleteFunc(keys, func(k legendKey) bool { return k == familiar })
		}
	}
	return keys
}

// roleRank orders the roles as a sentence comes to them, wherever they are on the board.
func roleRank(role string) int {
	order := []string{"assumption", "set-a", "pivot", "pincer", "pattern", passedOver, "fin", "colour-a", "colour-b", "colour-c", "colour-d", "contradiction"}
	if i := slices.Index(order, role); i >= 0 {
		return i
	}
	return len(order)
}
