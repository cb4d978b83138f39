package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// listing is a run of puzzles that each stand on one line. Text among them is a
// title if they all have one. Otherwise it stands where a puzzle should, and is a bad entry.
type listing struct {
	count   int
	titled  bool    // text has stood above each puzzle
	text    bool    // some has stood since the last one
	heading bool    // and an empty line, which sets apart what follows it
	strays  []stray // the text since the last puzzle that may be bad entries
	doubted []stray // that above the second puzzle, which is held until the third tells what it was
}

type stray struct {
	line   int
	text   string
	footer bool // it would pass for one, if no puzzle followed
}

// mostStrays bounds the memory: so much text after a puzzle is no title.
const mostStrays = 1000

// noteText takes a line that is neither a puzzle nor a comment.
func (r *reader) noteText(line int, text string) {
	l := &r.list
	text = strings.TrimSpace(text)
	if strings.Trim(text, ",;|\"\t ") == "" {
		return // an empty row of a spreadsheet
	}
	l.text = true
	if l.count == 0 || l.heading || caption.MatchString(text) || strings.HasSuffix(text, ":") {
		return
	}
	l.strays = append(l.strays, stray{line, shown(text), isFooter(text)})
	if len(l.strays) == mostStrays {
		r.release()
		r.refuse(&l.strays)
	}
}

// listed hands over a puzzle of the list, after any bad entries above it.
// The title from above is used if the puzzle has none, and if it was one.
func (r *reader) listed(entry Entry, f fault, above string) {
	l := &r.list
	if !l.text && len(l.doubted) > 0 && r.held != nil {
		if r.held.borrowed {
			r.held.Title = ""
		}
		r.refuse(&l.doubted)
	}
	if !l.titled && len(l.strays) > 0 {
		above = ""
		r.release()
		r.refuse(&l.strays)
	}
	borrowed := entry.Title == ""
	if borrowed {
		entry.Title = above
	}
	next := listing{count: l.count + 1, titled: l.text && (l.titled || l.count == 0)}
	if l.count == 1 && len(l.strays) > 0 && f == nil {
		r.held, next.doubted = &result{Entry: entry, borrowed: borrowed}, l.strays
	} else {
		r.emit(entry, f)
	}
	*l = next
}

// refuseStrays names the text since the last puzzle, where that is a list's and has no titles.
func (r *reader) refuseStrays() {
	if r.list.count > 1 && !r.list.titled && len(r.list.strays) > 0 {
		r.release()
		r.refuse(&r.list.strays)
	}
}

func (r *reader) refuse(strays *[]stray) {
	slices.SortFunc(*strays, func(a, b stray) int { return a.line - b.line })
	for _, s := range *strays {
		f := faultf("%s is not a puzzle: 81 cells are needed, or a # before a comment", s.text)
		f.Line = s.line
		r.deliver(Entry{Line: s.line}, f)
	}
	*strays = nil
}

// isFooter reports whether text is set out as a remark, such as "2 puzzles in
// 0.01 s" or "Made by Ann", and so cannot be what is left of a puzzle.
func isFooter(text string) bool {
	cells, strays := tally(text)
	first, _ := utf8.DecodeRuneInString(text)
	return strays > cells && strings.ContainsFunc(text, unicode.IsLetter) && (!unicode.IsLower(first) || strings.Contains(text, " ") && cells > 0)
}
