package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// printStep writes a step's line and, indented under it, the cells of its sets, a long proof and a chain's notation.
func printStep(out io.Writer, title string, step solver.Step) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%d. %s: %s\n", step.N, title, step.Text)
	if sets := lettered(step.Evidence); sets != "" {
		fmt.Fprintf(&text, "    Sets: %s\n", sets)
	}
	if evidence := step.Evidence; evidence.HasLongProof() {
		for i, link := range evidence.Proof() {
			fmt.Fprintf(&text, "    (%d) %s", i+1, link.Text)
			if basis := evidence.Basis(i + 1); basis != "" {
				fmt.Fprintf(&text, " [%s]", basis)
			}
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "    %s\n", step.Conclusion())
	}
	if eureka := step.Evidence.Eureka; eureka != "" {
		fmt.Fprintf(&text, "    Eureka: %s\n", strings.ReplaceAll(eureka, "\n", "\n            "))
	}
	_, err := io.WriteString(out, text.String())
	return err
}

// lettered writes "A r1c1 r1c2; B r2c4": the cells that a picture would letter.
func lettered(evidence solver.Evidence) string {
	var sets []string
	for _, group := range evidence.Groups {
		if group.Role != solver.RoleSet {
			continue
		}
		words := []string{string(rune('A' + len(sets)))}
		for _, m := range group.Marks {
			words = append(words, m.Cell().String())
		}
		sets = append(sets, strings.Join(slices.Compact(words), " "))
	}
	return strings.Join(sets, "; ")
}
