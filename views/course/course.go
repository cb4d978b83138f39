// Package course holds the built-in lessons, which are notebooks, with their
// order and their glossary. It is part of the Pencilmark application, not of
// its library. docs/reference/lessons.md says how to add a lesson.
package course

import (
	"embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/notebook"
)

//go:embed lessons/*.md
var files embed.FS

// Course is chapters that can be read without those of any other course.
type Course struct {
	Title    string
	Summary  string
	Chapters []Chapter
}

// Lessons returns the course's, in reading order.
func (c Course) Lessons() (lessons []*Lesson) {
	for _, chapter := range c.Chapters {
		lessons = append(lessons, chapter.Lessons...)
	}
	return lessons
}

// Chapter is a group of lessons, in reading order.
type Chapter struct {
	Title   string
	Summary string
	Lessons []*Lesson
}

// Lesson is one notebook of the course. Callers share it, and must not change it.
type Lesson struct {
	Name           string // a technique's lesson has the technique's name
	Title          string
	Summary        string // its first sentence
	Course         string // its course's title
	Chapter        string // its chapter's title
	Source         string
	Aliases        []string
	Prerequisites  []*Lesson
	Previous, Next *Lesson // nil at the ends of its course
	ForTeacher     bool    // it belongs to a deck, and to no course

	subject  string // the title, less any other name that stands beside it
	notebook func() *notebook.Notebook
}

// Notebook returns the lesson's cells, with the glossary's terms linked. The
// first call reads them.
func (l *Lesson) Notebook() *notebook.Notebook { return l.notebook() }

// Courses returns every course.
func Courses() []Course { return courses() }

// Backtracking is the course on how computers search.
func Backtracking() Course { return Courses()[1] }

// Chapters returns those of every course, in reading order.
func Chapters() (chapters []Chapter) {
	for _, c := range Courses() {
		chapters = append(chapters, c.Chapters...)
	}
	return chapters
}

// Lessons returns every lesson in reading order.
func Lessons() []*Lesson { return Course{Chapters: Chapters()}.Lessons() }

// Named returns the lesson with exactly this name.
func Named(name string) (*Lesson, bool) {
	l, ok := byName()[name]
	return l, ok
}

var byName = sync.OnceValue(func() map[string]*Lesson {
	lessons := map[string]*Lesson{}
	for _, l := range Lessons() {
		lessons[l.Name] = l
	}
	return lessons
})

var courses = sync.OnceValue(func() (courses []Course) {
	for _, c := range plan {
		courses = append(courses, Course{c.title, c.summary, readChapters(c.title, c.chapters)})
	}
	return courses
})

func readChapters(course string, parts []plannedChapter) (chapters []Chapter) {
	var previous *Lesson
	earlier := map[string]*Lesson{}
	for _, part := range parts {
		chapter := Chapter{Title: part.title, Summary: part.summary}
		for _, p := range part.lessons {
			source, err := files.ReadFile("lessons/" + p.name + ".md")
			if err != nil {
				panic("the planned lesson " + p.name + " cannot be read: " + err.Error())
			}
			l := newLesson(p.name, string(source))
			l.Course, l.Chapter, l.Previous = course, part.title, previous
			if previous != nil {
				previous.Next = l
			}
			for _, name := range p.after {
				l.Prerequisites = append(l.Prerequisites, earlier[name])
			}
			earlier[p.name], previous = l, l
			chapter.Lessons = append(chapter.Lessons, l)
		}
		chapters = append(chapters, chapter)
	}
	return chapters
}

// A lesson opens with its title and a plain sentence, so the index needs no
// Markdown parser.
var opening = regexp.MustCompile(`^# (.+)\s+(.+?[.?!])\s`)

func newLesson(name, source string) *Lesson {
	l := &Lesson{Name: name, Source: source, Aliases: topicAliases[name]}
	if found := opening.FindStringSubmatch(source); found != nil {
		l.Title, l.Summary = strings.TrimSpace(found[1]), found[2]
	}
	l.subject = l.Title
	if t, err := solver.LookupTechnique(name); err == nil && t.Name == name {
		l.subject, l.Aliases = t.Title, slices.Clone(t.Aliases)
	}
	l.notebook = sync.OnceValue(func() *notebook.Notebook {
		var glossary *notebook.Glossary
		if !l.ForTeacher { // a slide has no use for words to press
			glossary = glossaryFor(l)
		}
		n, err := notebook.ParseWith(source, glossary)
		if err != nil {
			panic("the built-in lesson " + name + " cannot be read: " + err.Error())
		}
		return n
	})
	return l
}
