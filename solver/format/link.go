package format

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// maxUnpacked limits, in bytes, what one link or string unpacks to.
const maxUnpacked = 256 << 10

// packedFormats are the programs' strings, which may stand alone or in a link.
// Each pattern's group is what its reader is given.
var packedFormats = sync.OnceValue(func() []packedFormat {
	const start, lz = `(?:^|[\s/=#"',;(])`, `(N[A-Za-z0-9+/= -]{20,})`
	return []packedFormat{
		{regexp.MustCompile(`SCv7_32_(\w*)`), readCoachString},
		{regexp.MustCompile(`(SCv\d+)_`), refusal("this is an old string of sudoku.coach, which is not read: open it there, and export it again")},
		{regexp.MustCompile(start + `([SXWCJLMKDT][4-9][BC][0-9a-zA-Z]{30,})`), readWiki},
		{regexp.MustCompile(`[?&]bd=([0-9a-v]{162})(?:\W|$)`), readOldWiki},
		{regexp.MustCompile(`(?:[?&]load=|` + start + `fpuz(?:zles)?)` + lz), readPackedFPuzzles},
		{regexp.MustCompile(`^(N4Ig[A-Za-z0-9+/=-]{20,})$`), readPackedFPuzzles},
		{regexp.MustCompile(start + `(?:scl|ctc)` + lz), readSCL},
		{regexp.MustCompile(start + `classic([A-Za-z1-9]{20,})(?:[?&]|$)`), readClassic},
		{regexp.MustCompile(start + `scf([0-9A-Za-x]{14,}[^?&]*)`), readSCF},
		{regexp.MustCompile(`sudokuexchange\S*[?&]s=([\w.]+)`), readExchange},
		{regexp.MustCompile(`(?:^|[#\s])(\d\d?(?:x\d\d?|j)[a-z0-9]{0,8}(?::[0-9_]*[a-z_:][\w,:]{5,}|#\d+))`), readSolo},
		{regexp.MustCompile(`^(SumoCueV1=)`), func(string) (Entry, fault) { return Entry{}, rulesFault("killer cages or irregular boxes") }},
		{regexp.MustCompile(`(penpa-edit)`), refusal("this is a link of Penpa+, which is not read: type its digits")},
	}
})

type packedFormat struct {
	pattern *regexp.Regexp
	read    func(string) (Entry, fault)
}

func refusal(message string) func(string) (Entry, fault) {
	return func(string) (Entry, fault) { return Entry{}, faultf("%s", message) }
}

// mayBePacked spares most lines the patterns: a packed puzzle is a long word with a letter in it.
func mayBePacked(line string) bool {
	for word := range strings.FieldsSeq(line) {
		if len(word) >= 10 && strings.ContainsFunc(word, unicode.IsLetter) {
			return true
		}
	}
	return false
}

// IsPacked reports whether a text holds a program's string or link, even one that is refused.
func IsPacked(text string) bool {
	_, _, ok := readPacked(text)
	return ok
}

// readPacked reads a program's string or link, if the text holds one.
func readPacked(text string) (e Entry, f fault, ok bool) {
	if !mayBePacked(text) {
		return e, nil, false
	}
	if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	for _, format := range packedFormats() {
		if match := format.pattern.FindStringSubmatch(text); match != nil {
			e, f = format.read(match[1])
			return e, f, true
		}
	}
	// Sudoku Exchange may be served from anywhere, but other sites have a field "s" too.
	if match := shortField.FindStringSubmatch(text); match != nil && !isLine(match[1]) {
		if cells, rest := expandBlanks(match[1]); len(cells) == cellCount && rest == "" {
			e, f = wordPosition(cells)
			return e, f, true
		}
	}
	// The same digits make another puzzle on a site's page for a variant.
	if address := link.FindString(text); address != "" && unlink(address) != "" {
		page, _, _ := strings.Cut(address, "?")
		if rule := ruleNamed(page[strings.LastIndex(strings.TrimRight(page, "/"), "/")+1:]); rule != "" {
			return e, rulesFault(rule), true
		}
	}
	return e, nil, false
}

// packedLine takes a line with a program's string or link.
func (r *reader) packedLine(line string) bool {
	e, f, ok := readPacked(line)
	if ok {
		e.layout = record
		r.emitLine(e, f, "")
		r.afterLink = true
	}
	return ok
}

// emptyLink takes a link with no puzzle in it. It is a bad entry among other
// links, or if nothing else is found. Beside a puzzle it only says where that is from.
func (r *reader) emptyLink(line string) bool {
	if !strings.Contains(line, "/") || link.FindString(line) == "" {
		return false
	}
	if _, query, _ := strings.Cut(line, "="); isSmallLine(query) {
		r.emitWord(query)
		return true
	}
	r.nothingFound = faultf("the link holds no puzzle, and links are never fetched: open it, and copy the puzzle from there")
	r.nothingFound.Line = r.line
	if r.afterLink && !strings.Contains(line, " ") {
		r.emitLine(Entry{}, r.nothingFound, "")
		r.afterLink = true
		return true
	}
	return false
}

var (
	link       = regexp.MustCompile(`(?i)\b(https?://|www\.|\w\.\w+/)\S+`)
	shortField = regexp.MustCompile(`[?&]s=(\w{14,})`)
	linkedGrid = regexp.MustCompile(`(?:^|\D)(\d{81})(?:\D|$)`)
)

// unlink leaves of a link only the puzzle that it holds, if any.
func unlink(address string) string {
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	words := longWords(strings.NewReplacer("?", " ", "#", " ").Replace(address))
	words = slices.DeleteFunc(words, func(word string) bool {
		cells, strays := tally(word)
		return cells < 4*strays
	})
	if match := linkedGrid.FindStringSubmatch(address); match != nil && !slices.ContainsFunc(words, isLine) {
		return match[1]
	}
	return strings.Join(words, " ")
}
