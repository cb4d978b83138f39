package format

import "strings"

// smallRow returns the cells of a line that may be a row of a 4×4 or 6×6.
func smallRow(line string) []string {
	if len(line) > 80 {
		return nil
	}
	cells := splitSmallRow(strings.TrimRight(unwrap(line), " "))
	unknown := 0
	for _, cell := range cells {
		if _, ok := parseMarked(cell); !ok {
			unknown += len(cell)
		}
	}
	if len(cells) < 3 || len(cells) > 7 || unknown > 1 {
		return nil
	}
	return cells
}

func splitSmallRow(line string) []string {
	if delimiter, n := commonest(line, ",;\t"); n >= 2 {
		return fields(line, delimiter)
	}
	boxes := strings.Split(strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(line), "|"), "|"), "|")
	switch {
	case len(boxes) == 3: // a 9×9
		return nil
	case len(boxes) > 3:
		return fields(strings.Join(boxes, ","), ',')
	}
	words := strings.Fields(strings.Join(boxes, " "))
	if cells, ok := spacedBoxes(boxes); ok && len(cells) > len(words) {
		return cells
	}
	if len(words) == 1 || len(words) == 2 && len(words[0]) <= 3 {
		return characters(strings.Join(words, ""))
	}
	if len(words) == 3 && len(words[0]) > 1 {
		return nil
	}
	return words
}

// smallRows gathers the rows that start at this line, each with how many lines below it stands.
func (r *reader) smallRows(first []string) (rows block) {
	const most = 24
	rows, gap := block{{cells: first}}, 0
	for n := 0; len(rows) < most && gap < 3; n++ {
		whole := len(rows)%len(first) == 0
		if whole && r.input.wouldWait(n) {
			break
		}
		next, ok := r.input.peek(n)
		text := fold(string(next.text))
		cells := smallRow(text)
		switch {
		case !ok, cells == nil && strings.TrimSpace(text) == "" && whole:
			return rows
		case isBorder(strings.TrimSpace(text)) && (len(cells) != len(first) || strings.Contains(text, "--") && len(text) > 8), cells == nil && strings.TrimSpace(text) == "":
			gap++
		case cells == nil:
			if wider, isRow := parseRow(text); isRow && gap == 0 && len(wider.cells) == 9 {
				return nil // these are faulty rows of a 9×9
			}
			return rows
		default:
			rows, gap = append(rows, row{cells: cells, line: n + 1}), 0
		}
	}
	return rows
}

func isEmptyRow(r row) bool { return strings.Join(r.cells, "") == "" }

// smallGrid takes the rows of a 4×4 or 6×6 that starts at this line.
func (r *reader) smallGrid(line string) bool {
	first := smallRow(line)
	if first == nil || isBorder(strings.TrimSpace(line)) && (len(line) > 8 || len(first)%2 == 1 || len(line) > len(first)) && strings.Contains(line, "--") ||
		len(r.block)%9 != 0 && r.gap == 0 {
		return false
	}
	rows, size := r.smallRows(first), 0
	for _, n := range [...]int{4, 6} {
		if fitting := rows.count(func(r row) bool { return len(r.cells) == n }); fitting >= 3 && fitting > len(rows)/2 {
			size = n
		}
	}
	if size == 0 {
		return false
	}
	// A spreadsheet may have empty rows around its grids.
	if len(rows) > size && len(rows)%size != 0 {
		switch above, below := isEmptyRow(rows[0]), isEmptyRow(rows[size]); {
		case above && !below:
			return true
		case below && !above:
			rows = rows[:size]
		}
	}
	if len(rows) == 9 {
		return false
	}
	var (
		e Entry
		f fault
	)
	if len(rows)%size == 0 {
		rows = rows[:size]
		e, f = rows.smallPosition(line, r.line)
	} else {
		f = faultf("%d rows of %d cells were found, and a %[2]d×%[2]d has %[2]d rows", len(rows), size)
	}
	r.emitGrid(e, f, rows[len(rows)-1].line)
	return true
}

func (b block) smallPosition(firstRow string, line int) (Entry, fault) {
	var cells []string
	for i, r := range b {
		if len(r.cells) != len(b) {
			f := rowFault(i+1, len(r.cells), len(b))
			f.Line = line + r.line
			return Entry{}, f
		}
		cells = append(cells, r.cells...)
	}
	e, f := position(cells, placedIfNeeded)
	e.layout = gridLayout(firstRow, cells)
	if f != nil && len(f.Cells) == 1 {
		f.Line = line + b[f.Cells[0].Row-1].line
	}
	return e, f
}

// spacedBoxes reads the two boxes of a row whose blanks are spaces.
func spacedBoxes(boxes []string) (cells []string, ok bool) {
	width := len(boxes[0])
	if len(boxes) != 2 || len(boxes[1]) != width || width != 5 && width != 7 {
		return nil, false
	}
	for _, box := range boxes {
		for i := range width {
			if i%2 == 1 {
				cells = append(cells, strings.TrimSpace(box[i:i+1]))
			} else if box[i] != ' ' {
				return nil, false
			}
		}
	}
	// With only the middle of each box empty, it is a 4×4 with wide columns.
	padded := width == 7 && cells[1]+cells[4] == "" && len(strings.Join(cells, "")) == 4
	return cells, !padded
}
