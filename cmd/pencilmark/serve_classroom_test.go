package main

import (
	"strings"
	"testing"
)

func TestOneDatabaseHasOneClassroom(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	first := serve(t, db, classroomFlags...)
	second := program(t, append([]string{"--db", db, "--addr", "127.0.0.1:0"}, classroomFlags...)...)
	if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(said), "Another server is running a classroom") {
		t.Errorf("the second said %q", said)
	}
	first.kill()
	serve(t, db, classroomFlags...).interrupt()
}
