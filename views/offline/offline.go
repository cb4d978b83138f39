package offline

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
)

// Offer is a run, a comparison, a lesson or a notebook, about to be downloaded as one page.
type Offer struct {
	Title, Ref string
	Source     url.Values // names it
	Ranges     []*Range
	FileName   string
	Most       int64 // steps in one file
}

// Range is one player of an offline file, and the steps of it that are kept.
type Range struct {
	Name        string
	Suffix      string // of its fields "from" and "to"
	Weight      int64  // of each step: how many Sudoku boards' worth of squares it draws
	Steps       int64  // of its longest run
	Running     bool
	First, Last int64 // the steps that it has
	From, To    int64 // those that are kept
}

// Cost is what a player counts against the limit.
func (r Range) Cost() int64 { return (r.To - r.From) * r.Weight }

func (r Range) cut() bool { return r.From > r.First || r.To < r.Last }

func (o Offer) cut() bool {
	return slices.ContainsFunc(o.Ranges, func(r *Range) bool { return r.cut() })
}

// File is what a page that needs no server carries inside it.
type File struct {
	Title         string
	Style, Script string // ours, and never a user's
	Frames        string // packed, in base 64
}

// policy lets the file run its own script and style, and load nothing.
func (f File) policy() string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return base64.StdEncoding.EncodeToString(sum[:])
	}
	return fmt.Sprintf("default-src 'none'; script-src 'sha256-%s'; style-src 'sha256-%s'; img-src data:; base-uri 'none'", hash(f.Script), hash(f.Style))
}
