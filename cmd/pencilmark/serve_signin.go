package main

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"html"
	"os"
	"strings"

	"github.com/cli/browser"

	"github.com/pencilmark/pencilmark/handlers"
)

// shortKey is the length under which a chosen key earns a warning.
const shortKey = 12

// addKeys gives a server the owner's keys, and returns the one for the printed
// link. That one is new at each start, so that no lasting key reaches a log.
func (c *serveCmd) addKeys(e *env, config *handlers.Config) (linkKey string) {
	if err := config.Store.MakePrivate(); err != nil {
		e.warn(err)
	}
	lasting, err := config.Store.OwnerKey(e.ctx)
	if err != nil {
		e.warn(err) // on a full disk, the link must still open the saved work
	}
	chosen := strings.TrimSpace(cmp.Or(c.TeacherKey, os.Getenv("PENCILMARK_TEACHER_KEY")))
	if chosen != "" && len(chosen) < shortKey {
		e.warn(fmt.Sprintf("a teacher's key of under %d characters could be guessed: choose a longer one", shortKey))
	}
	linkKey = rand.Text()
	config.OwnerKeys, config.CookieSeed = []string{linkKey, lasting, chosen}, lasting
	return linkKey
}

// announce prints a personal server's address, and its link, which it returns too.
func announce(e *env, at endpoint, linkKey string) (link string) {
	link = at.localURL() + "/signin?key=" + linkKey
	fmt.Fprintf(e.stdout, "Pencilmark is at %s\nOpen this link once, to sign your browser in: %s\n", at.localURL(), link)
	return link
}

// openBrowser opens a link by way of a private file, since any account can read
// a command's arguments. A failure passes in silence: the link has been printed.
func openBrowser(link string) (removeFile func()) {
	file, err := os.CreateTemp("", "pencilmark-open-*.html")
	if err != nil {
		return func() {}
	}
	defer file.Close()
	const page = `<!doctype html><meta http-equiv="refresh" content="0; url=%s"><a href="%[1]s">Open Pencilmark</a>`
	if _, err := fmt.Fprintf(file, page, html.EscapeString(link)); err == nil {
		browser.Stdout, browser.Stderr = nil, nil
		go func() { _ = browser.OpenFile(file.Name()) }() // it may last as long as the browser
	}
	return func() { _ = os.Remove(file.Name()) }
}
