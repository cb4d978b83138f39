package player

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/prose"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// codeName is the panel that a search's page keeps open beside its tabs.
const codeName = "code"

// maxPanes is how many panels have room beside a cell's board.
const maxPanes = 3

// openPanels gives a page its tabs, and a player inside another page just the panels that it names.
func (r *Replay) openPanels() error {
	shown := strings.FieldsFunc(r.Show, func(c rune) bool { return c == ',' })
	if r.Embedded {
		return r.openPanes(shown)
	}
	isCode := func(name string) bool { return name == codeName }
	withCode := len(shown) == 0 || slices.Contains(shown, codeName) || isCode(r.Tab)
	if isCode(r.Tab) {
		r.Tab, r.Show = "", ""
	}
	tabs := slices.DeleteFunc(r.suited(Panels), func(p panel) bool { return isCode(p.Name) })
	if named := slices.IndexFunc(tabs, func(p panel) bool { return slices.Contains(shown, p.Name) }); named >= 0 && r.Tab == "" {
		r.Tab = tabs[named].Name // a link out of a cell keeps what the cell showed
	}
	if err := r.openPanel(tabs); err != nil || !hasListing(r.Saved) {
		return err
	}
	if err := r.openPanes([]string{codeName}); err != nil {
		return err
	}
	if !withCode {
		r.Panes[0].Content = nil // its place is kept, for a later frame to fill
	}
	return nil
}

func (r *Replay) openPanes(names []string) error {
	if len(names) > maxPanes {
		return web.Invalid("show= takes at most %d panels, not %d.", maxPanes, len(names))
	}
	suited := r.suited(Panels)
	for _, name := range names {
		i := slices.IndexFunc(suited, func(p panel) bool { return p.Name == name })
		if i < 0 {
			return web.Invalid("A run of %s has no panel %.40q to show: choose from %s.", r.Saved.Method, name, panelNames(suited))
		}
		content, err := r.build(suited[i])
		if err != nil {
			return err
		}
		r.Panes = append(r.Panes, playerview.Pane{Name: name, Title: suited[i].title, Content: content})
		if suited[i].picks && r.Pick == "" {
			r.Pick = name
		}
	}
	return nil
}

func panelNames(panels []panel) string {
	var names []string
	for _, p := range panels {
		names = append(names, p.Name)
	}
	return prose.And(slices.Values(names))
}
