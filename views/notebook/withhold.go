package notebook

import (
	"errors"
	"slices"
	"strings"
)

// Withhold returns cells as anyone but their author may have them: with no
// notes, and no quiz's answer or explanation. Each cell keeps its place, and
// all the others their source.
func Withhold(cells []Cell) []Cell {
	cells = slices.Clone(cells)
	for i, cell := range cells {
		bare := Cell{Kind: cell.Kind, Line: cell.Line}
		switch {
		case cell.Kind == Notes && i > 0 && cells[i-1].Kind == Text:
			bare.Source = "\n" + cellBreak + "\n\n" // or the texts on either side would run together
		case cell.Kind == Notes:
		case cell.Kind == Quiz && cell.Err != nil: // there is no telling which part is the answer
			bare.Source, bare.Err = Fence(Quiz, nil, "")+"\n", &LineError{cell.Line, errQuizWithheld}
		case cell.Kind == Quiz:
			bare.Quiz = Question{Prompt: cell.Quiz.Prompt, Options: cell.Quiz.Options, Several: cell.Quiz.Several}
			bare.Body = bare.Quiz.unmarked()
			bare.Source = Fence(Quiz, nil, bare.Body) + "\n"
		default:
			continue
		}
		cells[i] = bare
	}
	return cells
}

var errQuizWithheld = errors.New("this quiz has a mistake, which its author can see and put right")

// SourceOf writes cells as a notebook.
func SourceOf(cells []Cell) string {
	var source strings.Builder
	for _, cell := range cells {
		source.WriteString(cell.Source)
	}
	return source.String()
}
