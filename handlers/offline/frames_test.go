package offline

import (
	"testing"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/store"
)

func TestAFileRefusesMoreLinksThanItsLimit(t *testing.T) {
	t.Parallel()
	stored, regions := newFrameStore(t.Context(), 3), []templ.Component{templ.Raw("a frame")}
	for link := range 4 {
		if err := stored.record(0, 1, link, regions); err != nil {
			t.Fatal(err)
		}
	}
	if err := stored.record(0, 2, 1, regions); store.CodeOf(err) != store.TooLarge {
		t.Errorf("four links give %v", err)
	}
}
