package present

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	"github.com/pencilmark/pencilmark/views/notebook"
	presentview "github.com/pencilmark/pencilmark/views/present"
)

// screen is the cells that are shown together, by their index; none is -1.
type screen struct {
	presentview.SlidePlace
	text, live int
}

// captionBytes is the most text that shares a screen with a live cell of a kind.
func captionBytes(kind notebook.Kind) int {
	switch kind {
	case notebook.Board:
		return notebook.MaxBytes
	case notebook.Compare:
		return 200
	}
	return 330
}

// screensOf cuts cells into sections at their headings, and a section into
// screens of one live cell at most, each under the text that leads to it.
func screensOf(cells []notebook.Cell) (screens []screen, headings []string) {
	var place presentview.SlidePlace
	for i, cell := range cells {
		if cell.Kind == notebook.Notes && i > 0 {
			continue
		}
		if i == 0 || cell.HeadingLevel > 0 {
			place = presentview.SlidePlace{Section: place.Section + 1}
			headings = append(headings, cell.Heading)
		}
		if cell.Kind != notebook.Text && i > 0 && cells[i-1].Kind == notebook.Text && len(cells[i-1].Source) <= captionBytes(cell.Kind) {
			screens[len(screens)-1].live = i
			continue
		}
		place.Part++
		if cell.Kind == notebook.Text {
			screens = append(screens, screen{place, i, -1})
		} else {
			screens = append(screens, screen{place, -1, i})
		}
	}
	return screens, headings
}

func (h *Handler) presentSlide(c echo.Context) error {
	sh, source, err := h.Cells.AskedSheet(c)
	if err != nil {
		return err
	}
	screens, headings := screensOf(sh.Cells)
	if !slices.ContainsFunc(sh.Cells, func(cell notebook.Cell) bool { return strings.TrimSpace(cell.Source) != "" }) {
		return web.Invalid("This notebook is empty, so it has no slides. Write something in it first.")
	}
	for i := range headings {
		headings[i] = cmp.Or(headings[i], sh.Title)
	}
	section, err := web.Number(c.QueryParams(), "slide", 1, 1, int64(len(headings)))
	if err != nil {
		return err
	}
	slide := presentview.Slide{Source: source, Sections: headings}
	first := slices.IndexFunc(screens, func(sc screen) bool { return sc.Section == int(section) })
	for _, sc := range screens[first:] {
		if sc.Section == int(section) {
			slide.Parts++
		}
	}
	part, err := web.Number(c.QueryParams(), "part", 1, 1, int64(slide.Parts))
	if err != nil {
		return err
	}
	at := first + int(part) - 1
	if at > 0 {
		slide.Previous = screens[at-1].SlidePlace
	}
	if at+1 < len(screens) {
		slide.Next = screens[at+1].SlidePlace
	}
	if err := h.drawSlide(c, sh, screens[at], &slide); err != nil {
		return err
	}
	return web.Page(c, presentview.Presenter(presentview.Stage{Title: sh.Title, Exit: sh.Ref, Tools: presentview.SlideTools(slide)}, presentview.SlideView(slide)))
}

func (h *Handler) drawSlide(c echo.Context, sh *cells.Sheet, sc screen, slide *presentview.Slide) error {
	cells, err := h.Cells.Run(c.Request().Context(), sh)
	if err != nil {
		return err
	}
	draw := func(i int) *cellview.Cell {
		if i < 0 {
			return nil
		}
		return &h.Cells.DrawResults(c, cells[i:i+1])[0]
	}
	slide.SlidePlace, slide.Text, slide.Live = sc.SlidePlace, draw(sc.text), draw(sc.live)
	if sc.Part > 1 {
		slide.Heading = slide.Sections[sc.Section-1]
	}
	if slide.Live == nil {
		slide.Figure, err = h.figureFor(c, cells, sc.text)
	}
	return err
}

// figureFor returns the board that a text speaks of, if it names any cell: the
// last one shown, unless the text opens its section and leads to another.
func (h *Handler) figureFor(c echo.Context, live []cells.Live, text int) (templ.Component, error) {
	if !live[text].NamesCells {
		return nil, nil
	}
	at := text
	for at >= 0 && live[at].Kind == notebook.Text {
		at--
	}
	leads := text+1 < len(live) && live[text+1].Kind != notebook.Text && (at < 0 || live[text].HeadingLevel > 0)
	if leads {
		at = text + 1
	}
	if drawable := at >= 0 && live[at].Err == nil; !drawable {
		return nil, nil //nolint:nilerr // a bad cell shows its error on its own slide
	}
	cell := live[at]
	if cell.Kind == notebook.Board || len(cell.Runs) != 1 {
		return cell.StillBoard(), nil
	}
	step := cmp.Or(cell.To, cell.From, cell.Step)
	if leads && cell.To > 1 {
		step = cell.From
	}
	frame, err := h.Store.Frame(c.Request().Context(), cell.Runs[0], min(step, cell.Runs[0].Steps))
	return cellview.StillBoard(player.BoardOf(cell.Runs[0], frame)), err
}
