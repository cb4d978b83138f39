package web

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
)

func TestADownloadThatFailsAtItsStartIsAnErrorPageAndNoFile(t *testing.T) {
	reply := httptest.NewRecorder()
	c := echo.New().NewContext(httptest.NewRequest(http.MethodGet, "/puzzles/export", nil), reply)
	OfferFile(c, "puzzles.csv", MimeCSV)
	ShowError(Invalid("No."), c)
	header := reply.Header()
	if header.Get(echo.HeaderContentDisposition) != "" || header.Get(echo.HeaderContentType) != echo.MIMETextHTMLCharsetUTF8 {
		t.Errorf("the error is sent with %v", header)
	}
}

func TestADownloadThatFailsHalfWayDoesNotPassForWhole(t *testing.T) {
	e := echo.New()
	e.HTTPErrorHandler = ShowError
	e.Use(Compress(func(echo.Context) bool { return false }))
	e.GET("/:lines", func(c echo.Context) error {
		OfferFile(c, "puzzles.csv", MimeCSV)
		lines := map[string]int{"few": 1, "many": 100_000}[c.Param("lines")]
		_, _ = io.WriteString(c.Response(), strings.Repeat("a line\n", lines))
		return Invalid("No more.")
	})
	server := httptest.NewServer(e)
	defer server.Close()
	for _, path := range []string{"/few", "/many"} {
		reply, err := server.Client().Get(server.URL + path)
		if err == nil {
			_, err = io.Copy(io.Discard, reply.Body)
			reply.Body.Close()
		}
		if err == nil {
			t.Errorf("%s: the download ends as if it were whole", path)
		}
	}
}
