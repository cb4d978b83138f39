package exercise

import (
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func TestAHuntHasItsPatternOrIsALookAlikeWithNone(t *testing.T) {
	t.Parallel()
	const positions = 20
	for _, name := range huntable {
		drill, _ := DrillNamed(name)
		lookAlikes := 0
		for n := range uint64(positions) {
			h, err := drill.Hunt(n)
			if err != nil || solver.SolvePosition(h.Position).Count != 1 {
				t.Fatal(name, n, "has lost its one solution", err)
			}
			instances, _ := solver.Find(h.Position, name)
			pattern, _ := ParsePattern(h.Answer())
			found, why := h.Found(pattern)
			if none := len(instances) == 0; none != h.LookAlike() || none != h.JudgeNone().Right || none != (len(found) == 0) {
				t.Fatalf("%s %d has %d instances, and its pattern finds %d: %s", name, n, len(instances), len(found), why.Text)
			}
			if h.LookAlike() {
				lookAlikes++
				h.Position.Eliminate(h.Spoiler.Cell(), h.Spoiler.Digit)
				if found, _ := (Hunt{Question: spot(t, h.Position, name)}).Found(pattern); len(found) == 0 {
					t.Errorf("%s %d: without %v its cells are still no pattern", name, n, h.Spoiler)
				}
			}
		}
		if lookAlikes < positions/10 || lookAlikes > positions*2/3 {
			t.Errorf("%s has %d look-alikes in %d", name, lookAlikes, positions)
		}
	}
}

func TestAPatternIsReadAsPeopleWriteIt(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][2]int{
		" R1C2, r1c8;r5c2 r5c8.": {4, 0}, "r1c2r1c8 r1c2": {2, 0}, "rows 1 and 5": {0, 2}, "Column 3, col 4 c7": {0, 3},
	} {
		if p, err := ParsePattern(text); err != nil || want != [2]int{p.Cells.Len(), len(p.Houses)} {
			t.Errorf("%q gave %v, %v", text, p, err)
		}
	}
	for text, want := range map[string]string{"": "choose", "r1c2 row 3": "either", "r1c2 x9": `"x9"`, "3 4": `"3"`, "row 12": `"row"`} {
		if _, err := ParsePattern(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestARevisitOfASmallBoardIsStillItsPuzzle(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		givens, _ := solver.Generate(t.Context(), solver.GenerateOptions{Size: 4 + 2*int(seed%2), Seed: seed})
		p := solver.NewPosition(givens)
		hint, _ := solver.Hint(p)
		q, err := Revisit(p, hint.Technique, seed)
		if turned := q.Position.Givens; err != nil || turned == givens || turned.Filled() != givens.Filled() || solver.Solve(turned).Count != 1 {
			t.Errorf("%s became %s, %v", givens, turned, err)
		}
	}
}
