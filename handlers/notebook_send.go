package handlers

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

func init() {
	routes(func(s *Server) {
		s.get("/notebooks/send", func(c echo.Context) error { return s.showSendForm(c, c.QueryParams(), nil) })
		s.post("/notebooks/send", s.sendStep)
	})
	menuEntries = append(menuEntries, func(_ echo.Context, r *replay) templ.Component {
		return views.MenuLink("/notebooks/send?"+url.Values{"run": {r.run.ID}, "step": {decimal(r.Step)}}.Encode(), "Send this step to a notebook")
	})
}

// stepToSend returns the step that a form's "run" and "step" name.
func (s *Server) stepToSend(c echo.Context, form url.Values) (*replay, error) {
	run, err := s.Store.Run(c.Request().Context(), who(c), form.Get("run"))
	if err != nil {
		return nil, err
	}
	step, err := number(form, "step", 0, 0, run.Steps)
	if err != nil {
		return nil, err
	}
	return s.replay(c.Request().Context(), who(c), run, url.Values{"step": {decimal(step)}, "bare": {"1"}})
}

// showSendForm draws the form as it was sent, with what went wrong, if anything did.
func (s *Server) showSendForm(c echo.Context, form url.Values, fault error) error {
	r, err := s.stepToSend(c, form)
	if err != nil {
		return err
	}
	notebooks, err := s.Store.Notebooks(r.ctx, who(c), 0, 4*notebooksPageSize)
	if err != nil {
		return err
	}
	send := views.SendForm{Run: r.Run, Step: r.Step, Board: r.Board, Notebooks: notebookViews(notebooks), Sent: form}
	if send.Ways, err = r.waysToSend(); err != nil {
		return err
	}
	p := outcomeOf(c, fault)
	send.Problem = p.Message
	return render(c, p.status, views.SendPage(send))
}

// sendStep adds a step to the end of a "notebook", or with none named starts one.
func (s *Server) sendStep(c echo.Context) error {
	form, err := readForm(c, maxPuzzleBytes)
	if err != nil {
		return err
	}
	r, err := s.stepToSend(c, form)
	if err != nil {
		return err
	}
	ways, err := r.waysToSend()
	if err != nil {
		return err
	}
	name := cmp.Or(form.Get("as"), ways[0].Name)
	way := slices.IndexFunc(ways, func(w views.SendWay) bool { return w.Name == name })
	if way < 0 {
		return s.showSendForm(c, form, invalid("This step cannot be sent as %.40q: choose one of the ways below.", name))
	}
	cells := ways[way].Cells
	if note := form.Get("note"); note != "" {
		cells = notebook.Append(notebook.Retyped("", note), cells)
	}
	id, err := s.appendToNotebook(c, form.Get("notebook"), r.Run.Name(), cells)
	if err != nil {
		return s.showSendForm(c, form, err)
	}
	return seeOther(c, notebookPath(id)+"/edit#end")
}

// appendToNotebook adds cells to the asker's notebook, or to a new one of a title if the id is empty.
func (s *Server) appendToNotebook(c echo.Context, id, title, cells string) (string, error) {
	if id == "" {
		n, err := s.addNotebook(c, "# "+notebook.Escape(title)+"\n\n"+cells)
		return n.ID, err
	}
	n, err := s.Store.OwnNotebook(c.Request().Context(), who(c), id)
	if err != nil {
		return "", err
	}
	source, err := inTurn(n.Source, func(source string) (string, error) { return notebook.Append(source, cells), nil })
	if err != nil {
		return "", err
	}
	err = s.rewriteNotebook(c, n, source, false)
	if store.CodeOf(err) == store.Conflict {
		err = store.Errorf(store.Conflict, "That notebook was being changed at the same moment: send the step again.")
	}
	return id, err
}
