package puzzle

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
	"github.com/pencilmark/pencilmark/views"
	puzzleview "github.com/pencilmark/pencilmark/views/puzzle"
)

// WithUpload hands a handler the asker's upload that its route names.
func (h *Handler) WithUpload(handle func(echo.Context, *upload) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		u, err := h.find(access.Who(c), c.Param("id"))
		if err == nil {
			return handle(c, u)
		} else if web.WantsJSON(c) {
			return err
		}
		return refuseUpload(c, puzzleview.ImportForm{Limit: maxCollectionBytes}, err)
	}
}

// ShowImport answers GET /puzzles/import/:id.
func (h *Handler) ShowImport(c echo.Context, u *upload) error {
	if u.current().stop != nil {
		return web.Page(c, puzzleview.ImportPage(importView(c, u)))
	}
	seen, err := h.preview(c, u)
	if err != nil {
		return err
	}
	return web.Page(c, puzzleview.ImportPage(seen))
}

// StartImport begins the import, once however often it is asked, and gives a short one time to end.
func (h *Handler) StartImport(c echo.Context, u *upload) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	tags, refusal := store.CleanTags(form.Get("tags"))
	if refusal != nil {
		seen, err := h.preview(c, u)
		if err != nil {
			return err
		}
		p := web.ProblemOf(c, refusal)
		seen.Tags, seen.Problem = form.Get("tags"), p.Message
		return web.Render(c, p.Status, puzzleview.ImportPage(seen))
	}
	ended := make(chan struct{})
	u.change(func(state *importState) {
		if state.stop != nil {
			return
		}
		ctx, stop := context.WithCancel(h.Recorder.Queue.For(h.Life, queue.PersonOf(c.Request().Context())))
		state.stop, state.tags = stop, tags
		h.Recorder.Go(func(closing context.Context) {
			defer context.AfterFunc(closing, stop)()
			defer close(ended)
			defer stop()
			err := queue.InSlices(ctx, func(pause func()) error { return h.runImport(ctx, u, form.Get("tags"), pause) })
			u.change(func(state *importState) { state.ended, state.err = true, err })
			u.expiry.Reset(uploadLife)
		})
	})
	defer queue.StepAside(c.Request().Context())()
	select {
	case <-ended:
	case <-time.After(player.Patience):
	}
	return web.SeeOther(c, u.path())
}

func (h *Handler) runImport(ctx context.Context, u *upload, tags string, pause func()) error {
	note := func(report store.ImportReport) { u.change(func(state *importState) { state.ImportReport = report }) }
	report, err := h.Store.ImportPuzzles(ctx, u.open(), store.PuzzleImport{Owner: u.owner, Tags: tags, Progress: func(report store.ImportReport) error {
		note(report)
		pause()
		return h.Recorder.CheckRoom(ctx, u.owner, 0)
	}})
	note(report)
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// StopImport ends an import, or forgets an upload that has only been previewed.
func (h *Handler) StopImport(c echo.Context, u *upload) error {
	if stop := u.current().stop; stop != nil {
		stop()
		return web.SeeOther(c, u.path())
	}
	h.remove(u)
	return web.SeeOther(c, "/puzzles/import")
}

func importView(c echo.Context, u *upload) puzzleview.Import {
	state := u.current()
	view := puzzleview.Import{
		Path: u.path(), Name: u.name, Size: u.size, Read: state.Bytes, Started: true, Ended: state.ended, List: "/puzzles",
		Added: state.Added, Duplicates: state.Duplicates, Positions: state.Positions, Bad: state.Bad, Faults: state.Faults,
		Warned: state.Warned, Warnings: state.Warnings,
	}
	if len(state.tags) > 0 && state.Added+state.Duplicates > 0 {
		view.List = views.TagPath(state.tags[0])
	}
	if errors.Is(state.err, context.Canceled) {
		view.Problem = "It was stopped."
	} else if state.err != nil {
		view.Problem = web.ProblemOf(c, state.err).Message
	}
	return view
}

// ListFaults reads the file again, since keeping every fault and warning would take memory without limit.
func ListFaults(c echo.Context, u *upload) error {
	web.OfferFile(c, "bad-entries.txt", echo.MIMETextPlainCharsetUTF8)
	for entry, err := range solver.Read(u.open()) {
		if err == nil {
			if warning := store.ImportWarning(entry); warning != nil {
				err = warning
			}
		}
		if _, bad := errors.AsType[*solver.InputError](err); bad {
			_, err = fmt.Fprintln(c.Response(), err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ImportForm asks for a collection.
func ImportForm(c echo.Context) error {
	return web.FormPage(c, puzzleview.ImportFormPage(puzzleview.ImportForm{Limit: maxCollectionBytes}))
}

// ImportProgress is the part of an import's page that changes while it runs.
func ImportProgress(c echo.Context, u *upload) error {
	return web.Page(c, puzzleview.ImportProgress(importView(c, u)))
}
