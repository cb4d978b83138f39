package store_test

import (
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
)

// carried lists the columns that come back from an archive as they were, whether
// it holds them or an import works them out. The round-trip test compares them all.
var carried = map[string]string{
	"puzzles": "givens solutions level rating techniques listed created_at title notes tags starred worked_at outcomes run_titles",
	"runs": "id kind title method puzzle_id start_grid start_candidates techniques path queens first_only parent_id parent_step cell_key " +
		"status outcome reason detail solution steps guesses forced choices backtracks eliminations solutions depths bytes created_at",
	"steps":             "run_seq n kind technique rating text evidence grid candidates guesses",
	"changes":           "run_seq n i action row col digit",
	"chunks":            "run_seq start min_depth max_depth solutions touched_lo touched_hi",
	"chunk_data":        "run_seq start data",
	"programs":          "run_seq report file source",
	"games":             "run_seq ms auto_fill auto_clear show_timer played_at start_notes",
	"game_moves":        "run_seq n action back_to ms hinted marks reasons notes",
	"game_hints":        "run_seq n grade kind technique text place eliminate",
	"notebooks":         "id title live_cells revision created_at updated_at source",
	"notebook_versions": "notebook_seq reason title written_at kept_at source",
	"notebook_cells":    "notebook_seq cell_key",
	"experiments":       "id title cell_key status reason done created_at plan",
	"trials":            "experiment_seq i puzzle queens method outcome steps guesses choices backtracks solutions nanoseconds",
	"lessons_read":      "lesson read_at",
	"attempts":          "id ref cell technique correct hints created_at",
	"open_hints":        "ref cell technique hints opened_at",
	"tag_counts":        "tag puzzles",
}

// leftOut lists the tables and columns that an archive lacks on purpose, by reason.
var leftOut = map[string]string{
	"row numbers mean nothing elsewhere":  "puzzles.id runs.seq notebooks.seq notebook_versions.seq",
	"whoever imports becomes the owner":   "puzzles.owner_id runs.owner_id notebooks.owner_id lessons_read.owner_id attempts.owner_id open_hints.owner_id tag_counts.owner_id",
	"deleted things are not exported":     "puzzles.deleted_at runs.deleted_at notebooks.deleted_at spare_runs",
	"of a process or a tab that is gone":  "runs.recorder notebooks.editor notebooks.edit notebook_versions.branch",
	"the same, of an experiment":          "experiments.seq experiments.owner_id experiments.deleted_at experiments.spare_since experiments.recorder",
	"an index, which triggers build":      "puzzle_search folded_words scrub_due",
	"SQLite's and the migrations' own":    "sqlite_sequence sqlite_schema goose_db_version",
	"of one server, and kept by a backup": "profiles browsers trace_keys classes members questions predictions shares handouts tasks tries assignments submissions submission_results hidden_listings",
}

func TestArchiveCarriesOrLeavesOutEveryColumn(t *testing.T) {
	t.Parallel()
	decided := map[string]bool{}
	for table, columns := range carried {
		for column := range strings.FieldsSeq(columns) {
			decided[table+"."+column] = true
		}
	}
	for _, names := range leftOut {
		for name := range strings.FieldsSeq(names) {
			decided[name] = true
		}
	}
	unused := maps.Clone(decided)
	for _, name := range selectRows(t, storetest.New(t), `SELECT t.name || '.' || c.name FROM pragma_table_list t, pragma_table_xinfo(t.name) c
		WHERE t.schema = 'main' AND t.type IN ('table', 'virtual')`) {
		table, _, _ := strings.Cut(name, ".")
		if !decided[name] && !decided[table] {
			t.Errorf("archives know nothing of %s: carry it (see docs/reference/archive.md), or list it in leftOut", name)
		}
		delete(unused, name)
		delete(unused, table)
	}
	if len(unused) > 0 {
		t.Errorf("the schema has no %v", slices.Sorted(maps.Keys(unused)))
	}
}

// selectRows returns the first column of each row of a query.
func selectRows(tb testing.TB, st *store.Store, query string, args ...any) (all []string) {
	tb.Helper()
	db, err := sql.Open("sqlite3", st.Path())
	if err != nil {
		tb.Fatal(err)
	}
	defer db.Close()
	rows, err := db.QueryContext(tb.Context(), query, args...)
	if err != nil {
		tb.Fatal(err)
	}
	defer rows.Close()
	for rows.Next() {
		var text string
		if err := rows.Scan(&text); err != nil {
			tb.Fatal(err)
		}
		all = append(all, text)
	}
	if err := rows.Err(); err != nil {
		tb.Fatal(err)
	}
	return all
}

// contents returns every carried value of a database, a line for each row, with ids in place of row numbers.
func contents(tb testing.TB, st *store.Store) []string {
	tb.Helper()
	byName := map[string]string{
		"run_seq":        `(SELECT id FROM runs WHERE seq = run_seq)`,
		"notebook_seq":   `(SELECT id FROM notebooks WHERE seq = notebook_seq)`,
		"experiment_seq": `(SELECT id FROM experiments WHERE seq = experiment_seq)`,
		"puzzle_id":      `(SELECT givens FROM puzzles WHERE id = puzzle_id)`,
	}
	var queries []string
	for table, columns := range carried {
		line := "'" + table + "'"
		for column := range strings.FieldsSeq(columns) {
			value, ok := byName[column]
			if !ok {
				value = `"` + column + `"`
			}
			line += fmt.Sprintf(" || ' %s=' || quote(%s)", column, value)
		}
		queries = append(queries, `SELECT `+line+` FROM `+table)
	}
	lines := selectRows(tb, st, strings.Join(queries, ` UNION ALL `))
	slices.Sort(lines)
	return lines
}

func wantContents(tb testing.TB, st *store.Store, want []string) {
	tb.Helper()
	got := contents(tb, st)
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			tb.Fatalf("the database has\n%.1500s\nwant\n%.1500s", got[i], want[i])
		}
	}
	if len(got) != len(want) {
		tb.Fatalf("the database has %d rows, want %d", len(got), len(want))
	}
}
