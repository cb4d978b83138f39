package main

import (
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

type convertCmd struct {
	inputArg
	To string `default:"line" placeholder:"FORMAT" help:"line (the default), sdm, rows, csv, json, sdk, sdx, pencilmarks, library or candidates."`
}

func (c *convertCmd) Run(e *env) error {
	format, err := solver.ParseFormat(c.To)
	if err != nil {
		return usageError{err}
	}
	var readErr error
	warned := false
	writeErr := solver.WriteEntries(e.stdout, format, func(yield func(solver.Entry) bool) {
		readErr = c.eachAllowing(e, solver.Entry.OnlyEnteredDigitsClash, func(entry solver.Entry) error {
			if !warned {
				if caveat := lost(format, entry.Position); caveat != "" {
					e.warn(fmt.Sprintf("line %d: %s", entry.Line, caveat))
					warned = true
				}
			}
			if !yield(entry) {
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

// lost says what of a position a format would change or leave out, or returns "".
func lost(format solver.Format, p solver.Position) string {
	const advice = "sdk, sdx and library keep them"
	switch {
	case !format.GivensOnly():
		return format.Caveat(p)
	case p.Grid != p.Givens:
		return fmt.Sprintf("the %s format holds givens alone, so the player's entered digits are left out; %s", format, advice)
	case p != solver.NewPosition(p.Givens):
		return fmt.Sprintf("the %s format holds givens alone, so the candidates are left out; %s", format, advice)
	}
	return ""
}
