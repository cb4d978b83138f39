package course

import (
	"slices"
	"testing"
)

func TestSearchIgnoresAccentsAndWidth(t *testing.T) {
	t.Parallel()
	want := Search("x-wing")
	for _, query := range []string{"Ｘ－Ｗｉｎｇ", "x-wíng", "x-wi\u0301ng"} {
		if got := Search(query); len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("%q found %d lessons, want %d", query, len(got), len(want))
		}
	}
}
