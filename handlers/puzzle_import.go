package handlers

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// importer takes a collection through its upload, preview, import and report.
type importer struct {
	*Server
	uploads
	turns *semaphore.Weighted
}

func init() {
	routes(func(s *Server) {
		im := &importer{Server: s, turns: semaphore.NewWeighted(importsAtOnce)}
		context.AfterFunc(s.ctx, im.removeAll)
		s.get("/puzzles/import", func(c echo.Context) error {
			return formPage(c, views.ImportFormPage(views.ImportForm{Limit: maxCollectionBytes}))
		})
		s.post("/puzzles/import", im.receive)
		s.get("/puzzles/import/:id", im.with(im.show))
		s.post("/puzzles/import/:id", im.with(im.start))
		s.post("/puzzles/import/:id/stop", im.with(im.stop))
		s.get("/puzzles/import/:id/faults", im.with(listFaults))
		s.get("/puzzles/import/:id/progress", im.with(func(c echo.Context, u *upload) error {
			return page(c, views.ImportProgress(importView(c, u)))
		}))
	})
}

// with hands a handler the asker's upload that its route names.
func (im *importer) with(handle func(echo.Context, *upload) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		u, err := im.find(who(c), c.Param("id"))
		if err == nil {
			return handle(c, u)
		} else if wantsJSON(c) {
			return err
		}
		return refuseUpload(c, views.ImportForm{Limit: maxCollectionBytes}, err)
	}
}

func (im *importer) show(c echo.Context, u *upload) error {
	if u.current().stop != nil {
		return page(c, views.ImportPage(importView(c, u)))
	}
	seen, err := im.preview(c, u)
	if err != nil {
		return err
	}
	return page(c, views.ImportPage(seen))
}

// start begins the import, once however often it is asked, and gives a short one time to end.
func (im *importer) start(c echo.Context, u *upload) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	tags, refusal := store.CleanTags(form.Get("tags"))
	if refusal != nil {
		seen, err := im.preview(c, u)
		if err != nil {
			return err
		}
		p := problemOf(c, refusal)
		seen.Tags, seen.Problem = form.Get("tags"), p.Message
		return render(c, p.status, views.ImportPage(seen))
	}
	ended := make(chan struct{})
	u.change(func(state *importState) {
		if state.stop != nil {
			return
		}
		ctx, stop := context.WithCancel(im.ctx)
		state.stop, state.tags = stop, tags
		go func() {
			defer close(ended)
			defer stop()
			err := im.run(ctx, u, form.Get("tags"))
			u.change(func(state *importState) { state.ended, state.err = true, err })
			u.expiry.Reset(uploadLife)
		}()
	})
	select {
	case <-ended:
	case <-time.After(patience):
	}
	return seeOther(c, u.path())
}

func (im *importer) run(ctx context.Context, u *upload, tags string) error {
	if err := im.turns.Acquire(ctx, 1); err != nil {
		return err
	}
	defer im.turns.Release(1)
	note := func(report store.ImportReport) { u.change(func(state *importState) { state.ImportReport = report }) }
	report, err := im.Store.ImportPuzzles(ctx, u.open(), store.PuzzleImport{Owner: u.owner, Tags: tags, Progress: func(report store.ImportReport) error {
		note(report)
		return im.Recorder.CheckRoom(ctx, u.owner, 0)
	}})
	note(report)
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// stop ends an import, or forgets an upload that has only been previewed.
func (im *importer) stop(c echo.Context, u *upload) error {
	if stop := u.current().stop; stop != nil {
		stop()
		return seeOther(c, u.path())
	}
	im.remove(u)
	return seeOther(c, "/puzzles/import")
}

func importView(c echo.Context, u *upload) views.Import {
	state := u.current()
	view := views.Import{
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
		view.Problem = problemOf(c, state.err).Message
	}
	return view
}

// listFaults reads the file again, since keeping every fault and warning would take memory without limit.
func listFaults(c echo.Context, u *upload) error {
	offerFile(c, "bad-entries.txt", echo.MIMETextPlainCharsetUTF8)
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
