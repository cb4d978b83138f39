package experiment

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// CSVHeader names the columns of [WriteCSV]. For queens, the puzzle is n.
const CSVHeader = "puzzle,method,outcome,guesses,choices,backtracks,seconds,steps,solutions\n"

// WriteCSV writes a row for each trial.
func WriteCSV(w io.Writer, trials []Trial) error {
	rows := make([][]string, len(trials))
	for i, t := range trials {
		puzzle := t.Puzzle.String()
		if t.N > 0 {
			puzzle = strconv.Itoa(t.N)
		} else if strings.Count(puzzle, ".") < 2 {
			puzzle = "'" + puzzle // or a spreadsheet rounds it, as a number
		}
		rows[i] = []string{
			puzzle, string(t.Method), string(t.Outcome), fmt.Sprint(t.Guesses), fmt.Sprint(t.Choices), fmt.Sprint(t.Backtracks),
			fmt.Sprintf("%.9f", t.Time.Seconds()), fmt.Sprint(t.Steps), fmt.Sprint(t.Solutions),
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
