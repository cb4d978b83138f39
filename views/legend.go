package views

import (
	"slices"
	"strings"
)

// legendKey is one entry of a legend: the kind of sample to draw, its class, and its words.
type legendKey struct{ sample, class, words string }

// roleWords names a role's class for a person.
func roleWords(role string) string {
	if strings.HasPrefix(role, "set-") {
		return "lettered set"
	}
	if letter, ok := strings.CutPrefix(role, "colour-"); ok {
		return "colour " + strings.ToUpper(letter)
	}
	return role
}

// legend lists what this board shows, and nothing else.
func (b *Board) legend() []legendKey {
	var digits, roles, rest []legendKey
	add := func(keys *[]legendKey, on bool, key legendKey) {
		if on && !slices.ContainsFunc(*keys, func(k legendKey) bool { return k.words == key.words }) {
			*keys = append(*keys, key)
		}
	}
	add(&digits, b.Queens == 0, legendKey{"digit", "given", "given"})
	for _, row := range b.squares() {
		for i := range row {
			s := &row[i]
			add(&digits, s.digit != 0 && !s.given && !s.guess, legendKey{"digit", "", "deduced"})
			add(&digits, s.digit != 0 && s.guess, legendKey{"digit", "guess", "guess"})
			add(&digits, s.queen && s.guess, legendKey{"queen", "guess", "queen on trial"})
			add(&digits, s.queen && !s.guess, legendKey{"queen", "", "queen"})
			add(&rest, s.attacked && !s.queen, legendKey{"dot", "", "attacked"})
			add(&rest, s.refused, legendKey{"cross", "", "rejected"})
			add(&rest, s.struck != 0, legendKey{"struck", "", "ruled out"})
			add(&rest, s.removed, legendKey{"strike", "", "taken back"})
			for _, role := range s.roles {
				add(&roles, role != "", legendKey{"ring", role, roleWords(role)})
			}
			add(&roles, s.outline != "" && !s.placed, legendKey{"outline", s.outline, roleWords(s.outline)})
		}
	}
	evidence := b.Step.Evidence
	houses, covers := "where to look", "where it acts"
	if strings.HasSuffix(b.Step.Technique, "fish") && b.Step.Technique != "turbot-fish" || strings.HasSuffix(b.Step.Technique, "x-wing") {
		houses, covers = "base", "cover"
	}
	add(&rest, len(b.tinted()) > 0, legendKey{"house", "", houses})
	add(&rest, len(evidence.Covers) > 0, legendKey{"house", "cover", covers})
	add(&rest, len(evidence.Sights) > 0 && b.Queens == 0, legendKey{"arrow", "sights sight", "line of sight"})
	add(&rest, len(evidence.Sights) > 0 && b.Queens > 0, legendKey{"arrow", "sights sight", "line of attack"})
	for _, link := range b.links() {
		add(&rest, link.Strong, legendKey{"arrow", "strong", "strong link: if not this, then that"})
		add(&rest, !link.Strong, legendKey{"arrow", "weak", "weak link: if this, then not that"})
	}
	return slices.Concat(digits, roles, rest)
}
