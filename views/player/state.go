package player

import (
	"net/url"
	"strconv"

	treeview "github.com/pencilmark/pencilmark/views/tree"
)

// State is all that decides which frame a player shows. The zero value is step 0, on a page of its own.
type State struct {
	Step int64
	From int64  // the first step that the reader may reach
	To   *int64 // the last, or nil for the end of the run

	Link    int    // how far along the step's chain or removals, or 0 for the whole step
	Result  bool   // the board after the step, without its reasons
	Instead string // another move, or one of a move's reasons, to draw in the step's place

	Tab         string // the open panel
	Show        string // the panels that stay open beside the board, with commas between
	Cell        string // as it was typed or clicked, for the panels that ask about one
	Digit       int
	Language    string // of the code panel
	GalleryPage int64  // of the solutions panel; 0 follows the step

	Tree treeview.State

	Embedded bool // inside another page, so it has no tabs, keys or address
	Again    bool // the puzzle had been entered before
	OnSlide  bool // embedded in a slide, and so read from the back of a room

	Run, Runs string // what is played, on a page whose path does not say
}

// Query returns the state as the query of an address.
func (s State) Query() url.Values {
	query := url.Values{"step": {strconv.FormatInt(s.Step, 10)}}
	for name, text := range map[string]string{"instead": s.Instead, "panel": s.Tab, "show": s.Show, "cell": s.Cell, "lang": s.Language, "run": s.Run, "runs": s.Runs} {
		if text != "" {
			query.Set(name, text)
		}
	}
	for name, n := range map[string]int64{"from": s.From, "link": int64(s.Link), "digit": int64(s.Digit), "page": s.GalleryPage} {
		if n != 0 {
			query.Set(name, strconv.FormatInt(n, 10))
		}
	}
	if s.To != nil {
		query.Set("to", strconv.FormatInt(*s.To, 10))
	}
	if s.Result {
		query.Set("view", "result")
	}
	if s.Embedded {
		query.Set("bare", "1")
	}
	if s.OnSlide {
		query.Set("staged", "1")
	}
	if s.Again {
		query.Set("again", "1")
	}
	s.Tree.AddTo(query)
	return query
}
