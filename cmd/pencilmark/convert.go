package main

import (
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

type convertCmd struct {
	inputArg
	To string `default:"line" placeholder:"FORMAT" help:"line (the default), rows, csv, json, sdk, sdx, pencilmarks, library or candidates."`
}

func (c *convertCmd) Run(e *env) error {
	format, err := solver.ParseFormat(c.To)
	if err != nil {
		return usageError{err}
	}
	var readErr error
	warned := false
	writeErr := solver.Write(e.stdout, format, func(yield func(solver.Position) bool) {
		readErr = c.each(e, func(entry solver.Entry) error {
			if !warned {
				if caveat := format.Caveat(entry.Position); caveat != "" {
					e.warn(fmt.Sprintf("line %d: %s", entry.Line, caveat))
					warned = true
				}
			}
			if !yield(entry.Position) {
				return errors.New("the output was closed")
			}
			return nil
		})
	})
	if writeErr != nil {
		return writeErr
	}
	return readErr
}
