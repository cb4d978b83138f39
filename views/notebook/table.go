package notebook

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// manyCells is the size from which a table's nodes, at 400 bytes a cell, are worth saving.
const manyCells = 5000

// fullTables refuses a table with more cells than bytes, which a wide header
// over many short rows would make.
type fullTables struct{ parser.ParagraphTransformer }

func (t fullTables) Transform(p *ast.Paragraph, reader text.Reader, pc parser.Context) {
	size, columns := 0, 0
	for _, line := range p.Lines().Sliced(0, p.Lines().Len()) {
		size += line.Len()
		columns = max(columns, bytes.Count(line.Value(reader.Source()), []byte("|"))-1)
	}
	cells, parent, next := columns*p.Lines().Len(), p.Parent(), p.NextSibling()
	if cells > size {
		return
	}
	t.ParagraphTransformer.Transform(p, reader, pc)
	table := parent.LastChild()
	if next != nil {
		table = next.PreviousSibling()
	}
	if cells > manyCells && table.Kind() == tableast.KindTable {
		renderPlainRows(table, reader.Source())
	}
}

// renderPlainRows turns each row that has only plain words into its markup at once.
// The first and last rows stay, since they open and close the table's body.
func renderPlainRows(table ast.Node, source []byte) {
	for row := table.FirstChild().NextSibling(); row != nil && row != table.LastChild(); row = row.NextSibling() {
		if !isPlain(row, source) {
			continue
		}
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			if cell.Lines().Len() > 0 {
				cell.AppendChild(cell, ast.NewTextSegment(cell.Lines().At(0)))
			}
		}
		var markup strings.Builder
		_ = markdown().Renderer().Render(&markup, source, row) // writing to memory cannot fail
		rendered := &element{open: markup.String()}
		table.ReplaceChild(table, row, rendered)
		row = rendered
	}
}

func isPlain(row ast.Node, source []byte) bool {
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		if words := cell.Lines().Value(source); bytes.ContainsAny(words, "*_`[]!<^~\\") || noTerms.pattern.Match(words) {
			return false
		}
	}
	return true
}
