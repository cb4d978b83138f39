package exercise

import (
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
)

func TestASlideAsksForAFullHouseInPlainWords(t *testing.T) {
	const plain = "Fill the only gap in a row, a column or a box."
	placing := []solver.Step{{Kind: solver.KindDeduction, Place: []solver.Mark{{Row: 2, Col: 4, Digit: 4}}}}
	for technique, want := range map[string]string{
		"unique-solution": plain,
		"full-house":      plain,
		"hidden-single":   "<strong>Hidden single. </strong>",
	} {
		var got strings.Builder
		err := Asks(exercise.Question{Technique: technique, Answers: placing}).Render(t.Context(), &got)
		if err != nil || !strings.HasPrefix(got.String(), want) {
			t.Errorf("%s is asked for as %q (%v), want %q", technique, got.String(), err, want)
		}
	}
}
