package format

import (
	"slices"
	"strings"
	"unicode"
)

// extraRules gives the rule that each word stands for, wherever a program uses
// it to name a field, a kind of puzzle or a page.
var extraRules = []struct{ word, rule string }{
	{"killer", "killer cages"}, {"cage", "killer cages"}, {"thermo", "thermometers"},
	{"diagonal", "diagonals"}, {"sudokux", "diagonals"}, {"xsudoku", "diagonals"},
	{"jigsaw", "irregular boxes"}, {"irregular", "irregular boxes"},
	{"windoku", "extra regions"}, {"hyper", "extra regions"}, {"extraregion", "extra regions"},
	{"disjoint", "extra regions"}, {"coloursudoku", "extra regions"},
	{"antiknight", "anti-knight"}, {"antiking", "anti-king"}, {"arrow", "arrows"}, {"kropki", "Kropki dots"}, {"sandwich", "sandwich sums"},
	{"consecutive", "consecutive digits"}, {"whisper", "whisper lines"}, {"renban", "renban lines"}, {"palindrome", "palindromes"},
	{"greaterthan", "greater-than signs"}, {"samurai", "overlapping grids"}, {"kenken", "arithmetic cages"}, {"str8ts", "straights"},
}

var separators = strings.NewReplacer("-", "", "_", "", " ", "")

// ruleNamed returns the extra rule that a name stands for, or "".
func ruleNamed(name string) string {
	name = separators.Replace(strings.ToLower(name))
	for _, extra := range extraRules {
		if strings.Contains(name, extra.word) {
			return extra.rule
		}
	}
	return ""
}

// ruleStated returns an extra rule that a puzzle's rules state in words, or "".
func ruleStated(rules string) string {
	words := strings.FieldsFunc(strings.ToLower(rules), func(char rune) bool { return !unicode.IsLetter(char) })
	for _, word := range words {
		for _, extra := range extraRules {
			// The rules say "a knight's move" as often as "anti-knight".
			if strings.HasPrefix(word, strings.TrimPrefix(extra.word, "anti")) || strings.HasSuffix(word, extra.word) && extra.word != "arrow" {
				return extra.rule
			}
		}
	}
	return ""
}

func unpackedFault(what string) fault {
	return faultf("the %s unpacks to more than the limit of %d KB", what, maxUnpacked>>10)
}

func rulesFault(rule string) fault {
	return faultf("the puzzle has extra rules (%s), and only classic Sudoku is read", rule)
}

func brokenFault(what string) fault {
	return faultf("the %s is cut short or damaged: copy the whole of it again", what)
}

// fieldRule returns the extra rule that a column or a field sets, by its name or as a kind, or "".
func fieldRule(name, text string) string {
	switch strings.ToLower(name) {
	case "variant", "variants", "type", "kind", "constraints":
		return ruleNamed(text)
	case "puzzle", "solution", "title", "id":
		return ""
	}
	if slices.Contains([]string{"", "0", "false", "no", "null", "none"}, strings.ToLower(text)) {
		return ""
	}
	return ruleNamed(name)
}
