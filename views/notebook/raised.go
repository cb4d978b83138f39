package notebook

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// raised reads superscripts and subscripts: d^n^ and x~1~ as Pandoc writes
// them, or with the two tags that other readers of Markdown know.
type raised struct{}

var raisedForms = []struct {
	pattern   *regexp.Regexp
	tag, mark string // mark stands for the tag in plain text
}{
	{regexp.MustCompile(`^\^([^\s^]{1,40})\^`), "sup", "^"},
	{regexp.MustCompile(`^~([^\s~]{1,40})~(?:[^~]|$)`), "sub", "_"},
	{regexp.MustCompile(`^<sup>([^<\n]{1,80})</sup>`), "sup", "^"},
	{regexp.MustCompile(`^<sub>([^<\n]{1,80})</sub>`), "sub", "_"},
}

func (raised) Trigger() []byte { return []byte("^~<") }

func (raised) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, at := reader.PeekLine()
	for _, form := range raisedForms {
		found := form.pattern.FindSubmatchIndex(line)
		if found == nil || reader.PrecendingCharacter() == '~' {
			continue
		}
		node := &element{open: "<" + form.tag + ">", close: "</" + form.tag + ">", plain: form.mark}
		node.AppendChild(node, ast.NewTextSegment(text.NewSegment(at.Start+found[2], at.Start+found[3])))
		if line[0] == '<' {
			reader.Advance(found[1])
		} else {
			reader.Advance(found[3] + 1)
		}
		return node
	}
	return nil
}
