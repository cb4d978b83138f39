package browsertest

import (
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// signInLinks holds a link for the port of each server that needs one.
var signInLinks sync.Map

// SignInBy has every browser open a personal server's printed link before its
// first page there, until the test ends.
func SignInBy(tb testing.TB, link string) {
	signInLinks.Store(portOf(link), link)
	tb.Cleanup(func() { signInLinks.CompareAndDelete(portOf(link), link) })
}

// signIn opens the link under the address's own host name, since a cookie belongs to one.
func (t *Tab) signIn(address string) {
	t.tb.Helper()
	found, ok := signInLinks.Load(portOf(address))
	if !ok {
		return
	}
	link := strings.Replace(found.(string), parse(found.(string)).Host, parse(address).Host, 1)
	if !t.usedLinks[link] {
		t.usedLinks[link] = true
		t.Do(chromedp.Navigate(link + "&next=/healthz")) // a page with no scripts
	}
}

func portOf(address string) string { return parse(address).Port() }

func parse(address string) *url.URL {
	parsed, err := url.Parse(address)
	if err != nil {
		return &url.URL{}
	}
	return parsed
}
