// Package views draws the pages, from plain data. It is part of the
// application, not of the library.
package views

import (
	"context"
	"slices"
	"strings"
)

// Site is what every page needs to know about the request that it answers.
type Site struct {
	Assets       string // the path under which static files are served, with its last slash
	Path         string
	ReloadOnBack bool // Back must draw the page afresh
	Classroom    bool
	Teacher      bool // always true in personal mode
	HasProfile   bool // in a classroom: something has been saved
	HasKey       bool // the student has a recovery key
}

// isFrontPage reports whether the page is one that the navigation leads to, other than the profile's.
func (s Site) isFrontPage() bool {
	return s.Path == "/join" || s.Path != "/profile" && slices.ContainsFunc(s.sections(), func(in section) bool { return in.paths[0] == s.Path })
}

type siteKey struct{}

// WithSite returns a context in which pages are drawn for site.
func WithSite(ctx context.Context, site Site) context.Context {
	return context.WithValue(ctx, siteKey{}, site)
}

// SiteOf returns what [WithSite] put in a context.
func SiteOf(ctx context.Context) Site {
	site, _ := ctx.Value(siteKey{}).(Site)
	return site
}

// section is an entry of the main navigation. Its first path is where it leads;
// pages under any of its paths belong to it.
type section struct {
	title string
	paths []string
}

func (s Site) sections() []section {
	sections := []section{
		{"Solve", []string{"/", "/stuck", "/queens", "/compare", "/generate", "/program"}},
		{"Play", []string{"/games"}},
		{"Lessons", []string{"/lessons", "/glossary", "/drills", "/practice", "/placement"}},
		{"Notebooks", []string{"/notebooks"}},
		{"Puzzles", []string{"/puzzles", "/archive", "/worksheets"}},
		{"History", []string{"/history", "/runs", "/experiments"}},
	}
	if s.Classroom {
		sections = append(sections, section{"Class", []string{"/classes", "/join"}}, section{"Profile", []string{"/profile", "/shares"}})
	}
	return sections
}

func (s section) holds(path string) bool {
	if strings.HasPrefix(path, "/shares/") { // someone else's, and no part of the reader's profile
		return false
	}
	for _, own := range s.paths {
		if path == own || strings.HasPrefix(path, own+"/") {
			return true
		}
	}
	return false
}
