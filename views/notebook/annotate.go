package notebook

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// Term is a word that explains itself where it is used.
type Term struct {
	Name       string
	Slug       string   // its place on the glossary's page
	Definition string   // plain text
	Forms      []string // other spellings, such as a plural that is not Name+"s"
}

// Glossary finds terms in prose.
type Glossary struct {
	pattern *regexp.Regexp
	byForm  map[string]Term
}

// NewGlossary indexes terms. Of two that overlap, the longer is found.
func NewGlossary(terms []Term) *Glossary {
	g := &Glossary{byForm: map[string]Term{}}
	forms := []string{cellName}
	for _, term := range terms {
		for _, form := range append([]string{term.Name, term.Name + "s"}, term.Forms...) {
			g.byForm[strings.ToLower(form)] = term
			forms = append(forms, "(?i:"+regexp.QuoteMeta(form)+")")
		}
	}
	slices.SortStableFunc(forms, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	g.pattern = regexp.MustCompile(`\b(?:` + strings.Join(forms, "|") + `)\b`)
	return g
}

// A queens board has up to 32 rows.
const cellName = `r(?:[12][0-9]|3[0-2]|[1-9])c(?:[12][0-9]|3[0-2]|[1-9])`

var noTerms = NewGlossary(nil)

// annotate marks the cell names and the terms in a run of text. The node
// itself keeps what follows the last of them, and so its line break.
func (p *prose) annotate(node *ast.Text, unlinked bool) {
	glossary := cmp.Or(p.glossary, noTerms)
	parent, start := node.Parent(), node.Segment.Start
	for _, at := range glossary.pattern.FindAllIndex(p.source[start:node.Segment.Stop], -1) {
		words := text.NewSegment(start+at[0], start+at[1])
		written := string(words.Value(p.source))
		marked := &element{open: `<span class="cell-name" data-cell="` + written + `">`, close: "</span>"}
		term, isTerm := glossary.byForm[strings.ToLower(written)]
		p.namesCells = p.namesCells || !isTerm
		if isTerm {
			if unlinked || p.explained[term.Slug] {
				continue
			}
			p.explained[term.Slug] = true
			marked = p.explain(term)
		}
		marked.AppendChild(marked, ast.NewTextSegment(words))
		if isTerm {
			marked, words = p.withPunctuation(marked, words, node.Segment)
		}
		parent.InsertBefore(parent, node, ast.NewTextSegment(node.Segment.WithStop(words.Start)))
		parent.InsertBefore(parent, node, marked)
		node.Segment = text.NewSegment(words.Stop, node.Segment.Stop)
	}
}

// withPunctuation binds a term to the quotes and stops that touch it, since a
// browser may break a line on either side of a button. It returns what it took of the text.
func (p *prose) withPunctuation(button *element, words, within text.Segment) (*element, text.Segment) {
	whole := text.NewSegment(
		within.Start+len(bytes.TrimRight(p.source[within.Start:words.Start], `("“‘`)),
		within.Stop-len(bytes.TrimLeft(p.source[words.Stop:within.Stop], `)"”’'.,:;?`)))
	if whole.Len() == words.Len() {
		return button, words
	}
	bound := &element{open: `<span class="unbroken">`, close: "</span>"}
	bound.AppendChild(bound, ast.NewTextSegment(whole.WithStop(words.Start)))
	bound.AppendChild(bound, button)
	bound.AppendChild(bound, ast.NewTextSegment(whole.WithStart(words.Stop)))
	return bound, whole
}

// explain returns a button that opens a term's definition beside it. A popover
// works by keyboard and by touch with no script.
func (p *prose) explain(term Term) *element {
	p.terms++
	definition := func(name string) string {
		return fmt.Sprintf(`</button><span class="definition" id="term-%d" popover>%s %s</span>`, p.terms, name, html.EscapeString(term.Definition))
	}
	name := html.EscapeString(term.Name)
	button := &element{
		open:  fmt.Sprintf(`<button type="button" class="term" popovertarget="term-%d">`, p.terms),
		close: definition(fmt.Sprintf(`<a href="/glossary#%s">%s</a>`, html.EscapeString(term.Slug), name)),
	}
	p.standIns = append(p.standIns, standIn{button, button.open, definition("<strong>" + name + "</strong>")})
	return button
}
