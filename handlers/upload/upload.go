// Package upload is the server's side of pencilmark.py: the task that it asks
// for, and the trace that it sends.
package upload

import (
	"bufio"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// Seconds is how long a program may run on one puzzle, unless its author allows more.
const Seconds = 10

const (
	maxTraceBytes = 2 << 30          // about what a student's limit on steps takes
	maxStall      = 30 * time.Second // with nothing arriving, after which a trace is cut off
)

// Task tells pencilmark.py what to run a solver on, and where each trace goes.
type Task struct {
	Puzzles []Puzzle `json:"puzzles"`
	Seconds float64  `json:"seconds"` // the time limit on each
}

// Puzzle is a Sudoku or a number of queens.
type Puzzle struct {
	Puzzle string `json:"puzzle,omitempty"`
	N      int    `json:"n,omitempty"`
	Title  string `json:"title,omitempty"`
	Post   string `json:"post"`
}

// Read reads the first line of a posted trace, and leaves its moves unread.
func Read(c echo.Context) (p recorder.Program, err error) {
	if err := web.LimitBody(c, maxTraceBytes); err != nil {
		return p, web.BodyError(err)
	}
	body := bufio.NewReader(impatient{c.Request().Body, http.NewResponseController(c.Response())})
	header, err := judge.ReadHeader(body)
	if err != nil {
		return p, web.Invalid("%v", err)
	}
	p = recorder.Program{Owner: access.Who(c), Title: header.Title, Source: header.Source, Moves: judge.Moves{Lines: body}}
	if header.N != nil {
		p.N, err = web.ParseQueens(strconv.Itoa(*header.N))
	} else {
		p.Start, err = web.ParsePuzzle(header.Puzzle)
	}
	return p, err
}

// Ingest judges and saves the moves of a posted trace.
func Ingest(c echo.Context, rec *recorder.Recorder, p recorder.Program) (store.Run, error) {
	run, err := rec.Ingest(c.Request().Context(), p)
	// A sender that is still writing would not get the answer.
	_, _ = io.Copy(io.Discard, p.Moves.Lines)
	return run, err
}

// impatient keeps a sender that has stalled from holding a place for ever.
type impatient struct {
	body       io.Reader
	connection *http.ResponseController
}

func (r impatient) Read(into []byte) (int, error) {
	_ = r.connection.SetReadDeadline(time.Now().Add(maxStall)) // unsupported only where there is no connection
	n, err := r.body.Read(into)
	if err == io.EOF {
		_ = r.connection.SetReadDeadline(time.Time{}) // or it would end the request while the trace is judged
	}
	return n, err
}
