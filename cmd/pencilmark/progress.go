package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pencilmark/pencilmark/store"
	"golang.org/x/term"
)

// progress keeps one line of standard error up to date with status(), which
// it calls from another goroutine, until the returned function is called. It
// writes nothing unless standard error is a terminal.
func (e *env) progress(status func() string) (done func()) {
	if !isTerminal(e.stderr) {
		return func() {}
	}
	const clearLine = "\r\x1b[K"
	finished := make(chan struct{})
	var painter sync.WaitGroup
	painter.Go(func() {
		tick := time.NewTicker(250 * time.Millisecond)
		defer tick.Stop()
		for {
			select {
			case <-tick.C:
				// The cursor goes back to the margin, so that results overwrite the line.
				fmt.Fprint(e.stderr, clearLine, status(), "\r")
			case <-finished:
				fmt.Fprint(e.stderr, clearLine)
				return
			}
		}
	})
	return sync.OnceFunc(func() {
		close(finished)
		painter.Wait()
	})
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// stages shows on a terminal what the returned progress is told.
func (e *env) stages() (progress store.Progress, done func()) {
	var line atomic.Value
	line.Store("")
	return func(stage string, share float64) { line.Store(fmt.Sprintf("%s: %.0f%%", stage, 100*share)) },
		e.progress(func() string { return line.Load().(string) })
}
