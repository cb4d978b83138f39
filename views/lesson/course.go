package lesson

import (
	"fmt"

	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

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
