package player

import (
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	classview "github.com/pencilmark/pencilmark/views/class"
	gameview "github.com/pencilmark/pencilmark/views/game"
	playerview "github.com/pencilmark/pencilmark/views/player"
	shareview "github.com/pencilmark/pencilmark/views/share"
)

// menuEntries make a run's "More" menu, in this order. Each returns nil where it does not apply.
var menuEntries = []func(echo.Context, *Replay) templ.Component{
	backToGameEntry, playEntry, puzzleEntry, compareEntry, exportEntry,
	sendEntry, presentEntries, classEntry, shareRunEntry,
}

// Menu returns the entries of the run's "More" menu that apply to the asker.
func (r *Replay) Menu(c echo.Context) []templ.Component {
	var entries []templ.Component
	for _, entry := range menuEntries {
		if shown := entry(c, r); shown != nil {
			entries = append(entries, shown)
		}
	}
	return entries
}

func backToGameEntry(_ echo.Context, r *Replay) templ.Component {
	if !IsGame(r.Saved) || !r.Run.Mine {
		return nil
	}
	return views.MenuLink("/games/"+r.Saved.ID, "Back to the game")
}

func playEntry(_ echo.Context, r *Replay) templ.Component {
	if !IsSudoku(r.Saved) || coach.Complete(r.Frame.After.Grid) {
		return nil
	}
	return gameview.PlayFromStep(r.Saved.ID, r.Step)
}

func puzzleEntry(_ echo.Context, r *Replay) templ.Component {
	if r.Saved.N > 0 {
		return nil
	}
	return views.MenuLink(views.PuzzlePath(r.Saved.Start.Givens), "This puzzle’s page")
}

func compareEntry(_ echo.Context, r *Replay) templ.Component {
	if !IsSudoku(r.Saved) {
		return views.MenuLink("/queens#work", "See the work grow with n")
	}
	return views.MenuLink("/compare?"+url.Values{"puzzle": {r.Saved.Start.Givens.String()}, "title": {r.Saved.Title}}.Encode(), "Compare methods on this puzzle")
}

func exportEntry(_ echo.Context, r *Replay) templ.Component {
	return views.MenuLink(r.ExportPath(), "Copy or download this board")
}

func sendEntry(_ echo.Context, r *Replay) templ.Component {
	return views.MenuLink("/notebooks/send?"+url.Values{"run": {r.Saved.ID}, "step": {web.Decimal(r.Step)}}.Encode(), "Send this step to a notebook")
}

func presentEntries(_ echo.Context, r *Replay) templ.Component {
	return playerview.PresentEntries(r.Run, r.Step)
}

func classEntry(c echo.Context, r *Replay) templ.Component {
	if !web.Site(c).Teacher || r.Saved.Owner.IsStudent() {
		return nil
	}
	return classview.StartClassEntry(r.Saved.ID, r.Step, GoingClasses(c, r.Store))
}

func shareRunEntry(c echo.Context, r *Replay) templ.Component {
	if !web.Site(c).Classroom || !r.Run.Mine {
		return nil
	}
	return shareview.MenuEntry("run", r.Saved.ID)
}

// GoingClasses returns, for a menu, the codes of the asker's latest classes that have not ended.
func GoingClasses(c echo.Context, st *store.Store) []string {
	if !web.Site(c).Classroom {
		return nil
	}
	all, _ := st.Classes(c.Request().Context(), access.Who(c)) // a menu can do without them
	var codes []string
	for _, class := range all[:min(len(all), 3)] {
		if !class.Ended {
			codes = append(codes, class.Code)
		}
	}
	return codes
}
