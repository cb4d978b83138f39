package handlers

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
)

// Parsing Markdown can take hundreds of times its size in memory, so notebooks
// take turns. Large ones queue apart, and never hold up an everyday one.
const (
	largeNotebook      = 64 << 10
	smallParsedAtOnce  = 4
	largeParsedAtOnce  = 1
	largeWaitingAtOnce = 64 // each holds its source
	largeBodiesAtOnce  = 8  // being received or answered; the others wait unread
	largeBodyPatience  = time.Minute
)

// places holds a token for each place that is taken. Memory is the process's, so all its servers share them.
type places chan struct{}

func (p places) leave() { <-p }

var (
	smallParsing = make(places, smallParsedAtOnce)
	largeParsing = make(places, largeParsedAtOnce)
	largeWaiting = make(places, largeWaitingAtOnce)
	largeBodies  = make(places, largeBodiesAtOnce)
)

// inTurn calls something that parses a source, once there is room to.
func inTurn[T any](source string, parse func(string) (T, error)) (none T, err error) {
	parsing := smallParsing
	if len(source) > largeNotebook {
		select {
		case largeWaiting <- struct{}{}:
			defer largeWaiting.leave()
		default:
			return none, store.Errorf(store.TooMany, "The server is at its limit of %d large notebooks waiting to be read: try again in a moment.", largeWaitingAtOnce)
		}
		parsing = largeParsing
	}
	parsing <- struct{}{}
	defer parsing.leave()
	return parse(source)
}

// postMarkdown adds a route that is sent a whole notebook.
func (s *Server) postMarkdown(path string, handle echo.HandlerFunc) {
	s.post(path, func(c echo.Context) error {
		if length := c.Request().ContentLength; length >= 0 && length <= largeNotebook || length > maxNotebookJSON {
			return handle(c)
		}
		select {
		case largeBodies <- struct{}{}:
			defer largeBodies.leave()
		case <-c.Request().Context().Done():
			return c.Request().Context().Err()
		}
		// A client that stalls must not keep its place. The server lifts both deadlines after the request.
		connection, deadline := http.NewResponseController(c.Response()), time.Now().Add(largeBodyPatience)
		_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline)
		return handle(c)
	})
}
