package cells

import (
	"context"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/solver/hand"
	"github.com/pencilmark/pencilmark/solver/tree"
	treeview "github.com/pencilmark/pencilmark/views/tree"
	tryview "github.com/pencilmark/pencilmark/views/try"
)

func drawTryCell(_ *Drawer, c echo.Context, cell Live) (templ.Component, error) {
	search, err := hand.New(cell.Problem())
	if err != nil {
		return nil, err
	}
	attempt, err := AttemptOf(c.Request().Context(), search, treeview.State{})
	if err != nil {
		return nil, err
	}
	attempt.Embedded = true
	return tryview.View(attempt), nil
}

// AttemptOf readies a search by hand for drawing, with its tree.
func AttemptOf(ctx context.Context, search *hand.Search, state treeview.State) (*tryview.Attempt, error) {
	counts := search.State().Counts()
	read, err := tree.Read(search.Trace(), tree.View{Step: counts.Steps, Total: counts, Unfold: state.Unfold})
	if err != nil {
		return nil, err
	}
	query := tryview.ProblemQuery(read.Problem)
	if len(search.Moves) > 0 {
		query.Set("moves", strings.Join(search.Moves, "."))
	}
	state.AddTo(query)
	figure := &treeview.Figure{
		State: state, Tree: read, Method: search.State().Search().Method, Unfinished: counts.Solutions == 0,
		Path: tryview.Path, Query: query,
	}
	return &tryview.Attempt{Search: search, Figure: figure}, player.LayOver(ctx, figure, true)
}
