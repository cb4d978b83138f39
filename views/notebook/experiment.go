package notebook

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/experiment"
)

// What an experiment cell generates unless it is told otherwise.
const (
	defaultCount = 100
	defaultSeed  = 1
)

var experimentOptions = []string{"methods", "level", "count", "seed", "size", "n", "max-steps", "measure"}

// setExperimentOption reads an option that only an experiment has.
func (c *Cell) setExperimentOption(name, value string) (err error) {
	switch name {
	case "level":
		c.Plan.Level, err = solver.ParseLevel(value)
	case "count":
		c.Plan.Count, err = number(value, 1, experiment.MaxPuzzles)
	case "size":
		c.Plan.Size, err = number(value, solver.Shape4.Size(), solver.Shape9.Size())
	case "seed":
		if c.Plan.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return fmt.Errorf("%.40q is not a seed: write a whole number from 0", value)
		}
	case "max-steps":
		c.Plan.MaxSteps, err = number[int64](value, 1, experiment.MostMaxSteps)
	case "measure":
		c.Measure, err = experiment.ParseMeasure(value)
	}
	return err
}

// readExperiment makes a plan of the options and the body.
func (c *Cell) readExperiment() (err error) {
	plan := &c.Plan
	plan.Methods, plan.N, plan.MaxSteps = c.Methods, c.N, cmp.Or(plan.MaxSteps, experiment.DefaultMaxSteps)
	if plan.Methods == nil {
		plan.Methods = experiment.DefaultMethods()
	}
	c.Methods = nil // it has no runs
	_, seeded := c.Options["seed"]
	blank := strings.TrimSpace(c.Body) == ""
	switch {
	case plan.Level != "":
		plan.Count = cmp.Or(plan.Count, defaultCount)
		if !seeded {
			plan.Seed = defaultSeed
		}
	case seeded || plan.Count != 0 || plan.Size != 0:
		return errors.New("count=, seed= and size= are for generated puzzles, and need level=")
	case blank && plan.N == 0:
		return errors.New("this experiment cell is empty: it needs puzzles, or level= to generate them, or n= for queens")
	}
	if !blank {
		if plan.Puzzles, err = experiment.ReadPuzzles(strings.NewReader(c.Body)); err != nil {
			return err
		}
	}
	return plan.Validate()
}
