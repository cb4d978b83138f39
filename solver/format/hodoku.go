package format

import (
	"regexp"
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// libraryLine takes HoDoKu's ":code:digits:grid:deleted candidates:…".
func (r *reader) libraryLine(line string) bool {
	if len(line) < 2 || line[0] != ':' || !isNumber(line[1:2]) || strings.Count(line, ":") < 3 || strings.Contains(line[:min(len(line), 6)], " ") {
		return false
	}
	fields := strings.SplitN(line+":", ":", 5)
	e, f := wordPosition(strings.TrimSpace(fields[3]))
	if bad := eliminate(&e, fields[4]); f == nil && bad != nil {
		e, f = Entry{}, bad
	}
	e.layout = record
	r.emitLine(e, f, "")
	return true
}

// triples matches the eliminations that may follow a line and a colon, as in ":419 523".
var triples = regexp.MustCompile(`^ *[1-9]{3}([ ,]+[1-9]{3})* *($|[:#])`)

// eliminate rules out each digit, row and column of a list that ends at a colon or a comment.
func eliminate(e *Entry, list string) fault {
	if end := strings.IndexAny(list, ":#"); end >= 0 {
		list = list[:end]
	}
	shape := e.Position.Shape()
	for triple := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		if len(triple) != 3 || strings.Trim(triple, shape.Digits().String()) != "" {
			return faultf("the deleted candidate %s is not a digit, a row and a column, each from 1 to %d", shown(triple), shape.Size())
		}
		e.Position.Eliminate(sudoku.CellAt(int(digitOf[triple[1]]), int(digitOf[triple[2]])), digitOf[triple[0]])
	}
	return nil
}
