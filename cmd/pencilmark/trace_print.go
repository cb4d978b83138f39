package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func printProgramStep(out io.Writer, step solver.Step) error {
	printOutput(out, step.Output)
	where := ""
	if step.Line > 0 {
		where = fmt.Sprintf(" (line %d)", step.Line)
	}
	_, err := fmt.Fprintf(out, "%d. %s%s: %s\n", step.N, views.StepTitle(step), where, step.Text)
	return err
}

// printOutput sets a program's own words apart.
func printOutput(out io.Writer, output string) {
	for line := range strings.Lines(output) {
		fmt.Fprintln(out, "   |", harmless(strings.TrimRight(line, "\r\n")))
	}
}

// harmless drops the characters that would steer a terminal.
func harmless(text string) string {
	steers := func(char rune) bool { return unicode.IsControl(char) && char != '\t' && char != '\n' }
	return string(slices.DeleteFunc([]rune(text), steers))
}

func printProgramRun(out io.Writer, run store.Run) {
	if report := run.Report; report != nil {
		printOutput(out, report.Output)
		if report.Fault != nil {
			fmt.Fprintf(out, "Wrong (%s). ", report.Fault.Kind)
		}
		fmt.Fprintln(out, harmless(report.Text))
		if afterwards := report.Afterwards(); afterwards != "" {
			fmt.Fprintln(out, harmless(afterwards))
		}
	}
	fmt.Fprintf(out, "It made %s, with %s, %s, %s and %s.\n", views.Count(run.Steps, "step", "steps"), views.Count(run.Guesses, "guess", "guesses"),
		views.Count(run.Choices, "choice", "choices"), views.Count(run.Backtracks, "backtrack", "backtracks"), views.Count(run.Eliminations, "rejected try", "rejected tries"))
	if run.Report != nil {
		printEfforts(out, run.Report.Compared)
	}
	if run.Problem().IsQueens() {
		fmt.Fprintf(out, "It found %s.\n", views.Count(run.Solutions, "solution", "solutions"))
	}
	if run.Solution != "" {
		fmt.Fprintln(out, "Solution:", run.Solution)
	}
}

func printEfforts(out io.Writer, efforts []judge.Effort) {
	for _, effort := range efforts {
		makes := "makes"
		if !effort.Finished {
			makes = "makes more than"
		}
		fmt.Fprintf(out, "Our %s %s %s and %s.\n", effort.Method, makes, views.Count(effort.Guesses, "guess", "guesses"), views.Count(effort.Choices, "choice", "choices"))
	}
}
