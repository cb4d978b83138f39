package views

import (
	"maps"
	"net/url"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views/course"
)

// LessonPath returns the address of a lesson.
func LessonPath(l *course.Lesson) string { return "/lessons/" + l.Name }

// DrillPath returns the drill of a technique's lesson, or "" for another lesson.
func DrillPath(l *course.Lesson) string {
	if _, ok := exercise.DrillNamed(l.Name); ok {
		return "/drills/" + l.Name
	}
	return ""
}

// ChangedQuery encodes a query with some parameters changed, given as name and
// value in turn. An empty value drops its parameter.
func ChangedQuery(query url.Values, changes []string) string {
	query = maps.Clone(query)
	for i := 0; i+1 < len(changes); i += 2 {
		if changes[i+1] == "" {
			query.Del(changes[i])
		} else {
			query.Set(changes[i], changes[i+1])
		}
	}
	return query.Encode()
}

// GamePath returns the address of the page on which a game is played.
func GamePath(id string) string { return "/games/" + id }

// NotebookPath returns the address of a notebook's page.
func NotebookPath(id string) string { return "/notebooks/" + id }

// TagPath returns the address of the list of a tag's puzzles.
func TagPath(tag string) string { return "/puzzles?tag=" + url.QueryEscape(tag) }

// PuzzlePath returns the address of the page that gathers a puzzle's runs and games.
func PuzzlePath(givens solver.Grid) string {
	return "/puzzles/" + strings.ReplaceAll(givens.String(), ".", "0")
}
