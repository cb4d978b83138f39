package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"text/tabwriter"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/views"
)

type compareCmd struct {
	inputArg
	stepLimitFlag
	Methods []string `required:"" placeholder:"M" help:"Up to 8 methods, named as for explain. They run on up to 1,000 puzzles; an INPUT of one or two digits means queens, on every board up to that size."`
	CSV     bool     `name:"csv" xor:"format" help:"Print a row for each puzzle and method, and no summary."`
	JSON    bool     `name:"json" xor:"format" help:"Print the summary as a line of JSON for each method."`
}

func (c *compareCmd) Run(e *env) error {
	queens := isShortNumber(c.Input)
	methods, err := experiment.ParseMethods(c.Methods)
	if err == nil {
		err = experiment.CheckMethods(methods, queens)
	}
	if err != nil {
		return usageError{err}
	}
	plan := experiment.Plan{Methods: methods, MaxSteps: c.MaxSteps}
	var readErr error
	if queens {
		plan.N, readErr = parseQueens(c.Input)
	} else {
		plan.Puzzles, readErr = c.puzzles(e)
	}
	if readErr != nil && (!errors.Is(readErr, errReported) || plan.Len() == 0) {
		return readErr
	}
	trials, err := c.run(e, plan)
	if err != nil {
		return err
	}
	if err := c.summarise(e.stdout, plan, trials); err != nil {
		return err
	}
	return readErr
}

func (c *compareCmd) puzzles(e *env) (puzzles []solver.Grid, err error) {
	err = c.each(e, func(entry solver.Entry) error {
		if len(puzzles) == experiment.MaxPuzzles {
			return experiment.ErrTooManyPuzzles
		}
		puzzles = append(puzzles, entry.Position.Grid)
		return nil
	})
	return puzzles, err
}

// run makes the trials. As CSV it prints each puzzle's at once, so that Ctrl-C loses none.
func (c *compareCmd) run(e *env, plan experiment.Plan) (all []experiment.Trial, err error) {
	var done atomic.Int64
	defer e.progress(func() string { return fmt.Sprintf("%d of %d compared", done.Load(), plan.Len()) })()
	rows := io.Discard
	if c.CSV {
		rows = e.stdout
	}
	if _, err := io.WriteString(rows, experiment.CSVHeader); err != nil {
		return nil, err
	}
	for trials, err := range plan.Run(e.ctx, 0, func() {}) {
		if err == nil {
			err = experiment.WriteCSV(rows, trials)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, trials...)
		done.Add(1)
	}
	return all, nil
}

func (c *compareCmd) summarise(out io.Writer, plan experiment.Plan, trials []experiment.Trial) error {
	var summaries []experiment.Summary
	for _, method := range plan.Methods {
		summaries = append(summaries, experiment.Summarise(trials, method))
	}
	switch {
	case c.CSV:
		return nil
	case !c.JSON:
		return printSummaries(out, summaries, plan.MaxSteps)
	}
	for _, summary := range summaries {
		if err := json.NewEncoder(out).Encode(summary); err != nil {
			return err
		}
	}
	return nil
}

func printSummaries(out io.Writer, summaries []experiment.Summary, maxSteps int64) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "method\tfinished\tcut off\tchoices: median\tmean\tmost\ttime: median\tmean\tmost")
	var notes string
	for _, s := range summaries {
		fmt.Fprintf(table, "%s\t%d of %d\t%d\t%s\t%s\n", s.Method, s.Finished, s.Puzzles, s.CutOff,
			spreadColumns(s.Choices, views.Rounded), spreadColumns(s.Seconds, views.Seconds))
		if s.CutOff > 0 {
			notes += fmt.Sprintf("%s: the figures leave out %s cut off at %s.\n", s.Method, views.Count(s.CutOff, "run", "runs"), views.Count(maxSteps, "step", "steps"))
		}
		if s.Stuck > 0 {
			notes += fmt.Sprintf("%s: the figures leave out %s that got stuck.\n", s.Method, views.Count(s.Stuck, "run", "runs"))
		}
	}
	fmt.Fprint(table, "\nA choice is a guess among two or more values. Time is this machine's processor time.\n", notes)
	return table.Flush()
}

func spreadColumns(s *experiment.Spread, write func(float64) string) string {
	if s == nil {
		return "-\t-\t-"
	}
	return strings.ReplaceAll(write(s.Median)+"\t"+write(s.Mean)+"\t"+write(s.Most), "\u00a0", " ")
}
