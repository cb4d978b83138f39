package judge

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// The limits on what is kept of a program's words, in bytes.
const (
	MaxMessage    = 2000
	MaxLastOutput = 8 << 10 // after its last step
	maxOutput     = 4 << 20 // in all
	maxLine       = 64 << 10
)

// Moves is a program's trace, as docs/reference/programs.md describes it, after any header.
type Moves struct {
	Lines io.Reader

	// Bare means that the lines are a command's own output, in which whatever is
	// no move was printed.
	Bare bool

	// Ended says how the program ended, if the lines run out without saying so,
	// and what else it printed. If it is nil, such a trace was cut off.
	Ended func() (ending Ending, output string)
}

// Read judges a program's moves on a valid problem, and writes them to out as
// steps. It returns at the trace's ending, at a line that cannot be read, after
// maxSteps, or once out has stopped. Whatever happens, the steps so far are flushed.
func Read(ctx context.Context, p problem.Problem, moves Moves, out *trace.Writer, maxSteps int64) Report {
	r := &reader{judge: newJudge(p), Moves: moves, out: out, maxSteps: maxSteps}
	ending := r.readAll(ctx)
	ending.Message = clip(ending.Message, MaxMessage)
	if r.overflowed && (ending.Kind == TimeLimit || ending.Kind == StepLimit) {
		ending.Message = strings.TrimSpace(ending.Message + " It also printed more output than is kept.")
	}
	report := r.report(ctx, ending)
	if report.Verdict == Right && len(r.output) <= trace.MaxOutput {
		r.handOverOutput()
	}
	switch {
	case report.Verdict != Right:
	case p.IsQueens():
		out.Exhausted()
	default:
		out.Solution()
	}
	report.Output = clip(string(r.output), MaxLastOutput)
	out.Flush()
	return report
}

type reader struct {
	*judge
	Moves
	out      *trace.Writer
	maxSteps int64

	lines      int64 // read so far
	solutions  int
	output     []byte // since the last step
	kept       int    // bytes of output, in all steps
	overflowed bool
}

func (r *reader) readAll(ctx context.Context) Ending {
	in := bufio.NewReaderSize(r.Lines, maxLine)
	for !r.out.Stopped() && (r.lines%1024 != 0 || ctx.Err() == nil) {
		line, err := in.ReadSlice('\n')
		r.lines++
		if r.lines == 1 {
			line = bytes.TrimPrefix(line, []byte("\uFEFF"))
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			if !r.Bare {
				return r.unreadable(line, fmt.Errorf("it is over the limit of %d KB", maxLine>>10))
			}
			line, err = nil, r.printLongLine(line, in)
		}
		if err != nil {
			return r.runOut(line)
		}
		if ending := r.readLine(line); ending != nil {
			return *ending
		}
	}
	return Ending{Kind: Cut}
}

// printLongLine reads to the end of a line that is too long to be a move.
func (r *reader) printLongLine(start []byte, in *bufio.Reader) error {
	r.print(start)
	for {
		if _, err := in.ReadSlice('\n'); !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
}

// runOut deals with the last line, which has no line break, and may be only part of one.
func (r *reader) runOut(line []byte) Ending {
	ending, output := Ending{Kind: Cut}, ""
	if r.Ended != nil {
		ending, output = r.Ended()
	}
	word, _ := nextWord(line)
	whole := ending.Kind == Returned || r.Bare && !isMove(word) || !r.Bare && string(word) == "end"
	if whole {
		if last := r.readLine(line); last != nil {
			ending = *last
		}
	}
	r.print([]byte(output))
	return ending
}

// readLine returns the ending that a line makes, if it makes one.
func (r *reader) readLine(line []byte) *Ending {
	word, rest := nextWord(line)
	var ending *Ending
	var err error
	switch {
	case isMove(word):
		ending, err = r.readMove(word[0] == 'p', rest)
	case r.Bare:
		r.print(line)
	case len(word) == 0:
	case string(word) == "print":
		var text string
		text, err = quoted(rest)
		r.print([]byte(text))
	case string(word) == "end":
		ending = &Ending{Kind: Returned}
	case string(word) == "stop":
		ending = &Ending{Kind: Stopped}
	case string(word) == "full":
		ending = &Ending{Kind: StepLimit}
	case string(word) == "fail":
		ending, err = readEnding(Failed, rest)
	case string(word) == "slow":
		ending, err = readEnding(TimeLimit, rest)
	default:
		err = errors.New("a line starts with place, erase, print, end, fail, slow, full or stop")
	}
	if err != nil {
		return new(r.unreadable(line, err))
	}
	return ending
}

func (r *reader) readMove(places bool, rest []byte) (*Ending, error) {
	m, err := parseMove(r.problem, places, rest)
	if err != nil {
		return nil, err
	}
	o := m.option
	if held := r.board.Value(o.Variable); !places && r.problem.IsQueens() && held != 0 && held != o.Value {
		return nil, nil // that square is empty, and the row's queen stays
	}
	if r.step >= r.maxSteps || r.solutions >= maxSolutions {
		return &Ending{Kind: StepLimit}, nil
	}
	r.line = m.line
	r.out.At(m.line, m.calls)
	r.handOverOutput()
	if !places {
		r.erase(o.Variable)
		r.out.Erase(o.Variable)
		return nil, nil
	}
	r.out.Write(o)
	if !r.place(o) {
		return nil, nil
	}
	if r.step >= r.maxSteps {
		return &Ending{Kind: StepLimit}, nil
	}
	r.step++
	r.solutions++
	r.out.Solution()
	return nil, nil
}

func (r *reader) unreadable(line []byte, why error) Ending {
	_, place, _ := bytes.Cut(line, []byte("@"))
	word, _ := nextWord(place)
	sourceLine, _ := number(word)
	of := "its moves"
	if r.Bare {
		of = "its output"
	}
	message := fmt.Sprintf("Line %d of %s, %.60q, cannot be read: %v.", r.lines, of, bytes.TrimSpace(line), why)
	return Ending{Kind: Unreadable, Line: min(sourceLine, trace.MaxLine), Message: message}
}

// print keeps output for the next step, up to the limits.
func (r *reader) print(text []byte) {
	room := MaxLastOutput + 1 - len(r.output) // one more, which shows that it overflowed
	r.overflowed = r.overflowed || len(text) > room
	r.output = append(r.output, text[:min(len(text), room)]...)
}

func (r *reader) handOverOutput() {
	if len(r.output) == 0 {
		return
	}
	before := r.kept
	r.kept += min(len(r.output), trace.MaxOutput)
	switch {
	case r.kept <= maxOutput:
		r.out.Print(string(r.output))
	case before <= maxOutput:
		r.out.Print(fmt.Sprintf("[The output has reached its limit of %d MB, and no more is kept.]\n", maxOutput>>20))
		r.overflowed = true
	}
	r.output = r.output[:0]
}

// readEnding reads the line of source, and then any message.
func readEnding(kind EndingKind, rest []byte) (*Ending, error) {
	word, rest := nextWord(rest)
	line, ok := number(word)
	if !ok {
		return nil, errors.New("the line of source comes next, or 0 if it is not known")
	}
	ending := &Ending{Kind: kind, Line: min(line, trace.MaxLine)}
	if kind != Failed && len(bytes.TrimSpace(rest)) == 0 {
		return ending, nil
	}
	var err error
	ending.Message, err = quoted(rest)
	return ending, err
}

func quoted(text []byte) (s string, err error) {
	if json.Unmarshal(text, &s) != nil {
		return "", errors.New("its text must be a JSON string")
	}
	return s, nil
}

// clip returns valid text of at most so many bytes.
func clip(text string, most int) string {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most-len("…")], "") + "…"
}
