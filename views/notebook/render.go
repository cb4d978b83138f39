package notebook

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// element is markup of our own around its children. Both strings are HTML.
type element struct {
	ast.BaseInline
	open, close string
	plain       string // stands before its children in plain text
}

var elementKind = ast.NewNodeKind("Element")

func (e *element) Kind() ast.NodeKind { return elementKind }

// IsRaw keeps the parser out of an element that stands among blocks, as a table's row does.
func (e *element) IsRaw() bool { return true }

func (e *element) Dump(source []byte, level int) { ast.DumpHelper(e, source, level, nil, nil) }

// ownRenderer draws the nodes that goldmark does not know.
type ownRenderer struct{}

func (ownRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(elementKind, renderElement)
}

func renderElement(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	tag := node.(*element).close
	if entering {
		tag = node.(*element).open
	}
	_, err := w.WriteString(tag)
	return ast.WalkContinue, err
}
