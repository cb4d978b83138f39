package course

import (
	"slices"
	"strings"
)

// Solved is an exercise of a lesson that has been answered rightly.
type Solved struct {
	Lesson string
	Hinted bool // never without a hint
}

// Try is a reader's first go at an exercise, or at a position of a drill.
type Try struct {
	Technique string
	Clean     bool // right, with no hint
}

// Progress is what one reader has done, each list with its latest last.
type Progress struct {
	Read   []string // lessons, by name
	Solved []Solved
	Tries  []Try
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
		for _, r := range p.Solved {
			if r.Lesson == l.Name {
				s.Solved++
				if !r.Hinted {
					s.Unaided++
				}
			}
		}
	}
	return s
}

// Next returns the lesson to read next, of any course. It is nil once all are read.
func (p Progress) Next() *Lesson { return p.NextOf(Lessons()) }

// NextOf returns which of some lessons to read next: the first unread one after the latest
// that was read, or else what that builds on, as far back as lessons were skipped.
func (p Progress) NextOf(lessons []*Lesson) *Lesson {
	for _, name := range slices.Backward(p.Read) {
		if latest := slices.IndexFunc(lessons, func(l *Lesson) bool { return l.Name == name }); latest >= 0 {
			lessons = slices.Concat(lessons[latest+1:], lessons[:latest+1])
			break
		}
	}
	next := p.firstUnread(lessons)
	for skipped := next; skipped != nil; skipped = p.firstUnread(next.Prerequisites) {
		next = skipped
	}
	return next
}

func (p Progress) firstUnread(lessons []*Lesson) *Lesson {
	if i := slices.IndexFunc(lessons, func(l *Lesson) bool { return !p.HasRead(l) }); i >= 0 {
		return lessons[i]
	}
	return nil
}

// Missed returns the lessons of the techniques whose latest new position took a
// hint or a wrong answer, the longest waiting first. One clean answer to
// another position clears a technique.
func (p Progress) Missed() []*Lesson {
	var missed []*Lesson
	for _, try := range p.Tries {
		missed = slices.DeleteFunc(missed, func(l *Lesson) bool { return l.Name == try.Technique })
		if lesson, ok := Named(try.Technique); ok && !try.Clean {
			missed = append(missed, lesson)
		}
	}
	return missed
}
