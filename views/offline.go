package views

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"
)

// Takeaway is a run, a comparison, a lesson or a notebook, about to be downloaded as one page.
type Takeaway struct {
	Title, Ref string
	Source     url.Values // names it
	Reels      []*Reel
	Most       int64 // steps in one file
}

// Reel is one player of an offline file, and the steps of it that are kept.
type Reel struct {
	Name        string
	Suffix      string // of its fields "from" and "to"
	Weight      int64  // of each step: how many Sudoku boards' worth of squares it draws
	Steps       int64  // of its longest run
	Running     bool
	First, Last int64 // the steps that it has
	From, To    int64 // those that are kept
}

// Cost is what a reel counts against the limit.
func (r Reel) Cost() int64 { return (r.To - r.From) * r.Weight }

func (r Reel) cut() bool { return r.From > r.First || r.To < r.Last }

func (t Takeaway) cut() bool {
	return slices.ContainsFunc(t.Reels, func(r *Reel) bool { return r.cut() })
}

// OfflineFile is what a page that needs no server carries inside it.
type OfflineFile struct {
	Title         string
	Style, Script string // ours, and never a user's
	Tape          string // its frames, in base 64
}

// policy lets the file run its own script and style, and load nothing.
func (f OfflineFile) policy() string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return base64.StdEncoding.EncodeToString(sum[:])
	}
	return fmt.Sprintf("default-src 'none'; script-src 'sha256-%s'; style-src 'sha256-%s'; img-src data:; base-uri 'none'", hash(f.Script), hash(f.Style))
}

// StepFrames returns the player at its step, and then at each link of the step's chain.
func (p *Player) StepFrames() []templ.Component {
	frames := []templ.Component{PlayerView(p)}
	if !p.walkable() {
		return frames
	}
	for i := range p.Board.Step.Evidence.Links {
		walk := *p
		walk.Board.Link, walk.Query = i+1, maps.Clone(p.Query)
		walk.Query.Set("link", strconv.Itoa(i+1))
		frames = append(frames, PlayerView(&walk))
	}
	return frames
}
