package pages

import (
	"slices"
	"strings"
	"sync"

	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// EditorCell is a cell as the editor's script takes it.
type EditorCell struct {
	Kind      notebook.Kind `json:"kind"`
	Source    string        `json:"source"`
	HTML      string        `json:"html"` // its result
	Line      int           `json:"line"`
	Failed    bool          `json:"failed"`
	OpenFence string        `json:"openFence"` // what must close it, before another cell can follow
}

// Source is what the form of a notebook's Markdown holds.
type Source struct {
	Text     string
	Revision int64
	Replaces bool // its writer has been told of a conflict
}

func sourceOf(n Notebook, cells []EditorCell) Source {
	var text strings.Builder
	for _, cell := range cells {
		text.WriteString(cell.Source)
	}
	return Source{Text: text.String(), Revision: n.Revision}
}

// cellShape is one thing that a live cell can show. Each has its own controls.
type cellShape struct {
	name, title string
	fence       string // a new one's first line
	adds        string // its button among those that add a cell, if it has one
}

var cellShapes = []cellShape{
	{"board", "A still board", "board", "Board"},
	{"sudoku", "A Sudoku replay", "sudoku", "Sudoku"},
	{"queens", "An N-Queens replay", "queens n=6", "Queens"},
	{"compare", "Methods side by side", "compare methods=backtrack,backtrack-fewest", "Compare"},
	{"compare-queens", "N-Queens’ work by size", "compare n=8", ""},
	{"experiment", "Experiment: new puzzles", "experiment level=hard count=100 seed=1", "Experiment"},
	{"experiment-pasted", "Experiment: your puzzles", "experiment", ""},
	{"experiment-queens", "Experiment: N-Queens", "experiment n=9", ""},
	{"exercise", "Exercise: a technique", "exercise technique=naked-single", "Exercise"},
	{"exercise-step", "Exercise: next step", "exercise method=backtrack step=0", ""},
	{"exercise-queens", "Exercise: next queen", "exercise n=6 step=0", ""},
	{"program", "Their own solver: Sudoku", "program", "Program"},
	{"program-queens", "Their own solver: queens", "program n=6", ""},
	{"try-queens", "Search by hand: queens", "try n=4", "Try"},
	{"try", "Search by hand: Sudoku", "try", ""},
}

// lessonPositions gives each technique the position of its lesson's first exercise.
var lessonPositions = sync.OnceValue(func() map[string]string {
	positions := map[string]string{}
	for _, lesson := range course.Lessons() {
		parsed, err := notebook.Parse(lesson.Source) // without the glossary, which is slow and not needed here
		if err != nil {
			continue
		}
		if first := slices.IndexFunc(parsed.Cells, func(c notebook.Cell) bool { return c.Technique == lesson.Name }); first >= 0 {
			positions[lesson.Name] = strings.TrimSpace(parsed.Cells[first].Body)
		}
	}
	return positions
})

// The editor's icons are outlines, where the player's are solid.
var editorIcons = map[string]string{
	"up":     "M10 16V4M5 9l5-5 5 5",
	"down":   "M10 4v12M5 11l5 5 5-5",
	"add":    "M10 4v12M4 10h12",
	"copy":   "M7.5 7.5h9v9h-9zM4 12.5v-9h8.5",
	"delete": "M3.5 5.5h13M8 5.5v-2h4v2M5.5 5.5l.7 11h7.6l.7-11M8.5 8.5v5M11.5 8.5v5",
}
