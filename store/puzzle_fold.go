package store

import (
	"context"
	"database/sql"
	"strings"
	"unicode"

	"github.com/pencilmark/pencilmark/solver/fold"
)

// searchSpelling folds a puzzle's words, or a search. The index would take
// 朝日新聞2026 for one word, so a space goes wherever unspaced writing starts or ends.
func searchSpelling(text string) string {
	var apart strings.Builder
	for _, r := range text {
		if isPicture(r) { // before folding, which makes letters of some: №5, Sudoku™
			apart.WriteString(" " + string(r) + " ")
		} else {
			apart.WriteRune(r)
		}
	}
	var spelt strings.Builder
	wasUnspaced := false
	for _, r := range fold.Text(apart.String()) {
		if !unicode.IsMark(r) && isUnspaced(r) != wasUnspaced {
			spelt.WriteByte(' ')
			wasUnspaced = !wasUnspaced
		}
		spelt.WriteRune(r)
	}
	return spelt.String()
}

func isPicture(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.So, r) }

// isUnspaced reports whether r is an emoji, or of a script that runs words together.
func isUnspaced(r rune) bool {
	const longVowel = 'ー' // of both kinds of kana, and so in neither script
	return isPicture(r) || r == longVowel || r > unicode.MaxLatin1 &&
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

const unfolded = `SELECT puzzle_id FROM folded_words WHERE words IS NULL`

// foldWords fills in the rows of folded_words that triggers have left empty, and indexes them.
func foldWords(ctx context.Context, tx *sql.Tx) error {
	spell := func(row scanner) ([2]any, error) {
		var id int64
		var words string
		err := row.Scan(&id, &words)
		return [2]any{id, searchSpelling(words)}, err
	}
	for {
		batch, err := list(ctx, tx, spell, `SELECT id, words FROM puzzle_words WHERE id IN (`+unfolded+` LIMIT 500)`)
		if err != nil || len(batch) == 0 {
			return err
		}
		const ids = `(SELECT value ->> 0 FROM json_each(?))`
		for _, statement := range []string{
			`DELETE FROM puzzle_search WHERE docid IN ` + ids,
			`UPDATE folded_words SET words = value ->> 1 FROM json_each(?) WHERE puzzle_id = value ->> 0`,
			`INSERT INTO puzzle_search (docid, words, facets) SELECT * FROM puzzle_text WHERE rowid IN ` + ids,
		} {
			if _, err := tx.ExecContext(ctx, statement, asJSON(batch)); err != nil {
				return err
			}
		}
	}
}

// catchUpIndex folds what a migration, or another program, has left unfolded.
func (s *Store) catchUpIndex(ctx context.Context) error {
	if due, err := exists(ctx, s.readers, unfolded); err != nil || !due {
		return err
	}
	return s.write(ctx, func(*sql.Tx) error { return nil })
}
