package offline

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"

	"github.com/klauspost/compress/gzip"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/pieces"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// frameStore holds the frames of an offline file, as offline/file.js reads them:
// gzipped lines of JSON. An array of numbers is a frame: its player, its step, its link
// of the step's chain, and then the number of each of its pieces. The last line has the pieces' markup.
type frameStore struct {
	pieces    *pieces.Recorder
	packed    bytes.Buffer
	zip       *gzip.Writer
	lines     *json.Encoder
	line      []int64
	links     int
	mostLinks int
}

func newFrameStore(ctx context.Context, mostLinks int) *frameStore {
	s := &frameStore{pieces: pieces.NewRecorder(ctx), mostLinks: mostLinks}
	s.zip = gzip.NewWriter(&s.packed)
	s.lines = json.NewEncoder(s.zip)
	s.lines.SetEscapeHTML(false)
	return s
}

// record adds the frame of a whole step, which is its link 0, or of one link.
func (s *frameStore) record(player, step int64, link int, regions playerview.Regions) error {
	s.links += min(link, 1)
	if s.links > s.mostLinks {
		return store.Errorf(store.TooLarge,
			"The chains of those steps have more than %s links, which is the limit for one file. Choose fewer steps.", views.Number(s.mostLinks))
	}
	numbers, err := s.pieces.Record(regions)
	if err != nil {
		return err
	}
	s.line = append(s.line[:0], player, step, int64(link))
	for _, number := range numbers {
		s.line = append(s.line, int64(number))
	}
	return s.lines.Encode(s.line)
}

// pack ends the store, and returns it in base 64.
func (s *frameStore) pack() (string, error) {
	if err := s.lines.Encode(append([]string{}, s.pieces.Markup...)); err != nil {
		return "", err
	}
	err := s.zip.Close()
	return base64.StdEncoding.EncodeToString(s.packed.Bytes()), err
}
