package notebook

import (
	"bufio"
	"html"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	gmhtml "github.com/yuin/goldmark/renderer/html"
)

// anchorPrefix keeps a heading's id from being one that the page itself uses.
const anchorPrefix = "section-"

// prose turns the text cells of one notebook into HTML, in order.
type prose struct {
	source    []byte
	glossary  *Glossary
	title     string
	anchors   map[string]int  // how often each has been asked for
	explained map[string]bool // the terms already linked in this section
	terms     int             // explained so far, in the whole notebook
	codeBytes int             // offered for colouring so far
	linkBytes int             // left for addresses, which references can repeat without end

	// Of the cell in hand:
	namesCells bool
	standIns   []standIn
}

func newProse(source []byte, glossary *Glossary) *prose {
	return &prose{source: source, glossary: glossary, anchors: map[string]int{}, explained: map[string]bool{}, linkBytes: 2 * MaxBytes}
}

func (p *prose) cell(blocks []ast.Node) Cell {
	cell := Cell{Kind: Text}
	section := ast.NewDocument()
	for i, block := range blocks {
		if heading := sectionHeading(block); heading != nil && i == 0 {
			cell.Heading, cell.Anchor = p.nameHeading(heading)
			cell.HeadingLevel = heading.Level
			clear(p.explained)
		}
		section.AppendChild(section, block)
	}
	p.namesCells, p.standIns = false, nil
	p.prepare(section, false)
	markup, starts := p.render(section)
	cell.HTML, cell.OfflineHTML, cell.BodyHTML, cell.NamesCells = markup, markup, markup, p.namesCells
	if cell.HeadingLevel > 0 {
		cell.BodyHTML = markup[starts[1]:]
	}
	if ast.IsParagraph(section.LastChild()) {
		cell.ClosingHTML = markup[starts[section.ChildCount()-1]:]
	}
	if len(p.standIns) > 0 {
		for _, s := range p.standIns {
			s.of.open, s.of.close = s.open, s.close
		}
		cell.OfflineHTML, _ = p.render(section)
	}
	return cell
}

// render returns a section's markup, with the offset at which each block starts, and last that of the end.
func (p *prose) render(section ast.Node) (markup string, starts []int) {
	var out strings.Builder
	buffered := bufio.NewWriter(&out)
	starts = []int{0}
	for block := section.FirstChild(); block != nil; block = block.NextSibling() {
		_ = markdown().Renderer().Render(buffered, p.source, block) // it flushes, and writing to memory cannot fail
		starts = append(starts, out.Len())
	}
	return out.String(), starts
}

// standIn is what an offline file has in place of an element that needs the server.
type standIn struct {
	of          *element
	open, close string
}

// prepare makes a node and all below it ready to render. Within a link or a
// heading, nothing more may become a link.
func (p *prose) prepare(node ast.Node, unlinked bool) {
	switch n := node.(type) {
	case *ast.CodeSpan:
		return
	case *ast.FencedCodeBlock:
		if coloured := p.colour(n); coloured != "" {
			n.Parent().ReplaceChild(n.Parent(), n, &element{open: coloured})
		}
	case *ast.Text:
		p.annotate(n, unlinked)
	case *ast.Heading:
		if _, named := n.AttributeString("id"); !named {
			p.nameHeading(n)
		}
		unlinked = true
	case *ast.AutoLink:
		p.prepareAutoLink(n, unlinked)
	case *ast.Link:
		node, unlinked = p.link(n, n.Destination, n.Title, unlinked), true
	case *ast.Image:
		if p.affords(n.Destination, n.Title) && (isPasted(n.Destination) || isLocal(resolve(n.Destination))) {
			p.localImage(n)
			return
		}
		node, unlinked = p.link(n, n.Destination, n.Title, unlinked), true
	}
	for child := node.FirstChild(); child != nil; {
		next := child.NextSibling()
		p.prepare(child, unlinked)
		child = next
	}
}

// nameHeading gives a heading an id that no other has.
func (p *prose) nameHeading(heading *ast.Heading) (title, anchor string) {
	var words strings.Builder
	p.writePlain(&words, heading)
	title = strings.TrimSpace(words.String())
	if p.title == "" {
		p.title = title
	}
	base := anchorPrefix + Slug(title)
	for anchor = base; p.anchors[anchor] > 0; p.anchors[base]++ {
		anchor = base + "-" + strconv.Itoa(p.anchors[base])
	}
	p.anchors[anchor]++
	heading.SetAttributeString("id", []byte(anchor))
	return title, anchor
}

func (p *prose) writePlain(words *strings.Builder, node ast.Node) {
	switch n := node.(type) {
	case *element:
		words.WriteString(n.plain)
	case *ast.AutoLink:
		words.Write(n.Label(p.source))
	case *ast.Text:
		if n.IsRaw() {
			words.Write(n.Value(p.source))
		} else {
			words.WriteString(resolve(n.Value(p.source)))
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			words.WriteByte(' ')
		}
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		p.writePlain(words, child)
	}
}

// resolve reads Markdown's backslash escapes and character references.
func resolve(written []byte) string {
	var escaped strings.Builder
	page := bufio.NewWriterSize(&escaped, 64)
	gmhtml.DefaultWriter.Write(page, written)
	_ = page.Flush()
	return html.UnescapeString(escaped.String())
}

// Slug returns words as a link's fragment writes them: "Why it's true" gives
// "why-its-true".
func Slug(words string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_':
			return unicode.ToLower(r)
		case r == ' ':
			return '-'
		default:
			return -1
		}
	}, words)
}
