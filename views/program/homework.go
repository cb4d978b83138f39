package program

import (
	"fmt"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/solver/judge"
)

// Homework is the programs that a class has been set.
type Homework struct {
	Code          string
	HidesListings bool
	Assignments   []Assignment
}

// Assignment is one program cell of a hand-out, with each student's work on it.
type Assignment struct {
	judge.Assignment
	From, Title string    // the hand-out's title, and the heading above the cell
	Href        string    // empty once the cell has been edited out, or its notebook deleted
	Due         time.Time // zero for none
	Work        []Work    // of every student, in the class's order
}

// Work is what one student has handed in for an assignment.
type Work struct {
	Name        string
	Submissions []Submission // oldest first
}

// Counted returns the submission that stands: the latest that passed, or else the latest.
func (w Work) Counted() (Submission, bool) {
	for _, s := range slices.Backward(w.Submissions) {
		if standing, _ := s.Deciding(); standing == judge.Passed {
			return s, true
		}
	}
	if len(w.Submissions) == 0 {
		return Submission{}, false
	}
	return w.Submissions[len(w.Submissions)-1], true
}

// Misses counts the submissions before the first that passed.
func (w Work) Misses() int {
	for i, s := range w.Submissions {
		if standing, _ := s.Deciding(); standing == judge.Passed {
			return i
		}
	}
	return len(w.Submissions)
}

// Late reports whether a student's first pass, or else their latest try, came after the due time.
func (a Assignment) Late(w Work) bool {
	return !a.Due.IsZero() && len(w.Submissions) > 0 && w.Submissions[min(w.Misses(), len(w.Submissions)-1)].Created.After(a.Due)
}

// standing is empty for a student who has handed in nothing.
func (w Work) standing() judge.Standing {
	s, ok := w.Counted()
	if !ok {
		return ""
	}
	standing, _ := s.Deciding()
	return standing
}

func (a Assignment) with(standing judge.Standing) []Work {
	return slices.DeleteFunc(slices.Clone(a.Work), func(w Work) bool { return w.standing() != standing })
}

// Tally says how many have passed.
func (a Assignment) Tally() string {
	return fmt.Sprintf("%d of %d passed", len(a.with(judge.Passed)), len(a.Work))
}

// HomeworkPath returns the address of a class's programs.
func HomeworkPath(code string) string { return "/classes/" + code + "/programs" }

func submissionPath(code string, s Submission) string {
	return fmt.Sprint(HomeworkPath(code), "/", s.ID)
}
