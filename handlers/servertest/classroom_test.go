package servertest

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/pencilmark/pencilmark/handlers"
	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store"
)

const teacherKey = "the-teacher's-own-key"

// person is someone who asks a classroom's server, always with the same headers.
type person struct {
	app     *app
	headers []string
}

// newClassroom starts a server with --classroom, and returns its teacher.
func newClassroom(tb testing.TB, changes ...func(*access.Quotas)) person {
	tb.Helper()
	room := &access.Classroom{
		Quotas:    access.DefaultQuotas,
		Addresses: func() []string { return []string{"http://first.test:8981", "http://second.test:8981"} },
	}
	for _, change := range changes {
		change(&room.Quotas)
	}
	return person{app: newApp(tb, func(c *handlers.Config) { c.Classroom = room })}.withKey(teacherKey)
}

// stranger has no cookie and no key.
func (p person) stranger() person { return person{app: p.app} }

func (p person) withKey(key string) person {
	return person{p.app, []string{"Authorization", "Bearer " + key}}
}

// withCookies is a browser that has kept what some replies set.
func (p person) withCookies(replies ...reply) person {
	request := http.Request{Header: http.Header{}}
	for _, r := range replies {
		for _, cookie := range (&http.Response{Header: r.Header}).Cookies() {
			request.AddCookie(cookie)
		}
	}
	return person{p.app, []string{"Cookie", request.Header.Get("Cookie")}}
}

// student is a new browser that has opened one page.
func (p person) student() person { return p.withCookies(p.app.GET("/profile").want(http.StatusOK)) }

func (p person) GET(path string) reply {
	p.app.tb.Helper()
	return p.app.GET(path, p.headers...)
}

// post sends a form, whose fields are names and values in turn.
func (p person) post(path string, fields ...string) reply {
	p.app.tb.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return p.app.postForm(path, form, p.headers...)
}

func (p person) postJSON(path string, body any) reply {
	p.app.tb.Helper()
	return p.app.postJSON(path, body, p.headers...)
}

// create posts to the API, and returns a field of what it made.
func (p person) create(path string, body object, field string) string {
	p.app.tb.Helper()
	return decode[object](p.postJSON(path, body).want(http.StatusCreated))[field].(string)
}

// solve records a run of the easy puzzle to its end, and returns its id.
func (p person) solve(method string) string {
	p.app.tb.Helper()
	id := p.create("/api/runs", object{"puzzle": easyPuzzle, "method": method}, "id")
	p.app.Recorder.Wait(p.app.tb.Context(), id)
	return id
}

func (p person) recoveryKey() string {
	p.app.tb.Helper()
	return p.post("/profile/key", p.GET("/profile").keyFields()...).shownKey()
}

// keyFields returns those of a page's first form that asks for a key.
func (r reply) keyFields() []string {
	r.tb.Helper()
	return []string{"replaces", r.match(`name="replaces" value="(\w*)"`), "nonce", r.match(`name="nonce" value="(\w+)"`)}
}

func (r reply) shownKey() string {
	r.tb.Helper()
	return r.want(http.StatusOK).match(`profile-key">([^<]+)`)
}

func (p person) profile() store.ProfileID {
	p.app.tb.Helper()
	cookies, _ := http.ParseCookie(p.headers[1])
	id, err := p.app.Store.ProfileOfCookie(p.app.tb.Context(), cookies[0].Value)
	if err != nil {
		p.app.tb.Fatal(err)
	}
	return id
}

// browserURL returns an address at which every request comes from this person.
func (p person) browserURL() string {
	return p.app.behind(func(r *http.Request) { r.Header.Set(p.headers[0], p.headers[1]) })
}
