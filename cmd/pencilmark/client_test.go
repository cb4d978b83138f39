package main

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// endlessRun asks for a search that goes on to the step limit.
const endlessRun = `{"method": "queens", "n": 20}`

func newDatabase(tb testing.TB) string { return filepath.Join(tb.TempDir(), "pencilmark.db") }

// try sends a request. A body that is not JSON goes as a form.
func (s *server) try(method, path, body string) (status int, reply string, err error) {
	request, err := http.NewRequest(method, s.URL+path, strings.NewReader(body))
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.HasPrefix(body, "{") {
		request.Header.Set("Content-Type", "application/json")
	}
	if s.key != "" {
		request.Header.Set("Authorization", "Bearer "+s.key)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, string(text), err
}

// ask fails the test unless a request is answered with success.
func (s *server) ask(method, path, body string) string {
	s.tb.Helper()
	status, reply, err := s.try(method, path, body)
	if err != nil || status >= http.StatusBadRequest {
		s.tb.Fatalf("%s %s: %d, %v, %.600s", method, path, status, err, reply)
	}
	return reply
}

// apiRun is a run as the API and "explain --json" give it.
type apiRun struct {
	ID, Kind, Status, Outcome, Reason, Solution string
	Steps, Guesses, Backtracks, Eliminations    int64
}

func fromJSON[T any](tb testing.TB, text string) (value T) {
	tb.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		tb.Fatalf("%v in %.300s", err, text)
	}
	return value
}

func (s *server) startRun(body string) apiRun {
	s.tb.Helper()
	return fromJSON[apiRun](s.tb, s.ask(http.MethodPost, "/api/runs", body))
}

func (s *server) runOf(id string) apiRun {
	s.tb.Helper()
	return fromJSON[apiRun](s.tb, s.ask(http.MethodGet, "/api/runs/"+id, ""))
}

// finish records a run to its end.
func (s *server) finish(body string) apiRun {
	s.tb.Helper()
	run := s.startRun(body)
	for ; run.Status == "running"; run = s.runOf(run.ID) {
		time.Sleep(20 * time.Millisecond)
	}
	return run
}

func sudokuRun(method, puzzle string) string {
	return fmt.Sprintf(`{"method": %q, "puzzle": %q}`, method, puzzle)
}

// replayToEnd opens the first and the last step of a run.
func (s *server) replayToEnd(run apiRun) {
	s.tb.Helper()
	for _, step := range []int64{min(1, run.Steps), run.Steps} {
		if page := s.ask(http.MethodGet, fmt.Sprintf("/runs/%s?step=%d", run.ID, step), ""); !strings.Contains(page, fmt.Sprintf(`data-step="%d"`, step)) {
			s.tb.Errorf("step %d of %+v is not shown", step, run)
		}
	}
}

func checkIntegrity(tb testing.TB, path string) {
	tb.Helper()
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		tb.Fatal(err)
	}
	defer db.Close()
	var verdict string
	var orphans int
	err = db.QueryRow(`SELECT integrity_check, (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check`).Scan(&verdict, &orphans)
	if err != nil || verdict != "ok" || orphans > 0 {
		tb.Errorf("the integrity check says %q, with %d orphaned rows (%v)", verdict, orphans, err)
	}
}

func queryNumber(tb testing.TB, path, query string) (n int) {
	tb.Helper()
	db, err := sql.Open("sqlite3", path)
	if err == nil {
		defer db.Close()
		err = db.QueryRow(query).Scan(&n)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return n
}

// find returns what a pattern's group finds in a reply.
func (s *server) find(pattern, method, path, body string) string {
	s.tb.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(s.ask(method, path, body))
	if found == nil {
		s.tb.Fatalf("%s has no %s", path, pattern)
	}
	return html.UnescapeString(found[1])
}
