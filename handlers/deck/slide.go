package deck

import (
	"cmp"
	"context"
	"html"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/store"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	"github.com/pencilmark/pencilmark/views/notebook"
	presentview "github.com/pencilmark/pencilmark/views/present"
	quizview "github.com/pencilmark/pencilmark/views/quiz"
)

// LiveDrawer draws a slide's live cell in a way of its own. For a nil result the cell is drawn as in its notebook.
type LiveDrawer func(cells.Live) (templ.Component, error)

// Slide draws a screen for whoever is asking.
func (d *Deck) Slide(c echo.Context, sc Screen, draw LiveDrawer) (presentview.Slide, error) {
	slide := presentview.Slide{SlidePlace: sc.SlidePlace, Lead: d.Lead(sc), Headings: d.Headings, Parts: len(d.Parts(sc.Slide))}
	if sc.index > 0 {
		slide.Previous = d.Screens[sc.index-1].SlidePlace
	}
	if sc.index+1 < len(d.Screens) {
		slide.Next = d.Screens[sc.index+1].SlidePlace
	}
	if sc.live < 0 {
		var err error
		slide.Figure, err = d.figureFor(c.Request().Context(), sc.text)
		return slide, err
	}
	live, err := d.Live(c.Request().Context(), sc)
	if err != nil {
		return slide, err
	}
	if live.Err == nil {
		own, err := draw(live)
		switch {
		case store.CodeOf(err) != 0:
			live.Err = &notebook.LineError{Line: live.Line, Err: err}
		case err != nil || own != nil:
			slide.Live = &cellview.Cell{Cell: live.Cell, Live: own}
			return slide, err
		}
	}
	slide.Live = &d.drawer.DrawResults(c, []cells.Live{live})[0]
	return slide, nil
}

// Lead returns the markup of a screen's text, under its slide's heading.
func (d *Deck) Lead(sc Screen) (markup string) {
	if sc.Part > 1 {
		markup = "<h2>" + html.EscapeString(d.Headings[sc.Slide-1]) + "</h2>"
	}
	if sc.text >= 0 {
		markup += d.Sheet.Cells[sc.text].HTML
	}
	return markup
}

// Staged draws a cell that plays for the back of a room, at the step that a query asks for.
func (d *Deck) Staged(c echo.Context, live cells.Live, query url.Values) (templ.Component, error) {
	asked, err := player.ReadState(query)
	if err != nil {
		return nil, err
	}
	options := player.EmbeddedAt(c, live.Opening())
	if query.Has("step") {
		options.Step, options.Link, options.Result = asked.Step, asked.Link, asked.Result
	}
	options.OnSlide = true
	return d.drawer.Play(c.Request().Context(), live, options)
}

// Question draws an exercise or a quiz that takes no answer here, with its answer or without. It is nil for any other cell.
func (d *Deck) Question(ctx context.Context, live cells.Live, answered bool) (templ.Component, error) {
	switch {
	case live.Kind == notebook.Quiz && answered:
		return quizview.Answered(live.Quiz), nil
	case live.Kind == notebook.Quiz:
		return quizview.Still(live.Quiz), nil
	case live.Kind != notebook.Exercise:
		return nil, nil
	}
	q, err := d.drawer.QuestionOf(ctx, live)
	if answered {
		return exerciseview.Answered(q), err
	}
	return exerciseview.Still(q), err
}

// Speaker returns what only the speaker sees beside a screen.
func (d *Deck) Speaker(sc Screen) presentview.Speaker {
	var s presentview.Speaker
	for _, i := range sc.notes {
		s.Notes += d.Sheet.Cells[i].HTML
	}
	if sc.live >= 0 {
		s.Answer = d.Sheet.Cells[sc.live].Quiz.Right
	}
	if sc.index+1 < len(d.Screens) {
		next := d.Screens[sc.index+1]
		s.Next = &presentview.Preview{Lead: d.Lead(next)}
		if next.live >= 0 {
			s.Next.Cell = d.Sheet.Cells[next.live]
		}
	}
	return s
}

// figureFor returns the board that a text speaks of, if it names any cell: the
// last one shown, unless the text opens its section and leads to another.
func (d *Deck) figureFor(ctx context.Context, text int) (templ.Component, error) {
	all := d.Sheet.Cells
	if !all[text].NamesCells {
		return nil, nil
	}
	hasBoard := func(i int) bool {
		return all[i].N > 0 || all[i].Position.Grid.Filled() > 0 || all[i].Kind == notebook.Board
	}
	at := text
	for at >= 0 && !hasBoard(at) {
		at--
	}
	leads := text+1 < len(all) && hasBoard(text+1) && (at < 0 || all[text].HeadingLevel > 0)
	if leads {
		at = text + 1
	}
	if at < 0 {
		return nil, nil
	}
	cell, err := d.drawer.RunCell(ctx, d.Sheet, at)
	if err != nil || cell.Err != nil { // a bad cell shows its error on its own slide
		return nil, err
	}
	if cell.Kind == notebook.Board || len(cell.Runs) != 1 {
		return cell.StillBoard(), nil
	}
	step := cmp.Or(cell.To, cell.From, cell.Step)
	if leads && cell.To > 1 {
		step = cell.From
	}
	frame, err := d.drawer.Store.Frame(ctx, cell.Runs[0], min(step, cell.Runs[0].Steps))
	return cellview.StillBoard(player.BoardOf(cell.Runs[0], frame)), err
}
