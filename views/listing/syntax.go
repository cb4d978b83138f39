package listing

import (
	"regexp"
	"slices"
	"strings"
)

// Token is a piece of a line, with the CSS class that Chroma would give it: "k"
// for a keyword, "nf" a function, "m" a number, "s" a string, "c" a comment,
// and "" for the rest.
type Token struct{ Class, Text string }

// syntax is as much of a language as these few listings use. Importing Chroma's
// lexers instead would set up all of its languages whenever any command starts.
type syntax struct {
	title             string
	stored, extension string // Go is stored as text, so that the module does not build it
	comment           string
	margin            string // the indent that every shown line has
	keywords          string
}

var syntaxes = map[Language]syntax{
	Pseudocode: {"Pseudocode", ".pseudo", ".txt", "//", "", "each false for if return skip stop true while"},
	Go:         {"Go", ".go.txt", ".go", "//", "", "bool continue false for func if int range return true var"},
	Python:     {"Python", ".py", ".py", "#", "", "False None True and continue def for if in lambda not or return while"},
	Java:       {"Java", ".java", ".java", "//", "    ", "boolean continue false for if int new return static true var void while"},
}

func (s syntax) tokeniser() func(line string) []Token {
	pieces := regexp.MustCompile(s.comment + `.*|"[^"]*"|\w+|.`)
	keywords := strings.Fields(s.keywords)
	return func(line string) []Token {
		var tokens []Token
		for _, at := range pieces.FindAllStringIndex(line, -1) {
			token := Token{Text: line[at[0]:at[1]]}
			switch first := token.Text[0]; {
			case strings.HasPrefix(token.Text, s.comment):
				token.Class = "c"
			case first == '"':
				token.Class = "s"
			case first >= '0' && first <= '9':
				token.Class = "m"
			case slices.Contains(keywords, token.Text):
				token.Class = "k"
			case first >= 'a' && first <= 'z' && strings.HasPrefix(line[at[1]:], "("):
				token.Class = "nf"
			}
			if last := len(tokens) - 1; last >= 0 && tokens[last].Class == token.Class {
				tokens[last].Text += token.Text
			} else {
				tokens = append(tokens, token)
			}
		}
		return tokens
	}
}

// Tokeniser returns a function that splits one line of a language into tokens,
// or false if the language is not one of the listings'.
func Tokeniser(l Language) (func(line string) []Token, bool) {
	s, ok := syntaxes[l]
	if !ok {
		return nil, false
	}
	return s.tokeniser(), true
}
