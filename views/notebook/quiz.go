package notebook

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/text"
)

// Letters name a quiz's options, and so bound their number.
const Letters = "ABCDEFGH"

// Question is what a quiz cell asks.
type Question struct {
	Prompt  Words   `json:"prompt"`
	Options []Words `json:"options"`
	Several bool    `json:"several"` // more than one option is right, and all of them must be chosen

	// A student's copy has neither of these.
	Right       string `json:"right"`       // the letters of the marked options; none in a poll
	Explanation string `json:"explanation"` // HTML of the text after the options
}

// Words are a little Markdown, read.
type Words struct {
	Source string `json:"-"`
	HTML   string `json:"html"`
	Plain  string `json:"plain"`
}

// An option is read as people really type one, since a marked line that was
// taken for part of the question would give the answer away.
var optionLine = regexp.MustCompile(`^\s*(?:(?:[-*+•–]|\w[.)])\s*\[[\s\x{a0}]*([xX✓✔*]?)[\s\x{a0}]*\]|\[([xX ])\]\s)\s*([^(\s].*|\(.*|)$`)

// worded reads the body of a cell that holds words and no puzzle.
func (p *prose) worded(cell Cell, fenceLine int) Cell {
	switch {
	case cell.Err != nil:
	case cell.Kind == Notes:
		cell.HTML = p.words(cell.Body).HTML
	case cell.Kind == Quiz:
		cell.Quiz, cell.Err = p.quiz(cell.Body, fenceLine)
	}
	return cell
}

// quiz reads a question, then its options, and then any explanation.
func (p *prose) quiz(body string, fenceLine int) (Question, error) {
	fault := func(line int, format string, args ...any) (Question, error) {
		return Question{}, &LineError{fenceLine + line, fmt.Errorf(format, args...)}
	}
	var q Question
	var prompt, explanation strings.Builder
	var options []string
	for i, line := range strings.Split(body, "\n") {
		option, blank := optionLine.FindStringSubmatch(line), strings.TrimSpace(line) == ""
		switch {
		case option != nil && explanation.Len() > 0:
			return fault(i+1, "this option comes after the explanation: keep the options together, and indent an option's second line")
		case option != nil && len(options) == len(Letters):
			return fault(i+1, "the quiz is over the limit of %d options", len(Letters))
		case option != nil && option[3] == "":
			return fault(i+1, "this option has no words")
		case option != nil:
			if strings.TrimSpace(option[1]+option[2]) != "" {
				q.Right += Letters[len(options) : len(options)+1]
			}
			options = append(options, strings.TrimSpace(option[3]))
		case len(options) == 0:
			prompt.WriteString(line + "\n")
		case explanation.Len() == 0 && blank:
		case explanation.Len() == 0 && strings.ContainsAny(line[:1], " \t"):
			options[len(options)-1] += " " + strings.TrimSpace(line)
		default:
			explanation.WriteString(line + "\n")
		}
	}
	switch {
	case len(options) < 2:
		return fault(0, `a quiz needs two or more options, each on a line that starts with "- [ ]", or with an x in the brackets if it is right`)
	case strings.TrimSpace(prompt.String()) == "":
		return fault(0, "a quiz needs a question before its options")
	}
	q.Prompt, q.Several, q.Explanation = p.words(strings.Trim(prompt.String(), "\n")), len(q.Right) > 1, p.words(explanation.String()).HTML
	for _, option := range options {
		q.Options = append(q.Options, p.phrase(option))
	}
	return q, nil
}

// words reads Markdown that stands inside a cell. It shares the notebook's
// limits, but a heading in it is never the notebook's title.
func (p *prose) words(source string) Words {
	outer := *p
	defer func() { p.source, p.glossary, p.title = outer.source, outer.glossary, outer.title }()
	p.source, p.glossary = []byte(source), nil

	document := markdown().Parser().Parse(text.NewReader(p.source))
	var plain strings.Builder
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		p.writePlain(&plain, block)
		plain.WriteByte(' ')
	}
	p.prepare(document, false)
	markup, _ := p.render(document)
	return Words{Source: source, HTML: markup, Plain: strings.TrimSpace(plain.String())}
}

// blockStart matches what would make a line a list, a heading, a quote or a rule.
var blockStart = regexp.MustCompile("^(?:[-+#>]|\\*\\s|[0-9]+[.)]|```|~~~|\\[[^]]*\\]:|[*_ ]+$)")

// phrase reads one line as the inside of a paragraph.
func (p *prose) phrase(line string) Words {
	escaped := blockStart.ReplaceAllStringFunc(line, func(start string) string {
		at := strings.IndexFunc(start, func(r rune) bool { return r < '0' || r > '9' })
		return start[:at] + `\` + start[at:]
	})
	words := p.words(escaped)
	words.Source, words.HTML = line, strings.TrimSuffix(strings.TrimPrefix(words.HTML, "<p>"), "</p>\n")
	return words
}

// unmarked writes the quiz as a cell, with no answer and no explanation.
func (q Question) unmarked() string {
	body := q.Prompt.Source + "\n\n"
	for _, option := range q.Options {
		body += "- [ ] " + option.Source + "\n"
	}
	return body
}
