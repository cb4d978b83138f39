package format

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// code is the state of reading JSON or a program's arrays. It knows no
// language, only brackets, strings and comments: a list of values is a row or a
// whole puzzle, a long string is text, and the rest is passed over.
type code struct {
	lists          []list // the open brackets, outermost first
	tooDeep        int    // open brackets past maxDepth
	quote          byte   // of a string that runs on into the next piece of a long line
	literal        []byte
	inBlockComment bool   // between /* and */
	inLineComment  bool   // a comment runs to the end of this long line
	rule           string // an extra rule that the open object sets
	answer         bool   // this line's arrays are the solution of a puzzle above them
}

// list is what stands between two brackets.
type list struct {
	bracket byte
	key     string // the field or variable whose value is being read
	name    string // the one whose value this list is
	skip    bool   // it is a solution
	line    int
	values  []string
	count   int // of values, of which only the first 81 are kept
	rows    int
	texts   int // strings long enough to be puzzles
}

const maxDepth = 32

func (c *code) open() bool { return len(c.lists) > 0 || c.quote != 0 || c.inBlockComment }

func (c *code) inObject() bool {
	return slices.ContainsFunc(c.lists, func(l list) bool { return l.bracket == '{' && l.key != "" })
}

// inField reports whether a field's own value is being read, and not an item of an array.
func (c *code) inField() bool { return len(c.lists) > 0 && c.lists[len(c.lists)-1].key != "" }

var (
	// opening is a bracket that starts an array or an object, and not a remark in a title.
	opening = regexp.MustCompile(`array2d *\(|\[\||[\[{] *($|//|/\*|#|[\[{("']|\w+!?[\[({:]|new )|\( *($|[\[{("'])|[\[{(] *(-?\d\.?\d?|[._xX]|null|None|nil)( *,| +[\d._-])`)
	// valueRange is a dimension in MiniZinc, as in array2d(1..9, 1..9, […]).
	valueRange = regexp.MustCompile(`^\w\.\.\w{1,4}$`)
	solution   = regexp.MustCompile(`(?i)solution|(^|[^n])solved|answer|expected|output`)
	titleKey   = regexp.MustCompile(`(?i)^(` + strings.Join(titleNames, "|") + `)$`)
)

func startsCode(line string) bool {
	if !strings.ContainsAny(line, "[{(") || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") {
		return false
	}
	at := opening.FindStringIndex(strings.ReplaceAll(line, "\t", " "))
	if at == nil || len(longWords(line[:at[0]])) > 0 {
		return false
	}
	return !strings.HasSuffix(line, ":(") && !strings.HasSuffix(line, ":-(")
}

// readCode takes a line of code, or a piece of one that has more to come.
func (r *reader) readCode(text string, more bool) {
	c := &r.code
	for text != "" && !c.inLineComment {
		switch char := text[0]; {
		case c.quote != 0:
			text = r.readString(text, more)
		case c.inBlockComment:
			_, rest, closed := strings.Cut(text, "*/")
			text, c.inBlockComment = rest, !closed
		case strings.HasPrefix(text, "/*"):
			text, c.inBlockComment = text[2:], true
		case char == '#' || strings.HasPrefix(text, "//"):
			c.inLineComment = true
		case strings.HasPrefix(text, `"""`), strings.HasPrefix(text, "'''"):
			text = text[3:]
		case char == '"' || char == '\'':
			text, c.quote = text[1:], char
		case endsWord[char] || char == '`' || char == '+':
			r.punctuation(char)
			text = text[1:]
		default:
			end := strings.IndexFunc(text, func(char rune) bool { return char < 128 && endsWord[char] || char == '`' })
			if end < 0 {
				end = len(text)
			}
			r.token(text[:end], text[end:], false)
			text = text[end:]
		}
	}
	if !more {
		c.inLineComment, c.answer, c.quote, c.literal = false, false, 0, c.literal[:0]
	}
}

// readString reads up to the closing quote, or the end of the line.
func (r *reader) readString(text string, more bool) (rest string) {
	c, end := &r.code, 0
	for ; end < len(text) && text[end] != c.quote; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	if len(c.literal) < maxLine {
		c.literal = append(c.literal, text[:min(end, len(text))]...)
	}
	if end >= len(text) && more {
		return ""
	}
	value, rest := string(c.literal), text[min(end+1, len(text)):]
	if len(value) >= maxLine {
		r.emitLine(Entry{}, faultf("a string is longer than the limit of %d KB", maxLine>>10), "")
		value = ""
	}
	if strings.Contains(value, `\`) && json.Unmarshal([]byte(`"`+value+`"`), &value) == nil {
		value = fold(value)
	}
	c.quote, c.literal = 0, c.literal[:0]
	r.token(value, rest, true)
	return rest
}

func (r *reader) punctuation(char byte) {
	c := &r.code
	switch char {
	case '[', '{', '(':
		if len(c.lists) == maxDepth {
			c.tooDeep++
			return
		}
		inner := list{bracket: char, line: r.line, skip: c.answer}
		if len(c.lists) > 0 {
			outer := &c.lists[len(c.lists)-1]
			inner.name, inner.skip = outer.key, outer.skipping()
			outer.values, outer.count = nil, 0 // they were words such as "new int"
		}
		c.lists = append(c.lists, inner)
	case ']', '}', ')':
		if c.tooDeep > 0 {
			c.tooDeep--
		} else if len(c.lists) > 0 {
			r.closeList()
		}
	case ';':
		if n := len(c.lists); n > 0 {
			c.lists[n-1].key = ""
			if c.lists[n-1].bracket == '[' { // MATLAB ends a row so
				r.endRow(&c.lists[n-1])
			} else {
				c.lists[n-1].values, c.lists[n-1].count = nil, 0
			}
		}
	}
}

func (l *list) skipping() bool { return l.skip || len(l.key) >= 6 && solution.MatchString(l.key) }

// token takes a word or a string. What follows it tells a key from a value.
func (r *reader) token(value, rest string, quoted bool) {
	c := &r.code
	rest = strings.TrimLeft(rest, " \t")
	isKey := rest != "" && (rest[0] == ':' || rest[0] == '=') && len(value) < halfGrid
	if len(c.lists) == 0 {
		if isKey {
			c.answer = r.found && solution.MatchString(value)
		} else if quoted && len(value) >= halfGrid && len(longWords(value)) > 0 {
			r.codeText(value)
		}
		return
	}
	l := &c.lists[len(c.lists)-1]
	if isKey {
		l.key = strings.Clone(value)
		return
	}
	for _, outer := range c.lists {
		if outer.key != "" && c.rule == "" {
			c.rule = fieldRule(outer.key, value)
		}
	}
	switch {
	case l.skipping(), c.rule != "" && l.key == "" && r.held != nil:
	case l.key != "":
		r.field(l.key, value, quoted)
	case !quoted && valueRange.MatchString(value):
	case len(value) >= halfGrid, quoted && isSmallLine(value):
		l.texts++
		r.codeText(value)
	case !quoted && isBorder(value) && len(value) > 1:
	case len(value) >= 4 && r.rowString(value):
		l.rows++
	case quoted && l.texts > 0:
		r.noteText(r.line, value)
	default:
		l.count++
		if l.count == 1 {
			l.line = r.line
		}
		if l.count <= cellCount {
			l.values = append(l.values, strings.Clone(strings.TrimSpace(value[:min(len(value), 24)])))
		}
	}
}

// field takes the value of an object's field.
func (r *reader) field(key, value string, quoted bool) {
	switch {
	case quoted && titleKey.MatchString(key):
		if r.held != nil && r.held.Title == "" {
			r.held.Title = cleanTitle(value)
		} else {
			r.title = cleanTitle(value)
		}
	case len(value) >= halfGrid:
		r.codeText(value)
	case quoted && slices.Contains(puzzleNames, strings.ToLower(key)) && tallyStrays(value) == 0 && (len(value) > 6 || !isNumber(value)):
		r.emitWord(value)
	}
}

// codeText reads a string as it would a file. Text in it is no title.
func (r *reader) codeText(value string) {
	r.endBlock()
	for line := range strings.Lines(value) {
		title := r.title
		r.raw = ""
		r.textLine(strings.TrimRight(line, "\r\n"))
		if r.title != "" {
			r.title = title
		}
	}
	r.endBlock()
}

func (r *reader) rowString(value string) bool {
	if isBorder(value) {
		return true
	}
	if (len(value) == 4 || len(value) == 6) && tallyStrays(value) == 0 && r.code.lists[len(r.code.lists)-1].texts == 0 {
		r.add(row{cells: characters(value)})
		return true
	}
	next, ok := parseRow(strings.TrimSuffix(value, "\n"))
	spacesAreBlanks := len(value) == 9 && strings.Trim(value, " 123456789") == ""
	if spacesAreBlanks && (!ok || len(next.cells) < 9) {
		next, ok = row{cells: characters(strings.ReplaceAll(value, " ", "."))}, true
	}
	if ok && (!next.doubtful() || len(r.block) > 0 || r.code.lists[len(r.code.lists)-1].name == "") {
		next.optional = false
		r.add(next)
		return true
	}
	return false
}

// endRow takes a list's values, if they look like a row or a whole puzzle.
func (r *reader) endRow(l *list) {
	values, count := l.values, l.count
	l.values, l.count = nil, 0
	cells := 0
	for _, value := range values {
		if _, ok := parseValue(value); ok || isNumber(value) {
			cells++
		}
	}
	small := (count == 16 || count == 36) && len(r.code.lists) == 1
	if count < 4 || cells*3 < len(values)*2 || l.name != "" && count != 9 && count < halfGrid && !small {
		return
	}
	here := r.line
	r.line = l.line
	switch {
	case count > cellCount:
		r.emitLine(Entry{}, countFault(count), "")
	case count >= halfGrid, small:
		p, f := position(values, placedIfNeeded)
		r.emitLine(p, f, "")
	default:
		l.rows++
		r.add(row{cells: values, optional: len(r.code.lists) == 1 && strings.Join(values, "") == "123456789"})
	}
	r.line = here
}

func (r *reader) closeList() {
	c := &r.code
	n := len(c.lists) - 1
	l := &c.lists[n]
	r.endRow(l)
	r.refuseStrays()
	r.list = listing{}
	if l.rows > 1 {
		r.endBlock()
	} else if n > 0 {
		c.lists[n-1].rows += l.rows
	}
	object := l.bracket == '{' && l.key != ""
	c.lists = c.lists[:n]
	if c.rule != "" && object && (r.held != nil && l.name == "" || n == 0) {
		r.held = &result{Entry: Entry{Line: l.line}, fault: rulesFault(c.rule)}
		r.found, c.rule = true, ""
	}
	if object && (l.name == "" || n == 0) || n == 0 {
		r.release()
	}
	if object && l.name == "" {
		r.title = ""
	}
}

// endCode closes the brackets that the input left open.
func (r *reader) endCode() {
	for len(r.code.lists) > 0 {
		r.closeList()
	}
	r.code = code{}
}
