package handlers

import (
	"context"
	"regexp"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/static"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// offlineScript is the site's own player, joined into one module with what feeds it frames.
var offlineScript = sync.OnceValue(func() string {
	var script []byte
	for _, name := range []string{"board", "lib/regions", "player", "offline"} {
		script = append(script, static.File("js/"+name+".js")...)
	}
	return regexp.MustCompile(`(?m)^import .*\n`).ReplaceAllString(string(script), "")
})

// offlineFile draws every frame of a takeaway, and returns the page that holds them.
func (s *Server) offlineFile(c echo.Context, t *takeaway) (string, error) {
	ctx := c.Request().Context()
	file := views.OfflineFile{Title: t.Title, Style: string(static.File("app.css")), Script: offlineScript()}
	tape, players := newTape(maxOfflineLinks), map[int]templ.Component{}
	for i, r := range t.reels {
		opening, err := s.recordReel(ctx, tape, int64(i), r, t.cells == nil)
		if err != nil {
			return "", err
		}
		players[r.cell] = views.OfflinePlayer(*r.Reel, opening)
	}
	var err error
	if file.Tape, err = tape.pack(); err != nil {
		return "", err
	}
	body := views.OfflineNotebook(s.offlineCells(c, t.cells, players))
	if t.cells == nil {
		body = views.OfflineReplay(t.Title, t.Reels[0].Name, players[0])
	}
	markup, err := markupOf(ctx, body)
	if err != nil {
		return "", err
	}
	return markupOf(ctx, views.OfflinePage(file, templ.Raw(unlink(markup))))
}

// offlineCells draws a sheet's cells around their players. An exercise has no
// server to judge it, so it carries its hints and its answer, unless a teacher set it.
func (s *Server) offlineCells(c echo.Context, cells []liveCell, players map[int]templ.Component) []views.Cell {
	drawn := make([]views.Cell, len(cells))
	for i, cell := range cells {
		live := players[i]
		if cell.Kind == notebook.Exercise && cell.Err == nil {
			if q, err := s.questionOf(c.Request().Context(), cell); err == nil {
				task, err := s.isTask(c, cell.sheet.ref, exerciseKey(cell.Cell))
				live = views.OfflineExercise(q, err == nil && !task)
			}
		}
		if drawn[i] = (views.Cell{Cell: cell.Cell, Live: live}); live == nil {
			drawn[i] = s.drawResults(c, cells[i:i+1])[0]
			drawn[i].Progress = nil
		}
	}
	return drawn
}

func markupOf(ctx context.Context, component templ.Component) (string, error) {
	markup, err := templ.ToGoHTML(ctx, component)
	return string(markup), err
}

var (
	// Everything that we draw escapes "<" and quotes in text, so this matches only in a tag.
	addressInTag  = regexp.MustCompile(`(<(?:a|img)\s(?:[^>]*?\s)?)(?:href|src)="([^"]*)"`)
	needsNoServer = regexp.MustCompile(`^(?i:[?#]|https?:|mailto:)`)
)

// unlink drops the addresses that lead to this server, and keeps their words.
func unlink(markup string) string {
	if !strings.Contains(markup, "<a ") && !strings.Contains(markup, "<img ") {
		return markup
	}
	return addressInTag.ReplaceAllStringFunc(markup, func(tag string) string {
		parts := addressInTag.FindStringSubmatch(tag)
		if needsNoServer.MatchString(parts[2]) {
			return tag
		}
		return parts[1]
	})
}
