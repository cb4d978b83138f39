package archive

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"
)

// signature begins the first line of every version.
const signature = `{"format":"pencilmark-archive"`

// The limits on one line bound the memory that reading takes. Bytes alone would
// not, since two of them can ask for a whole empty step.
const (
	maxLineBytes  = 8 << 20
	maxLineValues = 250_000
)

// Error says why a file is refused.
type Error struct {
	Message  string // a sentence for a person
	TooLarge bool
}

func (e *Error) Error() string { return e.Message }

func refuse(format string, args ...any) error { return &Error{Message: fmt.Sprintf(format, args...)} }

const fetchAgain = "Nothing was imported: copy it again, or export a new one."

// Is reports whether a file that starts with these bytes is meant as an
// archive, sound or not, rather than as puzzles.
func Is(start []byte) bool {
	return bytes.HasPrefix(start, []byte{0x1f, 0x8b}) || bytes.HasPrefix(start, []byte(signature))
}

// open reads the header, and returns the lines after it.
func open(file io.Reader) (*bufio.Reader, error) {
	packed := bufio.NewReaderSize(file, 64<<10)
	if start, _ := packed.Peek(len(signature)); string(start) == signature {
		return nil, refuse("This archive has been unpacked, which takes away its checksum. Import the file as it was exported, or pack this one again with gzip.")
	}
	text, err := gzip.NewReader(packed)
	if err != nil {
		return nil, unpacking(err)
	}
	lines := bufio.NewReaderSize(text, 64<<10)
	line, err := lines.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return nil, unpacking(err)
	}
	var header struct {
		Format  string
		Version int64
	}
	if json.Unmarshal(line, &header) != nil || header.Format != "pencilmark-archive" || header.Version < 1 {
		return nil, refuse("This file is damaged, or is not a Pencilmark archive, so nothing was imported. If it is a compressed file of puzzles, unpack it first.")
	}
	if header.Version > Version {
		return nil, refuse("This archive was written by a newer Pencilmark (format %d; this one reads up to %d), so nothing was imported: upgrade, and import it again.", header.Version, Version)
	}
	return lines, nil
}

// unpacking words a fault of the gzip layer.
func unpacking(err error) error {
	if _, disk := errors.AsType[*fs.PathError](err); disk {
		return err
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return refuse("This archive is damaged: it is cut short. %s", fetchAgain)
	}
	return refuse("This archive is damaged: its bytes are not those that were written. %s", fetchAgain)
}

// Measure only unpacks an archive, which is far quicker than reading it. It
// refuses one that is newer, cut short, altered, or over a limit when unpacked.
func Measure(ctx context.Context, file io.Reader, limit int64) error {
	lines, err := open(file)
	if err != nil {
		return err
	}
	for size := int64(0); ctx.Err() == nil; {
		n, err := lines.Discard(1 << 20)
		size += int64(n)
		switch {
		case size > limit:
			return &Error{fmt.Sprintf("This archive unpacks to more than the limit of %d MB, so nothing was imported.", limit>>20), true}
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return unpacking(err)
		}
	}
	return ctx.Err()
}

// Read checks each record and passes it to each, in flat memory, until the end
// or an error. Only when it returns nil was the whole archive sound.
func Read(ctx context.Context, file io.Reader, each func(Checked) error) error {
	text, err := open(file)
	if err != nil {
		return err
	}
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxLineBytes+1)
	var checker Checker
	var records int64
	damaged := func(cause error) error {
		return refuse("This archive is damaged at line %d: %.300s. %s", records+2, strings.TrimPrefix(cause.Error(), "json: "), fetchAgain)
	}
	for ; lines.Scan() && ctx.Err() == nil; records++ {
		record, err := decode(lines.Bytes())
		if lines.Err() != nil { // so the line is only a part of one
			break
		}
		if err != nil {
			return damaged(err)
		}
		checked, err := checker.Check(record)
		switch {
		case err != nil:
			return damaged(err)
		case record.End == nil:
			checked.Size = len(lines.Bytes())
			if err := each(checked); err != nil {
				return err
			}
		case record.End.Records != records:
			return damaged(fmt.Errorf("it should hold %d records, and holds %d", record.End.Records, records))
		case goesOn(lines):
			return damaged(errors.New("it goes on after its end"))
		default:
			return nil
		}
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return damaged(errLongLine)
	case lines.Err() != nil:
		return unpacking(lines.Err())
	}
	return unpacking(io.EOF)
}

// goesOn reports whether there is more than the blank lines that an editor may leave.
func goesOn(lines *bufio.Scanner) bool {
	for lines.Scan() {
		if len(bytes.TrimSpace(lines.Bytes())) > 0 {
			return true
		}
	}
	return lines.Err() != nil
}

func decode(line []byte) (r Record, err error) {
	if err := checkSize(line); err != nil {
		return r, err
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&r)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return r, fmt.Errorf("the field %q cannot hold this %.40s", strings.ReplaceAll(wrong.Field, "plainStep.", ""), wrong.Value)
	}
	if wrong, ok := errors.AsType[*time.ParseError](err); ok {
		return r, fmt.Errorf("%.40q is not a time written like 2026-03-01T09:30:00Z", wrong.Value)
	}
	if errors.Is(err, io.EOF) || err == nil && len(bytes.TrimSpace(line[decoder.InputOffset():])) > 0 {
		return r, errNotOne
	}
	return r, err
}

var errLongLine = fmt.Errorf("a line is over the limit of %d MB", maxLineBytes>>20)

func checkSize(line []byte) error {
	if len(line) > maxLineBytes {
		return errLongLine
	}
	values, quoted := 0, false
	for i := 0; len(line) > maxLineValues && i < len(line); i++ {
		switch char := line[i]; {
		case char == '\\':
			i++
		case char == '"':
			quoted = !quoted
		case char == ',' && !quoted:
			values++
		}
	}
	if values >= maxLineValues {
		return fmt.Errorf("a line is over the limit of %d values", maxLineValues)
	}
	return nil
}
