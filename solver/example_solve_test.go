package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/pencilmark/pencilmark/solver"
)

func ExampleSolve() {
	var puzzle solver.Grid
	err := puzzle.UnmarshalText([]byte("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"))
	if err != nil {
		log.Fatal(err)
	}
	found := solver.Solve(puzzle)
	fmt.Println(found.Count, found.First)
	// Output: 1 534678912672195348198342567859761423426853791713924856961537284287419635345286179
}

func ExampleSolvePosition() {
	position := solver.NewPosition(solver.Grid{})
	fmt.Println("an empty board:", solver.SolvePosition(position).Count)
	for col := 1; col <= 9; col++ {
		position.Eliminate(solver.CellAt(1, col), 7)
	}
	fmt.Println("with no place for 7 in row 1:", solver.SolvePosition(position).Count)
	// Output:
	// an empty board: 2
	// with no place for 7 in row 1: 0
}

func ExampleCountQueens() {
	count, err := solver.CountQueens(context.Background(), 8, 0, nil)
	fmt.Println(count, err)
	// Output: 92 <nil>
}
