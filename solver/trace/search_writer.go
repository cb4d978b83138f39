package trace

import (
	"encoding/binary"
	"strings"

	"github.com/pencilmark/pencilmark/solver/problem"
)

// Writer turns what a search does into moves for a [SearchReplay], about a
// byte a step, and hands them on in batches of whole steps.
//
// A search that undoes its guesses in order calls Turn, Guess, RuleOut and
// Backtrack. A program or a person, who may do anything, calls Write and Erase.
type Writer struct {
	batch   int
	deliver func(moves []byte) bool
	stopped bool

	moves []byte
	steps int  // in moves
	begun bool // a batch has been handed on

	items []problem.Item // in hand, by depth
	depth int

	source, written [2]int64 // the line and call depth: now, and as last written
	output          []byte   // since the last step
}

// NewWriter returns a writer that calls deliver with so many steps at a time,
// until that returns false. The bytes are valid only during the call.
func NewWriter(h Header, batch int, deliver func(moves []byte) bool) *Writer {
	return &Writer{batch: max(batch, 1), deliver: deliver, items: h.items()}
}

// Stopped reports that nobody wants more moves, so the search should return.
func (w *Writer) Stopped() bool { return w.stopped }

// Flush hands on the steps that have been written.
func (w *Writer) Flush() {
	if w.steps > 0 && !w.stopped {
		w.stopped, w.begun = !w.deliver(w.moves), true
	}
	w.moves, w.steps = w.moves[:0], 0
}

// begin makes room for a step. A full batch waits until then, since removals
// may still join its last step.
func (w *Writer) begin() {
	if w.steps == w.batch {
		w.Flush()
	}
}

func (w *Writer) act(code byte) {
	w.begin()
	w.steps++
	w.moves = append(w.moves, code)
}

// Turn takes an item in hand: the next guesses are its options. A backtrack
// that follows at once says that the item is a dead end.
func (w *Writer) Turn(item problem.Item) {
	if w.items[w.depth] == item {
		return
	}
	w.begin()
	w.items[w.depth] = item
	if item < codeShortTurn {
		w.moves = append(w.moves, codeShortTurn+byte(item))
	} else {
		w.moves = appendNumbers(w.moves, codeTurn, int64(item))
	}
}

// Guess places the nth option of the item in hand: for a variable, the value n.
func (w *Writer) Guess(n problem.Value) {
	w.act(byte(n))
	w.depth++
}

// Backtrack takes back the latest guess, with all that it ruled out.
func (w *Writer) Backtrack() {
	w.act(codeBacktrack)
	w.depth--
}

// RuleOut adds a removal to the latest step. Before any step, it begins a deduction.
func (w *Writer) RuleOut(r Removal) {
	if w.steps == 0 && !w.begun {
		w.act(codeDeduction)
	}
	w.moves = append(w.moves, codeRemoval+byte(r.Cause), byte(r.Variable))
	w.moves = append(binary.AppendUvarint(w.moves, uint64(r.Values)), r.By)
}

// Solution says that the board is complete.
func (w *Writer) Solution() { w.actWithNotes(codeSolution) }

// Exhausted ends a trace in which nothing is left to try.
func (w *Writer) Exhausted() { w.actWithNotes(codeExhausted) }

// Write puts a value on the board, whether or not it clashes, in place of what
// its variable held. A queen also lifts those placed after the one it replaces.
// The option must be on the board: see [problem.Rules.Has].
func (w *Writer) Write(o problem.Option) {
	w.actWithNotes(codeWrite)
	w.moves = append(w.moves, byte(o.Variable), byte(o.Value))
}

// Erase empties a variable, whatever it holds.
func (w *Writer) Erase(v problem.Variable) {
	w.actWithNotes(codeErase)
	w.moves = append(w.moves, byte(v))
}

// At gives the line of source and the call depth of the steps that follow.
func (w *Writer) At(line, calls int) {
	w.source = [2]int64{int64(min(max(line, 0), MaxLine)), int64(min(max(calls, 0), MaxLine))}
}

// Print adds to the output of the next step, which keeps [MaxOutput] bytes.
func (w *Writer) Print(text string) {
	room := MaxOutput + 1 - len(w.output) // one more, which shows that it overflowed
	w.output = append(w.output, text[:min(len(text), room)]...)
}

func (w *Writer) actWithNotes(code byte) {
	w.begin()
	if w.source != w.written {
		w.moves, w.written = appendNumbers(w.moves, codeSource, w.source[0], w.source[1]), w.source
	}
	if len(w.output) > 0 {
		text := string(w.output)
		if len(text) > MaxOutput {
			text = strings.ToValidUTF8(text[:MaxOutput-len("…")], "") + "…"
		}
		w.moves, w.output = append(appendNumbers(w.moves, codeOutput, int64(len(text))), text...), w.output[:0]
	}
	w.act(code)
}
