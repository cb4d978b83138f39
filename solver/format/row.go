package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// row is a line that looks like a row of a grid, or like part of a wrapped puzzle.
type row struct {
	cells     []string
	text      string
	delimiter byte // of a spreadsheet's row
	packed    bool // each character is a cell
	// optional marks a line that is a row only if the grid needs it: dashes, an
	// empty row of a spreadsheet, or the column numbers.
	optional bool

	line  int
	title string
	gap   int // how many lines stood between the last row and this one
}

// proseGap is what a line of text adds to a gap. No grid spans one.
const proseGap = 100

var (
	date = regexp.MustCompile(`^ *(20\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]20\d\d)($|[ T,])`)
	// label is a row's name, as in "A |", "r1:", "Row 1" or "1,".
	label        = regexp.MustCompile(`^[| ]*["*]*(?i:row ?|r)?([0-9A-Ka-k])["*]*(?:[.):]? *[,;\t]|[.):]? *(\|)|[.):]? +|[):])`)
	columnLabels = regexp.MustCompile(`(?i)^(\W*([a-k]|c(ol)? ?\d)\b){9}\W*$`)
	caption      = regexp.MustCompile(`^\pL[^:=]{0,40}[:=]`)
)

func isColumnLabels(line string) bool { return columnLabels.MatchString(line) }

// parseRow reads a line as a row, however faulty, unless it is more like text.
func parseRow(line string) (row, bool) {
	for _, comment := range [...]string{" # ", " //"} {
		line, _, _ = strings.Cut(line, comment)
	}
	if strings.Contains(line, "20") && date.MatchString(line) {
		return row{}, false
	}
	r, ok := splitRow(line)
	if !ok {
		if _, rest, labelled := cutLabel(line); labelled {
			r, ok = splitRow(rest)
			r.optional = false
		} else if len(line) > cellCount {
			r, ok = splitRow(caption.ReplaceAllString(line, ""))
			ok = ok && len(r.cells) >= halfGrid
		}
	}
	r.text = line
	return r, ok
}

// cutLabel takes a row's name from its start, and from its end if it is there too.
func cutLabel(line string) (name byte, rest string, ok bool) {
	match := label.FindStringSubmatch(line)
	if match == nil {
		return 0, "", false
	}
	rest = match[2] + line[len(match[0]):]
	if bare, ok := strings.CutSuffix(strings.TrimRight(rest, " "), match[1]); ok && strings.HasSuffix(strings.TrimRight(bare, " "), "|") && match[2] != "" {
		rest = bare
	}
	return match[1][0], rest, true
}

func splitRow(line string) (r row, ok bool) {
	if delimiter, n := commonest(line, ",;\t|"); n >= 7 || n >= 3 && delimiter != '|' {
		r, ok = delimitedRow(line, delimiter)
	}
	if !ok || len(r.cells) != 9 && !slices.Contains(r.cells, "") {
		if cells, boxed := boxedCells(line); boxed {
			r, ok = row{cells: cells}, true
		} else if spaced, isRow := spacedRow(line); isRow && (!ok || len(spaced.cells) == 9) {
			r, ok = spaced, true
		}
	}
	if ok && len(r.cells) < wideRow || ok && r.delimiter != 0 && len(r.cells) < halfGrid {
		all := strings.Join(r.cells, "")
		r.optional = all == "123456789" || all == "012345678" || strings.Trim(all, "-") == "" || strings.Trim(all, "_*") == ""
	}
	return r, ok
}

// delimitedRow reads a row of a spreadsheet or a Markdown table.
func delimitedRow(line string, delimiter byte) (row, bool) {
	if delimiter == '|' && strings.Count(line, "|") > 11 && strings.Contains(line, "||") && strings.Contains(line, " ") {
		line = strings.ReplaceAll(line, "||", "|") // the edge of a box
	}
	cells := fields(line, delimiter)
	if last := len(cells) - 1; last >= wideRow && cells[last] == "" && (last == cellCount || slices.Index(cells, "") == last) {
		cells = cells[:last]
	}
	values, letters, words := 0, 0, 0
	for _, cell := range cells {
		switch _, ok := parseValue(cell); {
		case cell == "":
		case ok && (len(cell) < 9 || isSolved(cell) && len(cells) == 9), isNumber(cell) && len(cell) < 4:
			values++
		case len([]rune(cell)) == 1:
			letters++
		default:
			words++
		}
	}
	enough := len(cells) >= 7 || values >= 2
	return row{cells: cells, delimiter: delimiter}, enough && values >= 2*words && (letters <= 1 || values > 0 && letters < 9)
}

// boxedCells reads a row whose blanks are spaces, by where the digits stand
// between its borders.
func boxedCells(line string) ([]string, bool) {
	if n := strings.Count(line, "|"); n != 2 && n != 4 || strings.Trim(line, " |123456789") != "" {
		return nil, false
	}
	boxes := strings.Split(line, "|")
	if len(boxes) == 5 && strings.TrimSpace(boxes[0]+boxes[4]) == "" {
		boxes = boxes[1:4]
	} else if len(boxes) == 3 { // with no outer border, the outer spaces may be lost
		first, last := strings.TrimLeft(boxes[0], " "), strings.TrimRight(boxes[2], " ")
		boxes[0] = strings.Repeat(" ", max(0, len(boxes[1])-len(first))) + first
		boxes[2] = last + strings.Repeat(" ", max(0, len(boxes[1])-len(last)))
	}
	places, known := placesInBox[len(boxes[1])]
	if !known || len(boxes) != 3 {
		return nil, false
	}
	cells := make([]string, 0, 9)
	for _, box := range boxes {
		if len(box) != len(boxes[1]) {
			return nil, false
		}
		for _, i := range places {
			cells = append(cells, strings.TrimSpace(box[i:i+1]))
		}
	}
	// A digit anywhere else means that this is some other layout.
	return cells, len(strings.Join(cells, "")) == len(line)-strings.Count(line, " ")-strings.Count(line, "|")
}

// placesInBox gives, for a box of each width, where its three cells stand.
var placesInBox = map[int][3]int{3: {0, 1, 2}, 5: {0, 2, 4}, 6: {1, 3, 5}, 7: {1, 3, 5}, 9: {1, 4, 7}, 11: {1, 5, 9}}

// spacedRow reads a row whose cells are its words, or else its characters.
func spacedRow(line string) (row, bool) {
	separators := " \t|!"
	for _, other := range [...]string{",", ";", "/"} {
		if strings.Count(line, other) >= 8 {
			separators += other
		}
	}
	words := strings.FieldsFunc(strings.Trim(line, ",; \t"), func(char rune) bool { return strings.ContainsRune(separators, char) })
	if len(words) > 9 {
		words = slices.DeleteFunc(words, func(word string) bool { return word == ":" || word == "+" || len(words) > 9 && word == "#" })
	}
	all := strings.Join(words, "")
	values, short, lists := 0, 0, 0
	for _, word := range words {
		v, ok := parseValue(word)
		if !ok && len(words) == 9 && strings.Contains(line, "|") {
			v, ok = parseMarked(word)
		}
		if ok {
			values++
		}
		if len(word) <= 2 {
			short++
		}
		if ok && v.listed && slices.IsSorted([]byte(word)) {
			lists++
		}
	}
	rowsOnALine := len(all) == cellCount && len(words) == 9 && lists < 9
	if len(words) >= 4 && !rowsOnALine && values*3 >= len(words)*2 && (len(all) != 9 || len(words) == 9) && (short*2 > len(words) || values == len(words) || len(words) == 9) && (len(all) != cellCount || len(words) != 27) {
		return row{cells: words}, true
	}
	cells, strays := tally(all)
	strays -= strings.Count(all, "+")
	ok := strays <= max(2, cells/10) && cells >= 4+2*strays && !isRating(all)
	if !ok && cells+strays == 9 && hasDigit(all) && (len(words) == 1 || len(words) == 9) { // a blank that we do not know
		kinds := slices.Compact([]rune(strings.Map(func(char rune) rune {
			if unicode.IsDigit(char) {
				return -1
			}
			return char
		}, all)))
		ok = len(kinds) == 1
	}
	if !ok {
		return row{}, false
	}
	return row{cells: characters(all), packed: true}, true
}

// isRating reports whether text is a number such as 10.4.
func isRating(text string) bool {
	whole, fraction, _ := strings.Cut(text, ".")
	return len(text) <= 5 && isNumber(whole) && isNumber(fraction)
}

// isBorder reports whether a line is ruled, and could not be a row of blanks.
func isBorder(line string) bool {
	if !strings.ContainsAny(line, "-=_~*") || strings.Trim(line, "-=_~*+.:'|!#oO,`/\\ \t") != "" {
		return false
	}
	cells, _ := tally(line)
	return cells != 9 || strings.Trim(line, "-_*.|!, \t") != "" || strings.Contains(line, ".") && strings.Contains(line, "--")
}

// wideRow is the fewest cells that make a line part of a wrapped puzzle.
const wideRow = 14

func (r row) wide() bool {
	return len(r.cells) >= halfGrid || len(r.cells) >= wideRow && !slices.Contains(r.cells, "")
}

// doubtful reports whether the line may be a title, such as "No. 123456".
func (r row) doubtful() bool {
	return r.packed && len(r.cells) < halfGrid && (len(r.cells) < 8 || len(r.cells) > 11 || r.strays() > 1)
}

func (r row) strays() int { return tallyStrays(strings.Join(r.cells, "")) }
