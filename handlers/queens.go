package handlers

import (
	"context"
	"math"
	"net/url"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
)

// maxCharted is the largest n whose whole search is quick enough to make while a page waits.
const maxCharted = 12

func init() {
	routes(func(s *Server) {
		s.get("/queens", func(c echo.Context) error {
			return formPage(c, views.QueensPage(url.Values{"n": {"8"}}, "", queensWork(maxCharted)))
		})
		s.post("/queens", s.createQueensRun)
	})
}

func (s *Server) createQueensRun(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	spec := store.Spec{Method: solver.Queens, First: form.Get("first") == "true"}
	if spec.N, err = parseQueens(form.Get("n")); err == nil {
		err = s.recordAndShow(c, recorder.Request{NewRun: store.NewRun{Spec: spec}})
	}
	if err != nil {
		p := problemOf(c, err)
		return render(c, p.status, views.QueensPage(form, p.Message, queensWork(maxCharted)))
	}
	return nil
}

// queensCounts holds, for each n from 1, a function that searches once and remembers.
var queensCounts = func() (counts [maxCharted]func() solver.Counts) {
	for i := range counts {
		counts[i] = sync.OnceValue(func() solver.Counts {
			end, _ := solver.Search{Method: solver.Queens, N: i + 1}.Count(context.Background(), math.MaxInt64) // every such n is valid
			return end.Counts()
		})
	}
	return counts
}()

// queensWork charts the search for all solutions, for each size up to n.
func queensWork(n int) templ.Component {
	work := views.Work{Asked: n}
	for _, count := range queensCounts[:min(n, maxCharted)] {
		work.Sizes = append(work.Sizes, count())
	}
	return views.WorkChart(work)
}
