package servertest

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

func TestPersonalModeAnswersOnlyItsOwnPages(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for host, status := range map[string]int{
		"localhost:8981": 200, "127.0.0.1": 200, "[::1]:8981": 200,
		"other.example": 403, "localhost.other.example": 403, "127.0.0.1.other.example:8981": 403,
	} {
		a.GET("/api/runs", "Host", host).want(status)
	}
	queens := object{"method": "queens", "n": 4}
	a.postJSON("/api/runs", queens, "Origin", "http://other.example").want(http.StatusForbidden, `{"error":`)
	a.postJSON("/api/runs", queens, "Origin", "null").want(http.StatusForbidden)
	a.postForm("/queens", url.Values{"n": {"4"}}, "Sec-Fetch-Site", "cross-site").want(http.StatusForbidden)
	a.GET("/api/runs").want(http.StatusOK, `"runs":[]`)
	a.postJSON("/api/runs", queens, "Origin", a.URL).want(http.StatusCreated)
}

func TestEveryReplyCarriesThePolicy(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for path, status := range map[string]int{"/": 200, "/healthz": 200, "/nowhere": 404, "/api/nowhere": 404} {
		policy := a.do(http.MethodHead, path, "").want(status).Header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
	}
}

func TestAssetsAreCachedUnderTheirHash(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	sheet := regexp.MustCompile(`/static/\w+/app\.css`).FindString(a.GET("/").Body)
	if cache := a.GET(sheet).want(http.StatusOK).Header.Get("Cache-Control"); !strings.Contains(cache, "immutable") {
		t.Errorf("the present sheet has %q", cache)
	}
	if cache := a.GET("/static/old/app.css").want(http.StatusOK).Header.Get("Cache-Control"); strings.Contains(cache, "immutable") {
		t.Errorf("an old hash has %q", cache)
	}
	a.GET("/static/old/../static.go").want(http.StatusNotFound)
}
