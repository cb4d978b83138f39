package course

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// TestLessons checks that each lesson is what its text says. To check one:
//
//	go test ./views/course -run TestLessons/^x-wing$
func TestLessons(t *testing.T) {
	t.Parallel()
	for _, l := range Lessons() {
		t.Run(l.Name, func(t *testing.T) {
			for _, fault := range review(t, l) {
				t.Error(fault)
			}
		})
	}
}

// reviewer collects the faults of one lesson.
type reviewer struct {
	t         *testing.T
	lesson    *Lesson
	technique string // empty if the lesson teaches none
	line      int
	faults    []string
}

func (r *reviewer) expect(ok bool, format string, args ...any) bool {
	if !ok {
		r.faults = append(r.faults, fmt.Sprintf("%s.md:%d: ", r.lesson.Name, r.line)+fmt.Sprintf(format, args...))
	}
	return ok
}

func review(t *testing.T, l *Lesson) []string {
	t.Helper()
	r := &reviewer{t: t, lesson: l, line: 1}
	if technique, err := solver.LookupTechnique(l.Name); err == nil && technique.Name == l.Name {
		r.technique = l.Name
	}
	cells := l.Notebook().Cells
	r.expect(l.Title == l.Notebook().Title && l.Summary != "" && !strings.ContainsAny(l.Summary, "*[`"),
		"a lesson opens with a # title and a sentence of plain text")
	scenes := make([]*scene, len(cells))
	heading := ""
	for i, c := range cells {
		r.line = c.Line
		if c.Heading != "" {
			heading = c.Heading
		}
		if r.expect(c.Err == nil, "%v", c.Err) && c.Kind != notebook.Text {
			scenes[i] = r.stage(c, heading)
		}
	}
	if r.faults != nil {
		return r.faults
	}
	for i, c := range cells {
		if c.Kind == notebook.Text {
			r.checkLinks(c)
			r.checkProse(cells, scenes, i)
		}
	}
	r.checkParts(cells, slices.DeleteFunc(scenes, func(s *scene) bool { return s == nil }))
	return r.faults
}

// checkProse checks each paragraph of a text cell against the live cell that
// it speaks of: the one below if the paragraph ends in a colon or opens a
// section that has one, and otherwise the nearest above.
func (r *reviewer) checkProse(cells []notebook.Cell, scenes []*scene, i int) {
	var above, below *scene
	for _, s := range scenes[:i] {
		if s != nil {
			above = s
		}
	}
	if i+1 < len(scenes) {
		below = scenes[i+1]
	}
	line, inCode := cells[i].Line, false
	for block := range strings.SplitSeq(cells[i].Source, "\n\n") {
		r.line, line = line, line+strings.Count(block, "\n")+2
		wasCode := inCode
		inCode = inCode != (strings.Count(block, "```")%2 == 1)
		block = strings.TrimSpace(block)
		if block == "" || wasCode || strings.HasPrefix(block, "```") {
			continue
		}
		subject := above
		if below != nil && (cells[i].Heading != "" || strings.HasSuffix(block, ":")) {
			subject = below
		}
		paragraphs := []string{strings.Join(strings.Fields(block), " ")}
		if strings.HasPrefix(block, "|") {
			paragraphs = tableRows(block)
		}
		for _, paragraph := range paragraphs {
			if subject == nil {
				r.expect(!aCell.MatchString(paragraph) && !figure.MatchString(paragraph), "a cell or a figure is named before any board")
				continue
			}
			subject.checkRuns(paragraph)
			if subject.cell.N == 0 {
				subject.checkPosition(paragraph)
			}
		}
	}
}

var href = regexp.MustCompile(`href="([^"#]*)#?([^"]*)"`)

// pages are the others that a lesson may link to.
var pages = []string{"/", "/lessons", "/queens", "/compare", "/experiments/new", "/generate", "/history", "/drills", "/games", "/puzzles", "/notebooks"}

func (r *reviewer) checkLinks(c notebook.Cell) {
	r.line = c.Line
	for _, link := range href.FindAllStringSubmatch(c.HTML, -1) {
		path, fragment := link[1], link[2]
		var ok bool
		switch name, isLesson := strings.CutPrefix(path, "/lessons/"); {
		case isLesson:
			_, ok = Named(name)
			ok = ok && fragment == ""
		case path == "/glossary":
			ok = fragment == "" || slices.ContainsFunc(Glossary(), func(t Term) bool { return t.Slug == fragment })
		case path == "":
			ok = slices.ContainsFunc(r.lesson.Notebook().Cells, func(c notebook.Cell) bool { return strings.Contains(c.HTML, `id="`+fragment+`"`) })
		default:
			ok = slices.Contains(pages, path)
		}
		r.expect(ok, "%s leads nowhere", link[0])
	}
}

var (
	whyHeading       = regexp.MustCompile(`^Why\b`)
	spotHeading      = regexp.MustCompile(`(?i)spot|find|look(ing)? for|where to look`)
	lookAlikeHeading = regexp.MustCompile(`(?i)look-alike`)
)

// checkParts checks that nothing is missing from a lesson.
func (r *reviewer) checkParts(cells []notebook.Cell, scenes []*scene) {
	r.line = 1
	r.expect(slices.ContainsFunc(scenes, func(s *scene) bool { return s.cell.Kind == notebook.Exercise }), "no exercise asks for a move")
	if r.technique == "" {
		return
	}
	r.expect(len(strings.Fields(cells[0].Source)) >= 25, "the opening is too short to give the idea")
	for _, heading := range []*regexp.Regexp{whyHeading, spotHeading} {
		r.expect(slices.ContainsFunc(cells, func(c notebook.Cell) bool { return heading.MatchString(c.Heading) }), "no heading matches %s", heading)
	}
	var examples, lookAlikes, exercises int
	var seen []solver.Grid
	for _, s := range scenes {
		r.line = s.cell.Line
		switch {
		case s.step.Technique == r.technique:
			examples++
			r.expect(s.facts > 0 && s.verdicts > 0, "the example needs a checked phrase and its conclusion in bold")
			seen = append(seen, s.solution)
		case s.lookAlike:
			lookAlikes++
			r.expect(s.facts > 0 && s.verdicts > 0, `the look-alike needs a checked phrase, and a claim in bold or a "does not remove"`)
		case s.cell.Technique == r.technique:
			exercises++
			r.expect(!slices.Contains(seen, s.solution), "the exercise repeats a puzzle of this lesson")
			seen = append(seen, s.solution)
		}
	}
	r.line = 1
	r.expect(examples > 0, "no sudoku cell ends, by to=, on a step of %s", r.technique)
	r.expect(lookAlikes > 0, `no board cell stands under a heading with "look-alike" in it`)
	r.expect(exercises >= 2, "there are %d exercises on %s, not two or more", exercises, r.technique)
}
