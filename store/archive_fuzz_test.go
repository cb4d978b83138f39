package store_test

import (
	"bytes"
	"errors"
	"testing"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/archive"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

// FuzzArchive takes its input as a file and as the records inside one, since
// little gets past a checksum. The reader must refuse it in words, or else it
// must import, import again with no change, replay, and export with no loss.
func FuzzArchive(f *testing.F) {
	for _, records := range sample.SmallLibraries(f) {
		f.Add([]byte(records))
	}
	f.Add(sample.Archive(""))
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, file := range [][]byte{input, sample.Archive(string(input))} {
			err := archive.Read(t.Context(), bytes.NewReader(file), func(archive.Checked) error { return nil })
			if _, refused := errors.AsType[*archive.Error](err); !refused {
				wantUsable(newShelf(t), file)
			}
		}
	})
}

func wantUsable(s shelf, file []byte) {
	_, err := s.Store.ImportArchive(s.Context(), section(file), store.ArchiveImport{Owner: s.Owner})
	if store.CodeOf(err) == store.Invalid { // a fault that takes more than one record to see
		wantContents(s, s.Store, nil)
		return
	}
	s.Must(err)
	if report := s.take(file); report.Changed() {
		s.Errorf("a second import reports %+v", report)
	}
	describe(s)
	if report := s.take(s.export()); report.Changed() {
		s.Errorf("importing its own export reports %+v", report)
	}
}
