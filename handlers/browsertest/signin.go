package browsertest

import (
	"net/url"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// signInLinks holds a link for the host and port of each server that needs one.
var signInLinks sync.Map

// SignInBy has every browser open a personal server's printed link before its
// first page there, until the test ends.
func SignInBy(tb testing.TB, link string) {
	signInLinks.Store(hostOf(link), link)
	tb.Cleanup(func() { signInLinks.CompareAndDelete(hostOf(link), link) })
}

func (t *Tab) signIn(address string) {
	t.tb.Helper()
	found, _ := signInLinks.Load(hostOf(address))
	if link, ok := found.(string); ok && !t.usedLinks[link] {
		t.usedLinks[link] = true
		t.Do(chromedp.Navigate(link + "&next=/healthz")) // a page with no scripts
	}
}

func hostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Host
}
