package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/problem"
)

// style is a way to write a solver, and bug a way to get it wrong.
type (
	style string
	bug   string
)

const (
	plain       style = "plain"
	sets        style = "sets"
	masks       style = "bit masks"
	fewest      style = "fewest first"
	iterative   style = "iterative"
	writeFirst  style = "write, then test"
	propagating style = "propagating"
	probing     style = "probing ahead"

	noBug        bug = "none"
	missesRow    bug = "row"
	missesColumn bug = "column"
	missesBox    bug = "box"
	neverUndoes  bug = "never undoes"
	shortRange   bug = "leaves out the last digit"
	goesOn       bug = "goes on after the solution"
	takesGiven   bug = "takes a given for empty"
)

// student is a Sudoku solver with a board of its own, which prints its moves.
type student struct {
	style
	bug
	size   int
	cells  []int
	houses [][]int // of each cell, those that its test looks at
	peers  [][]int // by house
	used   []map[int]bool
	masks  []int
	moves  strings.Builder
	count  int
}

const enough = 60_000 // moves, after which a student is too slow

func solveAs(st style, b bug, p problem.Problem) string {
	rules, board := p.Rules(), p.Board()
	s := &student{style: st, bug: b, size: rules.Size, houses: make([][]int, rules.Variables), masks: make([]int, len(rules.Houses))}
	for h, house := range rules.Houses {
		s.used, s.peers = append(s.used, map[int]bool{}), append(s.peers, nil)
		for _, v := range house {
			s.peers[h] = append(s.peers[h], int(v))
			if b != []bug{missesRow, missesColumn, missesBox}[h/s.size] {
				s.houses[v] = append(s.houses[v], h)
			}
		}
	}
	s.cells = make([]int, rules.Variables)
	for v := range s.cells {
		s.set(v, int(board.Value(problem.Variable(v))))
	}
	if b == takesGiven {
		s.set(slices.IndexFunc(s.cells, func(d int) bool { return d != 0 }), -1)
		s.write(slices.Index(s.cells, -1), 0)
		s.bug = shortRange // or else it would put the given back, and be right
	}
	if st == iterative {
		s.loop()
	} else {
		s.recurse()
	}
	if s.count > enough {
		return s.moves.String() + "slow 0\n"
	}
	return s.moves.String() + "end\n"
}

func (s *student) set(cell, digit int) {
	for _, h := range s.houses[cell] {
		if old := s.cells[cell]; old > 0 {
			delete(s.used[h], old)
			s.masks[h] &^= 1 << old
		}
		if digit > 0 {
			s.used[h][digit] = true
			s.masks[h] |= 1 << digit
		}
	}
	s.cells[cell] = digit
}

func (s *student) write(cell, digit int) {
	s.count++
	if s.count > enough {
		return
	}
	s.set(cell, digit)
	if digit == 0 {
		fmt.Fprintf(&s.moves, "erase %d %d @17\n", cell/s.size+1, cell%s.size+1)
	} else {
		fmt.Fprintf(&s.moves, "place %d %d %d @14\n", cell/s.size+1, cell%s.size+1, digit)
	}
}

func (s *student) undo(cell int) {
	if s.bug != neverUndoes {
		s.write(cell, 0)
	}
}

func (s *student) fits(cell, digit int) bool {
	return !slices.ContainsFunc(s.houses[cell], func(h int) bool {
		switch s.style {
		case sets:
			return s.used[h][digit]
		case masks:
			return s.masks[h]>>digit&1 == 1
		}
		return slices.ContainsFunc(s.peers[h], func(peer int) bool { return peer != cell && s.cells[peer] == digit })
	})
}

func (s *student) lastDigit() int {
	if s.bug == shortRange {
		return s.size - 1
	}
	return s.size
}

func (s *student) options(cell int) (digits []int) {
	for d := 1; d <= s.lastDigit(); d++ {
		if s.fits(cell, d) {
			digits = append(digits, d)
		}
	}
	return digits
}

func (s *student) next() int {
	best := slices.Index(s.cells, 0)
	if s.style != fewest && s.style != propagating || best < 0 {
		return best
	}
	least := s.size + 1
	for cell, digit := range s.cells {
		if digit == 0 && len(s.options(cell)) < least {
			best, least = cell, len(s.options(cell))
		}
	}
	return best
}

func (s *student) recurse() bool {
	var forced []int
	cell := s.next()
	for ; s.style == propagating && cell >= 0 && len(s.options(cell)) == 1 && s.count <= enough; cell = s.next() {
		s.write(cell, s.options(cell)[0])
		forced = append(forced, cell)
	}
	if cell < 0 && s.bug != goesOn || s.count > enough || cell >= 0 && s.tryEach(cell) {
		return true
	}
	for _, cell := range forced { // oldest first
		s.undo(cell)
	}
	return false
}

func (s *student) tryEach(cell int) bool {
	if s.style == probing {
		for _, d := range s.options(cell) {
			s.write(cell, d)
			s.write(cell, 0)
		}
	}
	for d := 1; d <= s.lastDigit(); d++ {
		fits := s.fits(cell, d)
		if fits || s.style == writeFirst {
			s.write(cell, d)
		}
		if fits && s.recurse() {
			return true
		}
		if fits && s.style != writeFirst {
			s.undo(cell)
		}
	}
	if s.style == writeFirst {
		s.undo(cell)
	}
	return false
}

// loop writes each cell's next digit over its last.
func (s *student) loop() {
	var empty []int
	for cell, digit := range s.cells {
		if digit == 0 {
			empty = append(empty, cell)
		}
	}
	tried := make([]int, len(empty))
	for at := 0; at >= 0 && s.count <= enough; {
		if at == len(empty) {
			if s.bug != goesOn {
				return
			}
			at--
		}
		options := s.options(empty[at])
		if i := slices.IndexFunc(options, func(d int) bool { return d > tried[at] }); i >= 0 {
			tried[at] = options[i]
			s.write(empty[at], tried[at])
			at++
			continue
		}
		tried[at] = 0
		s.undo(empty[at])
		at--
	}
}

// queensStudent places queens row by row.
type queensStudent struct {
	n                  int
	erases, writeFirst bool
	firstOnly          bool
	columns, firstRow  int                         // how many it leaves out, at the end of every row and of the first
	attacks            func(down, across int) bool // by default the true test
}

func (q queensStudent) moves() string {
	var out strings.Builder
	if q.attacks == nil {
		q.attacks = func(down, across int) bool { return across == 0 || across == down || across == -down }
	}
	var place func(cols []int) bool
	place = func(cols []int) bool {
		row, last := len(cols)+1, q.n-q.columns
		if row > q.n {
			return q.firstOnly
		}
		if row == 1 {
			last -= q.firstRow
		}
		for col := 1; col <= last; col++ {
			safe := true
			for above, c := range cols {
				safe = safe && !q.attacks(row-above-1, col-c)
			}
			if !safe && !q.writeFirst {
				continue
			}
			fmt.Fprintln(&out, "place", row, col)
			if safe && place(append(cols, col)) {
				return true
			}
			if q.erases {
				fmt.Fprintln(&out, "erase", row, col)
			}
		}
		return false
	}
	place(nil)
	return out.String() + "end\n"
}
