package judge

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// move is a line that places or erases. For queens, an erasure has its column too.
type move struct {
	option      problem.Option
	line, calls int
}

func isMove(word []byte) bool { return string(word) == "place" || string(word) == "erase" }

// parseMove reads what follows "place" or "erase": ROW COL [DIGIT] [@LINE [CALLS]].
func parseMove(p problem.Problem, places bool, text []byte) (m move, err error) {
	text, source, located := bytes.Cut(text, []byte("@"))
	names, form := []string{"row", "column"}, "erase ROW COL"
	switch {
	case places && p.IsQueens():
		form = "place ROW COL"
	case places:
		names, form = []string{"row", "column", "digit"}, "place ROW COL DIGIT"
	}
	var square [3]int
	if count, ok := numbers(text, square[:len(names)]); !ok || count < len(names) {
		return m, fmt.Errorf("the move is written %q, with whole numbers from 1", form)
	}
	size := p.Size()
	for i, name := range names {
		if square[i] < 1 || square[i] > size {
			return m, fmt.Errorf("the %s is off the board, where %[1]ss run from 1 to %d", name, size)
		}
	}
	row, col, digit := square[0], square[1], square[2]
	m.option = problem.Option{Variable: problem.Variable((row-1)*size + col - 1), Value: problem.Value(digit)}
	if p.IsQueens() {
		m.option = problem.Option{Variable: problem.Variable(row - 1), Value: problem.Value(col)}
	}

	var at [2]int
	if count, ok := numbers(source, at[:]); !ok || located && count == 0 {
		return m, errors.New(`"@" is followed by the line of source and, if known, the call depth`)
	}
	m.line, m.calls = min(at[0], trace.MaxLine), min(at[1], trace.MaxLine)
	return m, nil
}

// numbers reads as many as the text has, which must be all that it has, and must fit.
func numbers(text []byte, into []int) (count int, ok bool) {
	for word, rest := nextWord(text); len(word) > 0; word, rest = nextWord(rest) {
		n, ok := number(word)
		if !ok || count == len(into) {
			return count, false
		}
		into[count] = n
		count++
	}
	return count, true
}

// number and nextWord allocate nothing, since a trace has millions of lines.
func number(word []byte) (n int, ok bool) {
	const beyondAny = 1 << 24
	for _, char := range word {
		if char < '0' || char > '9' {
			return 0, false
		}
		n = min(10*n+int(char-'0'), beyondAny)
	}
	return n, len(word) > 0
}

func nextWord(text []byte) (word, rest []byte) {
	start := 0
	for start < len(text) && text[start] <= ' ' {
		start++
	}
	end := start
	for end < len(text) && text[end] > ' ' {
		end++
	}
	return text[start:end], text[end:]
}
