package servertest

import (
	"context"
	"crypto/tls"
	"database/sql"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers"
	"github.com/pencilmark/pencilmark/store"
)

func TestPersonalModeShowsNothingWithoutTheKey(t *testing.T) {
	t.Parallel()
	stranger := person{app: newApp(t).signedOut()}
	open := []string{"/healthz", "/favicon.ico", "/pencilmark.py", "/signin", "/profile/teacher", "/profile/recover", "/profile/leave"}
	for _, route := range stranger.app.Routes() {
		if !slices.Contains(open, route.Path) && !strings.HasPrefix(route.Path, "/static/") {
			stranger.app.do(route.Method, route.Path, "").want(http.StatusUnauthorized)
		}
	}
	stranger.GET("/healthz").want(http.StatusOK)
	stranger.GET("/api/runs").want(http.StatusUnauthorized, `{"error":`, "pencilmark key")
	stranger.GET("/history").want(http.StatusUnauthorized, "pencilmark key", `name="next" value="/history"`)
	stranger.withKey("").GET("/history").want(http.StatusUnauthorized)
	stranger.withKey(teacherKey).GET("/history").want(http.StatusOK)
	stranger.post("/profile/recover", "key", "mistyped").want(http.StatusUnauthorized, "not right", "mistyped")

	signedIn := stranger.post("/profile/recover", "key", teacherKey, "next", "/history")
	if signedIn.location() != "/history" || stranger.GET("/signin?next=//other.example&key="+teacherKey).location() != "/" {
		t.Error("signing in leads to the wrong page")
	}
	owner := stranger.withCookies(signedIn)
	owner.GET("/archive/backup").want(http.StatusOK)
	owner.GET("/signin?key=of-an-earlier-start").location()
	renewed := owner.app.GET("/", append(owner.headers, "Accept", "text/html")...)
	owner.withCookies(renewed).GET("/history").want(http.StatusOK)
}

func TestTheOwnerSignsInThoughThatCannotBeSaved(t *testing.T) {
	t.Parallel()
	stranger := person{app: newApp(t).signedOut()}
	db, err := sql.Open("sqlite3", stranger.app.Store.Path())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(`CREATE TRIGGER no_room BEFORE INSERT ON browsers BEGIN SELECT raise(FAIL, 'no room'); END`); err != nil {
		t.Fatal(err)
	}
	stranger.withCookies(stranger.GET("/signin?key=" + teacherKey)).GET("/history").want(http.StatusOK)
}

func TestAStudentGetsNothingFromAPersonalServer(t *testing.T) {
	t.Parallel()
	ada := newClassroom(t).student()
	key := ada.recoveryKey()
	ada.app = newApp(t, func(c *handlers.Config) { c.Store = ada.app.Store }).signedOut()
	ada.GET("/history").want(http.StatusUnauthorized)
	ada.withKey(key).GET("/history").want(http.StatusUnauthorized)
}

func TestTheTeacherIsRefusedWhereTheNetworkCanRead(t *testing.T) {
	t.Parallel()
	const laptop, phone, loopback = "192.168.1.5:8981", "192.168.1.9:4000", "127.0.0.1:4000"
	teacher := newClassroom(t)
	browser := teacher.withCookies(teacher.stranger().GET("/profile/teacher?key=" + teacherKey))
	student := teacher.withKey(teacher.student().recoveryKey())
	for _, way := range []struct {
		from, forwarded string
		tls, insecure   bool
		allowed         bool
	}{
		{from: loopback, allowed: true},
		{from: "[::1]:4000", allowed: true},
		{from: laptop, allowed: true},
		{from: loopback, forwarded: "https", allowed: true},
		{from: phone, tls: true, allowed: true},
		{from: phone, insecure: true, allowed: true},
		{from: phone},
		{from: phone, forwarded: "https"},
		{from: loopback, forwarded: "http"},
		{from: loopback, forwarded: "http, https"},
		{from: laptop, forwarded: "http"},
	} {
		server := handlers.New(t.Context(), teacher.app.Config)
		server.Gate.InsecureTeacher = way.insecure
		status := func(p person, path string) int {
			ctx := context.WithValue(t.Context(), http.LocalAddrContextKey, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(laptop)))
			request, answer := httptest.NewRequestWithContext(ctx, http.MethodGet, path, nil), httptest.NewRecorder()
			request.RemoteAddr = way.from
			if way.tls {
				request.TLS = &tls.ConnectionState{}
			}
			if way.forwarded != "" {
				request.Header.Set("X-Forwarded-Proto", way.forwarded)
			}
			if p.headers != nil {
				request.Header.Set(p.headers[0], p.headers[1])
			}
			server.ServeHTTP(answer, request)
			return answer.Code
		}
		got := []int{status(teacher, "/classes"), status(browser, "/classes"), status(person{}, "/profile/teacher?key="+teacherKey), status(student, "/history")}
		want := []int{http.StatusForbidden, http.StatusForbidden, http.StatusForbidden, http.StatusOK}
		if way.allowed {
			want = []int{http.StatusOK, http.StatusOK, http.StatusSeeOther, http.StatusOK}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%+v: the key, the cookie, the link and a student got %v, want %v", way, got, want)
		}
	}
}

func TestServersOnOneHostKeepTheirOwnCookies(t *testing.T) {
	t.Parallel()
	first, second := newClassroom(t), newClassroom(t)
	if first.app.Gate.CookieName == second.app.Gate.CookieName {
		t.Fatal("two databases have one cookie")
	}
	ada := first.withCookies(first.app.GET("/"), second.app.GET("/"))
	adaThere := person{second.app, ada.headers}
	here, there := "/runs/"+ada.solve("intuitive"), "/runs/"+adaThere.solve("intuitive")
	adaThere.GET(there).want(http.StatusOK)
	ada.GET(here).want(http.StatusOK)

	// The name is that of version 0.1.0, and stands for any other that the database has had.
	cookies, _ := http.ParseCookie(ada.headers[1])
	renamed := person{first.app, []string{"Cookie", "pencilmark=" + cookies[0].Value}}.GET(here).want(http.StatusOK)
	if first.withCookies(renamed).profile() == store.Nobody {
		t.Error("a cookie under an earlier name was not carried over")
	}
}
