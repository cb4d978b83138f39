// Package deck cuts a lesson or a notebook into slides, and draws them: for
// the presenter, for a class's projector and for the students who follow it.
package deck

import (
	"cmp"
	"context"
	"math"
	"net/url"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
	presentview "github.com/pencilmark/pencilmark/views/present"
)

// Deck is a sheet, as slides. Nothing changes it once it is made.
type Deck struct {
	Sheet    *cells.Sheet
	Headings []string // of each slide
	Screens  []Screen

	drawer *cells.Drawer
}

// Screen is the cells that are shown together: a slide, or one part of it.
type Screen struct {
	presentview.SlidePlace

	index      int   // among the deck's screens
	text, live int   // among the sheet's cells; none is -1
	notes      []int // those that follow its cells
}

// captionBytes is the most text that shares a screen with a live cell of a kind.
func captionBytes(kind notebook.Kind) int {
	switch kind {
	case notebook.Board:
		return notebook.MaxBytes
	case notebook.Compare, notebook.Experiment:
		return 200
	}
	return 330
}

// Of cuts a sheet into slides at its headings, and a slide into screens of one
// live cell at most, each under the text that leads to it.
func Of(drawer *cells.Drawer, sh *cells.Sheet) (*Deck, error) {
	d := &Deck{Sheet: sh, drawer: drawer}
	var place presentview.SlidePlace
	var early []int // notes before anything else
	for i, cell := range sh.Cells {
		last := len(d.Screens) - 1
		switch {
		case cell.Kind == notebook.Notes && last < 0:
			early = append(early, i)
			continue
		case cell.Kind == notebook.Notes:
			d.Screens[last].notes = append(d.Screens[last].notes, i)
			continue
		case strings.TrimSpace(cell.Source) == "":
			continue
		case last < 0 || cell.HeadingLevel > 0:
			place = presentview.SlidePlace{Slide: place.Slide + 1}
			d.Headings = append(d.Headings, cmp.Or(cell.Heading, sh.Title))
		case cell.Kind != notebook.Text && d.Screens[last].live < 0 && len(sh.Cells[d.Screens[last].text].Source) <= captionBytes(cell.Kind):
			d.Screens[last].live = i
			continue
		}
		place.Part++
		screen := Screen{SlidePlace: place, index: last + 1, text: -1, live: i, notes: early}
		if cell.Kind == notebook.Text {
			screen.text, screen.live = i, -1
		}
		d.Screens, early = append(d.Screens, screen), nil
	}
	if len(d.Screens) == 0 {
		return nil, web.Invalid("This notebook is empty, so it has no slides. Write something in it first.")
	}
	return d, nil
}

// Withheld returns the same slides, as students may have them.
func (d *Deck) Withheld() *Deck {
	lent := *d
	lent.Sheet = d.Sheet.Withheld()
	return &lent
}

// Parts returns the screens of a slide.
func (d *Deck) Parts(slide int) []Screen {
	return slices.DeleteFunc(slices.Clone(d.Screens), func(sc Screen) bool { return sc.Slide != slide })
}

// Find returns the screen at a place.
func (d *Deck) Find(slide, part int) (Screen, error) {
	parts := d.Parts(slide)
	switch {
	case len(parts) == 0:
		return Screen{}, web.Invalid("There is no slide %d: the slides run from 1 to %d.", slide, len(d.Headings))
	case part < 1 || part > len(parts):
		return Screen{}, web.Invalid("There is no part %d: slide %d has %s.", part, slide, views.Count(len(parts), "part", "parts"))
	}
	return parts[part-1], nil
}

// Nearest is like Find, for a place that an edit may have taken away.
func (d *Deck) Nearest(slide, part int) Screen {
	parts := d.Parts(max(1, min(slide, len(d.Headings))))
	return parts[max(1, min(part, len(parts)))-1]
}

// ReadPlace reads the "slide" and "part" of a query, each 1 by default.
func ReadPlace(query url.Values) (slide, part int, err error) {
	s, badSlide := web.Number(query, "slide", 1, 1, math.MaxInt32)
	p, badPart := web.Number(query, "part", 1, 1, math.MaxInt32)
	return int(s), int(p), cmp.Or(badSlide, badPart)
}

// Live returns a screen's live cell with its runs. It is zero if the screen has only text.
func (d *Deck) Live(ctx context.Context, sc Screen) (cells.Live, error) {
	if sc.live < 0 {
		return cells.Live{}, nil
	}
	return d.drawer.RunCell(ctx, d.Sheet, sc.live)
}

// Ready starts recording what every slide shows, so that none is waited for in front of a room.
func (d *Deck) Ready(ctx context.Context) error {
	_, err := d.drawer.Run(ctx, d.Sheet)
	return err
}
