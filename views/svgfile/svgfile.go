// Package svgfile makes a board's picture into an SVG file that needs no
// style sheet. Drawing programs and word processors know little CSS, and none of
// them knows variables, so each element gets its styles as plain attributes.
package svgfile

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
)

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
			value := resolve(style, style[name])
			switch {
			case strings.HasPrefix(name, "--"):
				variables[name] = value
			case name == "translate":
				set(n, "transform", "translate("+strings.ReplaceAll(value, "px", "")+")")
			case isAttribute(name):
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

// resolve follows a value that is a variable, and any that it is defined by.
func resolve(style map[string]string, value string) string {
	if name, ok := strings.CutPrefix(value, "var("); ok {
		return resolve(style, style[strings.TrimSuffix(name, ")")])
	}
	return value
}

// isAttribute reports whether SVG has an attribute for a CSS property.
func isAttribute(property string) bool {
	family, _, _ := strings.Cut(property, "-")
	return slices.Contains([]string{"fill", "stroke", "color", "opacity"}, family) && property != "color-scheme" ||
		slices.Contains([]string{"font-family", "font-size", "font-style", "font-weight", "paint-order", "text-anchor"}, property)
}

func set(n *html.Node, name, value string) {
	n.Attr = append(slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }), html.Attribute{Key: name, Val: value})
}
