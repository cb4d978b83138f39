package main

import (
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

func libraryLine(p solver.Position) string {
	var grid string
	var deleted []string
	allowed := solver.NewPosition(p.Grid).Candidates
	for c := range solver.CellCount {
		if p.Grid[c] != p.Givens[c] {
			grid += "+"
		}
		grid += p.Grid.String()[c : c+1]
		for d := range (allowed[c] &^ p.Candidates[c]).All() {
			deleted = append(deleted, fmt.Sprintf("%d%d%d", d, c.Row(), c.Col()))
		}
	}
	return ":0000:x:" + grid + ":" + strings.Join(deleted, " ") + ":::"
}
