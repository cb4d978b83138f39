package offline

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// frameStore holds the frames of an offline file, as offline/file.js reads them. A frame is
// mostly the same as the last, so each is cut into pieces, such as one square of
// its board, and each piece is kept once. The tape is gzipped lines of JSON: a
// string is the next piece, and an array is a frame, as its reel, its step, its
// link of the step's chain, and then the index of each of its pieces.
type frameStore struct {
	packed           bytes.Buffer
	zip              *gzip.Writer
	lines            *json.Encoder
	indexes          map[string]int64
	links, mostLinks int
}

func newFrameStore(mostLinks int) *frameStore {
	t := &frameStore{indexes: map[string]int64{}, mostLinks: mostLinks}
	t.zip = gzip.NewWriter(&t.packed)
	t.lines = json.NewEncoder(t.zip)
	t.lines.SetEscapeHTML(false)
	return t
}

// record adds the frame of a step, and those of its links.
func (t *frameStore) record(ctx context.Context, reel, step int64, frames []templ.Component) error {
	if t.links += len(frames) - 1; t.links > t.mostLinks {
		return store.Errorf(store.TooLarge, "The chains of those steps have more than %s links, which is the limit for one file. Choose fewer steps.", views.Number(t.mostLinks))
	}
	for link, frame := range frames {
		markup, err := markupOf(ctx, frame)
		if err != nil {
			return err
		}
		line := []int64{reel, step, int64(link)}
		for markup != "" {
			end := pieceEnd(markup)
			index, err := t.indexOf(markup[:end])
			if err != nil {
				return err
			}
			line, markup = append(line, index), markup[end:]
		}
		if err := t.lines.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

func (t *frameStore) indexOf(piece string) (int64, error) {
	if index, known := t.indexes[piece]; known {
		return index, nil
	}
	index := int64(len(t.indexes))
	t.indexes[strings.Clone(piece)] = index // or it would keep its whole frame in memory
	return index, t.lines.Encode(unlink(piece))
}

// pieceStarts part what changes at every step from what seldom does.
var pieceStarts = []string{"<g ", "<div ", "<a ", "<svg ", "<input ", `<rect class="array"`}

func pieceEnd(markup string) int {
	for at := 1; ; at++ {
		next := strings.IndexByte(markup[at:], '<')
		if next < 0 {
			return len(markup)
		}
		at += next
		if slices.ContainsFunc(pieceStarts, func(start string) bool { return strings.HasPrefix(markup[at:], start) }) {
			return at
		}
	}
}

// pack ends the tape, and returns it in base 64.
func (t *frameStore) pack() (string, error) {
	err := t.zip.Close()
	return base64.StdEncoding.EncodeToString(t.packed.Bytes()), err
}
