package servertest

import (
	"net/http"
	"net/netip"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/class"
)

var endlessSearch = object{"method": "queens", "n": 20}

func TestQuotaOnRunsBeingRecorded(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t, func(q *access.Quotas) { q.Running = 1 })
	greedy := teacher.student()
	id := greedy.create("/api/runs", endlessSearch, "id")
	greedy.postJSON("/api/runs", endlessSearch).want(http.StatusTooManyRequests, "the limit for a profile")
	for _, other := range []person{teacher, teacher.student()} {
		other.GET("/api/runs/"+other.solve("backtrack")).want(http.StatusOK, `"solved"`)
	}
	greedy.GET("/api/runs/"+id).want(http.StatusOK, `"running"`)
	greedy.postJSON("/api/runs/"+id+"/stop", nil).want(http.StatusOK)
	teacher.app.Recorder.Wait(t.Context(), id)
	greedy.solve("intuitive")
}

func TestQuotaOnSteps(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t, func(q *access.Quotas) { q.Steps = 100 })
	student := teacher.student()
	student.GET("/api/runs/"+student.solve("backtrack")).want(http.StatusOK, `"stopped"`, `"steps":100,`, "limit").lacks("outcome")
	teacher.GET("/api/runs/"+teacher.solve("backtrack")).want(http.StatusOK, `"solved"`)
}

func TestQuotasOnStorage(t *testing.T) {
	t.Parallel()
	for refusal, change := range map[string]func(*access.Quotas){
		"your profile past its storage limit":  func(q *access.Quotas) { q.Bytes = 1 },
		"server has reached its storage limit": func(q *access.Quotas) { q.ServerBytes = 1 },
	} {
		teacher := newClassroom(t, change)
		code := teacher.startClass("backtrack")
		full := teacher.joined(code, "Ada")
		full.postJSON("/api/runs", object{"puzzle": easyPuzzle}).want(http.StatusRequestEntityTooLarge, refusal)
		full.predict(code, teacher.ask(code, 0), "r1c3", "1").location()
	}
}

func TestQuotasOnRequestsAndProfiles(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t, func(q *access.Quotas) { q.Requests, q.Profiles = access.Rate{PerSecond: 0, Burst: 3}, 1 })
	hasty := teacher.student()
	for range 3 {
		hasty.GET("/history").want(http.StatusOK)
	}
	if hasty.GET("/history").want(http.StatusTooManyRequests, "requests a second").Header.Get("Retry-After") == "" {
		t.Error("the refusal does not say when to try again")
	}
	teacher.student().solve("intuitive")
	teacher.student().postJSON("/api/runs", object{"puzzle": easyPuzzle}).want(http.StatusTooManyRequests, "limit")
}

func TestWrongCodesAreSlowedButTheClassGetsIn(t *testing.T) {
	t.Parallel()
	const places = 10
	teacher := newClassroom(t, func(q *access.Quotas) {
		q.WrongGuesses, q.SlowedTries = access.Rate{PerSecond: 0, Burst: 2}, access.Rate{PerSecond: 0, Burst: places}
	})
	wantInLine := func(want float64) {
		t.Helper()
		if got := places - teacher.app.Gate.SlowedTriesLeft(netip.MustParseAddr("127.0.0.1")); got != want {
			t.Fatalf("%v tries have stood in line, want %v", got, want)
		}
	}
	code, shown, guesser := teacher.startClass("intuitive"), teacher.startClass("intuitive"), teacher.student()
	guesser.GET(class.JoinPath("AAAAAA")).want(http.StatusNotFound)
	guesser.withKey("a guess").GET("/api/runs").want(http.StatusUnauthorized)
	wantInLine(0)
	guesser.GET(class.JoinPath("BBBBBB")).want(http.StatusTooManyRequests, "the right one still works")
	guesser.withKey("another").GET("/api/runs").want(http.StatusTooManyRequests)
	wantInLine(2)
	teacher.GET(class.ProjectorPath(shown)).want(http.StatusOK)
	for range 5 {
		teacher.joined(code, "Ada").follow(code).wantStep(0)
		teacher.joined(shown, "Ada").follow(shown).wantStep(0)
	}
	wantInLine(3) // the first student of the class that its teacher had not opened
}
