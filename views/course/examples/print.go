package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/notebook"
)

func printExample(n int, e example) {
	name := e.step.Technique
	fmt.Printf("=== Position %d (instances: %d; nothing simpler applies: %t)\n", n, e.instances, e.simplest)
	cell := "sudoku"
	if notebook.MethodOf(name) == solver.Intuitive {
		cell += " method=intuitive"
	}
	if !e.simplest {
		cell += " techniques=" + name
	}
	printCell(cell+" to=1", e.position)
	fmt.Printf("or, with the same body: ```exercise technique=%s\n", name)
	printStep(e.step)
	fmt.Println(positionText(e.position))
}

func printLookAlike(n int, l lookAlike) {
	fmt.Printf("=== Look-alike %d\n", n)
	highlight := []string{l.spoiler.String()}
	for _, g := range l.tempting.Evidence.Groups {
		for _, m := range g.Marks {
			highlight = append(highlight, m.String())
		}
	}
	slices.Sort(highlight)
	marks := " marks=all"
	if notebook.MethodOf(l.tempting.Technique) == solver.Intuitive {
		marks = ""
	}
	printCell("board"+marks+" highlight="+strings.Join(slices.Compact(highlight), ","), l.position)
	fmt.Printf("Overlook that %s can still be %d, and this seems to follow:\n", l.spoiler, l.spoiler.Digit)
	printStep(l.tempting)
	if len(l.ruins) == 0 {
		fmt.Println("That happens to be true, but is not proved.")
	}
	for _, m := range l.ruins {
		fmt.Printf("But in the solution **%s is %d**.\n", m, m.Digit)
	}
	fmt.Println(positionText(l.position))
}

// describe prints a position, and the instances of a technique if one is named.
func describe(text, technique string) error {
	p, err := solver.Parse(text)
	if err != nil {
		return err
	}
	printCell("board marks=all", p)
	fmt.Println(positionText(p))
	if technique == "" {
		return nil
	}
	steps, err := solver.Find(p, technique)
	fmt.Println("instances:", len(steps))
	for _, s := range steps {
		printStep(s)
	}
	return err
}

func printCell(info string, p solver.Position) {
	var line strings.Builder
	_ = solver.Write(&line, solver.FormatLibrary, slices.Values([]solver.Position{p})) // writing to memory cannot fail
	fmt.Printf("```%s\n%s```\n", info, line.String())
}

func printStep(s solver.Step) {
	e := s.Evidence
	fmt.Println(s.Text)
	fmt.Printf("  variant %q, houses %v, covers %v\n", e.Variant, e.Houses, e.Covers)
	for _, g := range e.Groups {
		fmt.Printf("  %s: %s\n", g.Role, list(g.Marks))
	}
	for _, l := range e.Links {
		fmt.Printf("  %s link: %s -> %s\n", map[bool]string{true: "strong", false: "weak"}[l.Strong], list(l.From), list(l.To))
	}
	for _, sight := range e.Sights {
		fmt.Printf("  %s>%s", sight.From, sight.To)
	}
	fmt.Printf("  places [%s], eliminates [%s]\n", list(s.Place), list(s.Eliminate))
}

func list(marks []solver.Mark) string {
	var words []string
	for _, m := range marks {
		words = append(words, strings.TrimSuffix(fmt.Sprintf("%s:%d", m, m.Digit), ":0"))
	}
	return strings.Join(words, " ")
}

// positionText draws the candidates, with placed digits in brackets, and
// each row of the solution beside them.
func positionText(p solver.Position) string {
	var text strings.Builder
	shape, solution := p.Shape(), solver.Solve(p.Givens).First
	for _, row := range shape.Rows() {
		fmt.Fprintf(&text, "r%d", row.Number())
		var solved strings.Builder
		for i, c := range shape.CellsOf(row) {
			if i%shape.BoxCols() == 0 {
				text.WriteString(" |")
			}
			entry := p.Candidates[c].String()
			if d := p.Grid[c]; d != 0 {
				entry = "[" + d.String() + "]"
			}
			fmt.Fprintf(&text, " %-5s", entry)
			solved.WriteString(solution[c].String())
		}
		fmt.Fprintln(&text, " |", solved.String())
	}
	return text.String()
}
