// Package stuck serves "I'm stuck": it reads a half-done puzzle from a text, a file
// or a picture, and advises on it. Nothing is saved until it becomes a game.
package stuck

import (
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	stuckview "github.com/pencilmark/pencilmark/views/stuck"
)

// Handler answers this package's routes.
type Handler struct {
	Entry *entry.Form // starts its games
}

// Page answers GET /stuck.
func Page(c echo.Context) error { return show(c, stuckview.NewForm(), nil) }

// Advise answers with the board, and what can be said of it. A file or a text takes
// the place of the "sheet" that was sent, and so does an empty board of a "size".
func (h *Handler) Advise(c echo.Context) error {
	sent, err := receive(c)
	if err != nil {
		return show(c, stuckview.NewForm(), err)
	}
	form, err := formOf(sent.fields)
	switch {
	case err != nil:
	case sent.file != nil:
		err = readFile(c.Request().Context(), &form, sent.file)
	case form.Text != "":
		err = readText(&form)
	}
	return show(c, form, err)
}

// Play saves the sheet as a game, which opens with its advice.
func (h *Handler) Play(c echo.Context) error {
	sent, err := receive(c)
	if err != nil {
		return show(c, stuckview.NewForm(), err)
	}
	form, err := formOf(sent.fields)
	if err == nil {
		err = form.Sheet.Givens.Validate()
	}
	if err != nil {
		return show(c, form, err)
	}
	start, notes := startOf(&form.Sheet)
	path, err := h.Entry.NewGame(c, store.NewGame{Title: form.Title, Start: start, Notes: notes})
	if err != nil {
		return show(c, form, err)
	}
	return web.SeeOther(c, path+"#hint")
}

func formOf(fields url.Values) (stuckview.Form, error) {
	form := stuckview.NewForm()
	form.Text, form.Title = strings.Trim(fields.Get("text"), "\r\n"), fields.Get("name")
	if !fields.Has("sheet") {
		shape, err := web.ParseShape(fields.Get("size"))
		if err == nil {
			form.Sheet = stuckview.EmptySheet(shape)
		}
		return form, err
	}
	sheet, err := parseSheet(fields.Get("sheet"))
	if err == nil {
		form.Sheet = sheet
	}
	return form, err
}

func show(c echo.Context, form stuckview.Form, fault error) error {
	problem := web.OutcomeOf(c, fault)
	form.Open, form.Problem, form.Answer = true, problem.Message, answerFor(&form.Sheet)
	web.KeepOnBack(c)
	if form.Photo != "" {
		web.NoStore(c)
	}
	return web.Render(c, problem.Status, stuckview.Page(form))
}
