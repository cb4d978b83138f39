package viewmodel

import (
	"github.com/pencilmark/pencilmark/store"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
)

// Notebook returns a notebook as the pages show it to a profile.
func Notebook(n store.Notebook, reader store.ProfileID) notebookview.Notebook {
	return notebookview.Notebook{ID: n.ID, Title: n.Title, LiveCells: n.LiveCells, Revision: n.Revision, Updated: n.Updated, Mine: n.Owner == reader}
}

// Notebooks returns notebooks as their owner's lists show them.
func Notebooks(all []store.Notebook) []notebookview.Notebook {
	shown := make([]notebookview.Notebook, len(all))
	for i, n := range all {
		shown[i] = Notebook(n, n.Owner)
	}
	return shown
}

// Handout returns a notebook as a class was given it.
func Handout(h store.Handout) notebookview.Handout {
	return notebookview.Handout{Notebook: notebookview.Notebook{ID: h.Notebook, Title: h.Title}, Class: h.Class, Due: h.Due, NoHints: h.NoHints}
}
