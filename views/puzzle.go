package views

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

// Puzzle is a puzzle of the reader's library.
type Puzzle struct {
	PuzzleWords
	ID        int64 // 0 if the reader has not saved it
	Givens    solver.Grid
	RunTitle  string // names it while it has no title of its own
	TagList   []string
	Starred   bool
	Solutions int // 0, 1, or 2 for several
	Level     solver.Level
	Rating    float64
	Needs     map[string]int
	States    []PuzzleState
	Playing   bool // a game of it is unfinished
	Added     time.Time
	Used      time.Time
}

// PuzzleWords is the fields in which a person writes about a puzzle.
type PuzzleWords struct{ Title, Tags, Notes string }

// PuzzleState is one thing that has come of a puzzle's games or runs.
type PuzzleState struct{ Class, Words string }

// Path returns the address of the puzzle's page.
func (p Puzzle) Path() string { return PuzzlePath(p.Givens) }

// Name returns the puzzle's title, or else describes it.
func (p Puzzle) Name() string {
	return Run{Title: p.GivenTitle(), Start: solver.Position{Givens: p.Givens}}.Name()
}

// GivenTitle returns the title that a person gave the puzzle or one of its runs, if any.
func (p Puzzle) GivenTitle() string { return cmp.Or(p.Title, p.RunTitle) }

func (p Puzzle) board() Board { return Board{Position: solver.NewPosition(p.Givens)} }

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

// PuzzleDetails is the page of one puzzle.
type PuzzleDetails struct {
	Puzzle
	Solved  solver.Solutions
	Was     PuzzleWords // what the form was filled from
	Typed   PuzzleWords // what it holds
	Problem string
	Notice  string
	Deleted string // the id of a run whose deletion can be undone
	Games   []Game
	Runs    []Run
	Page    int
	More    bool // there are older games or runs
}

// Tag is a tag, and how many puzzles have it.
type Tag struct {
	Name    string
	Puzzles int
}

// PuzzleList is one page of the puzzles that pass a filter.
type PuzzleList struct {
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
func (l PuzzleList) href(path string, changes ...string) string {
	return strings.TrimSuffix(path+"?"+changedQuery(l.Query, changes), "?")
}

func (l PuzzleList) pageHref(page int) string {
	if page == 1 {
		return l.href("/puzzles")
	}
	return l.href("/puzzles", "page", strconv.Itoa(page))
}

// filtered reports whether anything but the order is chosen.
func (l PuzzleList) filtered() bool { return len(l.Query) > len(l.Query["order"]) }

// narrowed reports whether anything is chosen among the folded filters.
func (l PuzzleList) narrowed() bool { return len(l.Query) > len(l.Query["q"])+len(l.Query["starred"]) }

// option is one entry of a <select>.
type option struct{ value, words string }

var (
	outcomeOptions = []option{
		{"", "Any"}, {"new", "Not tried yet"}, {"unplayed", "Not played by me"}, {"unfinished", "Game in progress"}, {"finished", "Solved by me"},
		{"solved", "Solved, by me or a method"}, {"stuck", "A method got stuck"}, {"stopped", "A run was stopped"},
		{"impossible", "No solution"}, {"several", "Several solutions"},
	}
	orderOptions = []option{{"", "Last used first"}, {"oldest", "Oldest first"}, {"hardest", "Hardest first"}, {"easiest", "Easiest first"}}
)

func levelOptions() []option {
	options := []option{{"", "Any"}}
	for _, level := range solver.Levels() {
		options = append(options, option{string(level), Capital(string(level))})
	}
	return options
}

// techniqueOptions leaves out the intuitive techniques, which no rating uses.
func techniqueOptions() []option {
	options := []option{{"", "Any"}}
	for _, t := range solver.Techniques() {
		if t.Method() != solver.Intuitive {
			options = append(options, option{t.Name, t.Title})
		}
	}
	return options
}

func (l PuzzleList) tagOptions() []option {
	options, chosen := []option{{"", "Any"}}, l.Query.Get("tag")
	for _, tag := range l.Tags {
		options = append(options, option{tag.Name, tag.Name + " (" + Number(tag.Puzzles) + ")"})
		if tag.Name == chosen {
			chosen = ""
		}
	}
	if chosen != "" {
		options = append(options, option{chosen, chosen})
	}
	return options
}

// TagPath returns the address of the list of a tag's puzzles.
func TagPath(tag string) string { return "/puzzles?tag=" + url.QueryEscape(tag) }
