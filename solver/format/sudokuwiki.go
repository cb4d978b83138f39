package format

import (
	"strconv"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// wikiRules are the extra rules that the first letter of a SudokuWiki string stands for.
var wikiRules = map[byte]string{
	'X': "diagonals", 'W': "extra regions", 'C': "extra regions", 'J': "irregular boxes",
	'L': "killer cages", 'M': "killer cages", 'K': "arithmetic cages", 'D': "arithmetic cages", 'T': "straights",
}

// readWiki reads a header such as "S9B", and then two digits of base 36 for each
// cell: 1 to 9 for a given, 10 to 18 for an entered digit, or 18 plus its candidates.
func readWiki(packed string) (Entry, fault) {
	if rule := wikiRules[packed[0]]; rule != "" {
		return Entry{}, rulesFault(rule)
	}
	size := int(packed[1] - '0')
	if _, err := sudoku.ShapeOfSize(size); err != nil {
		return Entry{}, sizeFault(size)
	}
	return readPairs(packed[3:], size, 36, func(n int) value {
		switch {
		case n <= size:
			return value{digit: sudoku.Digit(n)}
		case n <= 2*size:
			return value{digit: sudoku.Digit(n - size), entered: true}
		}
		return listOf(sudoku.Digits(n - 2*size))
	})
}

// readOldWiki reads the form with no header, in base 32: the lowest bit marks a given, and the rest are digits.
func readOldWiki(packed string) (Entry, fault) {
	return readPairs(packed, sudoku.MaxSize, 32, func(n int) value {
		digits := sudoku.Digits(n >> 1)
		if digits.Len() == 1 {
			return value{digit: digits.First(), entered: n&1 == 0}
		}
		return listOf(digits)
	})
}

func readPairs(packed string, size, base int, cell func(int) value) (Entry, fault) {
	if len(packed) != 2*size*size {
		return Entry{}, brokenFault("SudokuWiki string")
	}
	values := make([]value, size*size)
	for i := range values {
		n, err := strconv.ParseUint(packed[2*i:][:2], base, 16)
		if err != nil {
			return Entry{}, brokenFault("SudokuWiki string")
		}
		values[i] = cell(int(n))
	}
	return entryOf(values, alwaysPlaced)
}
