package solver_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

func ExampleRead() {
	const file = `.2..1.3.9.4..6..7..3..9..6..6....1585.36.....98.....4.....8.215...45..3.6..3.7... # Friday
.2..1.3.9.4..q..7..3..9..6..6....1585.36.....98.....4.....8.215...45..3.6..3.7...`
	for entry, err := range solver.Read(strings.NewReader(file)) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(entry.Title, "has", entry.Position.Givens.Filled(), "givens")
	}
	// Output:
	// Friday has 30 givens
	// line 2: the character q, at r2c5, is not a digit from 1 to 9 or a blank
}

func ExampleWrite() {
	position, err := solver.Parse("020010309 040060070 030090060 060000158 503600000 980000040 000080215 000450030 600307000")
	if err == nil {
		err = solver.Write(os.Stdout, solver.FormatLine, slices.Values([]solver.Position{position}))
	}
	if err != nil {
		fmt.Println(err)
	}
	// Output: .2..1.3.9.4..6..7..3..9..6..6....1585.36.....98.....4.....8.215...45..3.6..3.7...
}

// An error names the cause and the cells.
func ExampleParse() {
	_, err := solver.Parse("55" + strings.Repeat(".", 79))
	if fault, ok := errors.AsType[*solver.InputError](err); ok {
		fmt.Println(fault.Message, fault.Cells)
	}
	// Output: the digit 5 stands twice in row 1, at r1c1 and r1c2 [r1c1 r1c2]
}
