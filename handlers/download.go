package handlers

import (
	"mime"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/unicode/norm"
)

const (
	mimeCSV = "text/csv; charset=utf-8"
	// byteOrderMark starts a CSV file, or Excel misreads every accent.
	byteOrderMark = "\uFEFF"
)

// offerFile makes the reply a download.
func offerFile(c echo.Context, name, contentType string) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, contentType)
	header.Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// spreadsheetText keeps a spreadsheet from taking text for a formula. Where it is
// set to split at semicolons, one of those starts a field too.
func spreadsheetText(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(norm.NFKC.String(part), func(r rune) bool { return r == '"' || unicode.IsSpace(r) || !unicode.IsGraphic(r) })
		if strings.IndexAny(start, "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
