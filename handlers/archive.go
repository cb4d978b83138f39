package handlers

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// Each archive on its way in or out takes a core and a scratch file.
const (
	studentArchives = 4                // on the server at once; the rest wait
	archiveTransfer = 10 * time.Minute // for a student to send or fetch one
)

func init() {
	routes(func(s *Server) {
		inTurn := archiveTurns()
		s.get("/archive", func(c echo.Context) error { return showArchive(c, views.Archive{}, nil) })
		s.get("/archive/export", inTurn(s.exportArchive))
		s.get("/archive/backup", teacherOnly(inTurn(s.downloadBackup)))
		s.post("/archive", inTurn(s.importArchive))
	})
}

// archiveTurns lets a profile move one archive at a time, and the students only a few between them.
func archiveTurns() echo.MiddlewareFunc {
	students := semaphore.NewWeighted(studentArchives)
	own := &recent[store.ProfileID, *semaphore.Weighted]{fresh: func() *semaphore.Weighted { return semaphore.NewWeighted(1) }}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			lines := []*semaphore.Weighted{own.of(who(c))}
			if who(c) != store.Owner {
				lines = append(lines, students)
			}
			for _, line := range lines {
				if err := line.Acquire(c.Request().Context(), 1); err != nil {
					return err
				}
				defer line.Release(1)
			}
			return next(c)
		}
	}
}

// limitTransfer keeps a stalled student from holding a turn for ever, by one of a connection's deadlines.
func limitTransfer(c echo.Context, set func(*http.ResponseController, time.Time) error) {
	if who(c) != store.Owner {
		_ = set(http.NewResponseController(c.Response()), time.Now().Add(archiveTransfer))
	}
}

func showArchive(c echo.Context, view views.Archive, err error) error {
	if err != nil && wantsJSON(c) {
		return err
	}
	p := outcomeOf(c, err)
	view.Problem, view.Limit = p.Message, maxArchiveBytes
	return render(c, p.status, views.ArchivePage(view))
}

func archiveReport(report store.ArchiveReport) (view views.ArchiveReport) {
	for _, t := range report.Tallies() {
		view.Rows = append(view.Rows, views.ArchiveRow(t))
	}
	for _, note := range report.Notes {
		view.Notes = append(view.Notes, views.ArchiveNote(note))
	}
	view.Changed = report.Changed()
	return view
}

// exportArchive writes the file whole before sending any, so that a fault gives
// a page and not half a download, and a slow reader holds no transaction open.
func (s *Server) exportArchive(c echo.Context) error {
	var report store.ArchiveReport
	file, err := s.Store.Scratch(func(w io.Writer) (err error) {
		report, err = s.Store.Export(c.Request().Context(), who(c), w, nil)
		return err
	})
	if err != nil {
		return showArchive(c, views.Archive{}, err)
	}
	defer file.Close()
	switch {
	case len(report.Tallies()) == 0:
		return showArchive(c, views.Archive{}, store.Errorf(store.Conflict, "There is nothing to export yet. Solve or play a puzzle, read a lesson, or import an archive first."))
	case len(report.Notes) > 0 && !c.QueryParams().Has("anyway"):
		return render(c, http.StatusConflict, views.ArchivePage(views.Archive{Limit: maxArchiveBytes, Damage: archiveReport(report).Notes}))
	}
	return sendScratch(c, file, "library-"+time.Now().Format(time.DateOnly)+".pencilmark")
}

func (s *Server) downloadBackup(c echo.Context) error {
	file, err := s.Store.ScratchBackup(c.Request().Context())
	if err != nil {
		return showArchive(c, views.Archive{}, err)
	}
	defer file.Close()
	return sendScratch(c, file, "pencilmark-backup-"+time.Now().Format(time.DateOnly)+".db")
}

func sendScratch(c echo.Context, file *store.Scratch, name string) error {
	limitTransfer(c, (*http.ResponseController).SetWriteDeadline)
	offerFile(c, name, echo.MIMEOctetStream)
	noStore(c)
	c.Response().Header().Set(echo.HeaderContentLength, decimal(file.Size()))
	return c.Stream(http.StatusOK, echo.MIMEOctetStream, io.NewSectionReader(file, 0, file.Size()))
}
