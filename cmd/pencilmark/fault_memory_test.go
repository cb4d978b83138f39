//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"os/exec"
	"strings"
	"testing"
)

// memoryCap is 200 MB of data, threads' stacks included. Every input below is longer.
const (
	memoryCap  = "-d 204800"
	floodBytes = 210 << 20
)

func underMemoryCap(t *testing.T, args ...string) *exec.Cmd {
	if testing.Short() {
		t.Skip("short runs go with the race detector, which alone needs more than the cap")
	}
	cmd := capped(memoryCap, program(t, args...))
	cmd.Env = append(cmd.Env, "GOMAXPROCS=2") // so that the number of threads does not depend on the machine
	return cmd
}

type repeated byte

func (r repeated) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(r)
	}
	return len(p), nil
}

// flood is a start, and then one character over and over.
func flood(start string, filler byte) io.Reader {
	return io.MultiReader(strings.NewReader(start), io.LimitReader(repeated(filler), floodBytes))
}

// postUnannounced sends a body whose length is not declared, and reads the answer meanwhile.
func (s *server) postUnannounced(path, contentType string, body io.Reader) (status int, reply string) {
	s.tb.Helper()
	conn, err := net.Dial("tcp", s.Addr)
	if err != nil {
		s.tb.Fatal(err)
	}
	defer conn.Close()
	go func() {
		_, _ = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nTransfer-Encoding: chunked\r\n\r\n", path, s.Addr, s.key, contentType)
		_, _ = io.Copy(httputil.NewChunkedWriter(conn), body)
		_, _ = io.WriteString(conn, "0\r\n\r\n")
	}()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		s.tb.Fatalf("POST %s: %v", path, err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func TestOversizedRequestsAreRefusedUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	const (
		asJSON   = "application/json"
		asForm   = "application/x-www-form-urlencoded"
		asUpload = "multipart/form-data; boundary=b"
		file     = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"big\"\r\n\r\n"
	)
	s := startServer(t, underMemoryCap(t, "--db", newDatabase(t), "--addr", "127.0.0.1:0"))
	for _, tc := range []struct{ path, contentType, start, limit string }{
		{"/api/runs", asJSON, `{"puzzle": "`, "1 MB"},
		{"/runs", asForm, "puzzle=", "1 MB"},
		{"/runs", asUpload, file, "1 MB"},
		{"/games", asForm, "puzzle=", "1 MB"},
		{"/exercises", asForm, "answer=", "4 KB"},
		{"/api/notebooks", asJSON, `{"source": "`, "1 MB"},
		{"/notebooks/upload", asUpload, file, "1 MB"},
		{"/puzzles/import", asUpload, file, "64 MB"},
		{"/archive", asUpload, file + "\x1f\x8b\x08", "64 MB"},
	} {
		status, reply := s.postUnannounced(tc.path, tc.contentType, flood(tc.start, '1'))
		if status != http.StatusRequestEntityTooLarge || !strings.Contains(reply, tc.limit) {
			_, main, _ := strings.Cut(reply, "<main")
			t.Errorf("POST %s as %s: status %d, want 413 and %q in %.200s %.600s", tc.path, tc.contentType, status, tc.limit, reply, main)
		}
	}
	if run := s.finish(sudokuRun("candidates", singlesPuzzle)); run.Outcome != "solved" {
		t.Errorf("afterwards a run ends as %+v", run)
	}
}

func TestAnEndlessLineIsRefusedUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"", `["`, `<opensudoku><game data="`} {
		cmd := underMemoryCap(t, "solve")
		cmd.Stdin = flood(start, 'a')
		said, err := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(said), "64 KB") {
			t.Errorf("after %q: %v, %.400q", start, err, said)
		}
	}
}
