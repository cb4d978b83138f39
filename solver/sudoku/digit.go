package sudoku

import (
	"iter"
	"math/bits"
	"strconv"
)

// Digit is 1 to 9, or 0 for a blank.
type Digit uint8

// OffBoard is what a [Grid] holds in the cells that its board does not have.
// It is neither a blank nor a digit, and no set of [Digits] can hold it.
const OffBoard Digit = 255

// String returns the digit as text.
func (d Digit) String() string { return strconv.Itoa(int(d)) }

// Digits is a set of digits: bit d-1 stands for digit d. The operators
// &, | and &^ are its intersection, union and difference.
type Digits uint16

// AllDigits is the set of 1 to 9. For any board, use [Shape.Digits].
const AllDigits Digits = 1<<MaxSize - 1

// DigitsOf returns the set of the given digits, leaving out blanks.
func DigitsOf(digits ...Digit) Digits {
	var s Digits
	for _, d := range digits {
		s = s.With(d)
	}
	return s
}

// Has reports whether d is in the set.
func (s Digits) Has(d Digit) bool { return s&(1<<d>>1) != 0 }

// With returns the set with d added.
func (s Digits) With(d Digit) Digits { return s | 1<<d>>1 }

// Without returns the set with d taken out.
func (s Digits) Without(d Digit) Digits { return s &^ (1 << d >> 1) }

// Len returns how many digits the set holds.
func (s Digits) Len() int { return bits.OnesCount16(uint16(s)) }

// First returns the smallest digit, or 0 if the set is empty.
func (s Digits) First() Digit {
	if s == 0 {
		return 0
	}
	return Digit(bits.TrailingZeros16(uint16(s)) + 1)
}

// All yields the digits from smallest to largest.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(Digit(bits.TrailingZeros16(uint16(rest)) + 1)) {
				return
			}
		}
	}
}

// String returns the digits side by side, as in "358".
func (s Digits) String() string {
	text := make([]byte, 0, MaxSize)
	for d := range s.All() {
		text = append(text, '0'+byte(d))
	}
	return string(text)
}
