package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

// runFlags are embedded by the commands that print a run with its steps.
type runFlags struct {
	JSON    bool `name:"json" help:"Print a line of JSON for each step, then one for the run."`
	Summary bool `help:"Print the run alone, without its steps."`
	Save    bool `help:"Also keep the run in the database."`
}

// wording is how a command puts a step and a run into words.
type wording struct {
	step func(io.Writer, solver.Step) error
	run  func(io.Writer, store.Run)
}

// print writes the steps that makeRun passes to each, and then the run. For a summary, each is nil.
func (f runFlags) print(e *env, words wording, makeRun func(each func(solver.Step) error) (store.Run, error)) error {
	out := bufio.NewWriter(e.stdout)
	defer out.Flush()
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	var each func(solver.Step) error
	switch {
	case f.Summary:
	case f.JSON:
		each = func(step solver.Step) error { return lines.Encode(step) }
	default:
		each = func(step solver.Step) error { return words.step(out, step) }
	}
	run, err := makeRun(each)
	if err != nil {
		return err
	}
	if f.JSON {
		err = lines.Encode(run)
	} else {
		words.run(out, run)
		if run.ID != "" {
			fmt.Fprintln(out, "Saved as /runs/"+run.ID)
		}
	}
	switch {
	case err != nil:
		return err
	case run.Status == store.Failed:
		return fmt.Errorf("the run failed: %s", run.Why())
	case e.ctx.Err() != nil:
		return e.ctx.Err()
	}
	return out.Flush()
}
