package course

import (
	"slices"
	"strings"
)

// Result is how a reader fared with one exercise, or one position of a drill.
type Result struct {
	Lesson    string // the one whose exercise it is, if any
	Technique string
	Solved    bool
	Hinted    bool // never solved without a hint
	Slipped   bool // some answer was wrong
}

// Progress is what one reader has done, each list with its latest last.
type Progress struct {
	Read    []string // lessons, by name
	Results []Result
}

// Score counts exercises.
type Score struct {
	Total   int
	Solved  int
	Unaided int // of those solved, the ones that needed no hint
}

// Exercises returns how many exercises the lesson has.
func (l *Lesson) Exercises() int { return strings.Count(l.Source, "\n```exercise ") }

// HasRead reports whether the reader has come to the end of a lesson.
func (p Progress) HasRead(l *Lesson) bool { return slices.Contains(p.Read, l.Name) }

// CountRead returns how many of some lessons have been read.
func (p Progress) CountRead(lessons []*Lesson) (n int) {
	for _, l := range lessons {
		if p.HasRead(l) {
			n++
		}
	}
	return n
}

// Score counts the exercises of some lessons.
func (p Progress) Score(lessons ...*Lesson) (s Score) {
	for _, l := range lessons {
		s.Total += l.Exercises()
		for _, r := range p.Results {
			if r.Lesson == l.Name && r.Solved {
				s.Solved++
				if !r.Hinted {
					s.Unaided++
				}
			}
		}
	}
	return s
}

// Next returns the lesson to read next: the first unread one after the latest
// that was read, or a prerequisite of it that was skipped. It is nil once all are read.
func (p Progress) Next() *Lesson {
	lessons := Lessons()
	if len(p.Read) > 0 {
		after := 1 + slices.IndexFunc(lessons, func(l *Lesson) bool { return l.Name == p.Read[len(p.Read)-1] })
		lessons = slices.Concat(lessons[after:], lessons[:after])
	}
	next := p.firstUnread(lessons)
	if next == nil {
		return nil
	}
	if skipped := p.firstUnread(next.Prerequisites); skipped != nil {
		return skipped
	}
	return next
}

func (p Progress) firstUnread(lessons []*Lesson) *Lesson {
	if i := slices.IndexFunc(lessons, func(l *Lesson) bool { return !p.HasRead(l) }); i >= 0 {
		return lessons[i]
	}
	return nil
}

// Missed returns the lessons of the techniques whose latest exercise took a
// hint or a wrong answer, the longest waiting first. One clean answer to
// another position clears a technique.
func (p Progress) Missed() []*Lesson {
	var missed []*Lesson
	for _, r := range p.Results {
		lesson, ok := Named(r.Technique)
		if !ok {
			continue
		}
		missed = slices.DeleteFunc(missed, func(l *Lesson) bool { return l == lesson })
		if !r.Solved || r.Hinted || r.Slipped {
			missed = append(missed, lesson)
		}
	}
	return missed
}
