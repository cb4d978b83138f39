package servertest

import (
	"bytes"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store"
)

func TestProfileIsMadeByTheFirstWriteWithACookie(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t, func(q *access.Quotas) { q.Profiles = 1 })
	teacher.stranger().postJSON("/api/runs", object{"puzzle": easyPuzzle}).want(http.StatusUnauthorized, "Bearer KEY")
	ada := teacher.student()
	ada.GET("/history").want(http.StatusOK)
	ada.post("/no/such/route").want(http.StatusNotFound)
	if ada.profile() != store.Nobody {
		t.Fatal("reading made a profile")
	}
	run := ada.solve("candidates")
	ada.GET("/history").want(http.StatusOK, run)
	teacher.GET("/history").want(http.StatusOK).lacks(run)
	teacher.student().post("/profile/key").want(http.StatusTooManyRequests, "1 profiles, which is its limit")
}

func TestRecoveryKey(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	ada := teacher.student()
	run, key := "/api/runs/"+ada.solve("candidates"), ada.recoveryKey()
	ada.GET("/profile").want(http.StatusOK, "Replace my key").lacks(key)
	ada.withKey(key).GET(run).want(http.StatusOK)
	phone := ada.withCookies(teacher.student().post("/profile/recover", "key", " "+strings.ToLower(key)))
	phone.GET(run).want(http.StatusOK)

	second := ada.recoveryKey()
	ada.GET(run).want(http.StatusOK)
	phone.GET(run).want(http.StatusNotFound)
	ada.withKey(key).GET(run).want(http.StatusUnauthorized)
	phone.post("/profile/recover", "key", key).want(http.StatusUnauthorized, "not right", key)

	for _, suffix := range []string{"", "-wal"} {
		file, err := os.ReadFile(ada.app.Store.Path() + suffix)
		if err != nil {
			t.Fatal(err)
		}
		for _, secret := range []string{access.PlainCode(second), teacherKey, strings.TrimPrefix(ada.headers[1], ada.app.Gate.CookieName+"=")} {
			if bytes.Contains(file, []byte(secret)) {
				t.Errorf("the database holds %q", secret)
			}
		}
	}
	ada.post("/profile/leave").location()
	ada.GET(run).want(http.StatusNotFound)
}

func TestTeacherSignsInByLinkAndNotByAddress(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	run := "/runs/" + teacher.solve("candidates")
	before := teacher.student()
	before.GET(run).want(http.StatusNotFound)
	before.GET("/profile/teacher?key=").want(http.StatusUnauthorized)
	laptop := teacher.withCookies(before.GET("/profile/teacher?key=" + teacherKey))
	laptop.GET(run).want(http.StatusOK)
	before.GET(run).want(http.StatusNotFound)

	teacher.post("/profile/others").want(http.StatusOK)
	laptop.GET(run).want(http.StatusNotFound)
}

func TestClassroomAnswersAnyHostButNoOtherSite(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	a := teacher.app
	if cookie := a.GET("/", "Host", "school.test").want(http.StatusOK).Header.Get("Set-Cookie"); !strings.Contains(cookie, "HttpOnly") || strings.Contains(cookie, "Secure") {
		t.Errorf("over plain HTTP the cookie is %q", cookie)
	}
	if cookie := a.GET("/", "X-Forwarded-Proto", "https").Header.Get("Set-Cookie"); !strings.Contains(cookie, "Secure") {
		t.Errorf("behind TLS the cookie is %q", cookie)
	}
	a.postForm("/profile/key", nil, append(teacher.student().headers, "Origin", "http://other.test")...).want(http.StatusForbidden)
	newApp(t).GET("/profile").want(http.StatusForbidden, "--classroom")
}
