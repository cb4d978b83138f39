package solver

import (
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/technique"
)

// Path is how the candidate method chooses among the steps that it could take.
type Path string

// The paths. A key move is a step beyond singles.
const (
	// SimplestPath always takes the simplest step. It defines a puzzle's rating.
	SimplestPath Path = "simplest"
	// ShortPath has as few key moves as a bounded search can find, with none rated
	// above the puzzle. Where guesses are needed, it is the simplest path until the last.
	ShortPath Path = "short"
)

// For checks a path as a user named it, and that a method can take it. It returns
// [ShortPath], or else the empty path, which is the simplest and the only one of other methods.
func (p Path) For(method Method) (Path, error) {
	switch path := Path(strings.ToLower(strings.TrimSpace(string(p)))); {
	case path == "" || path == SimplestPath:
		return "", nil
	case path != ShortPath:
		return "", fmt.Errorf("there is no path %.40q: choose %s or %s", p, SimplestPath, ShortPath)
	case method != Candidates:
		return "", fmt.Errorf("only the %s method has a short path, and the method is %s", Candidates, method)
	}
	return ShortPath, nil
}

// IsKeyMove reports whether a step is a deduction beyond singles, or a guess.
func IsKeyMove(step Step) bool {
	t, ok := technique.Named(step.Technique)
	return step.Kind == KindGuess || step.Kind == KindDeduction && ok && t.Family != technique.Singles
}
