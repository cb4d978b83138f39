package course

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// The phrases of a lesson that are checked against its runs.

func numberOf(word string) int64 {
	n, _ := strconv.ParseInt(strings.ReplaceAll(word, ",", ""), 10, 64)
	return n
}

var (
	figure   = pattern(`NUMBER (steps?|guess(?:es)?|choices?|backtracks?|eliminations?|rejected tr(?:y|ies)|solutions?)( so far)?`)
	stepMove = pattern(`step NUMBER (places|takes back) (?:the |an? )?(queen|[1-9]) (?:in|on|at|from) CELL`)
	stepEnd  = pattern(`step NUMBER (?:is|finds|reaches) (?:a|the|the \w+) solution`)
	ending   = pattern(`gets stuck|needs no guess`)
	inCode   = regexp.MustCompile("`(search[a-z:-]*|exact-cover)`")
	nQueens  = pattern(`NUMBER queens`)
)

// methodNames are the lessons' words for the methods that they compare.
var methodNames = map[solver.Method]string{
	solver.Backtrack:       "recursive search",
	solver.BacktrackLists:  "search with lists",
	solver.BacktrackFewest: "fewest-first search",
	solver.Candidates:      "candidate-number method",
}

// runBefore returns the run that words at the end of a text speak of: the
// scene's first, unless the text has named a method or "8 queens".
func (s *scene) runBefore(text string) run {
	r := run{cell: s.cell, method: s.cell.Methods[0], n: s.cell.N}
	latest := -1
	for m, name := range methodNames {
		if at := strings.LastIndex(text, name); at > latest {
			r.method, latest = m, at
		}
	}
	for _, at := range inCode.FindAllStringSubmatchIndex(text, -1) {
		if at[0] > latest {
			r.method = solver.Method(text[at[2]:at[3]])
		}
	}
	for _, w := range nQueens.FindAllStringSubmatch(text, -1) {
		r.method, r.n = solver.Queens, int(numberOf(w[1]))
	}
	return r
}

func (s *scene) checkRuns(paragraph string) {
	check := func(matches [][]int, holds func(r run, w []string) (bool, any)) {
		for _, at := range matches {
			var w []string
			for pair := range slices.Chunk(at, 2) {
				w = append(w, paragraph[max(pair[0], 0):max(pair[1], 0)])
			}
			if s.expect(s.cell.Methods != nil, "%q has no run to speak of", w[0]) {
				r := s.runBefore(paragraph[:at[0]])
				ok, truth := holds(r, w)
				s.expect(ok, "%q is false of %s: %+v", w[0], r.method, truth)
			}
		}
	}
	check(figure.FindAllStringSubmatchIndex(paragraph, -1), func(r run, w []string) (bool, any) {
		var until int64
		if w[3] != "" {
			until = s.cell.To + s.cell.Step
		}
		c, _ := r.play(s.t, until)
		counts := map[string]int64{
			"st": c.Steps, "gu": c.Guesses, "ch": c.Choices, "ba": c.Backtracks, "el": c.Eliminations, "re": c.Eliminations, "so": c.Solutions,
		}
		return counts[strings.ToLower(w[2][:2])] == numberOf(w[1]), c
	})
	check(stepMove.FindAllStringSubmatchIndex(paragraph, -1), func(r run, w []string) (bool, any) {
		c, step := r.play(s.t, numberOf(w[1]))
		want, marks := markOf(w[4]), step.Remove
		if w[3] != "queen" {
			want.Digit = digitOf(w[3])
		}
		if w[2] == "places" {
			marks = step.Place
		}
		return c.Steps == numberOf(w[1]) && slices.Contains(marks, want), step.Text
	})
	check(stepEnd.FindAllStringSubmatchIndex(paragraph, -1), func(r run, w []string) (bool, any) {
		c, step := r.play(s.t, numberOf(w[1]))
		return c.Steps == numberOf(w[1]) && step.Kind == solver.KindSolution, step.Text
	})
	check(ending.FindAllStringSubmatchIndex(paragraph, -1), func(r run, w []string) (bool, any) {
		c, last := r.play(s.t, 0)
		if w[0] == "gets stuck" {
			return last.Kind == solver.KindStuck, last.Text
		}
		return c.Guesses == 0 && last.Kind == solver.KindSolution, c
	})
}

// tableRows reads each row of a table as a sentence, every entry followed by
// its column's heading: "8 queens, 2,056 guesses".
func tableRows(table string) (sentences []string) {
	lines := strings.Split(table, "\n")
	entries := func(line string) []string { return strings.Split(strings.Trim(line, "| "), "|") }
	headings := entries(lines[0])
	for _, line := range lines[min(2, len(lines)):] {
		var sentence string
		for i, entry := range entries(line) {
			sentence += strings.TrimSpace(entry) + " " + strings.TrimSpace(headings[min(i, len(headings)-1)]) + "; "
		}
		sentences = append(sentences, sentence)
	}
	return sentences
}
