//go:build unix

package main

import (
	"io"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// interruptWhileBusy presses Ctrl-C with streams open, a request half sent and
// a run recording, and returns how long the server took to end.
func interruptWhileBusy(tb testing.TB, command func(args ...string) *exec.Cmd) time.Duration {
	const key = "the-teachers-own-key"
	db := newDatabase(tb)
	s := startServer(tb, command("--db", db, "--addr", "127.0.0.1:0", "--classroom", "--teacher-key", key))
	s.key = key
	long := s.startRun(endlessRun)
	class := fromJSON[struct{ Code string }](tb, s.ask(http.MethodPost, "/api/classes", `{"run": "`+long.ID+`"}`))
	var streams []io.Reader
	for range 20 {
		response, err := http.Get(s.URL + "/api/classes/" + class.Code + "/events")
		if err != nil {
			tb.Fatal(err)
		}
		defer response.Body.Close()
		streams = append(streams, response.Body)
	}
	stalled, err := net.Dial("tcp", s.Addr)
	if err != nil {
		tb.Fatal(err)
	}
	defer stalled.Close()
	_, _ = io.WriteString(stalled, "POST /api/runs HTTP/1.1\r\nHost: "+s.Addr+"\r\nAuthorization: Bearer "+key+"\r\nContent-Length: 100\r\n\r\n{")
	long = s.runOf(long.ID)

	start := time.Now()
	s.interrupt()
	took := time.Since(start)

	for _, stream := range streams {
		if events, _ := io.ReadAll(stream); !strings.Contains(string(events), "event: step") {
			tb.Fatalf("a stream held %.200q", events)
		}
	}
	again := serve(tb, db)
	cut := again.runOf(long.ID)
	if long.Status != "running" || cut.Status != "stopped" || !strings.Contains(cut.Reason, "interrupted") || cut.Steps < long.Steps {
		tb.Errorf("the run was %+v, and is now %+v", long, cut)
	}
	again.replayToEnd(cut)
	checkIntegrity(tb, db)
	return took
}

func TestCtrlCEndsABusyServer(t *testing.T) {
	t.Parallel()
	interruptWhileBusy(t, func(args ...string) *exec.Cmd { return program(t, args...) })
}
