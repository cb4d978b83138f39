package format

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
)

// binaryFile is a kind of file that is not text, known by its first bytes.
type binaryFile struct {
	start string
	read  func(*reader, io.Reader) error
}

// binaryFiles returns the kinds. It is a function because a workbook's sheets are read as files in turn.
func binaryFiles() []binaryFile {
	const picture = "a picture: take it to “I’m stuck” on the home page"
	return []binaryFile{
		{"PK\x03\x04", (*reader).workbook},
		{"\xd0\xcf\x11\xe0", notText("an old or locked Office file: save it as .xlsx or CSV, with no password")},
		{"%PDF-", notText("a PDF file: copy the puzzle out of it")},
		{"\x1f\x8b", notText("a gzip file: unpack it, or import it if it is an archive of a library")},
		{"SQLite format 3", notText("a database")},
		{"\x89PNG", notText(picture)},
		{"\xff\xd8\xff", notText(picture)},
		{"GIF8", notText(picture)},
		{"RIFF", notText(picture)},
	}
}

func notText(what string) func(*reader, io.Reader) error {
	return func(r *reader, _ io.Reader) error {
		r.emit(Entry{}, faultf("this is not text but %s", what))
		return nil
	}
}

// readFile reads a whole input, of any kind.
func (r *reader) readFile(source io.Reader) {
	size := maxLine
	if short, ok := source.(interface{ Len() int }); ok {
		size = min(size, short.Len()+1)
	}
	buffered := bufio.NewReaderSize(source, size)
	if _, err := buffered.Peek(4); err != nil && !errors.Is(err, io.EOF) {
		r.finish(err)
		return
	}
	start, _ := buffered.Peek(buffered.Buffered())
	for _, kind := range binaryFiles() {
		if bytes.HasPrefix(start, []byte(kind.start)) {
			r.finish(cmp.Or(kind.read(r, buffered), io.EOF))
			return
		}
	}
	r.readText(buffered)
}
