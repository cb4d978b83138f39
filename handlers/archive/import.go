package archive

import (
	"errors"
	"io"
	"io/fs"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	archiveview "github.com/pencilmark/pencilmark/views/archive"
)

const maxArchiveBytes = 64 << 20

var errNoArchive = web.Invalid("Choose an archive to import.")

// Import answers POST /archive.
func (h *Handler) Import(c echo.Context) error {
	file, err := h.receiveArchive(c)
	if err != nil {
		return showArchive(c, archiveview.Archive{}, err)
	}
	defer file.Close()
	owner := access.Who(c)
	how := store.ArchiveImport{Owner: owner}
	if owner.IsStudent() {
		how.Room = func(more int64) error { return h.Recorder.CheckRoom(h.Life, owner, more) }
	}
	// It is on the server's context, so that closing the page does not leave half a library.
	report, err := h.Store.ImportArchive(h.Life, io.NewSectionReader(file, 0, file.Size()), how)
	if err != nil && !report.Changed() {
		return showArchive(c, archiveview.Archive{}, err)
	}
	return showArchive(c, archiveview.Archive{Imported: new(archiveReport(report))}, err)
}

// receiveArchive puts the upload on the disk as it arrives, since an import reads it more than once.
func (h *Handler) receiveArchive(c echo.Context) (*store.Scratch, error) {
	if err := web.LimitBody(c, maxArchiveBytes+web.FormWrapping); err != nil {
		return nil, uploadFault(err)
	}
	form, err := c.Request().MultipartReader()
	if err != nil {
		return nil, errNoArchive
	}
	part, err := form.NextPart()
	if err != nil || part.FileName() == "" {
		return nil, errNoArchive
	}
	return h.Store.Scratch(func(w io.Writer) error {
		upload := http.MaxBytesReader(c.Response(), part, maxArchiveBytes)
		start, err := io.ReadAll(io.LimitReader(upload, 64))
		if err != nil {
			return uploadFault(err)
		}
		if err := wantArchive(start); err != nil {
			_, _ = io.Copy(io.Discard, upload) // a browser shows no answer until it has sent everything
			return err
		}
		if _, err = w.Write(start); err == nil {
			_, err = io.Copy(w, upload)
		}
		return uploadFault(err)
	})
}

func wantArchive(start []byte) error {
	switch is, err := store.IsArchive(start); {
	case is || err != nil:
		return err
	case len(start) == 0:
		return web.Invalid("That file is empty, so nothing was imported.")
	}
	return web.Invalid("That file is not a Pencilmark archive, so nothing was imported. A file of puzzles goes in under Import, and a .md file under Notebooks.")
}

// uploadFault words a failure to receive, and leaves one of the disk to the store.
func uploadFault(err error) error {
	if _, disk := errors.AsType[*fs.PathError](err); disk || err == nil {
		return err
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return store.Errorf(store.TooLarge, "%s", archiveview.TooLarge(maxArchiveBytes))
	}
	return web.Invalid("The upload was cut off, so nothing was imported: try again.")
}
