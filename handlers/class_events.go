package handlers

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

const (
	heartbeat   = 15 * time.Second // keeps proxies from closing a quiet stream, and tells a page that it is alive
	stalledTime = 30 * time.Second // a follower that takes nothing for this long is dropped
)

// stepEvent is the data of a "step" event: all that a follower's page shows in common with the others.
type stepEvent struct {
	Step     int64  `json:"step"`
	Question int64  `json:"question"` // the one that is open, or 0
	Scene    string `json:"scene"`    // changes with the run and with the open question
	Notes    string `json:"notes"`    // changes when a student's own notes may have
	HTML     string `json:"html"`     // the player, or the question
}

// stamp stands for some values without giving them away.
func stamp(values ...any) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendln(nil, values...)))
}

// drawEvent returns a class's "step" event as it goes on the wire.
func (cl *classes) drawEvent(code string) ([]byte, error) {
	class, err := cl.Store.Class(cl.ctx, code)
	if err != nil {
		return nil, err
	}
	event, stage, err := cl.stage(cl.ctx, class, spotQuery(class.Spot), exercise.Move{})
	if err != nil {
		return nil, err
	}
	html, err := templ.ToGoHTML(views.WithSite(cl.ctx, views.Site{Classroom: true}), stage)
	if err != nil {
		return nil, err
	}
	event.HTML = string(html)
	wire := bytes.NewBufferString("event: step\ndata: ")
	encoder := json.NewEncoder(wire)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(event)
	return append(wire.Bytes(), '\n'), err
}

// admitted returns the class that the route names, if the asker may follow it.
func (cl *classes) admitted(c echo.Context) (store.Class, store.Member, error) {
	class, member, err := cl.findClass(c)
	switch {
	case err != nil:
	case class.Ended:
		err = store.Errorf(store.Forbidden, "This class has ended.")
	case who(c) == class.Owner || class.Admits(member):
	case member.Removed:
		err = store.ErrRemoved
	default:
		err = store.ErrClassLocked
	}
	return class, member, err
}

func (cl *classes) stream(c echo.Context) error {
	class, _, err := cl.admitted(c)
	if err != nil {
		return err
	}
	defer cl.gate.streams.Add(-1)
	if cl.gate.streams.Add(1) > int64(cl.gate.Streams) {
		return tooOften(c, "%s screens are following classes on this server, which is its limit: tell your teacher.", views.Number(cl.gate.Streams))
	}
	return cl.hub.follow(class.Code, who(c), func(events <-chan []byte) error {
		// Asked again, since a lock or an end before this follower was known has not dismissed it.
		if _, _, err := cl.admitted(c); err != nil {
			return err
		}
		header := c.Response().Header()
		header.Set(echo.HeaderContentType, "text/event-stream")
		noStore(c)
		header.Set("X-Accel-Buffering", "no") // or nginx holds events back
		c.Response().WriteHeader(http.StatusOK)
		if c.Request().Method != http.MethodHead {
			cl.relay(c, events)
		}
		return nil
	})
}

// relay writes events until the follower leaves or is dismissed, or the server shuts down.
func (cl *classes) relay(c echo.Context, events <-chan []byte) {
	control := http.NewResponseController(c.Response().Writer)
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for welcome := true; welcome; {
		var event []byte
		select {
		case event, welcome = <-events:
			if !welcome {
				event = []byte("event: closed\ndata: {}\n\n")
			}
		case <-beat.C:
			event = []byte(":\n\n")
		case <-c.Request().Context().Done():
			return
		case <-cl.ctx.Done():
			return
		}
		_ = control.SetWriteDeadline(time.Now().Add(stalledTime)) // unsupported only where there is no connection
		if _, err := c.Response().Write(event); err != nil || control.Flush() != nil {
			return
		}
	}
}
