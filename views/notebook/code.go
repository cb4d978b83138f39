package notebook

import (
	"fmt"
	"html"
	"strings"

	"github.com/pencilmark/pencilmark/views/listing"
	"github.com/yuin/goldmark/ast"
)

// Code past these sizes is shown without colours.
const (
	maxColouredBytes = 128 << 10 // in one notebook
	maxColouredLine  = 400
)

// colour returns a code block's HTML with the listings' token classes, or "" if
// it is not in one of their languages.
func (p *prose) colour(block *ast.FencedCodeBlock) string {
	code := string(block.Lines().Value(p.source))
	p.codeBytes += len(code) + maxColouredLine
	if p.codeBytes > maxColouredBytes {
		return ""
	}
	language := string(block.Language(p.source))
	tokens, ok := listing.Tokeniser(listing.Language(language))
	if !ok {
		return ""
	}
	var out strings.Builder
	for line := range strings.Lines(code) {
		if len(line) > maxColouredLine {
			return ""
		}
		for _, token := range tokens(strings.TrimSuffix(line, "\n")) {
			if text := html.EscapeString(token.Text); token.Class == "" {
				out.WriteString(text)
			} else {
				fmt.Fprintf(&out, `<span class="%s">%s</span>`, token.Class, text)
			}
		}
		out.WriteByte('\n')
	}
	return fmt.Sprintf("<pre><code class=\"language-%s\">%s</code></pre>\n", language, out.String())
}
