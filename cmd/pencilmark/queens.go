package main

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
)

type queensCmd struct {
	N     string `arg:"" help:"The side of the board, from 1 to 32."`
	Count bool   `help:"Print only the number of solutions, which is much faster."`
	JSON  bool   `help:"Print one array of boards, each an array of rows."`
	jobsFlag

	// The parser reads "-4" as a flag, and would only say that there is none such.
	Minus1 negativeN `short:"1" hidden:""`
	Minus2 negativeN `short:"2" hidden:""`
	Minus3 negativeN `short:"3" hidden:""`
	Minus4 negativeN `short:"4" hidden:""`
	Minus5 negativeN `short:"5" hidden:""`
	Minus6 negativeN `short:"6" hidden:""`
	Minus7 negativeN `short:"7" hidden:""`
	Minus8 negativeN `short:"8" hidden:""`
	Minus9 negativeN `short:"9" hidden:""`
}

const queensRange = "n must be a whole number from 1 to 32"

type negativeN bool

// BeforeReset runs before the parser can miss N.
func (negativeN) BeforeReset() error { return errors.New(queensRange + ", not a negative one") }

func (c *queensCmd) Run(e *env) error {
	workers, err := c.workers()
	if err != nil {
		return err
	}
	n, err := parseQueens(c.N)
	if err != nil {
		return err
	}
	if c.Count {
		return c.count(e, n, workers)
	}
	return c.list(e, solver.Search{Method: solver.Queens, N: n})
}

var shortNumber = regexp.MustCompile(`^[0-9]{1,2}$`)

// isShortNumber reports whether an INPUT is too short to be a puzzle, and so is a number of queens.
func isShortNumber(input string) bool { return shortNumber.MatchString(strings.TrimSpace(input)) }

// parseQueens reads the side of a board of queens.
func parseQueens(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || problem.Queens(n).Validate() != nil {
		return 0, fmt.Errorf("%s, not %.40q", queensRange, text)
	}
	return n, nil
}

func (c *queensCmd) count(e *env, n, workers int) error {
	var permille atomic.Int64
	done := e.progress(func() string { return fmt.Sprintf("Counting %d queens: %.1f%%", n, float64(permille.Load())/10) })
	count, err := solver.CountQueens(e.ctx, n, workers, func(done, total int) { permille.Store(int64(done) * 1000 / int64(max(total, 1))) })
	done()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(e.stdout, count)
	return err
}

// boardStyle is the punctuation of a list of boards.
type boardStyle struct{ start, open, betweenRows, shut, betweenBoards, end string }

var (
	plainBoards = boardStyle{betweenRows: "\n", shut: "\n", betweenBoards: "\n"}
	jsonBoards  = boardStyle{start: "[", open: `["`, betweenRows: `","`, shut: `"]`, betweenBoards: ",\n", end: "]\n"}
)

// list writes each board as it is found. Ctrl-C leaves whole boards, but does
// not close a JSON array, so that no script takes a part of the list for all of it.
func (c *queensCmd) list(e *env, search solver.Search) error {
	state, err := search.Start()
	if err != nil {
		return err
	}
	style := plainBoards
	if c.JSON {
		style = jsonBoards
	}
	var found atomic.Int64
	// Boards on a terminal are their own progress, and would collide with the line.
	if !isTerminal(e.stdout) {
		defer e.progress(func() string { return fmt.Sprintf("%d boards so far", found.Load()) })()
	}

	var out bytes.Buffer // the boards of one batch of moves
	out.WriteString(style.start)
	// Every row is a window on this line.
	line := strings.Repeat(".", search.N-1) + "Q" + strings.Repeat(".", search.N-1)
	for moves := range search.Moves(e.ctx, 1<<16) {
		for len(moves) > 0 {
			used, err := state.Apply(moves)
			if err != nil {
				return err
			}
			moves = moves[used:]
			if kind, _ := state.Last(); kind != solver.KindSolution {
				continue
			}
			if found.Add(1) > 1 {
				out.WriteString(style.betweenBoards)
			}
			before := style.open
			for _, col := range state.Queens() {
				out.WriteString(before)
				out.WriteString(line[search.N-col:][:search.N])
				before = style.betweenRows
			}
			out.WriteString(style.shut)
		}
		if _, err := out.WriteTo(e.stdout); err != nil {
			return err
		}
	}
	if !state.Ended() {
		return e.ctx.Err()
	}
	if found.Load() == 0 && !c.JSON {
		e.warn(fmt.Sprintf("there is no solution for %d queens", search.N))
	}
	out.WriteString(style.end)
	_, err = out.WriteTo(e.stdout)
	return err
}
