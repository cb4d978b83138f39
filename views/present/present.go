package present

import (
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	cellview "github.com/pencilmark/pencilmark/views/cell"
)

// Stage is what stands around the thing presented.
type Stage struct {
	Title string
	Exit  string          // the page that Escape leads to
	Aside templ.Component // stands beside the player, if set
	Tools templ.Component // stands in the bar, if set
}

// Slide is one screen of a lesson or a notebook. A section that does not fit on
// one screen has several parts.
type Slide struct {
	SlidePlace
	Heading  string          // of its section, where the text does not open with it
	Text     *cellview.Cell  // either or both
	Live     *cellview.Cell  // of these two are set
	Figure   templ.Component // with no live cell, the board that the text speaks of
	Parts    int             // of this section
	Sections []string        // the heading of each

	Source         url.Values // names the lesson or the notebook
	Previous, Next SlidePlace // zero at the ends
}

// SlidePlace is a section and one of its parts, both counted from 1.
type SlidePlace struct{ Section, Part int }

func (s Slide) href(place SlidePlace) string {
	href := "/present?" + s.Source.Encode() + "&slide=" + strconv.Itoa(place.Section)
	if place.Part > 1 {
		href += "&part=" + strconv.Itoa(place.Part)
	}
	return href
}
