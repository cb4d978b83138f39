package solver_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/solvertest"
)

func TestLookupTechnique(t *testing.T) {
	t.Parallel()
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

func TestACallerMayChangeTheTechniquesThatItIsGiven(t *testing.T) {
	t.Parallel()
	for _, listed := range solver.Techniques() {
		found, _ := solver.LookupTechnique(listed.Name)
		clear(listed.Aliases)
		clear(found.Aliases)
		if again, _ := solver.LookupTechnique(listed.Name); slices.Contains(again.Aliases, "") {
			t.Errorf("%s now has the aliases %q", again.Name, again.Aliases)
		}
	}
}

func TestEveryNameLeadsToItsTechnique(t *testing.T) {
	t.Parallel()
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

func TestEveryTechniqueOfTheReferenceListIsKnown(t *testing.T) {
	t.Parallel()
	_, rows, _ := strings.Cut(solvertest.Shared(t, "techniques.tsv"), "\n")
	if rows == "" {
		t.Fatal("the list is empty")
	}
	for row := range strings.Lines(rows) {
		fields := strings.Split(row, "\t")
		if got, err := solver.LookupTechnique(fields[0]); err != nil || got.Name != fields[0] || got.Family != fields[1] {
			t.Errorf("%s of the family %s is %+v, %v", fields[0], fields[1], got, err)
		}
	}
}

func TestTheManualGivesEachTechniquesFamilyAndRating(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../docs/reference/techniques.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, technique := range solver.Techniques() {
		_, row, _ := strings.Cut(string(manual), "\n| "+technique.Family+" |")
		row, _, _ = strings.Cut(row, "\n")
		if want := fmt.Sprintf("`%s` %.1f", technique.Name, technique.Rating); !strings.Contains(row, want) {
			t.Errorf("the row for %s lacks %s", technique.Family, want)
		}
	}
}
