package servertest

import (
	"database/sql" //nolint:depguard // to hold the lock that another program would
	"net/http"
	"testing"
	"time"
)

func TestAClassMovesWhileTheDatabaseIsLocked(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code := teacher.create("/api/classes", object{"run": teacher.solve("backtrack")}, "code")
	db, err := sql.Open("sqlite3", teacher.app.Store.Path()+"?_txlock=immediate")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	lock, err := db.Begin()
	if err != nil {
		t.Fatal(err)
	}
	moved := make(chan reply)
	go func() { moved <- teacher.postJSON("/api/classes/"+code+"/step", object{"step": 7}) }()
	for class, _ := teacher.app.Store.Class(t.Context(), code); class.Step != 7; class, _ = teacher.app.Store.Class(t.Context(), code) {
		select {
		case early := <-moved:
			t.Fatalf("the class did not move: %.200s", early.Body)
		case <-time.After(time.Millisecond):
		}
	}
	_ = lock.Rollback()
	(<-moved).want(http.StatusOK)
	var saved int
	if err := db.QueryRow(`SELECT step FROM classes`).Scan(&saved); err != nil || saved != 7 {
		t.Errorf("step %d is saved, %v", saved, err)
	}
}
