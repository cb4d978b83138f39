package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// TestMain lets the test binary stand in for the real one: with this variable
// set, it is the program, main and all.
func TestMain(m *testing.M) {
	if os.Getenv("PENCILMARK_TEST_AS_PROGRAM") != "" {
		main()
	}
	os.Exit(m.Run())
}

// program returns a command line that runs as a process of its own.
func program(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	self, err := os.Executable()
	if err != nil {
		tb.Fatal(err)
	}
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), "PENCILMARK_TEST_AS_PROGRAM=1")
	return cmd
}

// server is a running "pencilmark serve".
type server struct {
	*exec.Cmd
	tb   testing.TB
	URL  string // such as http://127.0.0.1:41234
	Addr string // to start it again on the same port
	key  string // in a classroom, whom requests are sent as
}

// serve starts a server on a database, by default on a free port. It is killed when the test ends.
func serve(tb testing.TB, db string, args ...string) *server {
	tb.Helper()
	return startServer(tb, program(tb, append([]string{"serve", "--db", db, "--addr", "127.0.0.1:0"}, args...)...))
}

func startServer(tb testing.TB, cmd *exec.Cmd) *server {
	tb.Helper()
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	s := &server{Cmd: cmd, tb: tb}
	tb.Cleanup(s.kill)
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	found := regexp.MustCompile(`http://([^/\s]+)`).FindStringSubmatch(line)
	if found == nil {
		tb.Fatalf("the server printed %q, with no address", line)
	}
	go func() { _, _ = io.Copy(io.Discard, stdout) }()
	s.URL, s.Addr = found[0], found[1]
	return s
}

// kill ends the server as "kill -9" does.
func (s *server) kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

// interrupt ends the server as Ctrl-C does, which must be no failure.
func (s *server) interrupt() {
	s.tb.Helper()
	_ = s.Process.Signal(os.Interrupt)
	if err := s.Wait(); err != nil {
		s.tb.Errorf("after Ctrl-C: %v", err)
	}
}
