package trace

import (
	"encoding/binary"
	"errors"

	"github.com/pencilmark/pencilmark/solver/problem"
)

// The codes of a search's moves. They are stored, so their values never change.
// A step is any number of prefixes, one action, and any number of removals. What
// follows a code is unsigned varints.
const (
	// Actions. The codes 1 to 32 guess that option of the item in hand.
	codeBacktrack = 0
	codeLastGuess = problem.MaxQueens
	codeSolution  = 33
	codeExhausted = 34
	codeStuck     = 35
	codeDeduction = 36 // it consists of its removals
	codeWrite     = 37 // variable, value
	codeErase     = 38 // variable

	// Prefixes.
	codeTurn      = 40  // item
	codeSource    = 41  // line, call depth
	codeOutput    = 42  // length, and then that many bytes
	codeShortTurn = 128 // plus an item below 128

	// A removal is this plus its Cause, then variable, values, by.
	codeRemoval = 64
)

// The limits on what a step says of a program.
const (
	MaxOutput = 1000    // bytes
	MaxLine   = 1 << 20 // and as many open calls
)

// Cause is why values leave a domain.
type Cause uint8

// The causes.
const (
	Clash     Cause = iota // they clash with the value of the variable By
	NoSupport              // they clash with every value in the domain of the variable By
	OnlyPlace              // the value that stays has no other place in the house By
	causeCount
)

// Removal takes values from a variable's domain, until the latest guess is taken back.
type Removal struct {
	Variable problem.Variable
	Values   problem.Values
	Cause    Cause
	By       uint8 // a variable, or an index of Rules.Houses
}

func isRemoval(code byte) bool { return code-codeRemoval < byte(causeCount) }

// isPlain reports whether the first step is a lone guess or backtrack, as
// nearly all of a long search are.
func isPlain(moves []byte) bool {
	return len(moves) > 1 && moves[0] <= codeLastGuess && !isRemoval(moves[1])
}

// move is one step, decoded.
type move struct {
	code     byte // of its action
	turns    bool
	item     problem.Item   // that it turns to
	option   problem.Option // that it writes or erases
	removals []Removal

	located     bool
	line, calls int
	output      []byte
}

var errNoMove = errors.New("its bytes are not a move")

// decode reads the first step of moves, and returns how many bytes that took.
// Whatever the step names is on the board.
func (m *move) decode(moves []byte, rules *problem.Rules) (used int, err error) {
	m.turns, m.located, m.output, m.removals = false, false, nil, m.removals[:0]
	in := numbers{data: moves}
	for m.code = in.code(); m.code >= codeTurn; m.code = in.code() {
		m.decodePrefix(&in, rules)
	}
	switch m.code {
	case codeWrite:
		m.option = problem.Option{Variable: in.variable(rules), Value: problem.Value(in.upTo(int64(rules.Size)))}
		in.need(m.option.Value != 0)
	case codeErase:
		m.option = problem.Option{Variable: in.variable(rules)}
	default:
		in.need(int(m.code) <= rules.Size || m.code > codeLastGuess && m.code < codeWrite)
	}
	for !in.bad && len(in.data) > 0 && isRemoval(in.data[0]) {
		m.decodeRemoval(&in, rules)
	}
	if in.bad {
		return 0, errNoMove
	}
	return len(moves) - len(in.data), nil
}

func (m *move) decodePrefix(in *numbers, rules *problem.Rules) {
	switch {
	case m.code >= codeShortTurn:
		m.turns, m.item = true, problem.Item(m.code-codeShortTurn)
		in.need(int(m.item) < rules.Items())
	case m.code == codeTurn:
		m.turns, m.item = true, problem.Item(in.below(rules.Items()))
	case m.code == codeSource:
		m.located, m.line, m.calls = true, int(in.upTo(MaxLine)), int(in.upTo(MaxLine))
	case m.code == codeOutput:
		m.output = in.bytes(MaxOutput)
	default:
		in.need(false)
	}
}

func (m *move) decodeRemoval(in *numbers, rules *problem.Rules) {
	r := Removal{Cause: Cause(in.code() - codeRemoval), Variable: in.variable(rules), Values: in.values(rules)}
	if r.Cause == OnlyPlace {
		r.By = uint8(in.below(len(rules.Houses)))
	} else {
		r.By = uint8(in.variable(rules))
	}
	in.need(r.Values != 0 && len(m.removals) < rules.Variables*rules.Size)
	m.removals = append(m.removals, r)
}

// numbers reads varints. Past a fault it gives 0, so one check at the end serves.
type numbers struct {
	data []byte
	bad  bool
}

func (in *numbers) need(ok bool) {
	if !ok {
		in.data, in.bad = nil, true
	}
}

func (in *numbers) code() byte {
	if len(in.data) == 0 {
		in.bad = true
		return 0
	}
	code := in.data[0]
	in.data = in.data[1:]
	return code
}

func (in *numbers) upTo(limit int64) int64 {
	n, size := binary.Uvarint(in.data)
	if size <= 0 || n > uint64(limit) {
		in.need(false)
		return 0
	}
	in.data = in.data[size:]
	return int64(n)
}

func (in *numbers) below(count int) int { return int(in.upTo(int64(count - 1))) }

func (in *numbers) flag() bool { return in.upTo(1) == 1 }

func (in *numbers) variable(rules *problem.Rules) problem.Variable {
	return problem.Variable(in.below(rules.Variables))
}

func (in *numbers) values(rules *problem.Rules) problem.Values {
	return problem.Values(in.upTo(int64(rules.Values)))
}

// bytes reads a length, and then that many bytes.
func (in *numbers) bytes(limit int64) []byte {
	length := int(in.upTo(limit))
	in.need(length <= len(in.data))
	if in.bad {
		return nil
	}
	read := in.data[:length]
	in.data = in.data[length:]
	return read
}

func appendNumbers(data []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return data
}

func flag(set bool) int64 {
	if set {
		return 1
	}
	return 0
}
