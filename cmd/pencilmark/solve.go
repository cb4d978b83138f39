package main

import "github.com/pencilmark/pencilmark/solver"

type solveCmd struct {
	inputArg
	jobsFlag
}

func (c *solveCmd) Run(e *env) error {
	workers, err := c.workers()
	if err != nil {
		return err
	}
	input, err := c.open(e)
	if err != nil {
		return err
	}
	defer input.Close()
	return answerEach(e, input, workers, "solved", solvePosition, appendSolution)
}

// solved is how many solutions a position has, and the first.
type solved struct {
	solutions int
	grid      solver.Grid
}

func solvePosition(p *solver.Position) solved {
	found := solver.SolvePosition(*p)
	return solved{found.Count, found.First}
}

func appendSolution(text []byte, a *answer[solved]) []byte {
	switch {
	case a.err != nil:
		return append(text, "invalid\n"...)
	case a.found.solutions == 0:
		return append(text, "none\n"...)
	case a.found.solutions > 1:
		return append(text, "many\n"...)
	}
	for _, c := range a.found.grid.Shape().Cells() {
		text = append(text, '0'+byte(a.found.grid[c]))
	}
	return append(text, '\n')
}
