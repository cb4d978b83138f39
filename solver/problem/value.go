package problem

import (
	"iter"
	"math/bits"
)

// Variable is a cell, or a row of queens, counted from 0 in reading order.
type Variable uint8

// MaxVariables is the number of variables of the largest problem.
const MaxVariables = 81

// Value is a digit, or a queen's column, from 1. An empty variable has 0.
type Value uint8

// Option is a value in a variable: a digit in a cell, or a queen on a square.
type Option struct {
	Variable Variable
	Value    Value
}

// Values is a set in which bit v-1 stands for v. The operators &, | and &^ are
// its intersection, union and difference.
type Values uint32

// Only returns the set of one value, which must not be 0.
func Only(v Value) Values { return 1 << ((v - 1) % MaxQueens) }

// UpTo returns the set of 1 to v.
func UpTo(v Value) Values { return Values(uint64(1)<<(v%64) - 1) }

// Has reports whether v is in the set.
func (s Values) Has(v Value) bool { return s&Only(v) != 0 }

// Len returns how many values the set holds.
func (s Values) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the smallest value. The set must not be empty.
func (s Values) First() Value { return Value(bits.TrailingZeros32(uint32(s)) + 1) }

// Last returns the largest value, or 0 if the set is empty.
func (s Values) Last() Value { return Value(bits.Len32(uint32(s))) }

// All yields the values from smallest to largest.
func (s Values) All() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
