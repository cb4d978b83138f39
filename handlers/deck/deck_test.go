package deck

import (
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/course"
)

func TestEveryLessonPresentsEachOfItsCellsOnce(t *testing.T) {
	for _, chapter := range course.Chapters() {
		for _, lesson := range chapter.Lessons {
			d, err := Of(nil, cells.LessonSheet(lesson, store.Owner))
			if err != nil {
				t.Fatal(err)
			}
			all := d.Sheet.Cells
			var shown []int
			for _, sc := range d.Screens {
				shown = append(append(shown, sc.text, sc.live), sc.notes...)
			}
			shown = slices.DeleteFunc(shown, func(i int) bool { return i < 0 })
			if !slices.IsSorted(shown) || len(shown) != len(all) || len(slices.Compact(shown)) != len(all) {
				t.Errorf("%s has %d cells, and shows %v", lesson.Name, len(all), shown)
			}
		}
	}
}
