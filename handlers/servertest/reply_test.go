package servertest

import (
	"encoding/json"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// reply is an answer, read whole. Redirects are not followed.
type reply struct {
	tb     testing.TB
	asked  string
	Status int
	Header http.Header
	Body   string
}

// want fails the test unless the reply has a status and holds every text.
func (r reply) want(status int, texts ...string) reply {
	r.tb.Helper()
	if r.Status != status {
		r.tb.Fatalf("%s: status %d, want %d\n%.1500s", r.asked, r.Status, status, r.Body)
	}
	for _, text := range texts {
		if !strings.Contains(r.Body, text) {
			r.tb.Fatalf("%s: no %q in\n%.3000s", r.asked, text, r.Body)
		}
	}
	return r
}

// lacks fails the test if the reply holds a text.
func (r reply) lacks(text string) reply {
	r.tb.Helper()
	if strings.Contains(r.Body, text) {
		r.tb.Fatalf("%s: unwanted %q", r.asked, text)
	}
	return r
}

// location returns where a form's answer leads.
func (r reply) location() string {
	r.tb.Helper()
	return r.want(http.StatusSeeOther).Header.Get("Location")
}

// match returns what a pattern's group finds in the reply.
func (r reply) match(pattern string) string {
	r.tb.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(r.Body)
	if found == nil {
		r.tb.Fatalf("%s: no %s in\n%.3000s", r.asked, pattern, r.Body)
	}
	return found[1]
}

var markup = regexp.MustCompile(`<[^>]*>`)

// words returns a reply with its markup taken out, as a reader sees it.
func (r reply) words() reply {
	r.Body = html.UnescapeString(markup.ReplaceAllString(r.Body, ""))
	return r
}

// textOf returns the words of some markup.
func textOf(page string) string {
	return strings.Join(strings.Fields(markup.ReplaceAllString(page, " ")), " ")
}

func decode[T any](r reply) T {
	r.tb.Helper()
	var value T
	if err := json.Unmarshal([]byte(r.Body), &value); err != nil {
		r.tb.Fatalf("%s: %v in %.500s", r.asked, err, r.Body)
	}
	return value
}
