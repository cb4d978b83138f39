package main

import (
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheOwnersKeyAndCookieOutlastTheServer(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	key := strings.TrimSpace(pencilmark(t, "", "key", "--db", db).stdout)
	first := serve(t, db)
	jar, _ := cookiejar.New(nil)
	browser := &http.Client{Jar: jar}
	wantStatus(t, browser, first.URL+"/archive/backup", http.StatusUnauthorized)
	wantStatus(t, browser, first.link, http.StatusOK)
	first.interrupt()

	second := serve(t, db, "--teacher-key", teacherKey)
	wantStatus(t, browser, second.URL+"/archive/backup", http.StatusOK)
	for sent, want := range map[string]int{key: 200, teacherKey: 200, first.key: 401, "": 401} {
		second.key = sent
		if status, reply, err := second.try(http.MethodGet, "/api/runs", ""); status != want {
			t.Errorf("the key %q got %d, want %d: %s %v", sent, status, want, reply, err)
		}
	}
	second.key = key
	if strings.Contains(second.ask(http.MethodGet, "/archive/backup", ""), key) {
		t.Error("a backup holds the key")
	}
}

func TestOtherAccountsCanOpenNoFileOfAServer(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	pencilmark(t, "", "key", "--db", db)
	for _, copied := range []string{db, db + "-key"} {
		if err := os.Chmod(copied, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	serve(t, db).finish(sudokuRun("candidates", singlesPuzzle))
	files, _ := filepath.Glob(db + "*")
	for _, file := range files {
		if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s is %v (%v)", file, info, err)
		}
	}
	if len(files) < 4 {
		t.Errorf("the only files are %v", files)
	}
}

func wantStatus(t *testing.T, client *http.Client, url string, want int) {
	t.Helper()
	response, err := client.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != want {
		t.Fatalf("%s: %s, want %d", url, response.Status, want)
	}
}
