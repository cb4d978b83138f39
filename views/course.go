package views

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

func lessonPath(l *course.Lesson) string { return "/lessons/" + l.Name }

// drillPath returns the drill of a technique's lesson, or "" for another lesson.
func drillPath(l *course.Lesson) string {
	if _, ok := exercise.DrillNamed(l.Name); ok {
		return "/drills/" + l.Name
	}
	return ""
}

func chapterAnchor(title string) string { return "chapter-" + notebook.Slug(title) }

// scoreWords writes "3 of 5 exercises, 1 with hints".
func scoreWords(s course.Score) string {
	words := fmt.Sprintf("%d of %s", s.Solved, Count(s.Total, "exercise", "exercises"))
	if hinted := s.Solved - s.Unaided; hinted > 0 {
		words += fmt.Sprintf(", %d with hints", hinted)
	}
	return words
}
