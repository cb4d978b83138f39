package puzzle

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	gameview "github.com/pencilmark/pencilmark/views/game"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// Puzzle is a puzzle of the reader's library.
type Puzzle struct {
	Words
	ID        int64 // 0 if the reader has not saved it
	Givens    solver.Grid
	RunTitle  string // names it while it has no title of its own
	TagList   []string
	Starred   bool
	Solutions int // 0, 1, or 2 for several
	Level     solver.Level
	Rating    float64
	Needs     map[string]int
	States    []State
	Playing   bool // a game of it is unfinished
	Added     time.Time
	Used      time.Time
}

// Words is the fields in which a person writes about a puzzle.
type Words struct{ Title, Tags, Notes string }

// State is one thing that has come of a puzzle's games or runs.
type State struct{ Class, Words string }

// Path returns the address of the puzzle's page.
func (p Puzzle) Path() string { return views.PuzzlePath(p.Givens) }

// Name returns the puzzle's title, or else describes it.
func (p Puzzle) Name() string {
	return playerview.Run{Title: p.GivenTitle(), Start: solver.Position{Givens: p.Givens}}.Name()
}

// GivenTitle returns the title that a person gave the puzzle or one of its runs, if any.
func (p Puzzle) GivenTitle() string { return cmp.Or(p.Title, p.RunTitle) }

func (p Puzzle) board() boardview.Board {
	return boardview.Board{Position: solver.NewPosition(p.Givens)}
}

func (p Puzzle) anchor() string { return "puzzle-" + strconv.FormatInt(p.ID, 10) }

// hardest returns the title of the hardest technique that the puzzle needs.
func (p Puzzle) hardest() (title string) {
	rating := 0.0
	for _, t := range solver.Techniques() {
		if p.Needs[t.Name] > 0 && t.Rating >= rating {
			title, rating = t.Title, t.Rating
		}
	}
	return title
}

// Details is the page of one puzzle.
type Details struct {
	Puzzle
	Solved  solver.Solutions
	Was     Words // what the form was filled from
	Typed   Words // what it holds
	Problem string
	Notice  string
	Deleted string // the id of a run whose deletion can be undone
	Games   []gameview.Game
	Runs    []playerview.Run
	Page    int
	More    bool // there are older games or runs
}

// Tag is a tag, and how many puzzles have it.
type Tag struct {
	Name    string
	Puzzles int
}

// List is one page of the puzzles that pass a filter.
type List struct {
	Query       url.Values // the filter, with no empty field
	Puzzles     []Puzzle
	Total       int
	Page, Pages int
	Tags        []Tag
	Unrated     int
	Problem     string
	Deleted     int    // how many puzzles have just been deleted
	Stamp       string // brings them back
}

// href returns the address of a path with the list's filter, after changes given as names and values in turn.
func (l List) href(path string, changes ...string) string {
	return strings.TrimSuffix(path+"?"+views.ChangedQuery(l.Query, changes), "?")
}

func (l List) pageHref(page int) string {
	if page == 1 {
		return l.href("/puzzles")
	}
	return l.href("/puzzles", "page", strconv.Itoa(page))
}

// filtered reports whether anything but the order is chosen.
func (l List) filtered() bool { return len(l.Query) > len(l.Query["order"]) }

// narrowed reports whether anything is chosen among the folded filters.
func (l List) narrowed() bool { return len(l.Query) > len(l.Query["q"])+len(l.Query["starred"]) }

var (
	outcomeOptions = []views.Option{
		{Value: "new", Words: "Not tried yet"},
		{Value: "unplayed", Words: "Not played by me"},
		{Value: "unfinished", Words: "Game in progress"},
		{Value: "finished", Words: "Solved by me"},
		{Value: "solved", Words: "Solved, by me or a method"},
		{Value: "stuck", Words: "A method got stuck"},
		{Value: "stopped", Words: "A run was stopped"},
		{Value: "impossible", Words: "No solution"},
		{Value: "several", Words: "Several solutions"},
	}
	orderOptions = []views.Option{
		{Value: "", Words: "Last used first"},
		{Value: "oldest", Words: "Oldest first"},
		{Value: "hardest", Words: "Hardest first"},
		{Value: "easiest", Words: "Easiest first"},
	}
)

func (l List) tagOptions() (options []views.Option) {
	chosen := l.Query.Get("tag")
	for _, tag := range l.Tags {
		options = append(options, views.Option{Value: tag.Name, Words: tag.Name + " (" + views.Number(tag.Puzzles) + ")"})
		if tag.Name == chosen {
			chosen = ""
		}
	}
	if chosen != "" {
		options = append(options, views.Option{Value: chosen, Words: chosen})
	}
	return options
}
