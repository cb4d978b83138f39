package notebook

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func fence(info, body string) string { return "```" + info + "\n" + body + "\n```\n" }

func parse(tb testing.TB, source string) *Notebook {
	tb.Helper()
	n, err := Parse(source)
	if err != nil {
		tb.Fatal(err)
	}
	return n
}

func outline(n *Notebook) string {
	var cells []string
	for _, c := range n.Cells {
		cells = append(cells, fmt.Sprintf("%s@%d", c.Kind, c.Line))
	}
	return strings.Join(cells, " ")
}

var outlines = map[string]string{
	"":     "",
	" \n":  "text@1",
	"a\nb": "text@1",
	"# A\n\nb\n### c\n## D\ne\n\nF\ng\n---\n":            "text@1 text@5 text@8",
	"\n\n" + fence("queens", "") + "\n\ntext":            "queens@3 text@8",
	"a\n" + fence("board", puzzle) + fence("queens", ""): "text@1 board@2 queens@5",
	"~~~~sudoku\n" + puzzle + "\n~~~~~\nb":               "sudoku@1 text@4",
	"a\n\n   ```sudoku\n" + puzzle:                       "text@1 sudoku@3",
	"````md\n" + fence("board", puzzle) + "# a\n````\n":  "text@1",
	"> ```queens\n> ```\n> # a":                          "text@1",
	"- a\n  ```queens\n  ```\n```queens\n```":            "text@1 queens@4",
	"    ```queens\n    ```":                             "text@1",
	"<div>\n```queens\n```\n</div>":                      "text@1 queens@2 text@4",
	"```queens\n```\n[a]: /b\n```queens\n```":            "queens@1 text@3 queens@4",
	"```queens\n```\n[a]: /b\nc\n===":                    "queens@1 text@3 text@4",
	"```queens\n```\n|a|\n|-|\n|b|":                      "queens@1 text@3",
	fence("sudokus", puzzle):                             "text@1",
}

func TestCellsSplitAtLiveFencesAndSections(t *testing.T) {
	for source, want := range outlines {
		if got := outline(parse(t, source)); got != want {
			t.Errorf("%q has cells %q, want %q", source, got, want)
		}
	}
}

func TestABreakEndsATextCellAndIsNotShown(t *testing.T) {
	sources := []string{"- one\r\n\r\n<!-- new cell -->\r\n\r\n", "- two\n\n<!-- new cell -->\n\n", "~~~\n<!-- new cell -->\n~~~\n"}
	n, err := Parse(strings.Join(sources, ""))
	if err != nil || len(n.Cells) != len(sources) {
		t.Fatalf("read %+v, %v", n, err)
	}
	for i, cell := range n.Cells {
		if isCode := i == 2; cell.Source != sources[i] || strings.Contains(cell.HTML, "new cell") != isCode {
			t.Errorf("cell %d is %q, shown as %q", i, cell.Source, cell.HTML)
		}
	}
}

func TestTitleIsTheFirstHeadingAsPlainText(t *testing.T) {
	n := parse(t, "intro\n\n### *Rows* &amp; `a&amp;` \\*<b>\n\n## Next\n")
	if want := "Rows & a&amp; *<b>"; n.Title != want {
		t.Errorf("title %q, want %q", n.Title, want)
	}
	if c := n.Cells[1]; c.Heading != "Next" || c.HeadingLevel != 2 || c.Anchor != "section-next" {
		t.Errorf("heading %q, level %d, anchor %q", c.Heading, c.HeadingLevel, c.Anchor)
	}
}

func TestLimits(t *testing.T) {
	parse(t, strings.Repeat("a", MaxBytes))
	parse(t, strings.Repeat(fence("queens", ""), maxLiveCells))
	for limit, source := range map[string]string{
		"1 MB":           strings.Repeat("a", MaxBytes+1),
		"200 live cells": strings.Repeat(fence("queens", ""), maxLiveCells+1),
	} {
		_, err := Parse(source)
		if _, ok := errors.AsType[*LimitError](err); !ok || !strings.Contains(err.Error(), limit) {
			t.Errorf("over %s: got %v", limit, err)
		}
	}
}

func TestTextThatIsNotUTF8IsRefusedWithItsLine(t *testing.T) {
	if _, err := Parse("a\ufffd\r\nb\xe9"); err == nil || !strings.Contains(err.Error(), "line 2: the byte 0xe9 is not UTF-8") {
		t.Errorf("got %v", err)
	}
}

var (
	anyTag  = regexp.MustCompile(`<[^>]*>?`)
	safeTag = regexp.MustCompile(`^</?(p|h[1-6]|ul|ol|li|blockquote|pre|code|em|strong|hr|br|table|thead|tbody|tr|th|td|a|img|span|sup|sub)` +
		`( (id|class|start|align|title|alt|data-cell)="[^"]*"| href="((?i:https?|mailto):[^"]*|[^":]*|[^":]*[/?#][^"]*)"| src="/?([^"/:][^":]*|[^":]*[/?#][^"]*:[^"]*)?")*>$`)
)

// FuzzParse checks what holds for every text: the cells partition it, the HTML
// has only harmless tags, and line ends and a byte-order mark change nothing.
func FuzzParse(f *testing.F) {
	for source := range outlines {
		f.Add(source)
	}
	for source := range rendered {
		f.Add(source)
	}
	for info := range badOptions {
		f.Add(fence(info, puzzle))
	}
	f.Fuzz(func(t *testing.T, source string) {
		n, err := Parse(source)
		if err != nil {
			return
		}
		joined := ""
		for _, c := range n.Cells {
			joined += c.Source
			if c.Source == "" {
				t.Errorf("the cell at line %d is empty", c.Line)
			}
			if again := parse(t, c.Source); c.Kind != Text && (len(again.Cells) != 1 || again.Cells[0].Body != c.Body) {
				t.Errorf("the cell %q reads differently alone", c.Source)
			}
			for _, tag := range anyTag.FindAllString(c.HTML, -1) {
				if !safeTag.MatchString(tag) {
					t.Errorf("unsafe tag %s", tag)
				}
			}
		}
		if joined != source {
			t.Fatalf("the cells join to %q", joined)
		}
		if source == "" || strings.ContainsAny(source, "\r\ufeff") {
			return
		}
		windows := parse(t, "\ufeff"+strings.ReplaceAll(source, "\n", "\r\n"))
		for i, c := range windows.Cells {
			windows.Cells[i].Source = strings.NewReplacer("\r", "", "\ufeff", "").Replace(c.Source)
		}
		if !reflect.DeepEqual(windows, n) {
			t.Errorf("with Windows line ends it reads\n%+v, not\n%+v", windows, n)
		}
	})
}

// BenchmarkHostile reads a megabyte of each shape that makes Markdown slow.
func BenchmarkHostile(b *testing.B) {
	fill := func(head, unit string) string { return head + strings.Repeat(unit, (MaxBytes-len(head))/len(unit)) }
	for name, source := range map[string]string{
		"prose":         fill("", "Some *plain* words on r4c7, and [a link](/lessons).\n\n"),
		"brackets":      fill("", "["),
		"open links":    fill("", "[a]("),
		"short links":   fill("", strings.Repeat("[a](", 150)+strings.Repeat("b", 3000)+"\n\n"),
		"angles":        fill("", "<a:"),
		"emphasis":      fill("", "*a_ "),
		"many emphases": fill("", strings.Repeat("a*_ ", 150)+"\n\n"),
		"backticks":     fill("", "`a``b```c"),
		"quotes":        fill("", ">"),
		"lists":         fill("", "- "+"1. "),
		"nested blanks": fill(strings.Repeat("- + ", 20)+"a\n", "\n"),
		"deep lines":    fill("", ">>>>>>>>>>a\n\n"),
		"items":         fill("", "-\n"),
		"lines":         fill("", "a\n"),
		"headings":      fill("", "# a\n"),
		"cell names":    fill("", "r1c1 "),
		"entities":      fill("", "&a"),
		"definitions":   fill("", "[a]: b\n"),
		"references":    fill("[a]: /"+strings.Repeat("b", 100_000)+"\n\n", "[a] ![a]\n\n"),
		"sparse table":  fill(strings.Repeat("|a", 5000)+"\n"+strings.Repeat("|-", 5000)+"\n", "a\n"),
		"full table":    fill("a|a\n-|-\n", "a|\n"),
		"escaped pipes": fill("|a|\n|-|\n", "|`\\|`|\n"),
		"code":          fill("```go\n", "x := \"a\" /* "),
		"options":       fill("```board highlight=", "r1c1,"),
		"big cells":     fill("", fence("board", strings.Repeat("1 . ", 15000))),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				parse(b, source)
			}
		})
	}
}
