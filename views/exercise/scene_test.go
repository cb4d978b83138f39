package exercise

import (
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
)

func TestQueensComeAndGoInAnyRow(t *testing.T) {
	scene := exercise.Scene{Queens: 6, Columns: []int{1, 0, 5, 0, 2}}
	placed := SceneBoard(scene, solver.Step{Place: []solver.Mark{{Row: 2, Col: 3}}})
	lifted := SceneBoard(scene, solver.Step{Remove: []solver.Mark{{Row: 3, Col: 5}}})
	if !slices.Equal(placed.Columns, []int{1, 3, 5, 0, 2, 0}) || !slices.Equal(lifted.Columns, []int{1, 0, 0, 0, 2, 0}) {
		t.Errorf("a guess leaves %v, and a backtrack %v", placed.Columns, lifted.Columns)
	}
}
