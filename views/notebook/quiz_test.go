package notebook

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func onlyCell(t *testing.T, source string) Cell {
	t.Helper()
	n, err := Parse(source)
	if err != nil || len(n.Cells) != 1 {
		t.Fatalf("%q: %v, %+v", source, err, n)
	}
	return n.Cells[0]
}

func TestAQuizIsReadAsPeopleTypeIt(t *testing.T) {
	for _, options := range []string{
		"- [ ] one\n- [x] two\n", "* [] one\n* [X] two\n", "-[ ] one\n\n-[x]two\n", "1. [ ] one\n2. [ x ] two\n",
		"  - [ ] one\r\n  - [x] two \r\n", "[ ] one\n[x] two\n", "a) [\u00a0] one\nb) [✓] two\n",
	} {
		cell := onlyCell(t, "```quiz\nWhich *one*?\n"+options+"Because.\n```\n")
		q := cell.Quiz
		if cell.Err != nil || q.Prompt.Plain != "Which one?" || q.Right != "B" || q.Options[1].HTML != "two" || q.Explanation != "<p>Because.</p>\n" {
			t.Errorf("%q: %+v (%v)", options, q, cell.Err)
		}
	}
	q := onlyCell(t, "```quiz\nWhich?\n- [x] 1. e4\n  and more\n- [ ] - 3\n- [x] <b>2^n^\n```\n").Quiz
	if got := []string{q.Options[0].HTML, q.Options[1].HTML, q.Options[2].HTML}; q.Right != "AC" || !q.Several ||
		!slices.Equal(got, []string{"1. e4 and more", "- 3", "&lt;b&gt;2<sup>n</sup>"}) {
		t.Errorf("%+v", q)
	}
}

func TestABadQuizNamesItsLine(t *testing.T) {
	for body, want := range map[string]string{
		"Why?\n- [x] a\n":                         "line 1: a quiz needs two or more options",
		"- [x] a\n- [ ] b\n":                      "line 1: a quiz needs a question",
		"Why?\n- [x] a\n- [ ]\n":                  "line 4: this option has no words",
		"Why?\n- [x] a\nSo.\n- [ ] b\n":           "line 5: this option comes after",
		"Why?\n" + strings.Repeat("- [ ] a\n", 9): "line 11: the quiz is over the limit of 8",
	} {
		if err := onlyCell(t, "```quiz\n"+body+"```\n").Err; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: %v, want %s", body, err, want)
		}
	}
}

func TestWithheldCellsHoldNoSecretAndReadBack(t *testing.T) {
	const source = "```notes\n# SECRET\n```\nBefore.\n```notes\nSECRET\n```\nAfter.\n\n" +
		"````quiz\nWhat does this print?\n```\n1\n```\n- [x] 1\n- [ ] 2\n\nSECRET\n````\n" +
		"```quiz SECRET\n- [x] a\n```\n```notes SECRET\n```\n~~~quiz\nWhy?\n- [x] SECRET"
	n, _ := Parse(source)
	cells := Withhold(n.Cells)
	if told := fmt.Sprintf("%+v %s", cells, n.Title); strings.Contains(told, "SECRET") || strings.Contains(told, "[x]") || strings.Contains(told, "Right:A") {
		t.Errorf("a secret is left in %s", told)
	}
	copied, _ := Parse(SourceOf(cells))
	if got := copied.Cells; len(got) != 5 || got[1].HTML != "<p>After.</p>\n" || got[2].Quiz.Prompt != n.Cells[4].Quiz.Prompt {
		t.Errorf("the copy reads as %+v", got)
	}
	if SourceOf(n.Cells) != source {
		t.Error("the author's cells were changed")
	}
}

func TestSuperscriptsSubscriptsAndPictures(t *testing.T) {
	for source, want := range map[string]string{
		"O(d^n^) and x~i+1~.":                 "O(d<sup>n</sup>) and x<sub>i+1</sub>.",
		"d<sup>n + 1</sup>x<sub>1</sub>":      "d<sup>n + 1</sup>x<sub>1</sub>",
		"2^n and 3^n, ~5 or ~6, ~~no~~":       "2^n and 3^n, ~5 or ~6, ~~no~~",
		"a^<b>^ `a^b^` a\\^b^":                "a<sup>&lt;b&gt;</sup> <code>a^b^</code> a^b^",
		"![A](data:image/png;base64,AA+/==)":  `<img src="data:image/png;base64,AA+/==" alt="A">`,
		"![A](data:image/svg+xml;base64,AAA)": "A",
		"[A](data:image/png;base64,AAAA)":     "A",
	} {
		if got := onlyCell(t, source).HTML; got != "<p>"+want+"</p>\n" {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
}
