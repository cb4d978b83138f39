package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

type findCmd struct {
	inputArg
	Technique string `placeholder:"T" help:"A technique's name or alias, such as x-wing; by default, every candidate technique."`
	JSON      bool   `name:"json" help:"Print a line of JSON for each step."`
}

func (c *findCmd) Run(e *env) error {
	if c.Technique != "" {
		technique, err := solver.LookupTechnique(c.Technique)
		if err != nil {
			return usageError{err}
		}
		c.Technique = technique.Name
	}
	out := bufio.NewWriter(e.stdout)
	positions := 0
	return c.each(e, func(entry solver.Entry) error {
		steps, err := solver.Find(entry.Position, c.Technique)
		if err != nil { // the technique does not suit this board, but may suit the next
			e.warn(fmt.Sprintf("line %d: %v", entry.Line, err))
			return nil
		}
		if err := solver.CheckSolvable(entry.Position); err != nil {
			e.warn(fmt.Sprintf("line %d: %v", entry.Line, err))
		}
		if len(steps) == 0 && !c.JSON {
			e.warn(fmt.Sprintf("line %d: found no instance of %s", entry.Line, cmp.Or(c.Technique, "any technique")))
		}
		positions++
		if positions > 1 && !c.JSON {
			fmt.Fprintf(out, "\nThe position at line %d:\n", entry.Line)
		}
		for _, step := range steps {
			if c.JSON {
				err = json.NewEncoder(out).Encode(step)
			} else {
				err = printStep(out, step.Technique, step)
			}
			if err != nil {
				return err
			}
		}
		return out.Flush()
	})
}
