package recorder

import (
	"database/sql"
	"os"
	"regexp"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/storetest"
)

func TestTheManualsQueriesFindARecordedRun(t *testing.T) {
	t.Parallel()
	r := newRig(t, storetest.New(t), DefaultMaxSteps)
	r.finish(sudoku(t, solver.Candidates, chainPuzzle))
	manual, err := os.ReadFile("../../docs/reference/storage.md")
	r.must(err)
	db, err := sql.Open("sqlite3", r.store.Path())
	r.must(err)
	defer db.Close()
	queries := regexp.MustCompile("(?s)```sql\n(.*?);\n```").FindAllSubmatch(manual, -1)
	if len(queries) == 0 {
		t.Fatal("the manual has no queries")
	}
	for _, query := range queries {
		var rows int
		if err := db.QueryRow("SELECT count(*) FROM (" + string(query[1]) + ")").Scan(&rows); err != nil || rows == 0 {
			t.Errorf("%s\ngave %d rows, %v", query[1], rows, err)
		}
	}
}
