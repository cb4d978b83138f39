package archive

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	archiveview "github.com/pencilmark/pencilmark/views/archive"
)

// Show offers export, import and backup.
func Show(c echo.Context) error { return showArchive(c, archiveview.Archive{}, nil) }

func showArchive(c echo.Context, view archiveview.Archive, err error) error {
	if err != nil && web.WantsJSON(c) {
		return err
	}
	p := web.OutcomeOf(c, err)
	view.Problem, view.Limit = p.Message, maxArchiveBytes
	return web.Render(c, p.Status, archiveview.Page(view))
}

func archiveReport(report store.ArchiveReport) (view archiveview.Report) {
	for _, t := range report.Tallies() {
		view.Rows = append(view.Rows, archiveview.Row(t))
	}
	for _, note := range report.Notes {
		view.Notes = append(view.Notes, archiveview.Note(note))
	}
	view.Changed = report.Changed()
	return view
}

// Export writes the file whole before sending any, so that a fault gives
// a page and not half a download, and a slow reader holds no transaction open.
func (h *Handler) Export(c echo.Context) error {
	var report store.ArchiveReport
	file, err := h.Store.Scratch(func(w io.Writer) (err error) {
		report, err = h.Store.Export(c.Request().Context(), access.Who(c), w, nil)
		return err
	})
	if err != nil {
		return showArchive(c, archiveview.Archive{}, err)
	}
	defer file.Close()
	switch {
	case len(report.Tallies()) == 0:
		return showArchive(c, archiveview.Archive{}, store.Errorf(store.Conflict, "There is nothing to export yet. Solve or play a puzzle, read a lesson, or import an archive first."))
	case len(report.Notes) > 0 && !c.QueryParams().Has("anyway"):
		return web.Render(c, http.StatusConflict, archiveview.Page(archiveview.Archive{Limit: maxArchiveBytes, Damage: archiveReport(report).Notes}))
	}
	return sendScratch(c, file, "library-"+time.Now().Format(time.DateOnly)+".pencilmark")
}

// Backup answers GET /archive/backup.
func (h *Handler) Backup(c echo.Context) error {
	file, err := h.Store.ScratchBackup(c.Request().Context())
	if err != nil {
		return showArchive(c, archiveview.Archive{}, err)
	}
	defer file.Close()
	return sendScratch(c, file, "pencilmark-backup-"+time.Now().Format(time.DateOnly)+".db")
}

func sendScratch(c echo.Context, file *store.Scratch, name string) error {
	web.OfferFile(c, name, echo.MIMEOctetStream)
	web.NoStore(c)
	c.Response().Header().Set(echo.HeaderContentLength, web.Decimal(file.Size()))
	return c.Stream(http.StatusOK, echo.MIMEOctetStream, io.NewSectionReader(file, 0, file.Size()))
}
