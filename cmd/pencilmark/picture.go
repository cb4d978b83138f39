package main

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/picture"
	"github.com/pencilmark/pencilmark/solver/prose"
)

// transcribe returns a picture's position as a line of text, and warns of the cells to check.
func transcribe(e *env, file io.Reader) (io.ReadCloser, error) {
	reading, err := picture.Read(file)
	if err != nil {
		return nil, err
	}
	if reading.Doubtful.Len() > 0 {
		e.warn(fmt.Sprintf("check these doubtful cells against the picture: %s", prose.And(reading.Doubtful.All())))
	}
	if wrong := wrongDigits(&reading); len(wrong) > 0 {
		e.warn(fmt.Sprintf("the solution of the givens does not have the player's %s", prose.And(slices.Values(wrong))))
	}
	var line bytes.Buffer
	err = solver.Write(&line, solver.FormatLibrary, slices.Values([]solver.Position{reading.Position()}))
	return io.NopCloser(&line), err
}

// wrongDigits names the player's digits that differ from the givens' only solution.
func wrongDigits(r *picture.Reading) (wrong []string) {
	solutions := solver.Solve(r.Givens)
	for _, c := range r.Grid.Shape().Cells() {
		if solutions.Count == 1 && r.Grid[c] != 0 && r.Grid[c] != solutions.First[c] {
			wrong = append(wrong, fmt.Sprintf("%d in %s", r.Grid[c], c))
		}
	}
	return wrong
}
