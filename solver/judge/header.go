package judge

import (
	"bufio"
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Watcher is pencilmark.py, which runs a Python solver and writes its trace.
//
//go:embed pencilmark.py
var Watcher []byte

// The limits on what a trace says of its program.
const (
	MaxSource   = 128 << 10 // bytes
	maxFileName = 200       // characters
	maxHeader   = 1 << 20   // bytes: JSON may take six for each of the source's
)

// Source is a program's text, which is only ever shown.
type Source struct {
	File string `json:"file,omitempty"` // its name, whose ending tells the language
	Text string `json:"source,omitempty"`
}

// Clean returns the source as it is kept, or says what is wrong with it.
func (s Source) Clean() (Source, error) {
	if utf8.RuneCountInString(s.File) > maxFileName || strings.ContainsFunc(s.File, unicode.IsControl) {
		return s, fmt.Errorf("a program's file name must be one line of at most %d characters", maxFileName)
	}
	s.File = strings.ToValidUTF8(s.File, "\uFFFD")
	s.Text = strings.ToValidUTF8(strings.TrimPrefix(s.Text, "\uFEFF"), "\uFFFD")
	s.Text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "\uFFFD").Replace(s.Text)
	if len(s.Text) > MaxSource {
		return s, fmt.Errorf("the program's source is over the limit of %d KB", MaxSource>>10)
	}
	return s, nil
}

// Header is the first line of a trace that is sent to a server.
type Header struct {
	Source
	Puzzle string `json:"puzzle"`
	N      *int   `json:"n"` // for queens
	Title  string `json:"title"`
}

// ReadHeader reads a trace's first line, and leaves its moves for [Read].
func ReadHeader(in *bufio.Reader) (h Header, err error) {
	var line []byte
	for more := true; more; {
		var part []byte
		if part, more, err = in.ReadLine(); err != nil {
			return h, fmt.Errorf("the trace ends before its first line does: %w", err)
		}
		line = append(line, part...)
		if len(line) > maxHeader {
			return h, fmt.Errorf("the trace's first line is over the limit of %d MB, and a program's source may have %d KB", maxHeader>>20, MaxSource>>10)
		}
	}
	if err := json.Unmarshal(bytes.TrimPrefix(line, []byte("\uFEFF")), &h); err != nil {
		return h, fmt.Errorf(`the trace's first line must be JSON such as {"puzzle": "53..7…"} or {"n": 8}: %w`, err)
	}
	if (h.Puzzle == "") == (h.N == nil) {
		return h, errors.New(`the trace's first line must have either "puzzle" for a Sudoku or "n" for queens`)
	}
	h.Source, err = h.Clean()
	return h, err
}
