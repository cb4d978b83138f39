package class

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

const (
	heartbeat   = 15 * time.Second // keeps proxies from closing a quiet stream, and tells a page that it is alive
	stalledTime = 30 * time.Second // a follower that takes nothing for this long is dropped
)

// StepEvent is the data of a "step" event: all that a follower's page shows in common with the others.
type StepEvent struct {
	Slide    int    `json:"slide,omitempty"` // in a deck
	Part     int    `json:"part,omitempty"`
	Step     int64  `json:"step"`
	Question int64  `json:"question"` // the one that is open, or 0
	Scene    string `json:"scene"`    // changes with the run or the slide, and with its question
	Notes    string `json:"notes"`    // changes when a student's own notes may have
	HTML     string `json:"html"`     // the slide, the player or the question
}

// stamp stands for some values without giving them away.
func stamp(values ...any) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendln(nil, values...)))
}

// drawEvent returns a class's "step" event as it goes on the wire.
func (h *Handler) drawEvent(code string) ([]byte, error) {
	class, err := h.Store.Class(h.Life, code)
	if err != nil {
		return nil, err
	}
	event, stage, err := h.stage(h.Life, class, stateAt(class.Spot), exercise.Move{})
	if err != nil {
		return nil, err
	}
	html, err := templ.ToGoHTML(views.WithSite(h.Life, views.Site{Classroom: true}), stage)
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
func (h *Handler) admitted(c echo.Context) (store.Class, store.Member, error) {
	class, member, err := h.findClass(c)
	switch {
	case err != nil:
	case class.Ended:
		err = store.Errorf(store.Forbidden, "This class has ended.")
	case access.Who(c) == class.Owner || class.Admits(member):
	case member.Removed:
		err = store.ErrRemoved
	default:
		err = store.ErrClassLocked
	}
	return class, member, err
}

// Stream answers GET /api/classes/:code/events.
func (h *Handler) Stream(c echo.Context) error {
	class, _, err := h.admitted(c)
	if err != nil {
		return err
	}
	release, err := h.Gate.OpenStream(c)
	if err != nil {
		return err
	}
	defer release()
	return h.hub.follow(class.Code, access.Who(c), func(events <-chan []byte) error {
		// Asked again, since a lock or an end before this follower was known has not dismissed it.
		if _, _, err := h.admitted(c); err != nil {
			return err
		}
		header := c.Response().Header()
		header.Set(echo.HeaderContentType, "text/event-stream")
		web.NoStore(c)
		header.Set("X-Accel-Buffering", "no") // or nginx holds events back
		c.Response().WriteHeader(http.StatusOK)
		if c.Request().Method != http.MethodHead {
			h.relay(c, events)
		}
		return nil
	})
}

// relay writes events until the follower leaves or is dismissed, or the server shuts down.
func (h *Handler) relay(c echo.Context, events <-chan []byte) {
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
		case <-h.Life.Done():
			return
		}
		_ = control.SetWriteDeadline(time.Now().Add(stalledTime)) // unsupported only where there is no connection
		if _, err := c.Response().Write(event); err != nil || control.Flush() != nil {
			return
		}
	}
}
