package offline

import (
	"math"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
	offlineview "github.com/pencilmark/pencilmark/views/offline"
)

// The limits on offline files.
const (
	maxOfflineSteps = 10_000 // in one file, by their weight
	maxOfflineLinks = 20_000 // of chains in one file, each of which is a picture of its own
)

// offlineFile is what goes into one offline file: a run, a comparison, or a sheet's cells.
type offlineFile struct {
	offlineview.Offer
	cells   []cells.Live // none unless it is a sheet
	players []*frames
}

// frames is one player of an offline file.
type frames struct {
	*offlineview.Range
	runs []store.Run
	cell int // its index among a sheet's cells
}

func (f *offlineFile) fileName() string { return web.FileName(f.Title, ".html") }

func (f *offlineFile) add(name string, runs []store.Run, cell notebook.Cell, index int) {
	r := &frames{Range: &offlineview.Range{Name: name}, runs: runs, cell: index}
	for _, run := range runs {
		r.Steps, r.Running = max(r.Steps, run.Steps), r.Running || run.Status == store.Running
		r.Weight += int64(max(1, run.N*run.N/int(solver.CellCount)))
	}
	r.Last = r.Steps
	if cell.To > 0 {
		r.Last = min(r.Last, cell.To)
	}
	r.First = min(cell.From, r.Last)
	if f.cells != nil {
		r.Suffix = web.Decimal(int64(len(f.players) + 1))
	}
	f.players, f.Ranges = append(f.players, r), append(f.Ranges, r.Range)
}

func (h *Handler) askedFile(c echo.Context) (*offlineFile, error) {
	f := &offlineFile{Offer: offlineview.Offer{Most: maxOfflineSteps}}
	switch query := c.QueryParams(); {
	case query.Has("run"):
		run, err := h.Store.Run(c.Request().Context(), access.Who(c), query.Get("run"))
		if err != nil {
			return nil, err
		}
		shown := viewmodel.Run(run, access.Who(c))
		f.Title, f.Ref, f.Source = shown.Name(), shown.Path(), url.Values{"run": {run.ID}}
		f.add(views.MethodTitle(run.Method), []store.Run{run}, notebook.Cell{}, 0)
	case query.Has("runs"):
		runs, err := h.Players.ComparedRuns(c)
		if err != nil {
			return nil, err
		}
		f.Title, f.Source = viewmodel.Run(runs[0], access.Who(c)).Name()+", compared", url.Values{"runs": {query.Get("runs")}}
		f.Ref = "/compare?" + f.Source.Encode()
		f.add(methodTitles(runs), runs, notebook.Cell{}, 0)
	case cells.NamesSheet(c):
		return f, h.addSheet(c, f)
	default:
		return nil, web.Invalid("Nothing was named to download. Open a run, a comparison, a lesson or a notebook, and choose “Download as a web page” from its menu.")
	}
	return f, nil
}

func (h *Handler) addSheet(c echo.Context, f *offlineFile) error {
	sh, source, err := h.Cells.AskedSheet(c)
	if err != nil {
		return err
	}
	f.Title, f.Ref, f.Source = sh.Title, sh.Ref, source
	if f.cells, err = h.Cells.Run(c.Request().Context(), sh.Withheld()); err != nil { // a file is made to be passed on
		return err
	}
	heading := sh.Title
	for i, cell := range f.cells {
		if cell.Heading != "" {
			heading = cell.Heading
		}
		if len(cell.Runs) > 0 && cell.Kind != notebook.Exercise {
			f.add(heading+": "+methodTitles(cell.Runs), cell.Runs, cell.Cell, i)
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

// suggestRanges keeps the short players whole, and shares what is left of the limit
// among the long ones. One that must be cut starts at a step, or as near it as it can.
func (f *offlineFile) suggestRanges(step int64) {
	for _, r := range f.players {
		r.From, r.To = r.First, r.Last
	}
	left := f.Most
	shortestFirst := slices.SortedStableFunc(slices.Values(f.players), func(a, b *frames) int { return int(a.Cost() - b.Cost()) })
	for i, r := range shortestFirst {
		length := min(r.Last-r.First, left/int64(len(f.players)-i)/r.Weight)
		r.From = max(r.First, min(step, r.Last-length))
		r.To = r.From + length
		left -= r.Cost()
	}
}

// readRanges takes each player's range from the query. One that is not given is whole.
func (f *offlineFile) readRanges(query url.Values) (err error) {
	var cost int64
	for _, r := range f.players {
		if r.From, err = web.Number(query, "from"+r.Suffix, r.First, r.First, r.Last); err != nil {
			return web.Invalid("%s: the first step must be from %s to %s, not %.40q.", r.Name, views.Number(r.First), views.Number(r.Last), query.Get("from"+r.Suffix))
		}
		if r.To, err = web.Number(query, "to"+r.Suffix, r.Last, r.From, r.Last); err != nil {
			return web.Invalid("%s: the last step must be from %s to %s, not %.40q.", r.Name, views.Number(r.From), views.Number(r.Last), query.Get("to"+r.Suffix))
		}
		cost += r.Cost()
	}
	if cost > f.Most {
		return store.Errorf(store.TooLarge, "That counts as %s steps, and the limit for one file is %s. Choose fewer.", views.Number(cost), views.Number(f.Most))
	}
	return nil
}

// Offer asks which steps go into a file.
func (h *Handler) Offer(c echo.Context) error { return h.offer(c, nil) }

// offer shows the form that picks the ranges, again if they were refused.
func (h *Handler) offer(c echo.Context, refusal error) error {
	if refusal != nil && web.WantsJSON(c) {
		return refusal
	}
	f, err := h.askedFile(c)
	if err != nil {
		return err
	}
	step, err := web.Number(c.QueryParams(), "step", 0, 0, math.MaxInt64)
	if err != nil {
		return err
	}
	f.suggestRanges(step)
	f.FileName = f.fileName()
	p := web.OutcomeOf(c, refusal)
	return web.Render(c, p.Status, offlineview.OfferPage(f.Offer, c.QueryParams(), p.Message))
}

// Download answers GET /offline/file.
func (h *Handler) Download(c echo.Context) error {
	f, err := h.askedFile(c)
	if err != nil {
		return err
	}
	if err := f.readRanges(c.QueryParams()); err != nil {
		return h.offer(c, err)
	}
	file, err := h.drawFile(c, f)
	if store.CodeOf(err) != 0 {
		return h.offer(c, err)
	}
	if err != nil {
		return err
	}
	return web.SendFile(c, f.fileName(), echo.MIMETextHTMLCharsetUTF8, file)
}
