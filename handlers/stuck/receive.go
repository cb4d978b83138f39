package stuck

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	stuckview "github.com/pencilmark/pencilmark/views/stuck"
)

const maxFields = 16

var errTooLarge = store.Errorf(store.TooLarge, "%s", stuckview.TooLarge)

// submission is the form as it was sent.
type submission struct {
	fields url.Values
	file   []byte // nil if none was chosen
}

// receive reads the form. A file is held in memory, so that a picture never reaches the disk.
func receive(c echo.Context) (sent submission, err error) {
	if !strings.HasPrefix(c.Request().Header.Get(echo.HeaderContentType), echo.MIMEMultipartForm) {
		sent.fields, err = web.ReadForm(c, web.MaxBodyBytes)
		return sent, err
	}
	const limit = stuckview.MaxFileBytes + web.FormWrapping
	if web.LimitBody(c, limit) != nil {
		return sent, errTooLarge
	}
	size := c.Request().ContentLength
	if size < 0 {
		size = limit
	}
	sent, err = readParts(c.Request(), size)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = errTooLarge
	} else if err != nil {
		err = web.BodyError(err)
	}
	return sent, err
}

// readParts reads a form of at most size bytes. ParseMultipartForm would take several times that.
func readParts(request *http.Request, size int64) (submission, error) {
	sent := submission{fields: url.Values{}}
	parts, err := request.MultipartReader()
	if err != nil {
		return sent, err
	}
	body := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	for range maxFields {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			break
		}
		start := body.Len()
		if err == nil {
			_, err = body.ReadFrom(part)
		}
		if err != nil {
			return sent, err
		}
		content := body.Bytes()[start:]
		if part.FileName() != "" {
			sent.file = content
		} else {
			sent.fields.Set(part.FormName(), string(content[:min(len(content), web.MaxBodyBytes)]))
		}
	}
	return sent, nil
}
