package web

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"
)

const (
	// MimeCSV is the content type of a CSV download.
	MimeCSV = "text/csv; charset=utf-8"
	// ByteOrderMark starts a CSV file, or Excel misreads every accent.
	ByteOrderMark = "\uFEFF"
)

// OfferFile makes the reply a download.
func OfferFile(c echo.Context, name, contentType string) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, contentType)
	header.Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// SendFile answers with a download that is ready in memory.
func SendFile(c echo.Context, name, contentType string, content []byte) error {
	OfferFile(c, name, contentType)
	return c.Blob(http.StatusOK, contentType, content)
}

// SendCSV answers with some rows as a CSV download.
func SendCSV(c echo.Context, name string, rows [][]string) error {
	file := bytes.NewBufferString(ByteOrderMark)
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return err
	}
	return SendFile(c, name, MimeCSV, file.Bytes())
}

// FileName keeps only a title's letters and digits, which mean nothing to a header, a path or a shell.
func FileName(title, extension string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	if len(words) == 0 {
		return "notebook" + extension
	}
	return fmt.Sprintf("%.60s%s", strings.Join(words, "-"), extension)
}
