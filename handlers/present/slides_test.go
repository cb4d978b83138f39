package present

import (
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/views/course"
)

func TestEveryLessonPresentsEachOfItsCellsOnce(t *testing.T) {
	for _, chapter := range course.Chapters() {
		for _, lesson := range chapter.Lessons {
			cells := lesson.Notebook().Cells
			screens, _ := screensOf(cells)
			var shown []int
			for _, sc := range screens {
				shown = append(shown, sc.text, sc.live)
			}
			shown = slices.DeleteFunc(shown, func(i int) bool { return i < 0 })
			if !slices.IsSorted(shown) || len(shown) != len(cells) || len(slices.Compact(shown)) != len(cells) {
				t.Errorf("%s has %d cells, and shows %v", lesson.Name, len(cells), shown)
			}
		}
	}
}
