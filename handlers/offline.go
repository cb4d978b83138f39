package handlers

import (
	"math"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// The limits on offline files.
const (
	maxOfflineSteps  = 10_000 // in one file, by their weight
	maxOfflineLinks  = 20_000 // of chains in one file, each of which is a picture of its own
	maxOfflineAtOnce = 2      // the rest wait their turn
)

func init() {
	routes(func(s *Server) {
		working := semaphore.NewWeighted(maxOfflineAtOnce)
		s.get("/offline", func(c echo.Context) error { return s.offerOffline(c, nil) })
		s.get("/offline/file", func(c echo.Context) error { return s.downloadOffline(c, working) })
	})
}

// takeaway is what goes into one offline file: a run, a comparison, or a sheet's cells.
type takeaway struct {
	views.Takeaway
	cells []liveCell // none unless it is a sheet
	reels []*reel
}

// reel is one player of an offline file.
type reel struct {
	*views.Reel
	runs []store.Run
	cell int // its index among a sheet's cells
}

func (t *takeaway) add(name string, runs []store.Run, cell notebook.Cell, index int) {
	r := &reel{Reel: &views.Reel{Name: name}, runs: runs, cell: index}
	for _, run := range runs {
		r.Steps, r.Running = max(r.Steps, run.Steps), r.Running || run.Status == store.Running
		r.Weight += int64(max(1, run.N*run.N/int(solver.CellCount)))
	}
	if r.Last = r.Steps; cell.To > 0 {
		r.Last = min(r.Last, cell.To)
	}
	r.First = min(cell.From, r.Last)
	if t.cells != nil {
		r.Suffix = decimal(int64(len(t.reels) + 1))
	}
	t.reels, t.Reels = append(t.reels, r), append(t.Reels, r.Reel)
}

func (s *Server) askedTakeaway(c echo.Context) (*takeaway, error) {
	t := &takeaway{Takeaway: views.Takeaway{Most: maxOfflineSteps}}
	switch query := c.QueryParams(); {
	case query.Has("run"):
		run, err := s.Store.Run(c.Request().Context(), who(c), query.Get("run"))
		if err != nil {
			return nil, err
		}
		shown := runView(run, who(c))
		t.Title, t.Ref, t.Source = shown.Name(), shown.Path(), url.Values{"run": {run.ID}}
		t.add(views.MethodTitle(run.Method), []store.Run{run}, notebook.Cell{}, 0)
	case query.Has("runs"):
		runs, err := s.comparedRuns(c)
		if err != nil {
			return nil, err
		}
		t.Title, t.Source = runView(runs[0], who(c)).Name()+", compared", url.Values{"runs": {query.Get("runs")}}
		t.Ref = "/compare?" + t.Source.Encode()
		t.add(methodTitles(runs), runs, notebook.Cell{}, 0)
	case namesSheet(c):
		return t, s.addSheet(c, t)
	default:
		return nil, invalid("Nothing was named to download. Open a run, a comparison, a lesson or a notebook, and choose “Download as a web page” from its menu.")
	}
	return t, nil
}

func (s *Server) addSheet(c echo.Context, t *takeaway) error {
	sh, source, err := s.askedSheet(c)
	if err != nil {
		return err
	}
	t.Title, t.Ref, t.Source = sh.title, sh.ref, source
	if t.cells, err = s.runCells(c.Request().Context(), sh); err != nil {
		return err
	}
	heading := sh.title
	for i, cell := range t.cells {
		if cell.Heading != "" {
			heading = cell.Heading
		}
		if len(cell.runs) > 0 && cell.Kind != notebook.Exercise {
			t.add(heading+": "+methodTitles(cell.runs), cell.runs, cell.Cell, i)
		}
	}
	return nil
}

func methodTitles(runs []store.Run) string {
	var titles []string
	for _, run := range runs {
		titles = append(titles, views.MethodTitle(run.Method))
	}
	return views.List(titles)
}

// suggestRanges keeps the short reels whole, and shares what is left of the limit
// among the long ones. One that must be cut starts at a step, or as near it as it can.
func (t *takeaway) suggestRanges(step int64) {
	for _, r := range t.reels {
		r.From, r.To = r.First, r.Last
	}
	left := t.Most
	shortestFirst := slices.SortedStableFunc(slices.Values(t.reels), func(a, b *reel) int { return int(a.Cost() - b.Cost()) })
	for i, r := range shortestFirst {
		length := min(r.Last-r.First, left/int64(len(t.reels)-i)/r.Weight)
		r.From = max(r.First, min(step, r.Last-length))
		r.To = r.From + length
		left -= r.Cost()
	}
}

// readRanges takes each reel's range from the query. One that is not given is whole.
func (t *takeaway) readRanges(query url.Values) (err error) {
	var cost int64
	for _, r := range t.reels {
		if r.From, err = number(query, "from"+r.Suffix, r.First, r.First, r.Last); err != nil {
			return invalid("%s: the first step must be from %s to %s, not %.40q.", r.Name, views.Number(r.First), views.Number(r.Last), query.Get("from"+r.Suffix))
		}
		if r.To, err = number(query, "to"+r.Suffix, r.Last, r.From, r.Last); err != nil {
			return invalid("%s: the last step must be from %s to %s, not %.40q.", r.Name, views.Number(r.From), views.Number(r.Last), query.Get("to"+r.Suffix))
		}
		cost += r.Cost()
	}
	if cost > t.Most {
		return store.Errorf(store.TooLarge, "That counts as %s steps, and the limit for one file is %s. Choose fewer.", views.Number(cost), views.Number(t.Most))
	}
	return nil
}

// offerOffline shows the form that picks the ranges, again if they were refused.
func (s *Server) offerOffline(c echo.Context, refusal error) error {
	t, err := s.askedTakeaway(c)
	if err != nil {
		return err
	}
	step, err := number(c.QueryParams(), "step", 0, 0, math.MaxInt64)
	if err != nil {
		return err
	}
	t.suggestRanges(step)
	p := outcomeOf(c, refusal)
	return render(c, p.status, views.TakeawayPage(t.Takeaway, c.QueryParams(), p.Message))
}

func (s *Server) downloadOffline(c echo.Context, working *semaphore.Weighted) error {
	t, err := s.askedTakeaway(c)
	if err != nil {
		return err
	}
	if err := t.readRanges(c.QueryParams()); err != nil {
		return s.offerOffline(c, err)
	}
	if err := working.Acquire(c.Request().Context(), 1); err != nil {
		return err
	}
	file, err := s.offlineFile(c, t)
	working.Release(1)
	if store.CodeOf(err) != 0 {
		return s.offerOffline(c, err)
	}
	if err != nil {
		return err
	}
	return sendFile(c, fileName(t.Title, ".html"), echo.MIMETextHTMLCharsetUTF8, []byte(file))
}
