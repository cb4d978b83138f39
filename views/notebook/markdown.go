package notebook

import (
	"bytes"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown is CommonMark with tables, less the two parsers of raw HTML, which
// therefore stays text.
var markdown = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(
				util.Prioritized(parser.NewSetextHeadingParser(), 100),
				util.Prioritized(parser.NewThematicBreakParser(), 200),
				util.Prioritized(shallow{parser.NewListParser()}, 300),
				util.Prioritized(parser.NewListItemParser(), 400),
				util.Prioritized(parser.NewCodeBlockParser(), 500),
				util.Prioritized(parser.NewATXHeadingParser(), 600),
				util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
				util.Prioritized(shallow{parser.NewBlockquoteParser()}, 800),
				util.Prioritized(parser.NewParagraphParser(), 1000),
			),
			parser.WithInlineParsers(
				util.Prioritized(fewMarkers{parser.NewCodeSpanParser()}, 100),
				util.Prioritized(fewMarkers{parser.NewLinkParser()}, 200),
				util.Prioritized(fewMarkers{parser.NewAutoLinkParser()}, 300),
				util.Prioritized(fewMarkers{raised{}}, 400),
				util.Prioritized(fewMarkers{parser.NewEmphasisParser()}, 500),
			),
			parser.WithParagraphTransformers(
				util.Prioritized(fewDefinitions{parser.LinkReferenceParagraphTransformer}, 100),
				util.Prioritized(fullTables{extension.NewTableParagraphTransformer()}, 200),
			),
			parser.WithASTTransformers(util.Prioritized(fewEscapes{extension.NewTableASTTransformer()}, 0)),
		)),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(
			// The default alignment is a style attribute, which the content security policy forbids.
			util.Prioritized(extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), 500),
			util.Prioritized(ownRenderer{}, 400),
		)),
	)
})

// On some shapes of input goldmark's time grows with the square of the size.
// The wrappers below bound each shape; what lies past a bound stays plain text.
const (
	maxNesting         = 12      // quotes, lists and their items around one block
	maxNestedLines     = 200_000 // in one notebook, counting a line once for each list or quote around it
	maxMarkers         = 300     // of * _ ` [ ] ! < ^ ~ in one paragraph
	maxDefinitionLines = 500     // of link definitions with no blank line between
	maxEscapedPipes    = 5000    // in one notebook
)

type shallow struct{ parser.BlockParser }

func (p shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		depth++
	}
	// Under a list, the list parser only clears a flag of its own, and must be let.
	if (depth > maxNesting || *nestedLines(pc) > maxNestedLines) && parent.Kind() != ast.KindList {
		return nil, parser.NoChildren
	}
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node != nil {
		*nestedLines(pc)++
	}
	return node, state
}

func (p shallow) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	lines := nestedLines(pc)
	*lines++
	if *lines > maxNestedLines {
		return parser.Close
	}
	return p.BlockParser.Continue(node, reader, pc)
}

var nestedLinesKey = parser.NewContextKey()

func nestedLines(pc parser.Context) *int {
	return pc.ComputeIfAbsent(nestedLinesKey, func() any { return new(int) }).(*int)
}

type fewMarkers struct{ parser.InlineParser }

// markerCount is how many markers have been met in the block that is being read.
type markerCount struct {
	block ast.Node
	used  int
}

var markerCountKey = parser.NewContextKey()

func (p fewMarkers) Parse(block ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	count := pc.ComputeIfAbsent(markerCountKey, func() any { return new(markerCount) }).(*markerCount)
	if count.block != block {
		*count = markerCount{block: block}
	}
	count.used++
	if count.used > maxMarkers {
		return nil
	}
	return p.InlineParser.Parse(block, reader, pc)
}

func (p fewMarkers) CloseBlock(block ast.Node, reader text.Reader, pc parser.Context) {
	if closer, ok := p.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(block, reader, pc)
	}
}

type fewDefinitions struct{ parser.ParagraphTransformer }

func (t fewDefinitions) Transform(p *ast.Paragraph, reader text.Reader, pc parser.Context) {
	if p.Lines().Len() <= maxDefinitionLines {
		t.ParagraphTransformer.Transform(p, reader, pc)
	}
}

type fewEscapes struct{ parser.ASTTransformer }

func (t fewEscapes) Transform(document *ast.Document, reader text.Reader, pc parser.Context) {
	if bytes.Count(reader.Source(), []byte(`\|`)) <= maxEscapedPipes {
		t.ASTTransformer.Transform(document, reader, pc)
	}
}
