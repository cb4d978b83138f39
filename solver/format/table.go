package format

import (
	"slices"
	"strings"
)

// table is the header of a spreadsheet that has a puzzle in each row.
type table struct {
	delimiter     byte
	columns       int
	puzzle, title int  // which column; title is -1 if there is none
	proven        bool // a puzzle has stood in its column, so the header was no mere title
	inQuotes      bool // the last line ended inside a field
}

// The names of a column or a JSON field, the likeliest first.
var (
	puzzleNames = []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "sudoku", "grid", "board"}
	titleNames  = []string{"title", "name"}
)

func parseHeader(line string) (table, bool) {
	delimiter, n := commonest(line, ",;\t|")
	if n == 0 {
		return table{}, false
	}
	names := fields(strings.ToLower(line), delimiter)
	column := func(wanted []string) int {
		for _, name := range wanted {
			if i := slices.Index(names, name); i >= 0 {
				return i
			}
		}
		return -1
	}
	t := table{delimiter: delimiter, columns: len(names), puzzle: column(puzzleNames), title: column(titleNames)}
	return t, t.puzzle >= 0 && !slices.Contains(names[1:min(2, len(names))], "")
}

// runsOn takes the further lines of a quoted field, such as a note. A line with
// a puzzle is never taken, so a quote that was not closed loses none.
func (t *table) runsOn(line string) bool {
	if t.columns == 0 || !t.inQuotes && !strings.Contains(line, `"`) {
		return false
	}
	odd, hasPuzzle := strings.Count(line, `"`)%2 == 1, len(longWords(line)) > 0
	if t.inQuotes {
		t.inQuotes = !odd && !hasPuzzle
		return !hasPuzzle
	}
	all := fields(line, t.delimiter)
	t.inQuotes = odd && strings.HasPrefix(all[len(all)-1], `"`) && (hasPuzzle || t.proven && len(all) <= t.puzzle)
	return t.inQuotes && !hasPuzzle
}

// tableRow takes a row under a header. Only the puzzle's column is read, so
// that a solution never stands in for a puzzle that is missing or mistyped.
func (r *reader) tableRow(line string) bool {
	t := &r.table
	if t.columns == 0 {
		return false
	}
	row := fields(line, t.delimiter)
	if len(row) != t.columns {
		return false
	}
	word := row[t.puzzle]
	t.proven = t.proven || len(longWords(word)) > 0 || word == "" && len(longWords(line)) > 0
	if !t.proven || !hasDigit(line) && !isLine(word) {
		return false
	}
	if words := longWords(word); len(words) == 1 && isWhole(words[0]) {
		word = words[0] // out of a link, or a spreadsheet's '…
	}
	r.title = ""
	title := ""
	if raw := fields(r.raw, t.delimiter); t.title >= 0 && len(raw) == len(row) {
		title = cleanTitle(raw[t.title])
	}
	if len(word) < halfGrid && strings.Contains(strings.ToUpper(word), "E+") {
		r.emitLine(noPosition, faultf("a spreadsheet has rounded the puzzle to the number %s: format its column as text", shown(word)), title)
		return true
	}
	r.emitWord(strings.ReplaceAll(word, " ", ""), title)
	return true
}

// commonest returns the delimiter that a line has most of, and how many.
func commonest(line, delimiters string) (delimiter byte, most int) {
	for i := range len(delimiters) {
		if n := strings.Count(line, delimiters[i:i+1]); n > most {
			delimiter, most = delimiters[i], n
		}
	}
	return delimiter, most
}

// fields splits a line of a spreadsheet or a Markdown table. encoding/csv would
// allocate a reader for every line, and refuse a space before a quote.
func fields(line string, delimiter byte) []string {
	if delimiter == '|' && strings.Count(line, "|") != 8 {
		if inner := strings.TrimSpace(line); len(inner) > 1 && inner[0] == '|' && inner[len(inner)-1] == '|' {
			line = inner[1 : len(inner)-1]
		}
	}
	all := make([]string, 0, 9)
	for start, quoted, i := 0, false, 0; i <= len(line); i++ {
		if i < len(line) && line[i] == '"' {
			quoted = !quoted
		}
		if i == len(line) || line[i] == delimiter && !quoted {
			all, start = append(all, unquote(line[start:i])), i+1
		}
	}
	return all
}

func unquote(field string) string {
	field = strings.TrimSpace(field)
	if len(field) < 2 {
		return field
	}
	for _, quote := range [...][2]string{{`"`, `"`}, {`="`, `"`}, {"'", "'"}, {"'", ""}, {"**", "**"}} {
		if inner, ok := strings.CutPrefix(field, quote[0]); ok && len(field) < halfGrid || ok && quote[0] != "**" {
			if inner, ok = strings.CutSuffix(inner, quote[1]); ok {
				return strings.TrimSpace(strings.ReplaceAll(inner, `""`, `"`))
			}
		}
	}
	return field
}
