package views

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/prose"
)

// Number writes a count with commas: 138,350,569.
func Number[T int | int64](n T) string {
	text := strconv.FormatInt(int64(n), 10)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Count writes a number with its noun: "1 step", "8,366 steps".
func Count[T int | int64](n T, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Number(n) + " " + many
}

// FileSize writes a number of bytes, rounded up: "12 KB", "3.4 MB".
func FileSize(bytes int64) string {
	if kb := (bytes + 1023) >> 10; kb < 1024 {
		return Number(kb) + " KB"
	}
	tenths := (bytes*10 + 1<<20 - 1) >> 20
	return Number(tenths/10) + "." + Number(tenths%10) + " MB"
}

// List writes "a", "a and b" or "a, b and c".
func List(words []string) string {
	return prose.And(slices.Values(words))
}

// Clipped cuts a text after so many characters.
func Clipped(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}

// Spaced writes "358" as "3 5 8", which is not heard as one number.
func Spaced(text string) string { return strings.Join(strings.Split(text, ""), " ") }

var cellName = regexp.MustCompile(`\br\d\d?c\d\d?\b`)

// Capital starts a text with a capital letter, unless it starts with a cell's name.
func Capital(text string) string {
	if at := cellName.FindStringIndex(text); text == "" || at != nil && at[0] == 0 {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// AsSentence makes a sentence of a Go error's clause.
func AsSentence(clause string) string {
	if !strings.HasSuffix(clause, ".") && !strings.HasSuffix(clause, "?") {
		clause += "."
	}
	return Capital(clause)
}

// markCellNames escapes text, and wraps each cell's name in it.
func markCellNames(text string) string {
	return cellName.ReplaceAllString(html.EscapeString(text), `<span class="cell-name" data-cell="$0">$0</span>`)
}

var techniqueTitles = sync.OnceValue(func() map[string]string {
	titles := map[string]string{}
	for _, t := range solver.Techniques() {
		titles[t.Name] = t.Title
	}
	return titles
})

// TechniqueTitle names a technique for a person.
func TechniqueTitle(name string) string {
	if title, ok := techniqueTitles()[name]; ok {
		return title
	}
	return Capital(strings.ReplaceAll(name, "-", " ")) // a search's inference
}

// StepTitle names a step: by its technique, or else by its kind.
func StepTitle(step solver.Step) string {
	switch {
	case step.Technique != "":
		return TechniqueTitle(step.Technique)
	case step.Kind == "":
		return "The start"
	case step.Kind == solver.KindExhausted:
		return "Nothing left to try"
	}
	return Capital(string(step.Kind))
}

// StepChange says in a few characters what a step changes: "r4c7 = 3".
func StepChange(step solver.Step) string {
	marks, relation := step.Eliminate, " ≠ "
	switch {
	case len(step.Remove) > 0:
		return "undo " + MarkChange(step.Remove[0], " = ")
	case len(step.Place) > 0:
		marks, relation = step.Place, " = "
	case len(marks) == 0 || step.Kind == solver.KindExhausted:
		return ""
	}
	const shown = 3
	var parts []string
	for _, m := range marks[:min(len(marks), shown)] {
		parts = append(parts, MarkChange(m, relation))
	}
	if len(marks) > shown {
		parts = append(parts, "…")
	}
	return strings.Join(parts, ", ")
}

// MarkChange writes what happens to a square, as in "r4c7 = 3".
func MarkChange(m solver.Mark, relation string) string {
	if m.Digit == 0 {
		return m.String()
	}
	return m.String() + relation + m.Digit.String()
}

// Percent writes a share of 100 for an SVG attribute.
func Percent(share float64) string { return fmt.Sprintf("%.2f%%", share) }

// Stopwatch writes a length of time as "4:07" or "1:04:07".
func Stopwatch(d time.Duration) string {
	s := int(d.Seconds())
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// CellNames names the cells of some marks, each once.
func CellNames(marks []solver.Mark) (names []string) {
	for _, m := range marks {
		if name := m.String(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// CellList lists the cells of some marks. Of more than most, it names the first few and counts the rest.
func CellList(marks []solver.Mark, most int) string {
	names := CellNames(marks)
	if named := most - 2; len(names) > most {
		names = append(names[:named], Number(len(names)-named)+" more cells")
	}
	return List(names)
}
