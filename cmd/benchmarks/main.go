// Benchmarks runs every benchmark of the project, and prints the table that
// docs/performance.md holds. It exits with 1 if a target is missed or a figure
// could not be measured. From the project's root:
//
//	go run ./cmd/benchmarks [PATTERN]
//
// PATTERN picks benchmarks as "go test -bench" does. Their own output goes to standard error.
package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
)

func main() {
	pattern := "."
	if len(os.Args) > 1 {
		pattern = os.Args[1]
	}
	var output strings.Builder
	cmd := exec.Command("go", "test", "-run", "^$", "-bench", pattern, "-p", "1", "-timeout", "0", "./...")
	cmd.Stdout, cmd.Stderr = io.MultiWriter(&output, os.Stderr), os.Stderr
	err := cmd.Run()
	if err != nil {
		fmt.Fprintln(os.Stderr, "go test:", err)
	}
	if met := printTable(os.Stdout, figures, readResults(output.String()), pattern == "."); err != nil || !met {
		os.Exit(1)
	}
}

// metric names one number that one benchmark reports.
type metric struct{ benchmark, unit string }

var resultLine = regexp.MustCompile(`(?m)^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(.*)$`)

func readResults(output string) map[metric]float64 {
	results := map[metric]float64{}
	for _, line := range resultLine.FindAllStringSubmatch(output, -1) {
		for fields := strings.Fields(line[2]); len(fields) >= 2; fields = fields[2:] {
			if value, err := strconv.ParseFloat(fields[0], 64); err == nil {
				results[metric{line[1], fields[1]}] = value
			}
		}
	}
	return results
}

// printTable reports whether every target was met. Unless all are wanted, it
// leaves out the figures that have no result.
func printTable(out io.Writer, figures []figure, results map[metric]float64, all bool) (met bool) {
	met = true
	fmt.Fprint(out, "| What | Measured | Target | Benchmark |\n|---|---|---|---|\n")
	for _, f := range figures {
		value, measured := results[f.metric]
		shown := fmt.Sprintf(f.format, value)
		switch {
		case !measured && !all:
			continue
		case !measured:
			shown, met = "**not measured**", false
		case !f.target.met(value):
			shown, met = "**"+shown+", missed**", false
		}
		fmt.Fprintf(out, "| %s | %s | %s | `%s` |\n", f.what, shown, f.target.words, f.benchmark)
	}
	return met
}
