package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver"
)

// importedPuzzle is an entry of a collection, or the saved puzzle that entries are joined to.
type importedPuzzle struct {
	Givens       string
	Solutions    int
	Title, Notes string
	Tags         []string

	line            int
	listed, changed bool
}

// ImportWarning says what an import would leave out of a good entry, or returns nil.
func ImportWarning(entry solver.Entry) *solver.InputError {
	_, warning := readImported(entry)
	return warning
}

func readImported(entry solver.Entry) (importedPuzzle, *solver.InputError) {
	p := importedPuzzle{Givens: entry.Position.Givens.String(), Title: oneLine(entry.Title), Notes: cleanNotes(entry.Notes), line: entry.Line}
	var leftOut []string
	var err error
	if p.Tags, err = CleanTags(entry.Tags); err != nil {
		leftOut = append(leftOut, "the tags were left out. "+strings.TrimSuffix(err.Error(), "."))
	}
	if n := utf8.RuneCountInString(p.Notes); n > MaxNotes {
		p.Notes = ""
		leftOut = append(leftOut, fmt.Sprintf("the notes were left out: they have %d characters, and the limit is %d", n, MaxNotes))
	}
	if start := entry.Position; start != solver.NewPosition(start.Givens) && solver.SolvePuzzle(start).Count == 1 && solver.Solve(start.Givens).Count > 1 {
		leftOut = append(leftOut, "the candidates were left out, and the puzzle needs them to have one solution: solve or play it to keep them")
	}
	if len(leftOut) == 0 {
		return p, entry.Warning
	}
	if entry.Warning != nil {
		leftOut = append(leftOut, entry.Warning.Message)
	}
	return p, &solver.InputError{Line: entry.Line, Message: strings.Join(leftOut, "; ")}
}

// knownPuzzles returns, by their givens, those of a batch that the owner has a row for.
func knownPuzzles(ctx context.Context, tx *sql.Tx, owner ProfileID, batch []importedPuzzle) (map[string]*importedPuzzle, error) {
	givens := make([]string, len(batch))
	for i, p := range batch {
		givens[i] = p.Givens
	}
	known := map[string]*importedPuzzle{}
	err := each(ctx, tx, func(row scanner) error {
		var p importedPuzzle
		var tags []byte
		if err := row.Scan(&p.Givens, &p.Solutions, &p.Title, &p.Notes, &tags, &p.listed); err != nil {
			return err
		}
		known[p.Givens] = &p
		return json.Unmarshal(tags, &p.Tags)
	}, `SELECT givens, solutions, title, notes, tags, listed FROM puzzles WHERE owner_id = ? AND givens IN (SELECT value FROM json_each(?))`, owner, asJSON(givens))
	return known, err
}

// join adds an entry's words, and more tags, to a puzzle's own. It reports
// whether that changed anything, and says what did not fit.
func (p *importedPuzzle) join(entry importedPuzzle, moreTags []string) (grew bool, leftOut string) {
	if p.Title == "" && entry.Title != "" {
		p.Title, grew = entry.Title, true
	}
	var tagsOver bool
	for _, tag := range slices.Concat(entry.Tags, moreTags) {
		switch at, has := slices.BinarySearch(p.Tags, tag); {
		case has:
		case len(p.Tags) >= maxTags:
			tagsOver = true
		default:
			p.Tags, grew = slices.Insert(p.Tags, at, tag), true
		}
	}
	var problems []string
	if tagsOver {
		problems = append(problems, fmt.Sprintf("some tags were left out: the limit for a puzzle is %d", maxTags))
	}
	if !strings.Contains(oneLine(p.Notes), oneLine(entry.Notes)) {
		notes := entry.Notes
		if !strings.Contains(oneLine(notes), oneLine(p.Notes)) {
			notes = p.Notes + "\n\n" + notes
		}
		if utf8.RuneCountInString(notes) > MaxNotes {
			problems = append(problems, fmt.Sprintf("the notes were left out: with those that the puzzle has, they are over the limit of %d characters", MaxNotes))
		} else {
			p.Notes, grew = notes, true
		}
	}
	return grew, strings.Join(problems, "; ")
}
