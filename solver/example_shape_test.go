package solver_test

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

func ExampleShape() {
	var puzzle solver.Grid
	if err := puzzle.UnmarshalText([]byte("1..4.4....4.4.21")); err != nil {
		fmt.Println(err)
		return
	}
	shape, solution := puzzle.Shape(), solver.Solve(puzzle).First
	fmt.Println(shape, solution)
	box := shape.BoxOf(solver.CellAt(3, 2))
	fmt.Printf("%v %v\n", box, shape.CellsOf(box))
	// Output:
	// 4×4 1234341221434321
	// box 3 [r3c1 r3c2 r4c1 r4c2]
}
