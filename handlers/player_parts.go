package handlers

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// The player is put together from parts. The file of each part adds it to one
// of these lists, from init.
var (
	// panels are the tabs beside the board.
	panels []panel
	// decorators add to every frame, such as a timeline or buttons that jump.
	decorators []func(*replay) error
	// jumps find the step that "?jump=NAME" leads to from the current one.
	jumps = map[string]func(*replay) (int64, error){}
	// menuEntries make the "More" menu. Each returns nil where it does not apply.
	menuEntries []func(echo.Context, *replay) templ.Component
)

// panel is a tab beside the board. Only the open one is built.
type panel struct {
	name, title string
	order       int // tabs stand in this order, and the first is open by default
	suits       func(store.Run) bool
	picks       bool                                   // a click on a cell asks the open or else the first of these, with "cell" and "digit"
	build       func(*replay) (templ.Component, error) // it may also change the board
}

func (r *replay) openPanel() error {
	suited := slices.DeleteFunc(slices.Clone(panels), func(p panel) bool { return p.suits != nil && !p.suits(r.run) })
	slices.SortFunc(suited, func(a, b panel) int { return cmp.Compare(a.order, b.order) })
	open := max(0, slices.IndexFunc(suited, func(p panel) bool { return p.name == r.Query.Get("panel") }))
	for i, p := range suited {
		r.Tabs = append(r.Tabs, views.Tab{Name: p.name, Title: p.title, Open: i == open})
		if p.picks && (r.Pick == "" || i == open) {
			r.Pick = p.name
		}
	}
	var err error
	r.Panel, err = suited[open].build(r)
	if code := store.CodeOf(err); code == store.Invalid || code == store.Damaged {
		r.Panel, err = views.Problem(err.Error()), nil // the step itself can still be shown
	}
	return err
}

func (r *replay) jump(name string) error {
	find, ok := jumps[name]
	if !ok {
		return invalid("There is no jump called %.40q.", name)
	}
	step, err := find(r)
	if err != nil {
		return err
	}
	return r.moveTo(step)
}

func (r *replay) actions(c echo.Context) []templ.Component {
	var actions []templ.Component
	for _, entry := range menuEntries {
		if action := entry(c, r); action != nil {
			actions = append(actions, action)
		}
	}
	return actions
}
