package servertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/handlers/class"
)

func TestAReloadShowsTheSameRecoveryKey(t *testing.T) {
	t.Parallel()
	ada := newClassroom(t).student()
	form, otherTab := ada.GET("/profile").keyFields(), ada.GET("/profile").keyFields()
	key := ada.post("/profile/key", form...).shownKey()
	if again := ada.post("/profile/key", form...).shownKey(); again != key {
		t.Errorf("the key was %s, and after a reload is %s", key, again)
	}
	ada.post("/profile/key", otherTab...).want(http.StatusConflict, "still works").lacks(key)
	ada.withKey(key).GET("/history").want(http.StatusOK)

	next := ada.recoveryKey()
	ada.post("/profile/key", form...).want(http.StatusConflict)
	ada.withKey(next).GET("/history").want(http.StatusOK)
	ada.withKey(key).GET("/history").want(http.StatusUnauthorized)
}

func TestNobodyLeavesWorkThatHasNoKeyUnawares(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	ada, bob, bobsKey := teacher.student(), teacher.student(), teacher.student().recoveryKey()
	run := "/runs/" + ada.solve("intuitive")
	ada.post("/profile/leave").want(http.StatusConflict, "still signed in")
	ada.post("/profile/recover", "key", bobsKey).want(http.StatusConflict, "no way back")
	ada.GET(run).want(http.StatusOK)
	ada.post("/profile/recover", "key", bobsKey, "abandon", "").location()
	ada.GET(run).want(http.StatusNotFound)

	bob.post(class.JoinPath(teacher.startClass("backtrack"))).location() // which is no work to lose
	bob.post("/profile/recover", "key", bobsKey).location()
}

func TestAKeyIsOfferedUntilThereIsOne(t *testing.T) {
	t.Parallel()
	const offer = "Make a recovery key"
	teacher := newClassroom(t)
	ada, class := teacher.student(), class.JoinPath(teacher.startClass("backtrack"))
	ada.GET("/puzzles").want(http.StatusOK).lacks(offer)
	ada.GET(class).want(http.StatusOK, offer)
	ada.solve("intuitive")
	ada.GET("/puzzles").want(http.StatusOK, offer)
	ada.recoveryKey()
	for _, p := range []person{ada, teacher} {
		p.GET("/puzzles").want(http.StatusOK).lacks(offer)
		p.GET(class).want(http.StatusOK).lacks(offer)
	}
}

func TestTheTeacherGivesAProfileBack(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	lost, code := teacher.student(), teacher.startClass("backtrack")
	lost.post(class.JoinPath(code), "name", "Ada").location()
	run, old, list := "/runs/"+lost.solve("intuitive"), lost.recoveryKey(), class.DeskPath(code)+"/profiles"
	teacher.GET(class.DeskPath(code)).want(http.StatusOK, list)
	form := append(teacher.GET(list).keyFields(), "member", teacher.memberID(code, "Ada"))
	teacher.post(class.DeskPath(teacher.startClass("backtrack"))+"/profiles", form...).want(http.StatusNotFound)
	key := teacher.post(list, form...).shownKey()

	ada := teacher.withCookies(teacher.student().post("/profile/recover", "key", key))
	ada.GET(run).want(http.StatusOK)
	lost.GET(run).want(http.StatusNotFound)
	lost.withKey(old).GET(run).want(http.StatusUnauthorized)
}

func TestSigningOutLeavesNothingInTheBrowser(t *testing.T) {
	t.Parallel()
	origin := strings.Replace(newClassroom(t).app.URL, "127.0.0.1", browsertest.InsecureHost, 1)
	tab := browsertest.New(t)
	tab.Open(origin + "/profile")
	tab.Click(`[action="/profile/key"] button`)
	tab.WaitText("h2", "On a shared computer")
	other := tab.NewTab()
	other.Open(origin + "/queens")
	other.Eval(`localStorage.setItem("pencilmark:draft:a:b", "{}")`)
	tab.Wait(`localStorage.length === 1`)
	tab.Eval(`document.querySelector('[action="/profile/leave"]').submit()`)
	other.Wait(`location.pathname === "/profile" && localStorage.length === 0`)
}
