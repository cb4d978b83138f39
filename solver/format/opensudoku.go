package format

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// xmlStart matches the first element of a program's XML.
var xmlStart = regexp.MustCompile(`<(opensudoku|ksudoku|!DOCTYPE ksudoku|game\s[^<>]*data\s*=)`)

// xmlDocument takes OpenSudoku's XML, from this line to the end of its first element.
func (r *reader) xmlDocument(line string) bool {
	if !strings.Contains(line, "<") {
		return false
	}
	at := xmlStart.FindStringSubmatchIndex(line)
	if at == nil || strings.Contains(line[:at[0]], "<!--") && !strings.Contains(line[:at[0]], "-->") {
		return false
	}
	if strings.HasSuffix(line[at[2]:at[3]], "ksudoku") {
		r.refuseInput("this is a game saved by KSudoku, which is not read: type its digits")
		return true
	}
	r.endBlock()
	rest := &restOfInput{r: r, text: strings.NewReader(line[at[0]:])}
	decoder := xml.NewDecoder(rest)
	decoder.Strict = false
	for depth := 0; !r.stopped; {
		token, err := decoder.Token()
		if err != nil {
			if !errors.Is(err, io.EOF) && (r.input.err == nil || errors.Is(r.input.err, io.EOF)) {
				r.emit(Entry{Line: r.line}, faultf("the XML is cut short or damaged"))
			}
			break
		}
		rest.read = 0
		switch element := token.(type) {
		case xml.StartElement:
			depth++
			r.game(element)
		case xml.EndElement:
			depth--
		}
		if depth == 0 && (rest.text.Len() == 0 || !strings.Contains(line, "<game")) || depth > maxDepth {
			break
		}
	}
	r.title, r.list = "", listing{}
	return true
}

// restOfInput hands the input's lines to a decoder, a byte at a time so that it takes no more than it needs.
type restOfInput struct {
	r    *reader
	text *strings.Reader
	read int // bytes of the present token
}

func (in *restOfInput) ReadByte() (byte, error) {
	in.read++
	if in.read > maxDocument {
		return 0, io.ErrUnexpectedEOF
	}
	for in.text.Len() == 0 {
		line, more, ok := in.r.input.next()
		if !ok {
			return 0, io.EOF
		}
		between := ""
		if !in.r.more {
			in.r.line++
			between = "\n"
		}
		in.text.Reset(between + fold(string(line)))
		in.r.more = more
	}
	return in.text.ReadByte()
}

func (in *restOfInput) Read(p []byte) (int, error) {
	char, err := in.ReadByte()
	if err != nil {
		return 0, err
	}
	return copy(p, []byte{char}), nil
}

func (r *reader) game(element xml.StartElement) {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == "data" {
			e, f := readOpenSudoku(strings.TrimSpace(attribute.Value))
			e.Line, e.layout = r.line, record
			r.emit(e, f)
		}
	}
}

// openSudokuText takes a game that stands outside any XML: its version on this line, and its cells on the next.
func (r *reader) openSudokuText(line string) bool {
	if len(line) > 12 || !strings.HasPrefix(line, "version: ") {
		return false
	}
	next, _ := r.input.peek(0)
	if bytes.Count(next.text, []byte("|")) < cellCount {
		return false
	}
	e, f := readOpenSudoku(line + "\n" + string(next.text))
	e.layout = record
	r.emitGrid(e, f, 1)
	return true
}

// readOpenSudoku reads 81 digits, or a version and then "digit|marks|editable|" for
// each cell. Version 1 lists the marks, later ones pack them in bits, 4 has two sets,
// and 5 a colour too.
func readOpenSudoku(data string) (Entry, fault) {
	versioned, ok := strings.CutPrefix(data, "version:")
	words := strings.FieldsFunc(versioned, func(char rune) bool { return char == '|' || unicode.IsSpace(char) })
	if !ok {
		return wordPosition(data)
	}
	perCell := (len(words) - 1) / cellCount
	if len(words) != perCell*cellCount+1 || perCell < 3 || perCell > 5 {
		return Entry{}, brokenFault("OpenSudoku game")
	}
	marks := func(text string) (digits sudoku.Digits) {
		if words[0] != "1" {
			bits, _ := strconv.ParseUint(text, 10, 16)
			return sudoku.Digits(bits)
		}
		for _, char := range []byte(text) {
			digits = digits.With(digitOf[char] &^ notCell)
		}
		return digits
	}
	var values []value
	for cell := range slices.Chunk(words[1:], perCell) {
		digit, f := digitAt(sudoku.Shape9, len(values), cell[0])
		if f != nil {
			return Entry{}, f
		}
		v := value{digit: digit, entered: cell[perCell-1] == "1"}
		if digit == 0 {
			v = listOf(marks(cell[1]))
			if perCell >= 4 {
				v.corner = marks(cell[2])
			}
		}
		values = append(values, v)
	}
	return entryOf(values, alwaysPlaced)
}
