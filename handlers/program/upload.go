package program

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
	"github.com/pencilmark/pencilmark/store/recorder"
)

const (
	maxTraceBytes = 2 << 30          // about what a student's limit on steps takes
	maxStall      = 30 * time.Second // with nothing arriving, after which a trace is cut off
)

// readTrace reads the first line of a posted trace, and leaves its moves unread.
func readTrace(c echo.Context) (p recorder.Program, err error) {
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
