//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"slices"
	"syscall"
	"testing"
	"time"
)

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
	code := teacher.startClass()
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
		student = s.join(code)
		student.follow(events, seen)
	}
	awaitAll(0)

	// A student's long run competes with the teacher's, which is started again if it reaches the limit.
	student.post("/api/runs", endlessRun)
	var delays timings
	for b.Loop() {
		long := fromJSON[apiRun](b, teacher.post("/api/runs", endlessRun))
		for i := range moves {
			if !teacher.isRunning(long) {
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
