package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// progress keeps one line of standard error up to date with status(), which
// it calls from another goroutine, until the returned function is called. It
// writes nothing unless standard error is a terminal.
func (e *env) progress(status func() string) (done func()) {
	file, ok := e.stderr.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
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
				fmt.Fprint(file, clearLine, status(), "\r")
			case <-finished:
				fmt.Fprint(file, clearLine)
				return
			}
		}
	})
	return sync.OnceFunc(func() {
		close(finished)
		painter.Wait()
	})
}
