package cells

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// NoLesson is the error for a lesson that the course does not have.
func NoLesson(name string) error {
	return store.Errorf(store.NotFound, "There is no lesson called %.40q.", name)
}

// MaxNotebookJSON has room for the largest notebook with every byte escaped as \u00XX.
const MaxNotebookJSON = 6*notebook.MaxBytes + 4096

// largeNotebook is the size past which parsing is large work: it can take hundreds of times a text's size in memory.
const largeNotebook = 64 << 10

// InTurn calls something that parses a source, once there is room to.
func InTurn[T any](ctx context.Context, source string, parse func(string) (T, error)) (result T, err error) {
	if len(source) <= largeNotebook {
		return parse(source)
	}
	err = queue.Do(ctx, queue.Large, func(context.Context) (err error) {
		result, err = parse(source)
		return err
	})
	return result, err
}

// cellBytes is about what a cell takes beside its texts.
const cellBytes = 2000

// parsedSources has the notebooks lately read, by their sources' hashes.
var parsedSources = web.NewCache[[sha256.Size]byte](24<<20, func(n *notebook.Notebook) (bytes int) {
	for i := range n.Cells {
		cell := &n.Cells[i]
		bytes += cellBytes + len(cell.Source) + len(cell.Body) + len(cell.HTML)
		if cell.OfflineHTML != cell.HTML {
			bytes += len(cell.OfflineHTML)
		}
	}
	return bytes + 256
})

// parseOnce reads a source once for all its readers.
func parseOnce(ctx context.Context, source string) (*notebook.Notebook, error) {
	key := sha256.Sum256([]byte(source))
	if known, ok := parsedSources.Get(key); ok {
		return known, nil
	}
	return InTurn(ctx, source, func(source string) (*notebook.Notebook, error) {
		if known, ok := parsedSources.Get(key); ok { // read while this waited
			return known, nil
		}
		parsed, err := notebook.Parse(source)
		if err == nil {
			parsedSources.Put(key, parsed)
		}
		return parsed, err
	})
}

// ParseNotebook reads a source. It fails only for one that cannot be kept at all.
// The result is shared, and must not be changed.
func ParseNotebook(ctx context.Context, source string) (*notebook.Notebook, error) {
	if len(source) > notebook.MaxBytes {
		return nil, ErrNotebookTooLarge
	}
	parsed, err := parseOnce(ctx, source)
	if _, over := errors.AsType[*notebook.LimitError](err); over {
		return nil, store.Errorf(store.TooLarge, "%v", err)
	}
	if _, unreadable := errors.AsType[*notebook.LineError](err); unreadable {
		return nil, web.Invalid("%v", err)
	}
	return parsed, err
}

// ErrNotebookTooLarge names the limit on a notebook's size.
var ErrNotebookTooLarge = store.Errorf(store.TooLarge, "%v", &notebook.LimitError{Limit: web.SizeWords(notebook.MaxBytes)})

// SpecsOfAll returns the runs that some cells show.
func SpecsOfAll(cells []notebook.Cell) []store.Spec {
	var specs []store.Spec
	for _, cell := range cells {
		specs = append(specs, specsOf(cell)...)
	}
	return specs
}

// NotebookText reads a source for saving.
func NotebookText(ctx context.Context, source string) (store.NotebookText, error) {
	parsed, err := ParseNotebook(ctx, source)
	if err != nil {
		return store.NotebookText{}, err
	}
	text := store.NotebookText{Source: source, Title: fmt.Sprintf("%.*s", store.MaxTitle, parsed.Title), Specs: SpecsOfAll(parsed.Cells)}
	text.Plans = PlansOf(parsed.Cells)
	for _, cell := range parsed.Cells {
		if cell.Kind != notebook.Text && cell.Kind != notebook.Notes {
			text.LiveCells++
		}
	}
	return text, nil
}
