package notebook

import (
	"bytes"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// link replaces a link or a remote image by a link that is safe to follow, or
// by its words alone. It returns the node that now holds those words.
func (p *prose) link(node ast.Node, destination, title []byte, unlinked bool) ast.Node {
	replacement := &element{}
	if p.affords(destination, title) {
		address := resolve(destination)
		if !unlinked && isSafe(address) {
			replacement = anchor(address, resolve(title))
		}
		var words string
		if !node.HasChildren() && !strings.HasPrefix(address, "data:") {
			words = html.EscapeString(address)
		}
		replacement.open += words
		if needsServer(address) {
			p.standIns = append(p.standIns, standIn{of: replacement, open: words})
		}
	}
	for node.HasChildren() {
		replacement.AppendChild(replacement, node.FirstChild())
	}
	node.Parent().ReplaceChild(node.Parent(), node, replacement)
	return replacement
}

var pictureStart = regexp.MustCompile(`^data:image/(?:png|jpeg|gif|webp);base64,`)

const base64Letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

// isPasted reports whether an address is itself a picture. It then has nothing that needs escaping.
func isPasted(address []byte) bool {
	start := pictureStart.Find(address)
	return start != nil && len(bytes.TrimLeft(address[len(start):], base64Letters)) == 0
}

// localImage writes the address exactly as it was checked. goldmark would read
// character references twice, and could make a remote address of a local one.
func (p *prose) localImage(image *ast.Image) {
	var alt strings.Builder
	p.writePlain(&alt, image)
	address, pasted := string(image.Destination), isPasted(image.Destination)
	if !pasted {
		address = escapeAddress(resolve(image.Destination))
	}
	replacement := &element{open: fmt.Sprintf(`<img src="%s" alt="%s"%s>`, address, html.EscapeString(alt.String()), titled(resolve(image.Title)))}
	if !pasted {
		p.standIns = append(p.standIns, standIn{of: replacement, open: html.EscapeString(alt.String())})
	}
	image.Parent().ReplaceChild(image.Parent(), image, replacement)
}

func (p *prose) prepareAutoLink(link *ast.AutoLink, unlinked bool) {
	if link.AutoLinkType == ast.AutoLinkURL && !isSafe(string(link.URL(p.source))) || unlinked {
		words := &element{open: html.EscapeString(string(link.Label(p.source)))}
		link.Parent().ReplaceChild(link.Parent(), link, words)
	}
}

func (p *prose) affords(destination, title []byte) bool {
	p.linkBytes -= len(destination) + len(title)
	return p.linkBytes >= 0
}

func anchor(address, title string) *element {
	if fragment, ok := strings.CutPrefix(address, "#"); ok {
		address = "#" + anchorPrefix + fragment
	}
	return &element{open: fmt.Sprintf(`<a href="%s"%s>`, escapeAddress(address), titled(title)), close: "</a>"}
}

func escapeAddress(address string) string {
	return html.EscapeString(string(util.URLEscape([]byte(address), false)))
}

func titled(title string) string {
	if title == "" {
		return ""
	}
	return ` title="` + html.EscapeString(title) + `"`
}

func isSafe(address string) bool {
	u, err := url.Parse(string(util.URLEscape([]byte(address), false)))
	return err == nil && slices.Contains([]string{"", "http", "https", "mailto"}, u.Scheme)
}

// needsServer reports whether an address leads anywhere only from one of the server's pages.
func needsServer(address string) bool {
	u, err := url.Parse(string(util.URLEscape([]byte(address), false)))
	return err != nil || u.Scheme == "" && !strings.HasPrefix(address, "#")
}

// isLocal reports whether an address stays on this server. Browsers read a
// backslash as a slash.
func isLocal(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Scheme == "" && !strings.HasPrefix(address, "//") && !strings.Contains(address, `\`)
}
