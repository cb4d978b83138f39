package board

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// workedExample returns the picture of the first example in a technique's lesson.
func workedExample(t testing.TB, technique string) *Board {
	t.Helper()
	lesson, ok := course.Named(technique)
	if !ok {
		t.Fatalf("%s has no lesson", technique)
	}
	cells := lesson.Notebook().Cells
	cell := cells[slices.IndexFunc(cells, func(c notebook.Cell) bool { return c.Kind == notebook.Sudoku })]
	steps, err := solver.Explain(t.Context(), cell.Position, solver.Options{Method: cell.Methods[0], Techniques: cell.Techniques})
	if err != nil {
		t.Fatal(err)
	}
	for step := range steps {
		return &Board{Position: cell.Position, Marks: cell.Methods[0] == solver.Candidates, Step: step}
	}
	t.Fatalf("the example of %s has no step", technique)
	return nil
}

func legendWords(b *Board) (words []string) {
	for _, key := range b.legend() {
		words = append(words, key.words)
	}
	return words
}

func TestOnlyWingsHavePivotsAndPincers(t *testing.T) {
	for _, technique := range solver.Techniques() {
		words := legendWords(workedExample(t, technique.Name))
		if winged := slices.Contains(words, "pivot") || slices.Contains(words, "pincer"); winged != (technique.Family == "wings") {
			t.Errorf("%s has the legend %q", technique.Name, words)
		}
	}
}

func TestTheLegendExplainsEachKindOfMark(t *testing.T) {
	for technique, want := range map[string]string{
		"full-house": "cleared by the new digit", "grouped-aic": "one of a group", "x-chain": "would be false",
		"forcing-net": "also needed", "template": "lettered way", "remote-pair": "the other way", "death-blossom": "stem",
	} {
		if words := legendWords(workedExample(t, technique)); !slices.Contains(words, want) {
			t.Errorf("%s: no %q in %q", technique, want, words)
		}
	}
	if words := legendWords(workedExample(t, "simple-colouring")); slices.Contains(words, "pattern") {
		t.Errorf("a trapped candidate is drawn as part of the cluster: %q", words)
	}
}

func TestAGroupIsBandedOnce(t *testing.T) {
	b := workedExample(t, "empty-rectangle") // both of its first links end in the group
	if bands, arrows := b.linkPaths(); len(bands) != 1 || len(arrows) != 3 {
		t.Errorf("got %d bands and %d arrows, want 1 and 3", len(bands), len(arrows))
	}
}

func TestALinkBetweenNeighboursStandsClearOfThem(t *testing.T) {
	r := router{rows: new(Board).squares()}
	from, to := candidateCentre(solver.Mark{Row: 5, Col: 5, Digit: 4}), candidateCentre(solver.Mark{Row: 5, Col: 5, Digit: 5})
	if middle := r.route(from, to, true).at(0.5); min((middle-from).length(), (middle-to).length()) < 2*ringRadius {
		t.Errorf("the link from %v to %v only reaches %v", from, to, middle)
	}
}

func TestNoArrowheadLiesUnderARingOrALetter(t *testing.T) {
	for _, technique := range solver.Techniques() {
		b := workedExample(t, technique.Name)
		r := router{rows: b.squares()}
		for _, link := range b.links() {
			from, to := nearest(link.From, link.To)
			tip := r.route(from, to, true)[3]
			for _, s := range slices.Concat(r.rows...) {
				for d := range s.shown.All() {
					if at := candidateCentre(solver.Mark{Row: s.at.Row, Col: s.at.Col, Digit: d}); s.roles[d] != "" && at != to && within(tip, at, ringRadius+1) {
						t.Errorf("%s: the arrow to %v ends under the %d of %v", technique.Name, link.To, d, s.at)
					}
				}
				if s.tag != "" && within(tip, s.tagCentre(0), 8) {
					t.Errorf("%s: the arrow to %v ends under the letter of %v", technique.Name, link.To, s.at)
				}
			}
		}
	}
}

func TestAChainRingsOnlyItsOwnCandidatesInASet(t *testing.T) {
	if s := workedExample(t, "als-aic").squares()[6][3]; s.tag != "A" || s.roles != [10]string{} {
		t.Errorf("%v has the letter %q and the rings %q", s.at, s.tag, s.roles)
	}
}

func TestALessonIsTitledAsItsTechnique(t *testing.T) {
	for _, technique := range solver.Techniques() {
		lesson, _ := course.Named(technique.Name)
		if title, _, _ := strings.Cut(lesson.Title, " ("); strings.TrimSuffix(title, "s") != strings.TrimSuffix(technique.Title, "s") {
			t.Errorf("the lesson on %q is called %q", technique.Title, lesson.Title)
		}
	}
}

func BenchmarkPictureOfAChain(b *testing.B) {
	board := workedExample(b, "forcing-chain")
	for b.Loop() {
		if err := Picture(*board).Render(b.Context(), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheLegendDoesNotCallAPlayersDigitDeduced(t *testing.T) {
	var p solver.Position
	p.Grid[0], p.Grid[1] = 6, 6
	b := Of(p)
	if words := legendWords(&b); !slices.Equal(words, []string{"given", "filled in"}) {
		t.Errorf("the legend is %q", words)
	}
}
