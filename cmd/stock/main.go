// Command stock prints the bank of positions that the drills and the generator turn and relabel.
//
//	go run ./cmd/stock > bank.new && mv bank.new solver/internal/bank/bank.txt
//
// Each position comes from a puzzle of our own generator, at a step where its
// technique is the simplest that applies. A technique too rare to fill its
// shelf in time also gets the positions of its lesson.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

type shelves struct {
	size      int
	seed      uint64
	positions map[string][]solver.Position
}

func main() {
	s := shelves{positions: map[string][]solver.Position{}}
	flag.IntVar(&s.size, "count", 20, "positions for each technique")
	flag.Uint64Var(&s.seed, "seed", 1<<60, "another `number` gives other puzzles")
	patience := flag.Duration("time", 40*time.Second, "how long to search for each technique")
	flag.Parse()

	out := bufio.NewWriter(os.Stdout)
	for _, t := range solver.Techniques() {
		s.fill(t, *patience)
	}
	for _, t := range solver.Techniques() {
		s.borrow(t.Name)
		for _, p := range s.positions[t.Name] {
			fmt.Fprint(out, t.Name, " ")
			if err := solver.Write(out, solver.FormatLibrary, slices.Values([]solver.Position{p})); err != nil {
				log.Fatal(err)
			}
		}
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

// fill generates puzzles for one technique, and keeps what they offer the others too.
func (s *shelves) fill(t solver.Technique, patience time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for ; len(s.positions[t.Name]) < s.size && ctx.Err() == nil; s.seed++ {
		puzzle, err := solver.Generate(ctx, solver.GenerateOptions{Technique: t.Name, Seed: s.seed, Fresh: true})
		if err == nil {
			s.gather(ctx, solver.NewPosition(puzzle), t.Method())
		}
	}
	log.Println(t.Name, len(s.positions[t.Name]))
}

func (s *shelves) gather(ctx context.Context, start solver.Position, method solver.Method) {
	steps, err := solver.Explain(ctx, start, solver.Options{Method: method})
	if err != nil {
		log.Fatal(err)
	}
	replay := solver.Replay{Position: start}
	for step := range steps {
		if step.Kind != solver.KindDeduction {
			return
		}
		s.add(step.Technique, replay.Position)
		if method == solver.Intuitive {
			step.Eliminate = nil // that method remembers none
		}
		replay.Apply(step)
	}
}

func (s *shelves) borrow(technique string) {
	lesson, ok := course.Named(technique)
	if !ok {
		return
	}
	for _, cell := range lesson.Notebook().Cells {
		if cell.Kind != notebook.Exercise && cell.Kind != notebook.Sudoku {
			continue
		}
		if found, _ := solver.Find(cell.Position, technique); len(found) > 0 {
			s.add(technique, cell.Position)
		}
	}
}

// add keeps at most one position of a puzzle for a technique.
func (s *shelves) add(technique string, p solver.Position) {
	shelf := s.positions[technique]
	if len(shelf) < s.size && !slices.ContainsFunc(shelf, func(q solver.Position) bool { return q.Givens == p.Givens }) {
		s.positions[technique] = append(shelf, p)
	}
}
