package format

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// readSolo reads a game ID of Simon Tatham's Solo, as in "3x3:3_7a9f…". After
// the size of a box come numbers, and letters for runs of 1 to 26 blanks.
func readSolo(id string) (Entry, fault) {
	parameters, description, described := strings.Cut(id, ":")
	parts := soloParameters.FindStringSubmatch(parameters)
	rows, _ := strconv.Atoi(parts[1])
	cols, _ := strconv.Atoi(cmp.Or(parts[2], parts[1]))
	shape, err := sudoku.ShapeOfSize(rows * cols)
	switch flags := parts[3] + description; {
	case strings.Contains(parts[3], "k"), strings.HasPrefix(description, ":k"), strings.Contains(flags, "d:k:"):
		return Entry{}, rulesFault("killer cages")
	case strings.Contains(parts[3], "x"):
		return Entry{}, rulesFault("diagonals")
	case strings.Contains(parts[3], "j"):
		return Entry{}, rulesFault("irregular boxes")
	case !described:
		return Entry{}, faultf("this is a random seed of Solo, and holds no puzzle: copy the game ID, which has a colon")
	case err != nil:
		return Entry{}, sizeFault(rows * cols)
	case rows != shape.BoxRows():
		return Entry{}, rulesFault(fmt.Sprintf("boxes of %d rows by %d columns", rows, cols))
	}
	var cells []string
	for _, char := range description {
		if char >= 'a' && char <= 'z' {
			cells = append(cells, make([]string, char-'a'+1)...)
		} else if char != '_' {
			cells = append(cells, string(char))
		}
	}
	if len(cells) != shape.CellCount() {
		return Entry{}, brokenFault("game ID of Solo")
	}
	return position(cells, alwaysPlaced)
}

var soloParameters = regexp.MustCompile(`^(\d+)(?:x(\d+))?([a-z0-9]*)`)
