package class

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/deck"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
	presentview "github.com/pencilmark/pencilmark/views/present"
)

// scene is what a class has before it: a run, or a screen of a deck.
type scene struct {
	live   cells.Live    // a run stands as a cell that plays it
	deck   *teachersDeck // nil for a run
	screen deck.Screen
}

// teachersDeck is a notebook or a lesson, read once for all who follow it.
type teachersDeck struct {
	*deck.Deck
	students *deck.Deck // with no notes and no answers
	source   string
	revision int64
}

// deckCache holds the decks that classes have lately shown, by their pages.
type deckCache struct {
	mu    sync.Mutex
	decks map[string]*teachersDeck
}

// decksCached is more than one teacher shows at once.
const decksCached = 4

// deckAt returns a teacher's notebook, or a lesson, as slides.
func (h *Handler) deckAt(ctx context.Context, teacher store.ProfileID, ref string) (*teachersDeck, error) {
	var n store.Notebook
	lesson, isLesson := course.Find(strings.TrimPrefix(ref, "/lessons/"), true)
	if !isLesson {
		if name, ok := strings.CutPrefix(ref, "/lessons/"); ok {
			return nil, cells.NoLesson(name)
		}
		var err error
		if n, err = h.Store.OwnNotebook(ctx, teacher, strings.TrimPrefix(ref, "/notebooks/")); err != nil {
			return nil, err
		}
	}
	h.decks.mu.Lock()
	defer h.decks.mu.Unlock()
	if known := h.decks.decks[ref]; known != nil && known.source == n.Source {
		return known, nil
	}

	var sh *cells.Sheet
	var err error
	if isLesson {
		sh = cells.LessonSheet(lesson, teacher)
	} else if sh, err = h.Cells.SheetOfNotebook(ctx, n); err != nil {
		return nil, err
	}
	whole, err := deck.Of(h.Cells, sh)
	if err != nil {
		return nil, err
	}
	if h.decks.decks == nil || len(h.decks.decks) == decksCached {
		h.decks.decks = map[string]*teachersDeck{}
	}
	h.decks.decks[ref] = &teachersDeck{Deck: whole, students: whole.Withheld(), source: n.Source, revision: n.Revision}
	return h.decks.decks[ref], nil
}

// sceneAt reads a screen as its teacher. A slide that has been edited away gives the nearest.
func (h *Handler) sceneAt(ctx context.Context, teacher store.ProfileID, at store.Screen) (s scene, err error) {
	if at.Deck == "" {
		run, err := h.Store.Run(ctx, teacher, at.Run)
		s.live = cells.Live{Cell: notebook.Cell{Kind: notebook.Sudoku}, Runs: []store.Run{run}}
		return s, err
	}
	if s.deck, err = h.deckAt(ctx, teacher, at.Deck); err != nil {
		return s, err
	}
	s.screen = s.deck.Nearest(at.Slide, at.Part)
	s.live, err = s.deck.Live(ctx, s.screen)
	return s, err
}

// isGone reports whether an error says that what a class showed has been deleted, emptied or damaged.
func isGone(err error) bool {
	return slices.Contains([]store.Code{store.NotFound, store.Invalid, store.Damaged}, store.CodeOf(err))
}

// placeOf returns a spot as the presenter's script writes one.
func placeOf(at store.Spot) url.Values {
	query := stateAt(at).Query()
	if at.Deck != "" {
		maps.Copy(query, presentview.SlidePlace{Slide: at.Slide, Part: at.Part}.Query())
	}
	return query
}
