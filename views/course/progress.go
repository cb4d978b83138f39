package course

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/solver/practice"
)

// Solved is an exercise of a lesson that has been answered rightly.
type Solved struct {
	Lesson string
	Hinted bool // never without a hint
}

// Progress is what one reader has done, each list with its latest last.
type Progress struct {
	Read   []string // lessons, by name
	Solved []Solved

	Skipped []*Lesson                   // by the placement
	Mastery map[string]practice.Mastery // by technique
	Today   practice.Day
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
	if i := slices.IndexFunc(lessons, func(l *Lesson) bool { return !p.HasRead(l) && !p.HasSkipped(l) }); i >= 0 {
		return lessons[i]
	}
	return nil
}

// Missed returns the lessons of the techniques whose latest new position took a
// hint or a wrong answer, in an exercise, a drill or a game. The longest waiting comes first.
func (p Progress) Missed() []*Lesson {
	missed := slices.DeleteFunc(Lessons(), func(l *Lesson) bool { return !p.Mastery[l.Name].Missed })
	slices.SortStableFunc(missed, func(a, b *Lesson) int { return cmp.Compare(p.Mastery[a.Name].Due, p.Mastery[b.Name].Due) })
	return missed
}

// HasMet reports whether a technique belongs in the reader's practice. Whoever has
// skipped the pen techniques works with candidates, and is not sent back to them.
func (p Progress) HasMet(technique string) bool {
	drill, isDrill := exercise.DrillNamed(technique)
	l, isLesson := Named(technique)
	return isDrill && isLesson && (p.HasRead(l) || p.Mastery[technique].Found || p.HasSkipped(l) && drill.Techniques[0].Method() == solver.Candidates)
}

// Learner returns what the reader's practice is chosen from.
func (p Progress) Learner() practice.Learner {
	learner := practice.Learner{Mastery: p.Mastery}
	for _, l := range Lessons() {
		if p.HasMet(l.Name) {
			learner.Met = append(learner.Met, l.Name)
		}
	}
	return learner
}
