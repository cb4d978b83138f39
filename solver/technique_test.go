package solver_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/fixture"
)

func TestLookupTechnique(t *testing.T) {
	for name, want := range map[string]string{
		"X Wing": "x-wing", "xwing": "x-wing", "hidden single": "hidden-single", "Naked_Pairs": "naked-pair",
		"cross-hatching": "basic-elimination", "组合摒除法": "unit-elimination", "Box/Line Reduction": "claiming",
		"Simple Coloring": "simple-colouring", "sashimi swordfish": "finned-swordfish",
	} {
		if got, err := solver.LookupTechnique(name); got.Name != want {
			t.Errorf("%q is %q (%v), want %s", name, got.Name, err, want)
		}
	}
	for name, want := range map[string]string{"jelyfish": "mean jellyfish", "quad": "naked-quad, hidden-quad", "": "no technique", strings.Repeat("x", 1<<20): "no technique"} {
		if _, err := solver.LookupTechnique(name); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 200 {
			t.Errorf("%.20q gave %v, want %q", name, err, want)
		}
	}
}

func TestEveryNameLeadsToItsTechnique(t *testing.T) {
	for _, technique := range solver.Techniques() {
		for _, name := range append([]string{technique.Name, technique.Title}, technique.Aliases...) {
			got, err := solver.LookupTechnique(name)
			yields := technique.Family == "intuitive" && got.Family != "intuitive"
			if err != nil || got.Name != technique.Name && !yields {
				t.Errorf("%q, a name of %s, leads to %q (%v)", name, technique.Name, got.Name, err)
			}
		}
	}
}

func TestTechniquesAreThoseOfTheTable(t *testing.T) {
	var got, want []string
	for row := range strings.Lines(fixture.Shared(t, "techniques.tsv")) {
		want = append(want, strings.Join(strings.Split(row, "\t")[:2], ": "))
	}
	for _, technique := range solver.Techniques() {
		got = append(got, technique.Name+": "+technique.Family)
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want[1:]))) {
		t.Errorf("got %q, want %q", got, want[1:])
	}
}
