// Package standalone makes a board's picture into an SVG file that needs no
// style sheet. Drawing programs and word processors know little CSS, and none of
// them knows variables, so each element gets its styles as plain attributes.
package standalone

import (
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
)

// Styles is the rules that draw a board, the weakest first.
type Styles []rule

type rule struct {
	selector     cascadia.Sel
	declarations map[string]string
}

var (
	// ignored is comments, and at-rules such as the dark colours, as a formatter lays them out.
	ignored     = regexp.MustCompile(`(?ms)/\*.*?\*/|^@[^{]*\{.*?^\}`)
	block       = regexp.MustCompile(`([^{}]+)\{([^{}]*)\}`)
	drawsBoard  = regexp.MustCompile(`\.board\b|\.role\b|^\s*:root\s*$`)
	anyOf       = regexp.MustCompile(`:is\(((?:[^()]|\([^()]*\))*)\)`)
	variable    = regexp.MustCompile(`var\((--[\w-]+)\)`)
	isAttribute = regexp.MustCompile(`^(fill|stroke|font-|color$|opacity$|paint-order$|text-anchor$)`)
)

// ParseStyles reads the board's rules from the site's style sheet. It leaves out
// those whose selectors only a browser can match.
func ParseStyles(css string) Styles {
	var styles Styles
	for _, match := range block.FindAllStringSubmatch(ignored.ReplaceAllString(css, ""), -1) {
		// Cascadia lacks :is(), which a double :not() equals in meaning and in weight.
		selectors, err := cascadia.ParseGroup(anyOf.ReplaceAllString(strings.ReplaceAll(match[1], ":focus-visible", ":focus"), ":not(:not($1))"))
		if err != nil || !drawsBoard.MatchString(match[1]) {
			continue
		}
		declarations := map[string]string{}
		for declaration := range strings.SplitSeq(match[2], ";") {
			if name, value, ok := strings.Cut(declaration, ":"); ok {
				declarations[strings.TrimSpace(name)] = strings.TrimSpace(value)
			}
		}
		for _, selector := range selectors {
			styles = append(styles, rule{selector, declarations})
		}
	}
	slices.SortStableFunc(styles, func(a, b rule) int {
		x, y := a.selector.Specificity(), b.selector.Specificity()
		return slices.Compare(x[:], y[:])
	})
	return styles
}

// WriteSVG writes the first picture of some markup as a file, in the light colours.
func (s Styles) WriteSVG(w io.Writer, markup string) error {
	page, err := html.Parse(strings.NewReader(markup))
	if err != nil {
		return err
	}
	picture := cascadia.Query(page, cascadia.MustCompile("svg"))
	if picture == nil {
		return errors.New("the markup holds no picture")
	}
	for _, hidden := range s.apply(page, map[string]string{}) {
		hidden.Parent.RemoveChild(hidden)
	}
	set(picture, "role", "img")
	picture.Attr = slices.DeleteFunc(picture.Attr, func(a html.Attribute) bool { return a.Key == "class" })
	for n := range picture.Descendants() {
		n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool {
			return a.Key == "class" || a.Key == "role" || a.Key == "tabindex" || strings.HasPrefix(a.Key, "aria-") || strings.HasPrefix(a.Key, "data-")
		})
	}
	return html.Render(w, picture)
}

// apply styles the elements under a node, and returns those that are not displayed.
func (s Styles) apply(parent *html.Node, inherited map[string]string) (hidden []*html.Node) {
	for n := range parent.ChildNodes() {
		if n.Type != html.ElementNode {
			continue
		}
		style := maps.Clone(inherited)
		for _, r := range s {
			if r.selector.Match(n) {
				maps.Copy(style, r.declarations)
			}
		}
		variables := map[string]string{}
		for _, name := range slices.Sorted(maps.Keys(style)) {
			value := variable.ReplaceAllStringFunc(style[name], func(use string) string { return resolve(style, use) })
			switch {
			case strings.HasPrefix(name, "--"):
				variables[name] = value
			case name == "translate":
				set(n, "transform", "translate("+strings.ReplaceAll(value, "px", "")+")")
			case isAttribute.MatchString(name):
				set(n, name, strings.ReplaceAll(value, "transparent", "none"))
			}
		}
		if style["display"] == "none" {
			hidden = append(hidden, n)
		} else {
			hidden = append(hidden, s.apply(n, variables)...)
		}
	}
	return hidden
}

// resolve follows a variable, and any that it is defined by, to a value.
func resolve(style map[string]string, use string) string {
	return variable.ReplaceAllStringFunc(style[variable.FindStringSubmatch(use)[1]], func(inner string) string { return resolve(style, inner) })
}

func set(n *html.Node, name, value string) {
	n.Attr = append(slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }), html.Attribute{Key: name, Val: value})
}
