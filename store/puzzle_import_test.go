package store_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

// relabelled returns the nth of 362,880 puzzles that differ from the classic one only in the names of their digits.
func relabelled(n int) string {
	left, names := []byte("123456789"), ""
	for size := 9; size > 0; size-- {
		i := n % size
		names += string(left[i])
		left, n = append(left[:i], left[i+1:]...), n/size
	}
	return strings.Map(func(r rune) rune {
		if r == '.' {
			return r
		}
		return rune(names[r-'1'])
	}, sample.Easy)
}

func TestImportCountsAndNamesWhatItSkips(t *testing.T) {
	t.Parallel()
	st := storetest.New(t)
	var lines []string
	for n := range 1200 {
		lines = append(lines, relabelled(n))
	}
	lines[6], lines[700], lines[900] = sample.Easy[:80], lines[0], "55"+sample.Easy[2:]
	text, calls := strings.Join(lines, "\n"), 0
	how := store.PuzzleImport{Owner: store.Owner, Tags: "Book", Progress: func(store.ImportReport) error { calls++; return nil }}
	got, err := st.ImportPuzzles(t.Context(), strings.NewReader(text), how)
	if err != nil || got.Added != 1197 || got.Duplicates != 1 || got.Bad != 2 || got.Bytes != int64(len(text)) || calls != 3 {
		t.Fatalf("got %+v, %v, after %d calls", got, err, calls)
	}
	if got.Faults[0].Line != 7 || got.Faults[1].Line != 901 {
		t.Errorf("the faults are %v", got.Faults)
	}
	if got, err = st.ImportPuzzles(t.Context(), strings.NewReader(text), how); err != nil || got.Added != 0 || got.Duplicates != 1198 {
		t.Errorf("importing again gave %+v, %v", got, err)
	}
}

func TestADuplicateGainsTheWordsThatItLacks(t *testing.T) {
	t.Parallel()
	st := storetest.New(t)
	for _, step := range []struct {
		row, tags string
		want      store.PuzzleWords
		warning   string
	}{
		{",,", "", store.PuzzleWords{}, ""},
		{"First,b,One", "a", store.PuzzleWords{Title: "First", Tags: "a, b", Notes: "One"}, ""},
		{"Second,,Two", "c", store.PuzzleWords{Title: "First", Tags: "a, b, c", Notes: "One\n\nTwo"}, ""},
		{",a,One Two", "", store.PuzzleWords{Title: "First", Tags: "a, b, c", Notes: "One\n\nTwo"}, ""},
		{"," + strings.Repeat("x", 41) + ",", "d", store.PuzzleWords{Title: "First", Tags: "a, b, c, d", Notes: "One\n\nTwo"}, "line 2: the tags were left out"},
	} {
		file := "puzzle,title,tags,notes\n" + sample.Easy + "," + step.row
		report := must(st.ImportPuzzles(t.Context(), strings.NewReader(file), store.PuzzleImport{Owner: store.Owner, Tags: step.tags}))
		got := must(st.Puzzle(t.Context(), store.Owner, must(solver.Parse(sample.Easy)).Givens)).Words()
		if got != step.want || (report.Warned > 0) != (step.warning != "") || !strings.Contains(fmt.Sprint(report.Warnings), step.warning) {
			t.Errorf("%q gave %q and %+v", step.row, got, report)
		}
	}
}

func TestImportKeepsWhatCameBeforeAFailure(t *testing.T) {
	t.Parallel()
	cut := errors.New("cut off")
	source := io.MultiReader(strings.NewReader(relabelled(0)+"\n"+relabelled(1)+"\n53.."), iotest.ErrReader(cut))
	got, err := storetest.New(t).ImportPuzzles(t.Context(), source, store.PuzzleImport{Owner: store.Owner})
	if !errors.Is(err, cut) || got.Added != 2 || got.Bad != 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}
