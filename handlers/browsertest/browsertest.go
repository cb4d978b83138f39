// Package browsertest drives Chromium for tests, as a person would.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/pencilmark/pencilmark/solver/solvertest"
)

// InsecureHost is a name that the browser resolves to this machine, but does
// not trust as it does localhost: the origin that a classroom's pages have.
const InsecureHost = "classroom.test"

// patience is how long any one action or wait may take.
const patience = 30 * time.Second

// Tab is one page of a browser. Its methods fail the test.
type Tab struct {
	tb        testing.TB
	ctx       context.Context
	usedLinks map[string]bool // the sign-in links that its browser has opened
}

// New starts a browser with a profile of its own, and returns its tab at
// 1366 by 768. A script's exception, or a breach of the content security
// policy, fails the test. It prefers Chromium's headless shell, which draws
// the same pages in two thirds of the time.
func New(tb testing.TB) *Tab {
	tb.Helper()
	if shell, err := exec.LookPath("chromium-headless-shell"); err == nil && os.Getenv("PENCILMARK_CHROMIUM") == "" {
		// The GPU keeps a process of its own: it calls setenv as it starts, which can crash another thread's getenv.
		return start(tb, shell, chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
			chromedp.Flag("js-flags", "--max-opt=1")) // a test leaves its page before optimised code could pay its way
	}
	return NewFull(tb)
}

// NewFull is New in the Chromium that people use, which unlike the shell has a back-forward cache.
func NewFull(tb testing.TB) *Tab {
	tb.Helper()
	return start(tb, findChromium(tb))
}

func start(tb testing.TB, program string, more ...chromedp.ExecAllocatorOption) *Tab {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		// Chromium's own toolbar is a web page, which takes half of the time to start a browser.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"),
		chromedp.Flag("host-resolver-rules", "MAP "+InsecureHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	tb.Cleanup(cancel)
	tab := open(allocator, tb, map[string]bool{})
	tab.checkFont()
	return tab
}

func findChromium(tb testing.TB) string {
	for _, name := range []string{os.Getenv("PENCILMARK_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	solvertest.Missing(tb, "Chromium")
	return ""
}

// NewTab opens another tab with the same profile.
func (t *Tab) NewTab() *Tab { return open(t.ctx, t.tb, t.usedLinks) }

func open(parent context.Context, tb testing.TB, usedLinks map[string]bool) *Tab {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(parent)
	var watcher sync.WaitGroup
	tb.Cleanup(func() {
		cancel()
		watcher.Wait()
	})
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatal("starting Chromium:", err)
	}
	messages := chromedp.Console(ctx)
	watcher.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.IsException() || strings.Contains(m.Text, "Content Security Policy") {
				tb.Errorf("in the browser: %s", m)
			}
		}
	})
	t := &Tab{tb, ctx, usedLinks}
	t.Resize(1366, 768)
	return t
}

// Do runs chromedp's own actions.
func (t *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		t.tb.Fatal(err)
	}
}

// Resize sets the size of the window's inside.
func (t *Tab) Resize(width, height int64) {
	t.tb.Helper()
	t.Do(chromedp.EmulateViewport(width, height))
}

// Open goes to an address, and waits for the page's scripts to start.
func (t *Tab) Open(url string) {
	t.tb.Helper()
	t.signIn(url)
	t.Do(chromedp.Navigate(url))
	t.Ready()
}

// Ready waits for the page's scripts to start.
func (t *Tab) Ready() {
	t.tb.Helper()
	t.Wait(`document.readyState === "complete" && !document.querySelector("[data-module]:not([data-ready])")`)
}

// Click clicks the first element that a selector matches, once it is visible.
func (t *Tab) Click(selector string) {
	t.tb.Helper()
	t.Wait(query(selector))
	t.Ready()
	t.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Centre scrolls the first element that a selector matches into view, and returns its middle.
func (t *Tab) Centre(selector string) (x, y float64) {
	t.tb.Helper()
	t.Wait(query(selector) + "?.checkVisibility()")
	at := t.Eval(`((e) => { e.scrollIntoView({block: "nearest", behavior: "instant"}); const b = e.getBoundingClientRect(); return (b.x + b.width / 2) + " " + (b.y + b.height / 2) })(` + query(selector) + ")")
	if _, err := fmt.Sscan(at, &x, &y); err != nil {
		t.tb.Fatal(err)
	}
	return x, y
}

// Tap touches the first element that a selector matches, once it is visible.
func (t *Tab) Tap(selector string) {
	t.tb.Helper()
	t.Ready()
	t.Do(chromedp.TapXY(t.Centre(selector)))
}

// Keys types into whatever has the focus; package chromedp/kb names the other keys.
func (t *Tab) Keys(keys string) {
	t.tb.Helper()
	t.Do(chromedp.KeyEvent(keys))
}

// Fill puts text in a field all at once, as a paste does.
func (t *Tab) Fill(selector, text string) {
	t.tb.Helper()
	t.Wait(query(selector))
	t.Ready()
	t.Eval(fmt.Sprintf(`((field) => { field.focus(); field.value = %s; field.dispatchEvent(new Event("input", {bubbles: true})) })(%s)`, quote(text), query(selector)))
}

// Eval returns a script's result as text, awaiting it if it is a promise.
func (t *Tab) Eval(script string) string {
	t.tb.Helper()
	result, err := t.eval(script)
	if err != nil {
		t.tb.Fatalf("%.200s: %v", script, err)
	}
	return result
}

func (t *Tab) eval(script string) (string, error) {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string]("Promise.resolve("+script+").then(String)", chromedp.EvalAwaitPromise))
}

// Wait waits for a script to be true, across any navigation.
func (t *Tab) Wait(condition string) {
	t.tb.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		result, err := t.eval("Boolean(" + condition + ")")
		if result == "true" {
			return
		}
		if time.Since(start) > patience {
			shown, _ := t.eval(`location.href + "\n" + document.body.innerText.replace(/\s+/g, " ")`)
			t.tb.Fatalf("never true: %s (%v)\nat %.2500s", condition, err, shown)
		}
	}
}

// WaitText waits for some element that a selector matches to hold a text.
func (t *Tab) WaitText(selector, text string) {
	t.tb.Helper()
	t.Wait(fmt.Sprintf(`[...document.querySelectorAll(%s)].some((e) => e.textContent.includes(%s))`, quote(selector), quote(text)))
}

// Screenshot saves the window as a PNG file.
func (t *Tab) Screenshot(path string) {
	t.tb.Helper()
	image, err := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(path, image, 0o644)
	}
	if err != nil {
		t.tb.Fatal(err)
	}
}

// Print returns the page as a PDF.
func (t *Tab) Print(paper chromedp.PaperSize) []byte {
	t.tb.Helper()
	pdf, err := chromedp.Run(t.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(paper)))
	if err != nil {
		t.tb.Fatal(err)
	}
	return pdf
}

func query(selector string) string { return "document.querySelector(" + quote(selector) + ")" }

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always marshals
	return string(quoted)
}
