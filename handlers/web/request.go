package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
)

// The limits on what is sent. A body has room for a puzzle field that is over
// its limit, so that such a field is refused by name and stays in its form.
const (
	MaxPuzzleBytes = 64 << 10
	MaxBodyBytes   = 1 << 20
	FormWrapping   = 64 << 10 // room for the rest of a form that carries a file
)

// SizeWords writes a limit such as "64 KB".
func SizeWords(bytes int64) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%d MB", bytes>>20)
	}
	return fmt.Sprintf("%d KB", bytes>>10)
}

// LimitBody makes reading past a limit an error. A body that says it is too long is not read at all.
func LimitBody(c echo.Context, limit int64) error {
	request := c.Request()
	if request.ContentLength > limit {
		return &http.MaxBytesError{Limit: limit}
	}
	request.Body = http.MaxBytesReader(c.Response(), request.Body, limit)
	return nil
}

// BodyError words a failure to read a body.
func BodyError(err error) error {
	e, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case !tooLarge:
		return Invalid("What was sent cannot be read: %v.", err)
	case e.Limit == MaxBodyBytes:
		return store.Errorf(store.TooLarge, "What was sent is over the limit of %s; a puzzle's own limit is %s.", SizeWords(e.Limit), SizeWords(MaxPuzzleBytes))
	}
	return store.Errorf(store.TooLarge, "What was sent is over the limit of %s.", SizeWords(e.Limit))
}

// ReadForm returns the fields of a posted form of at most limit bytes.
func ReadForm(c echo.Context, limit int64) (url.Values, error) {
	err := LimitBody(c, limit)
	if err == nil {
		err = c.Request().ParseForm() // first, since ParseMultipartForm hides its error
	}
	if err == nil {
		err = c.Request().ParseMultipartForm(limit)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, BodyError(err)
	}
	return c.Request().PostForm, nil
}

// ReadJSON decodes a body of at most limit bytes into v.
func ReadJSON(c echo.Context, limit int64, v any) error {
	if err := LimitBody(c, limit); err != nil {
		return BodyError(err)
	}
	body, err := io.ReadAll(c.Request().Body)
	if err != nil {
		return BodyError(err)
	}
	// The decoder would put U+FFFD in the place of each bad byte, and say nothing.
	if !utf8.Valid(body) {
		return Invalid("The body is not UTF-8, as JSON must be: save or send it as UTF-8.")
	}
	err = json.Unmarshal(bytes.TrimPrefix(body, []byte("\ufeff")), v)
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Invalid("The body is not valid JSON: %v, at byte %d.", e, e.Offset)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if e.Field == "" {
			return Invalid("The body must be a JSON object.")
		}
		return Invalid("The field %q must be %s, not %.40s.", e.Field, kindWords(e.Type.Kind()), valueWords(e.Value))
	}
	if err != nil {
		return BodyError(err)
	}
	return nil
}

// valueWords words what the decoder found: a kind of value, or "number 1.5".
func valueWords(found string) string {
	if value, ok := strings.CutPrefix(found, "number "); ok {
		return value
	}
	words := map[string]string{"string": "text", "bool": "true or false", "array": "an array", "object": "an object"}
	return cmp.Or(words[found], "a "+found)
}

func kindWords(kind reflect.Kind) string {
	switch kind {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "an array"
	case reflect.Struct, reflect.Map:
		return "an object"
	}
	return "a whole number"
}

// NameParam returns the route's name as it was typed.
func NameParam(c echo.Context) string { return path.Base(c.Request().URL.Path) }
