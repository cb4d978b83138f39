package offline

import (
	"strings"
	"testing"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/store"
)

func TestUnlinkKeepsOnlyAddressesThatNeedNoServer(t *testing.T) {
	for address, kept := range map[string]bool{"/lessons/aic": false, "other.md": false, "?step=2": true, "#end": true, "HTTPS://example.org/": true} {
		if got := unlink(`<a class="x" href="` + address + `">words</a>`); strings.Contains(got, address) != kept || !strings.HasSuffix(got, ">words</a>") {
			t.Errorf("%s gives %s", address, got)
		}
	}
}

func TestATapeRefusesMoreLinksThanItsLimit(t *testing.T) {
	tape, chain := newFrameStore(3), []templ.Component{templ.Raw("step"), templ.Raw("one link"), templ.Raw("another")}
	if err := tape.record(t.Context(), 0, 1, chain); err != nil {
		t.Fatal(err)
	}
	if err := tape.record(t.Context(), 0, 2, chain); store.CodeOf(err) != store.TooLarge {
		t.Errorf("four links give %v", err)
	}
}
