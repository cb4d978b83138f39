package svgfile

import (
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// Styles is the rules that draw a board, the weakest first.
type Styles []rule

type rule struct {
	selector     cascadia.Sel
	declarations map[string]string
}

// ParseStyles reads the style sheets that draw a board. It leaves out at-rules,
// such as the dark colours, and selectors that only a browser can match.
func ParseStyles(sheets string) Styles {
	var styles Styles
	var declarations map[string]string
	parser, atRules := css.NewParser(parse.NewInputString(sheets), false), 0
	for {
		switch kind, _, name := parser.Next(); {
		case kind == css.ErrorGrammar: // the end
			slices.SortStableFunc(styles, bySpecificity)
			return styles
		case kind == css.BeginAtRuleGrammar:
			atRules++
		case kind == css.EndAtRuleGrammar:
			atRules--
		case atRules > 0:
		case kind == css.BeginRulesetGrammar:
			declarations = map[string]string{}
			selectors, _ := cascadia.ParseGroup(joined(parser.Values()))
			for _, selector := range selectors {
				styles = append(styles, rule{selector, declarations})
			}
		case kind == css.DeclarationGrammar, kind == css.CustomPropertyGrammar:
			declarations[string(name)] = joined(parser.Values())
		}
	}
}

func bySpecificity(a, b rule) int {
	x, y := a.selector.Specificity(), b.selector.Specificity()
	return slices.Compare(x[:], y[:])
}

// joined writes tokens as text that cascadia can read. It lacks :focus-visible,
// and :is(), which a double :not() equals in meaning and in weight.
func joined(tokens []css.Token) string {
	var text strings.Builder
	var closers []string
	for _, token := range tokens {
		word := string(token.Data)
		switch {
		case word == "focus-visible":
			word = "focus"
		case word == "is(":
			word, closers = "not(:not(", append(closers, "))")
		case token.TokenType == css.FunctionToken, token.TokenType == css.LeftParenthesisToken:
			closers = append(closers, ")")
		case token.TokenType == css.RightParenthesisToken:
			word, closers = closers[len(closers)-1], closers[:len(closers)-1]
		}
		text.WriteString(word)
	}
	return strings.TrimSpace(text.String())
}
