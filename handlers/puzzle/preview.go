package puzzle

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	puzzleview "github.com/pencilmark/pencilmark/views/puzzle"
)

// A preview reads only the start of a large file, so that it comes at once.
const (
	previewBytes  = 1 << 20
	previewBoards = 6
)

var errCollectionTooLarge = store.Errorf(store.TooLarge, "%s", puzzleview.TooLarge(maxCollectionBytes))

// Upload keeps an upload for its preview, unless it holds no puzzle.
func (h *Handler) Upload(c echo.Context) error {
	form := puzzleview.ImportForm{Limit: maxCollectionBytes}
	if web.LimitBody(c, maxCollectionBytes+web.FormWrapping) != nil {
		return refuseUpload(c, form, errCollectionTooLarge)
	}
	room := c.Request().ContentLength
	if room < 0 {
		room = maxCollectionBytes
	}
	u, err := h.add(access.Who(c), room)
	if err != nil {
		return refuseUpload(c, form, err)
	}
	var seen puzzleview.Import
	if form.Paste, err = h.readCollection(c, u); err == nil {
		seen, err = h.preview(c, u)
	}
	if err == nil && (seen.Found > 0 || seen.Partial) {
		return web.SeeOther(c, u.path())
	}
	h.remove(u)
	if err == nil {
		err, form.First = seen.Faults[0], seen.First
	}
	return refuseUpload(c, form, err)
}

func refuseUpload(c echo.Context, form puzzleview.ImportForm, err error) error {
	p := web.ProblemOf(c, err)
	form.Problem = p.Message
	return web.Render(c, p.Status, puzzleview.ImportFormPage(form))
}

// readCollection streams the form's file or paste into an upload. It returns
// the paste, unless that is too long to put back in the form.
func (h *Handler) readCollection(c echo.Context, u *upload) (paste string, err error) {
	if !strings.HasPrefix(c.Request().Header.Get(echo.HeaderContentType), echo.MIMEMultipartForm) { // the entry form, which has no file
		form, err := web.ReadForm(c, web.MaxBodyBytes)
		if err != nil {
			return "", err
		}
		return form.Get("puzzle"), h.fill(u, "", strings.NewReader(form.Get("puzzle")))
	}
	parts, err := c.Request().MultipartReader()
	if err != nil {
		return "", web.BodyError(err)
	}
	source := bufio.NewReaderSize(nil, web.MaxBodyBytes)
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) && u.name == "" {
			return paste, web.Invalid("Choose a file, or paste some puzzles.")
		} else if errors.Is(err, io.EOF) {
			return paste, nil
		} else if err != nil {
			return paste, web.BodyError(err)
		}
		source.Reset(part)
		if part.FileName() == "" {
			start, err := source.Peek(web.MaxBodyBytes)
			if part.FormName() != "puzzle" || len(bytes.TrimSpace(start)) == 0 {
				continue
			} else if errors.Is(err, io.EOF) {
				paste = string(start)
			}
		}
		if err := h.fill(u, part.FileName(), source); err != nil {
			return paste, err
		}
	}
}

func (h *Handler) fill(u *upload, name string, source io.Reader) error {
	if u.name != "" {
		return web.Invalid("Give either one file or a paste, not both.")
	}
	u.name = cmp.Or(fmt.Sprintf("%.100s", strings.ToValidUTF8(name, "?")), "the pasted text")
	file, err := h.Store.Scratch(func(w io.Writer) error {
		size, err := io.Copy(w, io.LimitReader(source, maxCollectionBytes+1))
		if size > maxCollectionBytes {
			return errCollectionTooLarge
		}
		return err
	})
	if store.CodeOf(err) != 0 {
		return err
	} else if err != nil {
		return web.BodyError(err)
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.file, u.size = file, file.Size()
	return nil
}

// errPreviewEnds is not io.EOF, so that the entry which it cuts short is not taken for a bad one.
var errPreviewEnds = errors.New("the preview has read enough")

type previewEnd struct{}

func (previewEnd) Read([]byte) (int, error) { return 0, errPreviewEnds }

func (h *Handler) preview(c echo.Context, u *upload) (puzzleview.Import, error) {
	seen, source := puzzleview.Import{Path: u.path(), Name: u.name, Partial: u.size > previewBytes}, u.open()
	if seen.Partial {
		source = io.MultiReader(io.LimitReader(source, previewBytes), previewEnd{})
	}
	for entry, err := range solver.Read(source) {
		fault, bad := errors.AsType[*solver.InputError](err)
		switch {
		case errors.Is(err, errPreviewEnds):
			return seen, nil
		case bad:
			seen.Bad++
			if seen.Bad <= store.MaxFaultsKept {
				seen.Faults = append(seen.Faults, fault)
			}
		case err != nil:
			return seen, err
		default:
			seen.Found++
			if entry.Position != solver.NewPosition(entry.Position.Givens) {
				seen.Positions++
			}
			if warning := store.ImportWarning(entry); warning != nil {
				seen.Warned++
				if seen.Warned <= store.MaxFaultsKept {
					seen.Warnings = append(seen.Warnings, warning)
				}
			}
		}
		if len(seen.First) < previewBoards && (!bad || entry.Position.Grid.Filled() > 0) {
			givens := entry.Position.Givens
			seen.First = append(seen.First, puzzleview.ImportEntry{Entry: entry, Fault: fault, Solutions: solver.SolvePuzzle(entry.Position).Count, Known: h.Entry.KnownPuzzle(c, givens)})
		}
	}
	return seen, nil
}
