package player

import (
	"context"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/tree"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	treeview "github.com/pencilmark/pencilmark/views/tree"
)

// treePanel draws the tree so far. Under an overlay it is the finished trees that are compared.
func treePanel(r *Replay) (templ.Component, error) {
	view := tree.View{Step: r.Step, Total: r.Saved.Counts, Unfold: r.Tree.Unfold}
	if r.Tree.Over != "" {
		view.Step = r.Saved.Steps
	}
	read, err := tree.Read(r.Store.ReadTrace(r.Context, r.Saved), view)
	if err != nil {
		return nil, err
	}
	read.MarkPath(r.Step)
	figure := r.TreeFigure(read)
	figure.Method, figure.Unfinished = r.Saved.Method, r.Saved.Status != store.Done
	return treeview.View(figure), LayOver(r.Context, figure, r.Saved.First)
}

// LayOver lays the tree that a figure asks for over its own, or has the figure say why not.
// For queens, the other search stops at its first solution if told to.
func LayOver(ctx context.Context, f *treeview.Figure, first bool) error {
	if f.Over == "" {
		return nil
	}
	if info := f.Over.Info(); !info.Searches || !info.Takes(f.Tree.Problem) {
		f.Problem = "The method " + string(f.Over) + " has no search tree for " + f.Tree.Problem.String() + "."
		return nil
	}
	other := search.Of(f.Over, f.Tree.Problem)
	other.First = first
	err := f.Tree.LayOver(ctx, other)
	if errors.Is(err, tree.ErrTooLarge) {
		f.Problem = "The tree of " + string(f.Over) + " is past the limit of " + views.Number(tree.MaxOverlaid) +
			" nodes for one laid over another. Run that method, and lay a smaller tree over its own."
		return nil
	}
	return err
}

// ReadTreeState is the inverse of [treeview.State.AddTo].
func ReadTreeState(query url.Values) (state treeview.State, err error) {
	state.Zoomed = query.Get("zoom") != ""
	for word := range strings.FieldsFuncSeq(query.Get("unfold"), func(c rune) bool { return c == '.' }) {
		step, err := strconv.ParseInt(word, 10, 64)
		if err != nil || len(state.Unfold) == treeview.MaxUnfolded {
			return state, web.Invalid("\"unfold\" takes up to %d steps with dots between, not %.40q.", treeview.MaxUnfolded, query.Get("unfold"))
		}
		state.Unfold = append(state.Unfold, step)
	}
	if name := query.Get("over"); name != "" {
		state.Over, err = web.ParseMethod(name)
	}
	return state, err
}
