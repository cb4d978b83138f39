package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

var statusOfCode = map[store.Code]int{
	store.Invalid:     http.StatusBadRequest,
	store.NotFound:    http.StatusNotFound,
	store.Forbidden:   http.StatusForbidden,
	store.Conflict:    http.StatusConflict,
	store.TooLarge:    http.StatusRequestEntityTooLarge,
	store.TooMany:     http.StatusTooManyRequests,
	store.Unavailable: http.StatusServiceUnavailable,
	store.Damaged:     http.StatusInternalServerError,
}

var errorTitles = map[int]string{
	http.StatusBadRequest:            "That did not work",
	http.StatusUnprocessableEntity:   "That puzzle cannot be read",
	http.StatusUnauthorized:          "Sign in first",
	http.StatusForbidden:             "That is not allowed",
	http.StatusNotFound:              "Nothing here",
	http.StatusMethodNotAllowed:      "No page here",
	http.StatusConflict:              "That cannot be done now",
	http.StatusRequestEntityTooLarge: "That is too large",
	http.StatusTooManyRequests:       "That is too many at once",
	http.StatusServiceUnavailable:    "That cannot be done now",
}

// Problem is an error as a person is told it, and as the API gives it.
type Problem struct {
	Status  int           `json:"-"`
	Message string        `json:"error"`
	Cells   []solver.Mark `json:"cells,omitempty"`
}

// ProblemOf is the one place where an error becomes a status and a sentence.
func ProblemOf(c echo.Context, err error) Problem {
	if e, ok := errors.AsType[*store.Error](err); ok {
		return Problem{statusOfCode[e.Code], views.AsSentence(e.Message), nil}
	}
	if e, ok := errors.AsType[*solver.InputError](err); ok {
		if e.Line == 1 { // in a field of one line, that is no help
			return Problem{http.StatusUnprocessableEntity, views.AsSentence(e.Message), e.Cells}
		}
		return Problem{http.StatusUnprocessableEntity, views.AsSentence(e.Error()), e.Cells}
	}
	if e, ok := errors.AsType[*echo.HTTPError](err); ok && e.Code < http.StatusInternalServerError {
		switch e.Code {
		case http.StatusNotFound:
			return Problem{e.Code, "There is nothing at this address.", nil}
		case http.StatusMethodNotAllowed:
			return Problem{e.Code, wrongMethod(c), nil}
		}
		return Problem{e.Code, views.AsSentence(fmt.Sprint(e.Message)), nil}
	}
	if !errors.Is(err, context.Canceled) && c.Request().Context().Err() == nil {
		// The route's pattern is logged and never the address, which may hold a key.
		slog.Error("answering a request", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	return Problem{http.StatusInternalServerError, "Something went wrong inside Pencilmark. Nothing saved is lost; the server's log has the details.", nil}
}

// wrongMethod words a 405. A person meets one by opening a form's address, as
// from the browser's history; a program is told what the address takes.
func wrongMethod(c echo.Context) string {
	if !WantsJSON(c) {
		return "This address receives a form, and has no page of its own. Go back to the page with the form."
	}
	allowed := strings.NewReplacer("OPTIONS, ", "", "HEAD, ", "", ", ", " or ").Replace(c.Response().Header().Get(echo.HeaderAllow))
	return fmt.Sprintf("This address takes %s, not %.20s.", allowed, c.Request().Method)
}

// OutcomeOf is ProblemOf for a page that is drawn with or without a fault.
func OutcomeOf(c echo.Context, fault error) Problem {
	if fault == nil {
		return Problem{Status: http.StatusOK}
	}
	return ProblemOf(c, fault)
}

// ShowError answers with an error: as JSON to a program, and otherwise as a page.
func ShowError(err error, c echo.Context) {
	p := ProblemOf(c, err)
	header := c.Response().Header()
	if c.Response().Committed {
		if header.Get(echo.HeaderContentDisposition) != "" {
			panic(http.ErrAbortHandler) // it cuts the connection, or half a download would pass for the whole
		}
		return
	}
	header.Del(echo.HeaderContentDisposition) // both may have been set for a download
	header.Del(echo.HeaderContentType)
	if WantsJSON(c) {
		_ = c.JSON(p.Status, p)
		return
	}
	_ = Render(c, p.Status, views.ErrorPage(cmp.Or(errorTitles[p.Status], "Something went wrong"), p.Message))
}

// WantsJSON reports whether the asker is a program. The pages' own scripts ask
// for JSON errors with an Accept header.
func WantsJSON(c echo.Context) bool {
	return strings.HasPrefix(c.Request().URL.Path, "/api/") || strings.HasPrefix(c.Request().Header.Get("Accept"), echo.MIMEApplicationJSON)
}

// Invalid is an error for input that is wrong.
func Invalid(format string, args ...any) error { return store.Errorf(store.Invalid, format, args...) }

// WithStack adds to a panic's error where it happened, for the log.
func WithStack(_ echo.Context, err error, stack []byte) error {
	return fmt.Errorf("%w\n%s", err, stack)
}
