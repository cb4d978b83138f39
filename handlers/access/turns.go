package access

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
)

// smallBody is the most that a request may carry without counting as a transfer.
const smallBody = 64 << 10

// personOf returns whose share of the queue a request counts against.
func personOf(c echo.Context) queue.Person {
	switch who := Who(c); who {
	case store.Owner:
		return queue.Person{Teacher: true}
	case store.Nobody:
		return queue.Person{Address: addressOf(c)}
	default:
		return queue.Person{Profile: int64(who)}
	}
}

// inTurn makes a request wait in the queue. Its turn lasts from the end of its body to the start
// of its reply, so a slow connection keeps no core from anyone. The teacher's brief requests go straight in.
func (g *Gate) inTurn(policy Policy, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if policy.Public || policy.Stream {
			return next(c)
		}
		person, lines := personOf(c), g.Recorder.Queue
		ctx, length := lines.For(c.Request().Context(), person), c.Request().ContentLength
		if policy.Transfer > 0 && (isRead(c) || length < 0 || length > smallBody) {
			transfer := lines[queue.Transfer].Turn(person)
			if err := transfer.Wait(ctx); err != nil {
				return err
			}
			defer transfer.End()
			if !person.Teacher {
				limitTransfer(c, policy.Transfer)
			}
		}
		if person.Teacher && policy.Work == queue.Brief {
			c.SetRequest(c.Request().WithContext(ctx))
			return next(c)
		}

		turn := lines[policy.Work].Turn(person)
		defer turn.End()
		c.Response().Before(turn.End)
		request := c.Request().WithContext(queue.Within(ctx, turn))
		c.SetRequest(request)
		if length != 0 && !isRead(c) {
			request.Body = &bodyThen{request.Body, func() error { return turn.Wait(ctx) }}
		} else if err := turn.Wait(ctx); err != nil {
			return err
		}
		return next(c)
	}
}

// limitTransfer keeps a stalled connection from holding its place. The server lifts both deadlines after the request.
func limitTransfer(c echo.Context, patience time.Duration) {
	connection := http.NewResponseController(c.Response())
	if !isRead(c) {
		_ = connection.SetReadDeadline(time.Now().Add(patience)) // unsupported only where there is no connection
	}
	c.Response().Before(func() { _ = connection.SetWriteDeadline(time.Now().Add(patience)) })
}

// bodyThen is a request's body that does something, once, when it has all been read.
type bodyThen struct {
	io.ReadCloser
	then func() error
}

func (b *bodyThen) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if then := b.then; err == io.EOF && then != nil {
		b.then = nil
		if err := then(); err != nil {
			return n, err
		}
	}
	return n, err
}
