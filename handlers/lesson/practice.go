package lesson

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/solver/practice"
	"github.com/pencilmark/pencilmark/store"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	lessonview "github.com/pencilmark/pencilmark/views/lesson"
)

const practiceRef = "/practice"

// What fits in ten minutes, before the puzzle.
const (
	dueADay       = 5
	revisitsADay  = 2
	hintsRecalled = 20 // the latest, among which revisits are looked for
)

// Practice answers GET /practice.
func (h *Handler) Practice(c echo.Context) error {
	r, err := h.recordOf(c)
	if err != nil {
		return err
	}
	round, err := h.practiceOf(c, r)
	if err != nil {
		return err
	}
	puzzle, err := h.puzzleOf(c, r)
	if err != nil {
		return err
	}
	return web.Page(c, lessonview.PracticePage(round, puzzle, r.progress(r.tries)))
}

// beforePractice returns the tries up to today's first in the practice. The day's
// positions are chosen from those, so that answering them does not change them.
func (r record) beforePractice() []store.FirstTry {
	i := slices.IndexFunc(r.tries, func(try store.FirstTry) bool { return try.Ref == practiceRef && practice.DayOf(try.At) == r.today })
	if i < 0 {
		return r.tries
	}
	return r.tries[:i]
}

func (h *Handler) practiceOf(c echo.Context, r record) (lessonview.Round, error) {
	round, tries := lessonview.Round{Ref: practiceRef, Title: "Today’s ten minutes"}, r.beforePractice()
	learner := r.progress(tries).Learner()
	due := learner.Due(r.today)
	for _, technique := range due[:min(len(due), dueADay)] {
		drill, _ := exercise.DrillNamed(technique)
		hunt := drill.HasHunt() && learner.Mastery[technique].Level > 0 // who can use it must now learn to see it
		round.Items = append(round.Items, lessonview.Item{Technique: technique, Key: drillKey(technique, int64(r.today), hunt), Hunt: hunt})
	}
	revisits, err := h.revisits(c, tries, r.today)
	round.Items = append(round.Items, revisits...)
	noteResults(&round, r.tries)
	return round, err
}

// revisits returns the latest boards on which the asker took a hint, one for each technique.
// A board comes back until its move is found with no hint, or its game is deleted.
func (h *Handler) revisits(c echo.Context, tries []store.FirstTry, today practice.Day) (items []lessonview.Item, err error) {
	mended, recalled := map[string]bool{}, 0
	for _, try := range slices.Backward(tries) {
		if hint, _, ok := strings.Cut(try.Cell, revisitMark); ok && try.Clean {
			mended[hint] = true
		}
		offered := slices.ContainsFunc(items, func(item lessonview.Item) bool { return item.Technique == try.Technique })
		if try.Ref != store.GamesRef || try.Clean || offered {
			continue
		}
		recalled++
		if len(items) == revisitsADay || recalled > hintsRecalled {
			break
		}
		if mended[try.Cell] {
			continue
		}
		key := fmt.Sprint(try.Cell, revisitMark, int64(today))
		if _, err := h.revisit(c, key); err == nil {
			items = append(items, lessonview.Item{Technique: try.Technique, Key: key, Revisit: true})
		} else if store.CodeOf(err) != store.NotFound {
			return nil, err
		}
	}
	return items, nil
}

// The key of a revisit is that of the game's hint, this mark, and the day.
const revisitMark = ".again."

func isRevisit(key string) bool { return strings.Contains(key, revisitMark) }

func (h *Handler) revisit(c echo.Context, key string) (*exerciseview.Exercise, error) {
	ctx, gone := c.Request().Context(), store.Errorf(store.NotFound, "This position came from a game that is no longer there.")
	hint, digits, _ := strings.Cut(key, revisitMark)
	id, move, technique, ok := store.HintedBoard(hint)
	day, err := strconv.ParseUint(digits, 10, 32)
	if !ok || err != nil {
		return nil, gone
	}
	game, err := h.Store.Game(ctx, access.Who(c), id)
	if err != nil {
		return nil, err
	}
	if move > game.Steps || game.Puzzle.Solutions != 1 {
		return nil, gone
	}
	log, err := h.Store.Log(ctx, game.Run, move)
	if err != nil {
		return nil, err
	}
	q, err := exercise.Revisit(log.AdviseDespiteMistakes(move).Position, technique, day)
	if err != nil {
		return nil, gone
	}
	return &exerciseview.Exercise{Question: q, Key: key}, nil
}

// puzzleOf returns the day's puzzle, and how its game stands. Today's games do not count towards the choice, or playing it would change it.
func (h *Handler) puzzleOf(c echo.Context, r record) (p lessonview.DaysPuzzle, err error) {
	tries := slices.DeleteFunc(slices.Clone(r.beforePractice()), func(try store.FirstTry) bool {
		return try.Ref == store.GamesRef && practice.DayOf(try.At) == r.today
	})
	ctx := c.Request().Context()
	limited, cancel := context.WithTimeout(ctx, entry.GenerateTime)
	defer cancel()
	p.Givens, p.Technique = r.progress(tries).Learner().Puzzle(limited, r.today)
	if p.Technique == "" {
		return p, nil
	}
	saved, err := h.Store.Puzzle(ctx, access.Who(c), p.Givens)
	if store.CodeOf(err) == store.NotFound {
		return p, nil
	}
	if err != nil {
		return p, err
	}
	games, err := h.Store.Games(ctx, access.Who(c), store.GameFilter{Puzzle: saved.ID, Limit: 1})
	if len(games) > 0 {
		p.Game, p.Solved = games[0].ID, games[0].Status == store.Done
	}
	return p, err
}
