//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// visitor is someone with a browser of their own, on a classroom's server.
type visitor struct {
	*server
	client http.Client
}

// visit opens a page in a new browser.
func (s *server) visit(path string) *visitor {
	jar, _ := cookiejar.New(nil) // it cannot fail without options
	v := &visitor{s, http.Client{Jar: jar}}
	v.read(v.client.Get(s.URL + path))
	return v
}

func (v *visitor) post(path, body string) string {
	return v.read(v.client.Post(v.URL+path, "application/json", strings.NewReader(body)))
}

func (v *visitor) read(response *http.Response, err error) string {
	if err != nil {
		v.tb.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= http.StatusBadRequest {
		v.tb.Fatalf("%s: %s, %v, %.600s", response.Request.URL.Path, response.Status, err, text)
	}
	return string(text)
}

// sighting is a follower's having read a whole event.
type sighting struct {
	step int
	at   time.Time
}

// follow reports each step that a stream brings, until the server ends.
func (v *visitor) follow(path string, seen chan<- sighting) {
	response, err := v.client.Get(v.URL + path) //nolint:bodyclose // closed by its reader
	if err != nil || response.StatusCode != http.StatusOK {
		v.tb.Fatal("following:", response, err)
	}
	go func() {
		defer response.Body.Close()
		lines := bufio.NewScanner(response.Body)
		lines.Buffer(make([]byte, 64<<10), 1<<20)
		for lines.Scan() {
			if rest, ok := bytes.CutPrefix(lines.Bytes(), []byte(`data: {"step":`)); ok {
				s := sighting{at: time.Now()}
				_, _ = fmt.Sscan(string(rest[:bytes.IndexByte(rest, ',')]), &s.step) // a wrong step fails the benchmark
				seen <- s
			}
		}
	}()
}

// awaitStep returns when the last of so many followers saw a step.
func awaitStep(b *testing.B, seen <-chan sighting, followers, step int) (last time.Time) {
	for timeout, n := time.After(time.Minute), 0; n < followers; n++ {
		select {
		case got := <-seen:
			if got.step != step {
				b.Fatalf("a follower saw step %d, not %d", got.step, step)
			}
			last = slices.MaxFunc([]time.Time{last, got.at}, time.Time.Compare)
		case <-timeout:
			b.Fatalf("only %d followers saw step %d", n, step)
		}
	}
	return last
}

// stall opens a stream with as small a window as there is, and never reads it.
func (s *server) stall(path string) {
	dialer := net.Dialer{Control: func(_, _ string, c syscall.RawConn) error {
		return c.Control(func(fd uintptr) { _ = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_RCVBUF, 1) })
	}}
	conn, err := dialer.Dial("tcp", s.Addr)
	if err == nil {
		s.tb.Cleanup(func() { conn.Close() })
		_, err = fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: %s\r\n\r\n", path, s.Addr)
	}
	if err != nil {
		s.tb.Fatal(err)
	}
}

// BenchmarkClass times each move from before the teacher's request until the
// last of 1,000 students has read its frame. The students run on the server's own cores.
func BenchmarkClass(b *testing.B) {
	const students, moves = 1000, 60
	s, teacher := serveClassroom(b)
	status := func(v *visitor, run apiRun) string {
		return fromJSON[apiRun](b, v.read(v.client.Get(s.URL+"/api/runs/"+run.ID))).Status
	}
	shown := fromJSON[apiRun](b, teacher.post("/api/runs", sudokuRun("candidates", expertPuzzle))) // pencil marks make the largest frames
	for status(teacher, shown) == "running" {
		time.Sleep(20 * time.Millisecond)
	}
	code := fromJSON[struct{ Code string }](b, teacher.post("/api/classes", `{"run": "`+shown.ID+`"}`)).Code
	events := "/api/classes/" + code + "/events"
	move := func(step int) { teacher.post("/api/classes/"+code+"/step", fmt.Sprintf(`{"step": %d}`, step)) }

	// Far more is sent to the stalled follower than the kernel will hold for it, so that writing to it blocks.
	s.stall(events)
	for range 600 {
		move(0)
	}
	seen := make(chan sighting, students)
	awaitAll := func(step int) time.Time { return awaitStep(b, seen, students, step) }
	var student *visitor
	for range students {
		student = s.visit("/join/" + code)
		student.post("/join/"+code, "")
		student.follow(events, seen)
	}
	awaitAll(0)

	// A student's long run competes with the teacher's, which is started again if it reaches the limit.
	student.post("/api/runs", endlessRun)
	var delays timings
	for b.Loop() {
		long := fromJSON[apiRun](b, teacher.post("/api/runs", endlessRun))
		for i := range moves {
			if status(teacher, long) != "running" {
				long = fromJSON[apiRun](b, teacher.post("/api/runs", endlessRun))
			}
			step, start := 1+i%30, time.Now()
			move(step)
			delays = append(delays, awaitAll(step).Sub(start).Seconds()*1000)
			time.Sleep(100 * time.Millisecond)
		}
	}
	b.ReportMetric(slices.Max(delays), "worst-ms")
	b.ReportMetric(delays.percentile(50), "median-ms")
	b.ReportMetric(peakMB(s.Process.Pid), "peak-MB")
}
