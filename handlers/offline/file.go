package offline

import (
	"context"
	"regexp"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/static"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	"github.com/pencilmark/pencilmark/views/notebook"
	offlineview "github.com/pencilmark/pencilmark/views/offline"
)

// offlineScript is the site's own player, joined into one module with what feeds it frames.
var offlineScript = sync.OnceValue(func() string {
	var script []byte
	for _, name := range []string{"lib/board", "lib/regions", "player/player", "offline/file"} {
		script = append(script, static.File("js/"+name+".js")...)
	}
	return regexp.MustCompile(`(?m)^import .*\n`).ReplaceAllString(string(script), "")
})

// drawFile draws every frame of a takeaway, and returns the page that holds them.
func (h *Handler) drawFile(c echo.Context, t *offlineFile) (string, error) {
	ctx := c.Request().Context()
	file := offlineview.File{Title: t.Title, Style: string(static.File("app.css")), Script: offlineScript()}
	tape, players := newFrameStore(maxOfflineLinks), map[int]templ.Component{}
	for i, r := range t.reels {
		opening, err := h.recordFrames(ctx, tape, int64(i), r, t.cells == nil)
		if err != nil {
			return "", err
		}
		players[r.cell] = offlineview.Player(*r.Range, opening)
	}
	var err error
	if file.Tape, err = tape.pack(); err != nil {
		return "", err
	}
	body := offlineview.Notebook(h.offlineCells(c, t.cells, players))
	if t.cells == nil {
		body = offlineview.Replay(t.Title, t.Reels[0].Name, players[0])
	}
	markup, err := markupOf(ctx, body)
	if err != nil {
		return "", err
	}
	return markupOf(ctx, offlineview.Page(file, templ.Raw(unlink(markup))))
}

// offlineCells draws a sheet's cells around their players. An exercise has no
// server to judge it, so it carries its hints and its answer, unless a teacher set it.
func (h *Handler) offlineCells(c echo.Context, live []cells.Live, players map[int]templ.Component) []cellview.Cell {
	drawn := make([]cellview.Cell, len(live))
	for i, cell := range live {
		result := players[i]
		if cell.Kind == notebook.Exercise && cell.Err == nil {
			if q, err := h.Cells.QuestionOf(c.Request().Context(), cell); err == nil {
				task, err := h.Cells.IsTask(c, cell.Sheet.Ref, cells.ExerciseKey(cell.Cell))
				result = offlineview.Exercise(q, err == nil && !task)
			}
		}
		if drawn[i] = (cellview.Cell{Cell: cell.Cell, Live: result}); result == nil {
			drawn[i] = h.Cells.DrawResults(c, live[i:i+1])[0]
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
