package notebook

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
)

// stepToSend returns the step that a form's "run" and "step" name.
func (h *Handler) stepToSend(c echo.Context, form url.Values) (*player.Replay, error) {
	run, err := h.Store.Run(c.Request().Context(), access.Who(c), form.Get("run"))
	if err != nil {
		return nil, err
	}
	step, err := web.Number(form, "step", 0, 0, run.Steps)
	if err != nil {
		return nil, err
	}
	return h.Players.Open(c.Request().Context(), run, player.EmbeddedAt(c, step))
}

// SendForm asks how, and to which notebook, a step is sent.
func (h *Handler) SendForm(c echo.Context) error { return h.showSendForm(c, c.QueryParams(), nil) }

// showSendForm draws the form as it was sent, with what went wrong, if anything did.
func (h *Handler) showSendForm(c echo.Context, form url.Values, fault error) error {
	r, err := h.stepToSend(c, form)
	if err != nil {
		return err
	}
	notebooks, err := h.Store.Notebooks(r.Context, access.Who(c), 0, 4*notebooksPageSize)
	if err != nil {
		return err
	}
	send := notebookview.SendForm{Run: r.Run, Step: r.Step, Board: r.Board, Notebooks: viewmodel.Notebooks(notebooks), Sent: form}
	if send.Ways, err = (sentStep{r}).waysToSend(); err != nil {
		return err
	}
	p := web.OutcomeOf(c, fault)
	send.Problem = p.Message
	return web.Render(c, p.Status, notebookview.SendPage(send))
}

// SendStep adds a step to the end of a "notebook", or with none named starts one.
func (h *Handler) SendStep(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxPuzzleBytes)
	if err != nil {
		return err
	}
	r, err := h.stepToSend(c, form)
	if err != nil {
		return err
	}
	ways, err := sentStep{r}.waysToSend()
	if err != nil {
		return err
	}
	name := cmp.Or(form.Get("as"), ways[0].Name)
	way := slices.IndexFunc(ways, func(w notebookview.SendWay) bool { return w.Name == name })
	if way < 0 {
		return h.showSendForm(c, form, web.Invalid("This step cannot be sent as %.40q: choose one of the ways below.", name))
	}
	cells := ways[way].Cells
	if note := form.Get("note"); note != "" {
		cells = notebook.Append(notebook.Retyped("", note), cells)
	}
	id, err := h.appendToNotebook(c, form.Get("notebook"), r.Run.Name(), cells)
	if err != nil {
		return h.showSendForm(c, form, err)
	}
	return web.SeeOther(c, views.NotebookPath(id)+"/edit#end")
}

// appendToNotebook adds cells to the asker's notebook, or to a new one of a title if the id is empty.
func (h *Handler) appendToNotebook(c echo.Context, id, title, live string) (string, error) {
	if id == "" {
		n, err := h.addNotebook(c, "# "+notebook.Escape(title)+"\n\n"+live)
		return n.ID, err
	}
	n, err := h.Store.OwnNotebook(c.Request().Context(), access.Who(c), id)
	if err != nil {
		return "", err
	}
	source, err := cells.InTurn(c.Request().Context(), n.Source, func(source string) (string, error) { return notebook.Append(source, live), nil })
	if err != nil {
		return "", err
	}
	err = h.rewriteNotebook(c, n, source, false)
	if store.CodeOf(err) == store.Conflict {
		err = store.Errorf(store.Conflict, "That notebook was being changed at the same moment: send the step again.")
	}
	return id, err
}
