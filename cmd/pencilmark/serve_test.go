package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeSaysWhyItCannotStart(t *testing.T) {
	t.Parallel()
	notes := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(notes, []byte(strings.Repeat("not a database\n", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	db, free := newDatabase(t), "127.0.0.1:0"
	for _, tc := range []struct {
		db, addr string
		status   int
		want     string
	}{
		{db, serve(t, newDatabase(t)).Addr, 1, "already in use: stop the program that has it, or choose another port with --addr"},
		{db, "0.0.0.0:0", 2, "--classroom"},
		{db, ":0", 2, "--classroom"},
		{db, "8981", 2, "HOST:PORT"},
		{notes, free, 1, "is not a Pencilmark database"},
		{filepath.Join(notes, "x.db"), free, 1, "cannot be written"},
	} {
		if got := pencilmark(t, "", "--db", tc.db, "--addr", tc.addr); got.status != tc.status || !strings.Contains(got.stderr, tc.want) || got.stdout != "" {
			t.Errorf("%+v gave %+v", tc, got)
		}
	}
}

func TestOtherProcessesLeaveALiveRunAlone(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	first := serve(t, db)
	long := first.startRun(endlessRun)
	second := serve(t, db)
	saved, err := program(t, "explain", singlesPuzzle, "--save", "--summary", "--json", "--db", db).Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range []*server{first, second} {
		if short := s.runOf(fromJSON[apiRun](t, string(saved)).ID); short.Outcome != "solved" || s.runOf(long.ID).Status != "running" {
			t.Errorf("the command's run is %+v, and the server's %+v", short, s.runOf(long.ID))
		}
	}
	second.ask("POST", "/api/runs/"+long.ID+"/stop", "")
	if long = first.runOf(long.ID); long.Status != "stopped" {
		t.Errorf("stopped from the other server, it is %+v", long)
	}
	first.replayToEnd(long)
}
