package servertest

import (
	"net/url"
	"path"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/solver"
)

func TestSolvingAgainUnderTheSameTitleRecordsNoSecondRun(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	form := url.Values{"puzzle": {easyPuzzle}, "read": {entry.Fingerprint(easyPuzzle)}, "title": {"Two  spaces"}}
	for i, digit := range easyPuzzle {
		form.Set(solver.Cell(i).String(), string(digit))
	}
	first := a.postForm("/runs", form).location()
	if again := a.postForm("/runs", form).location(); again != first+"?again=1" {
		t.Errorf("the run is shown at %s, and then at %s", first, again)
	}
}

func TestReplayingAnExperimentsRunAgainRecordsNoSecondOne(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for _, source := range []string{"source=pasted&puzzles=" + easyPuzzle, "source=queens&n=4"} {
		form, _ := url.ParseQuery(source + "&methods=search:fewest&max-steps=10000")
		page := a.postForm("/experiments", form).location()
		a.Recorder.Wait(t.Context(), path.Base(page))
		first := a.postForm(page+"/runs/1", nil).location()
		if again := a.postForm(page+"/runs/1", nil).location(); again != first {
			t.Errorf("%s: the run is replayed at %s, and then at %s", source, first, again)
		}
	}
}
