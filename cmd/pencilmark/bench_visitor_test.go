//go:build linux

package main

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// visitor is someone with a browser of their own, on a classroom's server.
type visitor struct {
	*server
	client http.Client
}

func serveClassroom(b *testing.B) (s *server, teacher *visitor) {
	s = startServer(b, exec.Command(built(b), append([]string{"--db", newDatabase(b), "--addr", "127.0.0.1:0"}, classroomFlags...)...))
	return s, s.visit("/profile/teacher?key=" + teacherKey)
}

// visit opens a page in a new browser.
func (s *server) visit(path string) *visitor {
	jar, _ := cookiejar.New(nil) // it cannot fail without options
	v := &visitor{s, http.Client{Jar: jar}}
	v.read(v.client.Get(s.URL + path))
	return v
}

func (v *visitor) get(path string) string { return v.read(v.client.Get(v.URL + path)) }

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

func (v *visitor) isRunning(run apiRun) bool {
	return fromJSON[apiRun](v.tb, v.get("/api/runs/"+run.ID)).Status == "running"
}

// startClass starts a class on a run with pencil marks, which make the largest frames, and returns its code.
func (v *visitor) startClass() string {
	shown := fromJSON[apiRun](v.tb, v.post("/api/runs", sudokuRun("candidates", expertPuzzle)))
	for v.isRunning(shown) {
		time.Sleep(20 * time.Millisecond)
	}
	return fromJSON[struct{ Code string }](v.tb, v.post("/api/classes", `{"run": "`+shown.ID+`"}`)).Code
}

// join returns a new student of a class.
func (s *server) join(code string) *visitor {
	student := s.visit("/join/" + code)
	student.post("/join/"+code, "")
	return student
}
