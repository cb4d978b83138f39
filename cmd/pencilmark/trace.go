package main

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/chunk"
	"github.com/pencilmark/pencilmark/store/recorder"
)

type traceCmd struct {
	Input   string   `arg:"" name:"INPUT" help:"A file, a puzzle itself, \"-\" for standard input, or n for queens."`
	Program []string `arg:"" name:"PROGRAM" help:"A Python file with Solution().solveSudoku(board), solve(board) or solve_sudoku(board). Or, after \"--\", any command that reads the puzzle and prints \"place ROW COL DIGIT\" and \"erase ROW COL\"."`
	databaseFlag
	stepLimitFlag
	TimeLimit time.Duration `default:"10s" help:"Stop the program after this long, for each puzzle."`
	runFlags
}

// judgeFunc makes a run of a program's trace, and returns it with its steps.
type judgeFunc func(recorder.Program) (store.Run, iter.Seq2[solver.Step, error], error)

func (c *traceCmd) Run(e *env, parsed *kong.Context) error {
	student, err := c.student(parsed.Args)
	if err != nil {
		return err
	}
	defer student.close()
	var judged judgeFunc
	if c.Save {
		st, err := c.openStore(e)
		if err != nil {
			return err
		}
		defer st.Close()
		rec := recorder.New(st, c.MaxSteps)
		defer rec.Close()
		judged = func(p recorder.Program) (store.Run, iter.Seq2[solver.Step, error], error) {
			run, err := rec.Ingest(e.ctx, p)
			return run, st.Steps(e.ctx, run, 1, run.Steps), err
		}
	} else {
		judged = c.unsaved(e, student.folder)
	}

	if isShortNumber(c.Input) {
		n, err := parseQueens(c.Input)
		if err != nil {
			return err
		}
		return c.trace(e, student, judged, recorder.Program{N: n}, strconv.Itoa(n))
	}
	return inputArg{c.Input}.each(e, func(entry solver.Entry) error {
		p := recorder.Program{Start: entry.Position, Title: entry.Title}
		return c.trace(e, student, judged, p, entry.Position.Grid.String())
	})
}

// student checks the arguments, and finds the program that they name.
func (c *traceCmd) student(args []string) (*studentProgram, error) {
	dashes := slices.Index(args, "--") // which the parser drops
	switch {
	case c.TimeLimit <= 0:
		return nil, usageError{errors.New("--time-limit must be more than 0, as in 10s")}
	case dashes >= 0 && len(args)-dashes-1 == len(c.Program):
		return commandProgram(args[dashes+1:])
	case len(c.Program) > 1:
		return nil, usageError{fmt.Errorf(`name one Python file, or put "--" before a command: trace INPUT -- %s`, strings.Join(c.Program, " "))}
	case isShortNumber(c.Input):
		return nil, usageError{fmt.Errorf("a program for queens prints its moves, and is run as a command: trace %s -- python3 %s", c.Input, c.Program[0])}
	}
	return pythonProgram(c.Program[0])
}

// unsaved keeps the chunks in a file until the program has ended, so that a slow
// reader of the steps does not use up its time.
func (c *traceCmd) unsaved(e *env, folder string) judgeFunc {
	return func(p recorder.Program) (store.Run, iter.Seq2[solver.Step, error], error) {
		path := filepath.Join(folder, "chunks")
		file, err := os.Create(path)
		if err != nil {
			return store.Run{}, nil, err
		}
		spool := gob.NewEncoder(file)
		run, err := recorder.UnsavedProgram(e.ctx, p, c.MaxSteps, func(part chunk.Chunk) error { return spool.Encode(part.Data) })
		return run, spooledSteps(path), errors.Join(err, file.Close())
	}
}

func spooledSteps(path string) iter.Seq2[solver.Step, error] {
	return func(yield func(solver.Step, error) bool) {
		file, err := os.Open(path)
		if err != nil {
			yield(solver.Step{}, err)
			return
		}
		defer file.Close()
		for spool := gob.NewDecoder(file); ; {
			var data []byte
			var cursor *chunk.Cursor
			if err = spool.Decode(&data); err == nil {
				cursor, err = chunk.Open(data)
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(solver.Step{}, err)
				}
				return
			}
			for step, ok := cursor.Next(); ok; step, ok = cursor.Next() {
				if !yield(step, nil) {
					return
				}
			}
		}
	}
}

// trace runs the program on one problem, which it is given as a line of text.
func (c *traceCmd) trace(e *env, student *studentProgram, judged judgeFunc, p recorder.Program, given string) error {
	moves, stop, err := student.start(e.ctx, given, c.TimeLimit)
	if err != nil {
		return err
	}
	p.Owner, p.Source, p.Moves = store.Owner, student.source, moves
	run, steps, err := judged(p)
	stop()
	if err != nil {
		return err
	}
	return c.print(e, wording{step: printProgramStep, run: printProgramRun}, func(each func(solver.Step) error) (store.Run, error) {
		for step, err := range steps {
			if each == nil || e.ctx.Err() != nil {
				break
			}
			if err == nil {
				err = each(step)
			}
			if err != nil {
				return run, err
			}
		}
		return run, nil
	})
}
