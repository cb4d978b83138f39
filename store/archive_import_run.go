package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store/archive"
)

// runTarget is where the steps being read go.
type runTarget struct {
	from  *archive.Run
	seq   int64 // 0 if they are not needed
	steps int64 // how many it has
}

// runMatch is what the library has of an archive's run.
type runMatch struct {
	run     Run  // the same run, or one of the two is the start of the other; else zero
	deleted bool // that one is deleted, and can still be brought back
	changed bool // the same game is here, but went another way
}

func kindOf(r *archive.Run) string {
	if r.Game != nil {
		return KindGame
	}
	return KindRun
}

func specOf(r *archive.Run) Spec {
	spec := Spec{Method: r.Method, Start: r.Start.Solver(), Techniques: r.Techniques, Path: r.Path, N: r.N, First: r.First}
	if r.Game != nil {
		spec.Method = byHand
	}
	return spec
}

// matchRun looks for an archive's run among those of the owner's that are free.
// An id does not prove it, since an earlier import may have had to give another:
// the same run was made at the same moment from the same start.
func matchRun(ctx context.Context, q querier, owner ProfileID, r *archive.Run, free func(id string) bool) (match runMatch, err error) {
	spec := specOf(r)
	if r.InCell {
		if match.run, err = findCellRun(ctx, q, owner, spec); errors.Is(err, errNoRun) {
			return runMatch{}, nil
		}
		return match, err
	}
	twins, err := list(ctx, q, scanRun, selectRuns+`WHERE runs.created_at = ? AND +runs.owner_id = ? AND runs.cell_key IS NULL
		AND ifnull(runs.deleted_at > ?, 1) ORDER BY runs.id = ? DESC, runs.steps = ? DESC, runs.seq LIMIT ?`,
		r.Created.UnixMilli(), owner, undoCutoff(), r.ID, r.Steps, maxTwins)
	if err != nil {
		return match, err
	}
	for _, twin := range twins {
		if !free(twin.ID) || twin.key() != spec.key() {
			continue
		}
		same := true
		if r.Game != nil {
			shared := min(twin.Steps, r.Steps)
			moves, err := archivedMoves(ctx, q, twin.seq, shared)
			if err != nil {
				return match, err
			}
			same = slices.Equal(moves, r.Game.Moves[:shared]) && (twin.Status != Done || r.Steps <= twin.Steps)
		}
		deleted, err := exists(ctx, q, `SELECT 1 FROM runs WHERE seq = ? AND deleted_at IS NOT NULL`, twin.seq)
		if same || err != nil {
			return runMatch{run: twin, deleted: deleted}, err
		}
		match.changed = true
	}
	return match, nil
}

// maxTwins is how many things made in one millisecond are looked through.
const maxTwins = 200

// archivedMoves returns a game's first moves, as far as they can be read.
func archivedMoves(ctx context.Context, q querier, seq, count int64) ([]archive.Move, error) {
	var sound, read int64
	moves, err := list(ctx, q, func(row scanner) (m archive.Move, err error) {
		var n int64
		var grid, marks, notes []byte
		err = row.Scan(&n, &m.Action, &m.To, &m.Ms, &m.Hinted, &grid, &marks, &notes)
		fault := errors.Join(m.Grid.UnmarshalText(grid), m.Marks.UnmarshalText(marks), decodePencilling(notes, (*coach.Pencilling)(&m.Notes)))
		read++
		if n == read && sound == n-1 && fault == nil {
			sound++
		}
		return m, err
	}, `SELECT n, action, back_to, ms, hinted, grid, marks, notes FROM game_moves JOIN steps USING (run_seq, n) WHERE run_seq = ? AND n <= ? ORDER BY n`, seq, count)
	if err != nil {
		return nil, err
	}
	return moves[:sound], nil
}

func (m *importer) saveRun(ctx context.Context, tx *sql.Tx, r *archive.Run) error {
	match, err := matchRun(ctx, tx, m.Owner, r, m.freeFor(r.ID))
	if err != nil {
		return err
	}
	tally := m.report.tallyOf(r)
	m.run = runTarget{from: r}
	here := match.run
	if here.ID == "" {
		id, err := m.addRun(ctx, tx, r)
		m.settle(r.ID, id)
		if match.changed {
			tally.Copied++
			m.report.note(pageOf(r, id), "%s went another way in the archive, so that line of play was added as a game of its own.", named("game", r.Title))
		} else {
			tally.Added++
		}
		return err
	}

	m.settle(r.ID, here.ID)
	// A cell's run of another making may have other steps, and records itself again if it is cut short.
	if here.Steps < r.Steps && here.Status != Running && here.Status != Done && here.Created.Equal(r.Created) {
		m.run.seq, m.run.steps = here.seq, here.Steps
	}
	titled := here.Title == "" && r.Title != ""
	switch {
	case match.deleted:
		tally.Added++
	case m.run.seq != 0 || titled:
		tally.Updated++
	default:
		tally.Present++
	}
	if here.Title != r.Title && here.Title != "" && r.Title != "" && !r.InCell {
		m.report.note(pageOf(r, here.ID), "%s keeps its title; in the archive it is “%s”.", named(here.Kind, here.Title), r.Title)
	}
	if match.deleted || titled {
		if err := change(ctx, tx, nil, `UPDATE runs SET deleted_at = NULL, title = iif(title = '', ?, title) WHERE seq = ?`, r.Title, here.seq); err != nil {
			return err
		}
	}
	if r.Game != nil {
		if err := importHints(ctx, tx, here.seq, r.Game, 0, here.Steps); err != nil {
			return err
		}
	}
	if g := r.Game; g != nil && here.Steps <= r.Steps {
		return change(ctx, tx, nil, `UPDATE games SET ms = max(ms, ?1), played_at = max(played_at, ?2) WHERE run_seq = ?3 AND (ms < ?1 OR played_at < ?2)`,
			g.Ms, g.Played.UnixMilli(), here.seq)
	}
	return nil
}

// addRun saves a run with no steps yet, and returns its id.
func (m *importer) addRun(ctx context.Context, tx *sql.Tx, r *archive.Run) (string, error) {
	if err := releaseID(ctx, tx, m.Owner, r.ID); err != nil {
		return "", err
	}
	id, err := freeID(ctx, tx, "runs", r.ID)
	if err != nil {
		return "", err
	}
	run := Run{
		ID: id, Kind: kindOf(r), Owner: m.Owner, Title: r.Title, Parent: Branch{m.idHere(r.Parent.Run), r.Parent.Step}, InCell: r.InCell, Created: r.Created,
		Spec: specOf(r), Result: resultAfter(r, solver.Counts{}, solver.Grid{}),
	}
	m.run.seq, err = insertRun(ctx, tx, run, "")
	if r.Program != nil && err == nil {
		err = insertProgram(ctx, tx, m.run.seq, r.Program.Source)
	}
	if r.Program != nil && r.Steps == 0 && err == nil { // no batch of steps will bring its result
		err = appendBatch(ctx, tx, m.run.seq, Batch{Result: run.Result}, errImportOvertaken, `steps = ?`, 0)
	}
	if g := r.Game; g != nil && err == nil {
		err = change(ctx, tx, nil, `INSERT INTO games (run_seq, ms, auto_fill, auto_clear, show_timer, played_at, start_notes) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			m.run.seq, g.Ms, g.AutoFill, g.AutoClear, g.ShowTimer, g.Played.UnixMilli(), encodePencilling(g.Notes))
		if err == nil {
			err = importHints(ctx, tx, m.run.seq, g, 0, 0)
		}
	}
	return id, err
}

// releaseID takes an id from the owner's run if that is only waiting to be erased.
func releaseID(ctx context.Context, tx *sql.Tx, owner ProfileID, id string) error {
	doomed, err := exists(ctx, tx, `SELECT 1 FROM runs WHERE id = ? AND owner_id = ? AND deleted_at <= ?`, id, owner, undoCutoff())
	if doomed {
		_, err = tx.ExecContext(ctx, `DELETE FROM shares WHERE run_id = ?; UPDATE runs SET id = ? WHERE id = ?`, id, newID(), id)
	}
	return err
}

// resultAfter is how an archive's run stands once some of its steps are saved.
func resultAfter(r *archive.Run, counts solver.Counts, grid solver.Grid) Result {
	result := Result{Counts: counts, Status: Status(r.Status), Outcome: Outcome(r.Outcome)}
	result.Reason, result.Detail = archivedReason(r.Cause, r.Reason)
	switch {
	case counts.Steps < r.Steps && r.Game != nil:
		result = Result{Counts: counts, Status: Unfinished}
	case counts.Steps < r.Steps:
		result = Result{Counts: counts, Status: Stopped, Reason: unfinishedReason(r.InCell, ReasonImporting)}
	case result.Outcome == Solved && specOf(r).Problem().IsSudoku():
		result.Solution = grid.String()
	}
	if r.Program != nil && counts.Steps == r.Steps {
		result.Report = r.Program.Report
	}
	if r.Game != nil { // as SavePlay counts
		result.Backtracks, result.Solutions = 0, 0
		if result.Status == Done {
			result.Solutions = 1
		}
	}
	return result
}

// saveTrace appends the steps or chunks that the run here lacks, with its new totals.
func (m *importer) saveTrace(ctx context.Context, tx *sql.Tx, records []archive.Checked) error {
	target := &m.run
	for len(records) > 0 && records[0].Counts.Steps <= target.steps {
		records = records[1:]
	}
	if len(records) > 0 && records[0].Chunk != nil && records[0].Summary.Start != target.steps {
		target.seq = 0 // a cell's run that was cut off inside this chunk, and so will be recorded again
	}
	if target.seq == 0 || len(records) == 0 {
		return nil
	}
	last := records[len(records)-1]
	b := Batch{Result: resultAfter(target.from, last.Counts, last.After.Grid)}
	for _, r := range records {
		if r.Step != nil {
			b.Steps = append(b.Steps, SavedStep{r.Step.Solver(), r.After, r.Guesses})
		} else {
			b.Chunks = append(b.Chunks, r.Summary)
		}
	}
	if err := appendBatch(ctx, tx, target.seq, b, errImportOvertaken, `status <> 'running' AND deleted_at IS NULL AND steps = ?`, target.steps); err != nil {
		return err
	}
	target.steps = last.Counts.Steps
	if target.from.Game == nil {
		return nil
	}
	for _, r := range records {
		step := r.Step
		move := target.from.Game.Moves[step.N-1]
		err := insertMove(ctx, tx, target.seq, coach.LabelledMove{
			Move:    coach.Move{N: step.N, Action: move.Action, To: move.To, Ms: move.Ms, Hinted: move.Hinted, Grid: move.Grid, Marks: move.Marks, Notes: move.Notes},
			Reasons: coach.Reasons(step.Reasons), // stops compiling if a field is added that archives lack
		})
		if err != nil {
			return err
		}
	}
	return importHints(ctx, tx, target.seq, target.from.Game, records[0].Step.N, target.steps)
}
