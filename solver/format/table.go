package format

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
)

// table is the header of a spreadsheet that has a puzzle in each row.
type table struct {
	delimiter                  byte
	names                      []string
	columns                    int
	puzzle, title, tags, notes int  // which column, or -1
	proven                     bool // a puzzle has stood in its column, so the header was no mere title

	open         []string // the lines of a record whose quoted field has not ended
	size, quotes int      // of those lines
	replaying    bool     // they were no record, and are being read one by one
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
	t := table{delimiter: delimiter, names: names, columns: len(names), puzzle: column(puzzleNames), title: column(titleNames)}
	t.tags, t.notes = column([]string{"tags", "tag"}), column([]string{"notes", "note"})
	return t, t.puzzle >= 0 && !slices.Contains(names[1:min(2, len(names))], "")
}

// runsOn takes the lines of a record that has several, as one with a note may.
func (r *reader) runsOn() bool {
	t := &r.table
	if t.columns == 0 || t.replaying {
		return false
	}
	quotes := strings.Count(r.raw, `"`)
	if len(t.open) == 0 && (quotes%2 == 0 || !strings.Contains(string(t.delimiter)+r.raw, string(t.delimiter)+`"`)) {
		return false
	}
	t.open, t.size, t.quotes = append(t.open, r.raw), t.size+len(r.raw)+1, t.quotes+quotes
	if t.quotes%2 == 0 || t.size > 4*maxLine {
		r.endRecord()
	}
	return true
}

// endRecord reads the open lines as one record. If they are not one, it reads
// each alone, so that a quote that was never closed loses no puzzle.
func (r *reader) endRecord() {
	t, here := &r.table, r.line
	open := t.open
	if len(open) == 0 {
		return
	}
	t.open, t.size, t.quotes = nil, 0, 0
	r.line, r.raw = here-len(open)+1, strings.Join(open, "\n")
	if _, ok := t.record(r.raw); !ok || !r.tableRow(fold(r.raw)) {
		for _, line := range open {
			t.replaying = true
			r.piece([]byte(line), false, false)
			r.line++
		}
	}
	r.line, t.replaying = here, false
}

// record returns the fields of a well-formed record exactly as they were written.
func (t *table) record(text string) ([]string, bool) {
	if t.delimiter == '|' || !strings.Contains(text, `"`) {
		all := rawFields(text, t.delimiter)
		return all, len(all) == t.columns
	}
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord = rune(t.delimiter), t.columns
	all, err := records.Read()
	return all, err == nil
}

// describe gives an entry the title, tags and notes of its record.
func (t *table) describe(entry *Entry, text string) {
	if max(t.title, t.tags, t.notes) < 0 {
		return
	}
	all, ok := t.record(text)
	if !ok {
		all = fields(text, t.delimiter)
	}
	field := func(column int) string {
		if column < 0 || column >= len(all) {
			return ""
		}
		return strings.Clone(strings.TrimSpace(UnguardFormula(all[column])))
	}
	entry.Title = cmp.Or(shortTitle(field(t.title)), entry.Title) // a link may bring its own
	entry.Tags, entry.Notes = field(t.tags), field(t.notes)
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
	t.proven = t.proven || len(longWords(word)) > 0 || isSmallLine(word) || strings.Contains(word, "://") || isRounded(word) || word == "" && len(longWords(line)) > 0
	if !t.proven || !hasDigit(line) && !isLine(word) && !isSmallLine(word) {
		return false
	}
	if words := longWords(word); len(words) == 1 && isWhole(words[0]) {
		word = words[0] // out of a link, or a spreadsheet's '…
	}
	r.title = ""
	var entry Entry
	var f fault
	packed, packedFault, isPacked := readPacked(row[t.puzzle])
	if rule := t.ruleOf(row); rule != "" {
		f = rulesFault(rule)
	} else if isPacked {
		entry, f = packed, packedFault
	} else if isRounded(word) {
		f = roundedFault(word)
	} else {
		entry, f = wordPosition(strings.ReplaceAll(word, " ", ""))
	}
	entry.Line, entry.layout = r.line, record
	t.describe(&entry, r.raw)
	r.emitListed(entry, f)
	return true
}

func isRounded(word string) bool {
	return len(word) < halfGrid && strings.Contains(strings.ToUpper(word), "E+") && hasDigit(word[:1])
}

func roundedFault(word string) fault {
	return faultf("a spreadsheet has rounded the puzzle to the number %s: format its column as text", shown(word))
}

// roundedLine takes a puzzle of 81 that a spreadsheet has made a number, such as 5.3E+80.
func (r *reader) roundedLine(line string) bool {
	if !isRounded(line) {
		return false
	}
	if number, err := strconv.ParseFloat(line, 64); err != nil || number < 1e40 {
		return false
	}
	r.emitLine(Entry{}, roundedFault(line), "")
	return true
}

// ruleOf returns the extra rule that a row gives its puzzle, or "".
func (t *table) ruleOf(row []string) string {
	for i, name := range t.names {
		if rule := fieldRule(name, row[i]); rule != "" {
			return rule
		}
	}
	return ""
}
