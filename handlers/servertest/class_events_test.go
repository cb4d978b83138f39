package servertest

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/class"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// startClass starts a class on a new run of the easy puzzle, and returns its code.
func (p person) startClass(method string) string {
	p.app.tb.Helper()
	return p.create("/api/classes", object{"run": p.solve(method)}, "code")
}

func (p person) moveClass(code string, step int) reply {
	p.app.tb.Helper()
	return p.postJSON("/api/classes/"+code+"/step", object{"step": step})
}

// joined is a new student who has joined a class under a name.
func (p person) joined(code, name string) person {
	p.app.tb.Helper()
	student := p.student()
	student.post("/join/"+code, "name", name).location()
	return student
}

// eventStream is a class's events, as one follower gets them.
type eventStream struct {
	tb    testing.TB
	lines *bufio.Reader
}

func eventsPath(code string) string { return "/api/classes/" + code + "/events" }

func (p person) follow(code string) eventStream {
	tb := p.app.tb
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), time.Minute)
	tb.Cleanup(cancel)
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, p.app.URL+eventsPath(code), nil)
	if p.headers != nil {
		request.Header.Set(p.headers[0], p.headers[1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { response.Body.Close() })
	if kind := response.Header.Get("Content-Type"); kind != "text/event-stream" || response.Uncompressed {
		tb.Fatalf("following: %s, %s, gzip %v", response.Status, kind, response.Uncompressed)
	}
	return eventStream{tb, bufio.NewReader(response.Body)}
}

// next returns the data of the next event, which must have a name.
func (s eventStream) next(name string) []byte {
	s.tb.Helper()
	for {
		line, err := s.lines.ReadString('\n')
		if err != nil {
			s.tb.Fatalf("waiting for %q: %v", name, err)
		}
		if got, ok := strings.CutPrefix(line, "event: "); ok && got != name+"\n" {
			s.tb.Fatalf("event %q, want %q", got, name)
		}
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			return []byte(data)
		}
	}
}

func (s eventStream) wantStep(step int64) (event class.StepEvent) {
	s.tb.Helper()
	if err := json.Unmarshal(s.next("step"), &event); err != nil || event.Step != step {
		s.tb.Fatalf("step %d (%v), want %d", event.Step, err, step)
	}
	return event
}

func TestFollowersGetTheStepOnConnectingAndOnEveryMove(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	run := teacher.solve("backtrack")
	code := teacher.create("/api/classes", object{"run": run}, "code")
	early := teacher.stranger().follow(strings.ToLower(code))
	early.wantStep(0)
	for _, step := range []int{1, 2, 500, 500, 3} {
		teacher.moveClass(code, step).want(http.StatusOK)
	}
	for _, step := range []int64{1, 2, 500, 500, 3} {
		if html := early.wantStep(step).HTML; !strings.Contains(html, `data-step="`+web.Decimal(step)+`"`) || strings.Contains(html, run) {
			t.Errorf("step %d: the frame is another's, or names the teacher's run: %.300s", step, html)
		}
	}
	teacher.student().follow(code).wantStep(3)
}

func TestClassAPIRefusals(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, student := teacher.startClass("backtrack"), teacher.student()
	step := "/api/classes/" + code + "/step"
	teacher.postJSON("/api/classes", object{}).want(http.StatusBadRequest, "the id of the run")
	teacher.postJSON("/api/classes", object{"run": student.solve("intuitive")}).want(http.StatusNotFound)
	teacher.postJSON(step, object{}).want(http.StatusBadRequest, "the number of the step")
	teacher.postJSON(step, object{"step": "3"}).want(http.StatusBadRequest, "a whole number")
	teacher.moveClass(code, -1).want(http.StatusBadRequest, "steps 0 to 8,366")
	teacher.moveClass(code, 8367).want(http.StatusBadRequest, "steps 0 to 8,366")
	teacher.moveClass("NOSUCH", 1).want(http.StatusNotFound, "no class with that code")
	student.moveClass(code, 1).want(http.StatusForbidden, "Only the teacher")
	student.follow(code).wantStep(0)
	newApp(t).postJSON("/api/classes", object{"run": "any"}).want(http.StatusForbidden, "--classroom")
}

func TestStreamsCountAgainstTheServerAndNotAnAddress(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t, func(q *access.Quotas) { q.Streams, q.Visits = 5, access.Rate{PerSecond: 0, Burst: 1} })
	code := teacher.startClass("intuitive")
	for range 5 {
		teacher.stranger().follow(code).wantStep(0)
	}
	teacher.stranger().GET(eventsPath(code)).want(http.StatusTooManyRequests, "5 screens", "its limit")
}
