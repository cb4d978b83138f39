package cells

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Parsing Markdown can take hundreds of times its size in memory, so notebooks
// take turns. Large ones queue apart, and never hold up an everyday one.
const (
	LargeNotebook      = 64 << 10
	smallParsedAtOnce  = 4
	LargeParsedAtOnce  = 1
	LargeWaitingAtOnce = 64 // each holds its source
	largeBodiesAtOnce  = 8  // being received or answered; the others wait unread
	largeBodyPatience  = time.Minute
)

// Memory is the process's, so all its servers share these.
var (
	smallParsing = semaphore.NewWeighted(smallParsedAtOnce)
	largeParsing = semaphore.NewWeighted(LargeParsedAtOnce)
	largeWaiting = semaphore.NewWeighted(LargeWaitingAtOnce)
	largeBodies  = semaphore.NewWeighted(largeBodiesAtOnce)
)

// InTurn calls something that parses a source, once there is room to.
func InTurn[T any](source string, parse func(string) (T, error)) (none T, err error) {
	parsing := smallParsing
	if len(source) > LargeNotebook {
		if !largeWaiting.TryAcquire(1) {
			return none, store.Errorf(store.TooMany, "The server is at its limit of %d large notebooks waiting to be read: try again in a moment.", LargeWaitingAtOnce)
		}
		defer largeWaiting.Release(1)
		parsing = largeParsing
	}
	_ = parsing.Acquire(context.Background(), 1) // fails only when its context ends
	defer parsing.Release(1)
	return parse(source)
}

// ReceivingNotebook wraps the handler of a route that is sent a whole notebook.
func ReceivingNotebook(handle echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if length := c.Request().ContentLength; length >= 0 && length <= LargeNotebook || length > MaxNotebookJSON {
			return handle(c)
		}
		if err := largeBodies.Acquire(c.Request().Context(), 1); err != nil {
			return err
		}
		defer largeBodies.Release(1)
		// A client that stalls must not keep its place. The server lifts both deadlines after the request.
		connection, deadline := http.NewResponseController(c.Response()), time.Now().Add(largeBodyPatience)
		_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline)
		return handle(c)
	}
}

// MaxNotebookJSON has room for the largest notebook with every byte escaped as \u00XX.
const MaxNotebookJSON = 6*notebook.MaxBytes + 4096
