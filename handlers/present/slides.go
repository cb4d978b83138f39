package present

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/deck"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/views/notebook"
	presentview "github.com/pencilmark/pencilmark/views/present"
)

// The addresses of the presenter, and of the speaker's view of it.
const (
	stagePath   = "/present"
	speakerPath = "/present/speaker"
)

// Speaker shows a slide with its notes and the next one, for the laptop's own screen.
func (h *Handler) Speaker(c echo.Context) error { return h.presentSlide(c, speakerPath) }

func (h *Handler) presentSlide(c echo.Context, path string) error {
	ctx, query := c.Request().Context(), c.QueryParams()
	sh, source, err := h.Cells.AskedSheet(c)
	if err != nil {
		return err
	}
	d, err := deck.Of(h.Cells, sh)
	if err != nil {
		return err
	}
	number, part, err := deck.ReadPlace(query)
	if err != nil {
		return err
	}
	screen, err := d.Find(number, part)
	if err != nil {
		return err
	}
	if !web.WantsJSON(c) {
		if err := d.Ready(ctx); err != nil {
			return err
		}
	}

	answer := presentview.NoAnswer
	slide, err := d.Slide(c, screen, func(live cells.Live) (templ.Component, error) {
		if live.Plays() {
			return d.Staged(c, live, query)
		}
		if known, err := h.knowsAnswer(c, live); err != nil || !known {
			return nil, err
		}
		if query.Get("view") != "result" {
			answer = presentview.AnswerCovered
			return nil, nil
		}
		answer = presentview.AnswerShown
		return d.Question(ctx, live, true)
	})
	if err != nil {
		return err
	}
	slide.Path, slide.Source, slide.Answer = path, source, answer

	stage := presentview.Stage{Title: sh.Title, Exit: sh.Ref, Tools: presentview.SlideTools(slide), Channel: sh.Ref}
	stage.OtherView = speakerPath + "?" + source.Encode()
	if path == speakerPath {
		stage.ForSpeaker, stage.Aside = true, presentview.SpeakerView(d.Speaker(screen))
		stage.OtherView = stagePath + "?" + source.Encode()
	}
	return web.Page(c, presentview.Presenter(stage, presentview.SlideView(slide)))
}

// knowsAnswer reports whether a cell asks something whose answer the presenter may show.
func (h *Handler) knowsAnswer(c echo.Context, live cells.Live) (bool, error) {
	if live.Kind != notebook.Exercise || !live.Sheet.IsWhole() {
		return live.Quiz.Right != "", nil
	}
	task, err := h.Cells.IsTask(c, live.Sheet.Ref, cells.ExerciseKey(live.Cell))
	return !task, err
}
