package archive

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
)

// Writer writes an archive. The same records always give the same text.
type Writer struct {
	packer  *gzip.Writer
	line    bytes.Buffer
	records int64
}

// NewWriter begins an archive, which is not one until [Writer.Close].
func NewWriter(w io.Writer) (*Writer, error) {
	packer := gzip.NewWriter(w)
	_, err := fmt.Fprintf(packer, `%s,"version":%d}`+"\n", signature, Version)
	return &Writer{packer: packer}, err
}

// Write adds a record. It does not check what the record says: see [Checker].
func (w *Writer) Write(r Record) error {
	w.line.Reset()
	encoder := json.NewEncoder(&w.line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil {
		return err
	}
	if err := checkSize(w.line.Bytes()); err != nil {
		return err
	}
	w.records++
	_, err := w.packer.Write(w.line.Bytes())
	return err
}

// Close ends the archive.
func (w *Writer) Close() error {
	if err := w.Write(Record{End: &End{w.records}}); err != nil {
		return err
	}
	return w.packer.Close()
}
