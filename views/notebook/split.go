package notebook

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// Past this many cells a heading or a break starts no other, so that a megabyte of
// headings does not become a quarter of a million cells.
const maxSections = 2000

// cellBreak, as a paragraph of its own, ends a text cell. It is a comment, so
// other readers of Markdown do not show it either.
const cellBreak = "<!-- new cell -->"

// part is the top-level blocks that make one cell.
type part struct {
	kind   Kind
	line   int
	blocks []ast.Node
}

// split groups a document's top-level blocks into cells. A fence inside a list
// or a quote is not at the top level, so it stays code.
func split(document ast.Node, plain []byte) ([]part, error) {
	var parts []part
	live, afterBreak := 0, false
	line, counted := 1, 0
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		if start := min(block.Pos(), len(plain)); start > counted {
			line += bytes.Count(plain[counted:start], []byte("\n"))
			counted = start
		}
		if isCellBreak(block, plain) {
			afterBreak = true
			continue
		}
		kind := kindOf(block, plain)
		if kind != Text {
			live++
			if live > maxLiveCells {
				return nil, &LimitError{fmt.Sprintf("%d live cells", maxLiveCells)}
			}
		}
		last := len(parts) - 1
		startsCell := (afterBreak || sectionHeading(block) != nil) && len(parts) < maxSections
		// goldmark can give an underlined heading the place of a table just above it.
		continues := last >= 0 && kind == Text && parts[last].kind == Text && (!startsCell || line == parts[last].line)
		afterBreak = false
		if continues {
			parts[last].blocks = append(parts[last].blocks, block)
		} else {
			parts = append(parts, part{kind, line, []ast.Node{block}})
		}
	}
	if len(parts) == 0 {
		parts = []part{{kind: Text, line: 1}}
	}
	return parts, nil
}

func isCellBreak(block ast.Node, plain []byte) bool {
	return block.Kind() == ast.KindParagraph && block.Lines().Len() == 1 &&
		string(bytes.TrimSpace(block.Lines().Value(plain))) == cellBreak
}

func kindOf(block ast.Node, plain []byte) Kind {
	if words := fenceWords(block, plain); len(words) > 0 {
		if kind := Kind(words[0]); optionsOf[kind] != nil {
			return kind
		}
	}
	return Text
}

// fenceWords returns the words on a fenced block's first line.
func fenceWords(block ast.Node, plain []byte) []string {
	fence, ok := block.(*ast.FencedCodeBlock)
	if !ok || fence.Info == nil {
		return nil
	}
	return strings.Fields(string(fence.Info.Value(plain)))
}

// sectionHeading returns the block if it is a heading of level 1 or 2.
func sectionHeading(block ast.Node) *ast.Heading {
	if heading, ok := block.(*ast.Heading); ok && heading.Level <= 2 {
		return heading
	}
	return nil
}

// cut divides the source, with its own line ends, at each part's first line.
func cut(source string, parts []part) []string {
	pieces := make([]string, 0, len(parts))
	line, start, end := 1, 0, 0
	for _, next := range parts[1:] {
		for ; line < next.line; line++ {
			end += strings.IndexAny(source[end:], "\r\n")
			if strings.HasPrefix(source[end:], "\r\n") {
				end++
			}
			end++
		}
		pieces = append(pieces, source[start:end])
		start = end
	}
	return append(pieces, source[start:])
}
