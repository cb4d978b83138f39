package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

// wantChoices holds each run's count, and that of its last step, against a fresh search.
func (s shelf) wantChoices(searches int) {
	s.Helper()
	runs, _, err := s.Store.Runs(s.Context(), s.Owner, "", 100)
	s.Must(err)
	for _, run := range runs {
		if !run.Method.IsSearch() {
			if run.Choices != run.Guesses {
				s.Errorf("%s has %+v", run.Method, run.Counts)
			}
			continue
		}
		searches--
		fresh, err := run.Search().Count(s.Context(), run.Steps)
		s.Must(err)
		frame, err := s.Store.Frame(s.Context(), run, run.Steps)
		s.Must(err)
		if run.Counts != fresh.Counts() || frame.Search.Counts() != fresh.Counts() {
			s.Errorf("%s has %+v, and its last step %+v; want %+v", run.Method, run.Counts, frame.Search.Counts(), fresh.Counts())
		}
		if stopped := run.Status == store.Stopped; stopped != (run.Reason == store.ReasonStepLimit) {
			s.Errorf("%s is %s, for the reason %q", run.Method, run.Status, run.Reason)
		}
	}
	if searches != 0 {
		s.Errorf("%d searches are missing", searches)
	}
}

func TestSearchesOfTheFirstReleaseGetTheirChoices(t *testing.T) {
	t.Parallel()
	releasedShelf(t, "0.1").wantChoices(4)
	releasedShelf(t, "0.1", `UPDATE chunk_data SET data = substr(data, 1, 40) WHERE start = 16384`).wantChoices(4)

	file, err := os.ReadFile(filepath.Join(fixtures, "0.1", fixtureArchive))
	imported := newShelf(t)
	imported.Must(err)
	imported.take(file)
	imported.wantChoices(4)
}

func TestWorkbenchRunsComeBackFromAnArchive(t *testing.T) {
	t.Parallel()
	from, to := newShelf(t), newShelf(t)
	for _, spec := range []store.Spec{
		from.Spec("search:fewest:singles", sample.Hardest), from.Spec("search:least-constraining:arc", sample.Hardest),
		from.Spec(solver.ExactCover, sample.Impossible), {Method: solver.ExactCover, N: 7}, {Method: "search:fewest:singles", N: 24},
	} {
		from.Run(store.NewRun{Spec: spec}, 20_000)
	}
	to.take(from.export())
	wantContents(t, to.Store, contents(t, from.Store))
	to.wantChoices(5)
}
