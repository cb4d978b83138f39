// Package xlsx reads the values of a workbook's cells, and nothing else. It has
// no tables to build at start-up, which every command would pay for.
package xlsx

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// MaxUnpacked limits, in bytes, all that is unpacked from one workbook.
const MaxUnpacked = 64 << 20

const (
	maxColumns = 256
	maxElement = 1 << 20 // bytes of one row or string, or of a list of sheets
)

var (
	// ErrNoWorkbook is the error for a zip file of some other kind.
	ErrNoWorkbook = errors.New("the zip file holds no workbook")
	errTooLarge   = fmt.Errorf("it unpacks to more than the limit of %d MB, or %d MB for one row", MaxUnpacked>>20, maxElement>>20)
)

// Row is a row that has cells. Its values start at column A.
type Row struct {
	Number int // from 1
	Values []string
}

// text is a string, which is in several runs if parts of it are styled.
type text struct {
	Whole string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t text) String() string { return t.Whole + strings.Join(t.Runs, "") }

// Workbook is an open .xlsx file.
type Workbook struct {
	Sheets []string // the path of each sheet that is not hidden, in the order of the tabs

	files    *zip.Reader
	shared   []string
	unpacked int64
}

// Open reads a workbook's list of sheets, and the strings that they share.
func Open(files *zip.Reader) (*Workbook, error) {
	w := &Workbook{files: files}
	if _, err := files.Open("xl/workbook.xml"); err != nil {
		return nil, ErrNoWorkbook
	}
	type relationship struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:"Type,attr"`
		Target string `xml:"Target,attr"`
	}
	type sheet struct {
		ID    string `xml:"id,attr"`
		State string `xml:"state,attr"`
	}
	paths, sharedPath := map[string]string{}, ""
	err := each(w, "xl/_rels/workbook.xml.rels", "Relationship", func(r relationship) {
		target, absolute := strings.CutPrefix(r.Target, "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		paths[r.ID] = target
		if path.Base(r.Type) == "sharedStrings" {
			sharedPath = target
		}
	})
	if err == nil && sharedPath != "" {
		err = each(w, sharedPath, "si", func(t text) { w.shared = append(w.shared, t.String()) })
	}
	if err != nil {
		return nil, err
	}
	return w, each(w, "xl/workbook.xml", "sheet", func(s sheet) {
		if s.State == "" || s.State == "visible" {
			w.Sheets = append(w.Sheets, paths[s.ID])
		}
	})
}

// Rows calls do with each row of a sheet.
func (w *Workbook) Rows(sheet string, do func(Row)) error {
	type row struct {
		Number int `xml:"r,attr"`
		Cells  []struct {
			Name   string `xml:"r,attr"`
			Type   string `xml:"t,attr"`
			Value  string `xml:"v"`
			Inline text   `xml:"is"`
		} `xml:"c"`
	}
	number := 0
	return each(w, sheet, "row", func(r row) {
		number = max(number+1, r.Number)
		var values []string
		for _, c := range r.Cells {
			value, at := c.Value+c.Inline.String(), max(column(c.Name), len(values))
			if c.Type == "s" {
				value = w.sharedString(c.Value)
			}
			if at < maxColumns && (value != "" || c.Name == "") {
				values = append(append(values, make([]string, at-len(values))...), value)
			}
		}
		do(Row{number, values})
	})
}

func (w *Workbook) sharedString(index string) string {
	var i int
	if _, err := fmt.Sscan(index, &i); err != nil || i < 0 || i >= len(w.shared) {
		return "#REF!"
	}
	// A string counts each time that it is used, or a small file could yield gigabytes.
	w.unpacked += int64(len(w.shared[i]))
	if w.unpacked > 2*MaxUnpacked {
		return ""
	}
	return w.shared[i]
}

// column returns the column of a name such as "C7", from 0.
func column(name string) int {
	n := 0
	for _, letter := range strings.TrimRight(name, "0123456789") {
		n = min(n*26+int(letter-'A')+1, maxColumns+1)
	}
	return n - 1
}

// each decodes every element of a name in one part of the workbook.
func each[T any](w *Workbook, part, element string, do func(T)) error {
	file, err := w.files.Open(part)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// archive/zip fails a part that is longer than it claims to be.
	w.unpacked += min(max(info.Size(), 1<<10), MaxUnpacked+1)
	if info.Size() < 0 || w.unpacked > MaxUnpacked {
		return errTooLarge
	}
	limited := &io.LimitedReader{R: file, N: maxElement}
	decoder := xml.NewDecoder(limited)
	for err == nil && w.unpacked <= 2*MaxUnpacked {
		var token xml.Token
		token, err = decoder.Token()
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == element {
			var value T
			err = decoder.DecodeElement(&value, &start)
			if err == nil {
				do(value)
				limited.N = maxElement
			}
		}
	}
	switch {
	case err == nil, limited.N == 0:
		return errTooLarge
	case errors.Is(err, io.EOF):
		return nil
	}
	return err
}
