package format

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/format/internal/xlsx"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

const (
	maxWorkbook = 16 << 20 // bytes of an .xlsx file, which has to be held whole

	// maxSheetCells limits all the sheets together, with the empty cells and rows
	// that are filled in: a few bytes can name a cell that is a million rows down.
	maxSheetCells = xlsx.MaxUnpacked / 16
)

var errTooManyCells = fmt.Errorf("its sheets have more than the limit of %d cells", maxSheetCells)

// workbook reads each sheet of an .xlsx file as the CSV file that it would be saved as.
func (r *reader) workbook(source io.Reader) error {
	packed, err := io.ReadAll(io.LimitReader(source, maxWorkbook+1))
	if err != nil {
		return err
	}
	if len(packed) > maxWorkbook {
		r.emit(Entry{}, faultf("the workbook or zip file is larger than the limit of %d MB: save it as CSV", maxWorkbook>>20))
		return nil
	}
	files, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return notText("a damaged workbook or zip file")(r, nil)
	}
	book, err := xlsx.Open(files)
	if errors.Is(err, xlsx.ErrNoWorkbook) {
		return notText(zipKind(files))(r, nil)
	}
	room := maxSheetCells
	for i := 0; err == nil && i < len(book.Sheets) && !r.stopped; i++ {
		var text string
		text, room, err = sheetText(book, book.Sheets[i], room)
		if err == nil {
			r.readPart(text)
		}
	}
	if err != nil {
		r.emit(Entry{}, faultf("the workbook cannot be read, so save it as CSV: %v", err))
	}
	return nil
}

func zipKind(files *zip.Reader) string {
	for _, file := range files.File {
		switch file.Name {
		case "content.xml":
			return "an OpenDocument file: save it as .xlsx or CSV"
		case "word/document.xml":
			return "a Word document: copy the puzzle out of it"
		case "SudokuData":
			return "a game saved by HoDoKu: open it there, and copy its library format"
		}
	}
	return "a zip file: unpack it"
}

// sheetText writes a sheet as CSV, a line for each row. A workbook stores no
// empty cells, so the rows are padded to the size of a board. It returns how much
// of the room, in cells, is left.
func sheetText(book *xlsx.Workbook, sheet string, room int) (string, int, error) {
	const mostEmptyRows = 1 << 20
	var (
		rows       []xlsx.Row
		width, top int
		overflow   bool
	)
	err := book.Rows(sheet, func(row xlsx.Row) {
		filled := slices.ContainsFunc(row.Values, func(value string) bool { return value != "" })
		if filled && row.Number <= mostEmptyRows && (len(rows)+1)*max(width, len(row.Values)) < room {
			rows, width, top = append(rows, row), max(width, len(row.Values)), row.Number
		} else if filled {
			overflow = true
		}
	})
	if err != nil || overflow {
		return "", 0, cmp.Or(err, errTooManyCells)
	}
	largest := 0
	for _, row := range rows {
		for _, value := range row.Values {
			if v, ok := parseValue(value); ok {
				largest = max(largest, int(v.digit))
			}
		}
	}
	// A 9×9 may have an empty last row or column, and a workbook leaves those out.
	if largest > 6 && width >= 7 {
		width, top = max(width, 9), max(top, 9)
	}
	var text strings.Builder
	out := csv.NewWriter(&text)
	padded := make([]string, width)
	for number := 1; number <= top; number++ {
		record := padded
		if len(rows) > 0 && rows[0].Number == number {
			copy(record, rows[0].Values)
			rows = rows[1:]
		} else if len(rows) > 0 && rows[0].Number-number > 9 {
			record = nil
		}
		room -= max(len(record), 1)
		if room < 0 {
			return "", 0, errTooManyCells
		}
		_ = out.Write(record) // a Builder never fails
		clear(record)
	}
	out.Flush()
	return text.String(), room, nil
}

// readPart reads a text that stands inside the input.
func (r *reader) readPart(text string) {
	part := &reader{found: true, yield: func(e Entry, err error) bool {
		f, _ := errors.AsType[*sudoku.InputError](err)
		e.layout = record
		r.emit(e, f)
		return !r.stopped
	}}
	part.readText(strings.NewReader(text))
}
