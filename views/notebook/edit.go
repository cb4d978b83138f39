package notebook

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// The functions here change a source, and leave every other byte of it alone.

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<&#|~^]|^[-+=>]|^[0-9]+[.)]")

// Escape writes one line of plain text as Markdown that reads as that text.
func Escape(line string) string {
	return markup.ReplaceAllStringFunc(line, func(m string) string { return m[:len(m)-1] + `\` + m[len(m)-1:] })
}

// lineEnd returns the line end that a source uses first.
func lineEnd(source string) string {
	if i := strings.IndexByte(source, '\n'); i > 0 && source[i-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

// blocks parses a source, and returns the text that the nodes' offsets are in.
func blocks(source string) (ast.Node, []byte) {
	plain := []byte(normalised(source))
	return markdown().Parser().Parse(text.NewReader(plain)), plain
}

// sourceOffset turns an offset in the text of [blocks] into one in the source.
func sourceOffset(source string, plainOffset int) int {
	at := len(source) - len(strings.TrimPrefix(source, byteOrderMark))
	for range plainOffset {
		if strings.HasPrefix(source[at:], "\r\n") {
			at++
		}
		at++
	}
	return at
}

// Retitle puts a title, one line of plain text, in a source's first heading. A
// source with no heading gets one.
func Retitle(source, title string) string {
	document, _ := blocks(source)
	var lines *text.Segments
	_ = ast.Walk(document, func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		if node.Kind() != ast.KindHeading || !node.HasChildren() {
			return ast.WalkContinue, nil
		}
		lines = node.Lines()
		return ast.WalkStop, nil
	})
	if lines == nil {
		start := sourceOffset(source, 0)
		return source[:start] + "# " + Escape(title) + strings.Repeat(lineEnd(source), 2) + source[start:]
	}
	return source[:sourceOffset(source, lines.At(0).Start)] + Escape(title) + source[sourceOffset(source, lines.At(lines.Len()-1).Stop):]
}

var fenceRun = regexp.MustCompile("```+|~~~+")

// OpenFence returns the fence that a source leaves open at its end, which would
// swallow whatever came after it, or "" if there is none.
func OpenFence(source string) string {
	if !strings.Contains(source, "```") && !strings.Contains(source, "~~~") {
		return ""
	}
	document, plain := blocks(source + "\n\nafter")
	if last := document.LastChild(); last.Kind() == ast.KindFencedCodeBlock {
		return string(fenceRun.Find(plain[last.Pos():]))
	}
	return ""
}

// Append adds cells, written with "\n", to the end of a source.
func Append(source, cells string) string {
	var gap string
	plain := normalised(source)
	if plain != "" && !strings.HasSuffix(plain, "\n") {
		gap = "\n"
	}
	if fence := OpenFence(source); fence != "" {
		gap += fence + "\n"
	}
	if plain != "" && !strings.HasSuffix(plain+gap, "\n\n") {
		gap += "\n"
	}
	return source + strings.ReplaceAll(gap+cells, "\n", lineEnd(source))
}

// Retyped returns a source as a form's field sent it back, changed or not. A
// browser rewrites every line end, so those outside the change are put back.
func Retyped(source, typed string) string {
	before, after := normalised(source), normalised(typed)
	head, tail, most := 0, 0, min(len(before), len(after))
	for head < most && before[head] == after[head] {
		head++
	}
	for head+tail < most && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}
	changed := strings.ReplaceAll(after[head:len(after)-tail], "\n", lineEnd(source))
	return source[:sourceOffset(source, head)] + changed + source[sourceOffset(source, len(before)-tail):]
}
