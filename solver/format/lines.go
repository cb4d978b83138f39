package format

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// maxLine is the limit on a line, in bytes. Only JSON and XML, which are often
// written as one line, may pass it: they are read a piece at a time.
const maxLine = 64 << 10

// lines splits an input at LF, CR LF or CR. Unlike bufio.Scanner it goes on
// after a long line, and does not wait to see what follows a CR.
type lines struct {
	source   io.Reader
	idle     func() (goOn bool) // called before a read that may wait for a person or a pipe
	buf      []byte
	from, to int // buf[from:to] is unread
	scanned  int // this much of it holds no line end
	afterCR  bool
	drained  bool  // the last read gave less than was asked
	err      error // why there is no more to read
}

func newLines(source io.Reader, idle func() bool) *lines {
	l := &lines{source: source, idle: idle, buf: make([]byte, 1<<10)}
	for l.to < 2 && l.err == nil {
		l.fill()
	}
	if order, ok := utf16Order(l.buf[:l.to]); ok && (l.err == nil || errors.Is(l.err, io.EOF)) {
		all := io.MultiReader(bytes.NewReader(bytes.Clone(l.buf[:l.to])), source)
		l.source, l.to, l.err = transform.NewReader(all, utf.UTF16(order, utf.UseBOM).NewDecoder()), 0, nil
	}
	return l
}

// utf16Order knows UTF-16 by its mark, or by the zero byte of a first letter.
func utf16Order(start []byte) (order utf.Endianness, ok bool) {
	if len(start) < 2 {
		return order, false
	}
	a, b := start[0], start[1]
	if a == 0xFF && b == 0xFE || a != 0 && b == 0 {
		return utf.LittleEndian, true
	}
	return utf.BigEndian, a == 0xFE && b == 0xFF || a == 0 && b != 0
}

// next returns a line, which is valid until the next call, or a piece of a
// long one that has more to come.
func (l *lines) next() (line []byte, more, ok bool) {
	for {
		if l.afterCR && l.from < l.to {
			if l.afterCR = false; l.buf[l.from] == '\n' {
				l.from++
			}
		}
		unread := l.buf[l.from:l.to]
		if i := lineEnd(unread[l.scanned:]); i >= 0 {
			end := l.scanned + i
			l.from, l.scanned, l.afterCR = l.from+end+1, 0, unread[end] == '\r'
			return unread[:end], false, true
		}
		l.scanned = len(unread)
		switch {
		case len(unread) > maxLine:
			// Cutting here splits no character, value or tag.
			end := bytes.LastIndexAny(unread[maxLine/2:], ",>") + 1
			if end == 0 {
				end = maxLine / 2
			}
			end += maxLine / 2
			l.from, l.scanned = l.from+end, 0
			return unread[:end], true, true
		case l.err != nil:
			l.from, l.scanned = l.to, 0
			return unread, false, len(unread) > 0 && errors.Is(l.err, io.EOF)
		case len(unread) == 0 && l.drained && !l.idle():
			return nil, false, false
		}
		l.fill()
	}
}

// lineEnd returns the index of the first CR or LF, or -1. It searches a window
// at a time, or a file that lacks one of the two would be searched whole for each line.
func lineEnd(text []byte) int {
	const window = 128
	for start := 0; start < len(text); start += window {
		part := text[start:min(start+window, len(text))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			return start + end
		}
	}
	return -1
}

// fill reads once. The buffer starts small, as most inputs are one puzzle.
func (l *lines) fill() {
	unread := l.buf[l.from:l.to]
	if l.to == len(l.buf) && len(l.buf) <= maxLine {
		l.buf = make([]byte, min(len(l.buf)*8, maxLine+1))
	}
	if l.from > 0 || len(unread) == 0 || &unread[0] != &l.buf[0] {
		l.from, l.to = 0, copy(l.buf, unread)
	}
	n, err := l.source.Read(l.buf[l.to:])
	l.to += n
	l.drained, l.err = l.to < len(l.buf), err
}

// foreign stands in for each byte that is not UTF-8, so that the digits around it can be read.
func foreign(text string) string {
	var out strings.Builder
	for text != "" {
		char, n := utf8.DecodeRuneInString(text)
		switch {
		case char != utf8.RuneError || n > 1:
		case text[0] == '·' || text[0] == '\u00a0': // the same in every Windows code page of one byte
			char = rune(text[0])
		case len(text) > 1 && strings.Contains(`[\]{}_`, text[1:2]): // half of a character, in a code page of two
			n++
		}
		out.WriteRune(char)
		text = text[n:]
	}
	return out.String()
}

// fold writes in ASCII whatever a word processor, an East Asian keyboard or a
// box-drawing font has made of a puzzle's characters.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char > '~' || char < ' ' && char != '\t' }) {
		return text
	}
	if !utf8.ValidString(text) {
		text = foreign(text)
	}
	return strings.Map(foldRune, strings.ReplaceAll(text, "…", "..."))
}

func foldRune(char rune) rune {
	switch {
	case char == 0 || char == '\x1a' || unicode.Is(unicode.Cf, char): // padding, and marks with no width
		return -1
	case char == '\t' || char == '\n':
		return char
	case unicode.IsSpace(char):
		return ' '
	case char < utf8.RuneSelf:
		return char
	case strings.ContainsRune("·•∙⋅・･。□", char):
		return '.'
	case char == '−' || unicode.Is(unicode.Pd, char):
		return '-'
	case strings.ContainsRune("‘’", char):
		return '\''
	case strings.ContainsRune("“”„", char):
		return '"'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦‖", char):
		return '|'
	case char >= '─' && char <= '╿':
		return '=' // a border, and never a blank
	}
	if p := width.LookupRune(char); p.Kind() == width.EastAsianFullwidth {
		return p.Narrow()
	}
	return char
}
