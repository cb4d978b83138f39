package format

import (
	"slices"
	"strings"
)

// position reads nine rows, or the lines of a wrapped puzzle.
func (b block) position() (Entry, fault) {
	if len(b) == 9 {
		if f := b.trim(); f != nil {
			return Entry{}, f
		}
	}
	cells := make([]string, 0, cellCount)
	for _, r := range b {
		cells = append(cells, r.cells...)
	}
	p, f := position(cells, placedIfNeeded)
	p.layout = gridLayout(b[0].text, cells)
	if f != nil && len(f.Cells) == 1 && len(b) == 9 {
		f.Line = b[f.Cells[0].Row-1].line
	}
	return p, f
}

// trim leaves each row its nine cells, or says which row has not nine.
func (b block) trim() fault {
	if b.count(hasNine) < 9 {
		b.dropLabels()
		b.restoreTabs()
		if f := b.dropMargins(); f != nil {
			return f
		}
	}
	// Among pencil marks, a row of nine characters is nine cells only if they stand apart.
	marked := b.count(func(r row) bool { return slices.ContainsFunc(r.cells, isList) }) > 4
	for i, r := range b {
		n := len(r.cells)
		if marked && r.packed {
			n = len(strings.Fields(strings.ReplaceAll(r.text, "|", " ")))
		}
		if n != 9 {
			f := rowFault(i+1, n, 9)
			f.Line = r.line
			return f
		}
	}
	return nil
}

func hasNine(r row) bool { return len(r.cells) == 9 }

func (b block) count(test func(row) bool) (n int) {
	for _, r := range b {
		if test(r) {
			n++
		}
	}
	return n
}

// dropLabels takes off the rows' names, if all nine have one and they are in order.
func (b block) dropLabels() {
	bare, last := slices.Clone(b), byte(0)
	for i, r := range b {
		name, rest, ok := cutLabel(r.text)
		if !ok || name <= last {
			return
		}
		split, _ := splitRow(rest)
		if split.cells == nil {
			split = shortRow(rest, r.delimiter)
		}
		bare[i].cells, bare[i].packed, last = split.cells, split.packed, name
	}
	if bare.count(hasNine) > 4 {
		copy(b, bare)
	}
}

// shortRow splits what is left of a row that alone would not be taken for one.
func shortRow(text string, delimiter byte) row {
	if delimiter != 0 {
		return row{cells: fields(text, delimiter)}
	}
	words := strings.Fields(strings.ReplaceAll(text, "|", " "))
	return row{cells: characters(strings.Join(words, "")), packed: true}
}

// restoreTabs undoes an editor's trimming of every line, which takes the blanks
// at the end of a tab-separated row.
func (b block) restoreTabs() {
	trimmed := b.count(func(r row) bool { return r.delimiter == '\t' && len(r.cells) <= 9 && r.cells[len(r.cells)-1] != "" })
	if trimmed < 9 || b.count(hasNine) == 0 || b.count(hasNine) > 7 || b.count(func(r row) bool { return r.delimiter != 0 && r.cells[0] == "" }) == 0 {
		return
	}
	for i, r := range b {
		b[i].cells = append(r.cells, make([]string, 9-len(r.cells))...)
	}
}

// dropMargins takes off a spreadsheet's empty columns: beside the grid, or between its boxes.
func (b block) dropMargins() fault {
	if b.count(func(r row) bool { return r.delimiter != 0 }) < 9 {
		return nil
	}
	// Where blanks are written out, an empty last field is only a trailing comma.
	if b.count(func(r row) bool { return slices.Contains(r.cells[:len(r.cells)-1], "") }) == 0 {
		for i, r := range b {
			if len(r.cells) == 10 && r.cells[9] == "" {
				b[i].cells = r.cells[:9]
			}
		}
	}
	width := len(b[0].cells)
	if width <= 9 || b.count(func(r row) bool { return len(r.cells) == width }) < 9 {
		return nil
	}
	empty := func(col int) bool { return b.count(func(r row) bool { return r.cells[col] == "" }) == 9 }
	from, to := 0, width
	for from < to && empty(from) {
		from++
	}
	for from < to && empty(to-1) {
		to--
	}
	spaced := to-from == 11 && empty(from+3) && empty(from+7)
	switch {
	case spaced, to-from == 9:
	case to-from > 9:
		return nil
	case from == 0, from == to:
		from, to = 0, 9
	case to == width:
		from = width - 9
	default:
		return faultf("the grid can be read in more than one way: its rows have %d fields, and there are empty columns on both sides; remove those that are not part of it", width)
	}
	for i, r := range b {
		b[i].cells = r.cells[from:to]
		if spaced {
			b[i].cells = slices.Concat(r.cells[from:from+3], r.cells[from+4:from+7], r.cells[from+8:to])
		}
	}
	return nil
}
