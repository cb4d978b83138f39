package present

import (
	"maps"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	cellview "github.com/pencilmark/pencilmark/views/cell"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Stage is what stands around the thing presented.
type Stage struct {
	Title string
	Exit  string          // the page that Escape leads to
	Aside templ.Component // stands beside the player, if set
	Tools templ.Component // stands in the bar, if set

	ForSpeaker bool   // it is on the laptop's own screen, and not on the projector
	OtherView  string // the address of whichever of those two this is not, if there are two
	Channel    string // the name under which a browser's windows keep in step, if they do
	Class      string // the code of the class that follows it, if one does
}

func (s Stage) module() string {
	if s.Class != "" {
		return "class/projector"
	}
	return "present/presenter"
}

// Slide is one screen of a lesson or a notebook. A slide that does not fit on
// one screen has several parts.
type Slide struct {
	SlidePlace
	Lead     string          // the markup of its heading and text
	Live     *cellview.Cell  // if it has one
	Figure   templ.Component // with no live cell, the board that the text speaks of
	Answer   Answer
	Parts    int      // of this slide
	Headings []string // of every slide

	Path           string     // the page that shows it
	Source         url.Values // names the lesson or the notebook, unless the path does
	Previous, Next SlidePlace // zero at the ends
}

// Answer says whether a press of "next" has a slide's answer to show.
type Answer int

// The ways in which a slide stands with its answer.
const (
	NoAnswer Answer = iota
	AnswerCovered
	AnswerShown
)

// SlidePlace is a slide and one of its parts, both counted from 1.
type SlidePlace struct{ Slide, Part int }

// Query returns the place as the query of an address.
func (p SlidePlace) Query() url.Values {
	return url.Values{"slide": {strconv.Itoa(p.Slide)}, "part": {strconv.Itoa(p.Part)}}
}

func (s Slide) href(place SlidePlace) string {
	query := place.Query()
	maps.Copy(query, s.Source)
	return s.Path + "?" + query.Encode()
}

// address is that of the slide as it is drawn.
func (s Slide) address() string {
	if s.Answer == AnswerShown {
		return s.href(s.SlidePlace) + "&view=result"
	}
	return s.href(s.SlidePlace)
}

// Speaker is what only the speaker sees beside a slide.
type Speaker struct {
	Notes  string   // markup
	Answer string   // the letters of a quiz's right options
	Next   *Preview // nil at the end
}

// Preview tells of a slide that is not drawn.
type Preview struct {
	Lead string
	Cell notebook.Cell // its live one, if any
}

// fence returns the line that opens the cell, which is how its author knows it.
func (p Preview) fence() string {
	line, _, _ := strings.Cut(strings.TrimSpace(p.Cell.Source), "\n")
	return strings.Trim(line, "`~ \r")
}
