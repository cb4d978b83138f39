// Package views draws the pages, from plain data. It is part of the
// application, not of the library.
package views

import "context"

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
