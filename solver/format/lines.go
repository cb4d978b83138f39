package format

import (
	"bytes"
	"errors"
	"io"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine is the limit on a line, in bytes. Only JSON and XML, which are often
// written as one line, may pass it: they are read a piece at a time.
const maxLine = 64 << 10

// lines splits an input at LF, CR LF or CR. Unlike bufio.Scanner it goes on
// after a long line, and does not wait to see what follows a CR.
type lines struct {
	source   io.Reader
	idle     func() (goOn bool) // called before a read that may wait for a person or a pipe
	ahead    []piece            // read by peek, and still to come
	buf      []byte
	from, to int // buf[from:to] is unread
	scanned  int // this much of it holds no line end
	afterCR  bool
	drained  bool  // the last read gave less than was asked
	err      error // why there is no more to read
}

func newLines(source io.Reader, idle func() bool) *lines {
	l := &lines{idle: idle, buf: make([]byte, 8<<10)}
	l.source = transform.NewReader(watched{source, &l.drained}, utf.BOMOverride(transform.Nop))
	return l
}

// watched notes whether a reader had less to give than was asked of it.
type watched struct {
	io.Reader
	drained *bool
}

func (w watched) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	*w.drained = n < len(p)
	return n, err
}

// piece is a line, or a part of a long one that has more to come.
type piece struct {
	text []byte
	more bool
}

// peek returns the nth of the lines to come, from 0. It may wait for it.
func (l *lines) peek(n int) (piece, bool) {
	for len(l.ahead) <= n {
		text, more, ok := l.read(false)
		if !ok {
			return piece{}, false
		}
		l.ahead = append(l.ahead, piece{bytes.Clone(text), more})
	}
	return l.ahead[n], true
}

// wouldWait reports whether a peek at the nth line may wait for a person or a pipe.
func (l *lines) wouldWait(n int) bool {
	return n >= len(l.ahead) && l.from == l.to && l.drained && l.to < len(l.buf) && l.err == nil
}

// next returns a line, which is valid until the next call, or a piece of a
// long one that has more to come.
func (l *lines) next() (line []byte, more, ok bool) {
	if len(l.ahead) == 0 {
		return l.read(true)
	}
	first := l.ahead[0]
	l.ahead = l.ahead[1:]
	return first.text, first.more, true
}

func (l *lines) read(mayIdle bool) (line []byte, more, ok bool) {
	for {
		if l.afterCR && l.from < l.to {
			l.afterCR = false
			if l.buf[l.from] == '\n' {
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
		case mayIdle && l.wouldWait(0) && !l.idle():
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
	l.err = err
}
