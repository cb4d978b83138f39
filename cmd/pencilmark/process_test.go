package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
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
	link string // the one printed for signing in
	key  string // whom requests are sent as: in personal mode, the owner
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
	for lines := bufio.NewScanner(stdout); s.link == "" && lines.Scan(); {
		if found := signInLink.FindStringSubmatch(lines.Text()); found != nil {
			s.link, s.URL, s.Addr, s.key = found[0], found[1], found[2], found[3]
		}
	}
	if s.link == "" {
		tb.Fatal("the server printed no link to sign in by")
	}
	go func() { _, _ = io.Copy(io.Discard, stdout) }()
	if slices.Contains(cmd.Args, "--classroom") {
		s.key = ""
	} else {
		browsertest.SignInBy(tb, s.link)
	}
	return s
}

var signInLink = regexp.MustCompile(`(https?://([^/\s]+))/\S+\?key=(\w+)`)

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
