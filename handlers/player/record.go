package player

import (
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// FindRun returns the run that the route names, if the asker may read it.
func (ps *Players) FindRun(c echo.Context) (store.Run, error) {
	return ps.Store.Run(c.Request().Context(), access.Who(c), c.Param("id"))
}

// Patience is how long a request waits for its run, so that a short run is
// already whole when it is first seen.
const Patience = 400 * time.Millisecond

// Record starts a run for the asker, and returns it as it stands a moment later.
func (ps *Players) Record(c echo.Context, req recorder.Request) (store.Run, error) {
	ctx := c.Request().Context()
	req.Owner = access.Who(c)
	run, err := ps.Recorder.Start(ctx, req)
	if err != nil {
		return run, err
	}
	ps.Recorder.WaitUntil(ctx, run.ID, time.Now().Add(Patience))
	return ps.Store.Run(ctx, req.Owner, run.ID)
}

// RecordOnce is like Record, but returns the asker's own run if the request would only repeat it.
func (ps *Players) RecordOnce(c echo.Context, req recorder.Request) (store.Run, error) {
	run, err := ps.Store.SameRun(c.Request().Context(), access.Who(c), req.Spec)
	if store.CodeOf(err) == store.NotFound {
		return ps.Record(c, req)
	}
	return run, err
}

// RecordAndShow starts a run, and sends the browser to it.
func (ps *Players) RecordAndShow(c echo.Context, req recorder.Request) error {
	run, err := ps.Record(c, req)
	if err != nil {
		return err
	}
	if req.Opening != nil && run.Steps > 0 {
		return web.SeeOther(c, "/runs/"+run.ID+"?step=1")
	}
	return web.SeeOther(c, "/runs/"+run.ID)
}
