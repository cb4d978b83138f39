package lesson

import (
	"fmt"

	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// coursePath is the tab that lists a course.
func coursePath(title string) string {
	if title == course.Backtracking().Title {
		return "/backtracking"
	}
	return "/lessons"
}

// tabOf is the tab from which a lesson or a deck is reached.
func tabOf(lesson *course.Lesson) string {
	if lesson.ForTeacher {
		return "/present"
	}
	return coursePath(lesson.Course)
}

func courseAnchor(title string) string { return "course-" + notebook.Slug(title) }

func chapterAnchor(title string) string { return "chapter-" + notebook.Slug(title) }

// scoreWords writes "3 of 5 exercises, 1 with hints".
func scoreWords(s course.Score) string {
	words := fmt.Sprintf("%d of %s", s.Solved, views.Count(s.Total, "exercise", "exercises"))
	if hinted := s.Solved - s.Unaided; hinted > 0 {
		words += fmt.Sprintf(", %d with hints", hinted)
	}
	return words
}
