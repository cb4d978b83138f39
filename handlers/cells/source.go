package cells

import (
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// NoLesson is the error for a lesson that the course does not have.
func NoLesson(name string) error {
	return store.Errorf(store.NotFound, "There is no lesson called %.40q.", name)
}

// ParseNotebook reads a source. It fails only for one that cannot be kept at all.
func ParseNotebook(source string) (*notebook.Notebook, error) {
	if len(source) > notebook.MaxBytes {
		return nil, ErrNotebookTooLarge
	}
	parsed, err := InTurn(source, notebook.Parse)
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
func NotebookText(source string) (store.NotebookText, error) {
	parsed, err := ParseNotebook(source)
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
