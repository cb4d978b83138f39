package store

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/store/archive"
)

func (e *exporter) runs() error {
	return e.each(selectRuns+`WHERE runs.owner_id = ? AND `+runExported+` ORDER BY runs.seq`, []any{e.owner}, func(row scanner) error {
		run, err := scanRun(row)
		if err != nil {
			return err
		}
		return e.run(run)
	})
}

// run reads a trace twice: its record comes first, and must say how much of it is sound.
func (e *exporter) run(run Run) error {
	r, err := e.describe(run)
	if err != nil {
		return err
	}
	for {
		sound, err := e.verify(run, r)
		if err == nil {
			break
		}
		if CodeOf(err) != Damaged {
			return err
		}
		if sound < 0 {
			return unexportable("the "+run.Kind+" "+run.ID, err)
		}
		shorten(r, sound)
	}
	if r.Steps < run.Steps {
		e.report.note(pageOf(r, run.ID), "%s is damaged in the database, so only the first %d of its %d steps were exported.", named(run.Kind, run.Title), r.Steps, run.Steps)
	}
	e.report.tallyOf(r).Added++
	if err := e.out.Write(archive.Record{Run: r}); err != nil {
		return err
	}
	defer e.advance(run.Bytes)
	return e.trace(run, r.Steps, e.out.Write)
}

func pageOf(r *archive.Run, id string) string {
	if r.Game != nil {
		return "/games/" + id
	}
	return "/runs/" + id
}

func (e *exporter) describe(run Run) (*archive.Run, error) {
	r := &archive.Run{
		ID: run.ID, Created: run.Created.UTC(), Title: run.Title, Method: run.Method, Techniques: run.Techniques, Path: run.Path, N: run.N, First: run.First,
		Start:  archive.Position{Givens: run.Start.Givens, Grid: run.Start.Grid, Candidates: run.Start.Candidates},
		Parent: archive.Parent(run.Parent), InCell: run.InCell,
		Status: string(run.Status), Outcome: string(run.Outcome), Reason: run.Why(), Cause: string(run.Reason), Steps: run.Steps,
	}
	if run.Status == Running {
		endEarly(r, Stopped, unfinishedReason(run.InCell, ReasonExported))
	}
	if run.Method == search.Program {
		source, err := sourceOf(e.ctx, e.tx, run.seq)
		r.Program = &archive.Program{Source: source, Report: run.Report}
		return r, err
	}
	if run.Kind != KindGame {
		return r, nil
	}
	game, err := gameOf(e.ctx, e.tx, run)
	if err != nil {
		return nil, err
	}
	r.Method, r.Game = "", &archive.Game{
		Played: game.Played.UTC(), Ms: game.Time.Milliseconds(), Notes: game.StartNotes,
		AutoFill: game.Settings.AutoFill, AutoClear: game.Settings.AutoClear, ShowTimer: game.Settings.ShowTimer,
	}
	if r.Game.Hints, err = archivedHints(e.ctx, e.tx, run.seq, run.Steps); err != nil {
		return nil, err
	}
	r.Game.Moves, err = archivedMoves(e.ctx, e.tx, run.seq, run.Steps)
	if int64(len(r.Game.Moves)) < r.Steps {
		shorten(r, int64(len(r.Game.Moves)))
	}
	return r, err
}

// unfinishedReason gives a cell's run the one reason that has it recorded again when it is shown.
func unfinishedReason(inCell bool, reason Reason) Reason {
	if inCell {
		return ReasonInterrupted
	}
	return reason
}

func endEarly(r *archive.Run, status Status, reason Reason) {
	r.Status, r.Cause, r.Reason = string(status), string(reason), Result{Reason: reason}.Why()
}

// shorten ends a damaged run after so many steps.
func shorten(r *archive.Run, steps int64) {
	r.Steps, r.Outcome = steps, ""
	if r.Program != nil {
		r.Program.Report = nil
	}
	if r.Game != nil {
		r.Status, r.Game.Moves = string(Unfinished), r.Game.Moves[:steps]
		r.Game.Hints = slices.DeleteFunc(r.Game.Hints, func(h archive.Hint) bool { return h.Move > steps })
	} else {
		endEarly(r, Failed, ReasonDamaged)
	}
}

// verify checks a run as an import will. With a [Damaged] error it returns how
// many steps came before the fault, or -1 if that is in the run's own record.
func (e *exporter) verify(run Run, r *archive.Run) (sound int64, err error) {
	var checker archive.Checker
	if _, err := checker.Check(archive.Record{Run: r}); err != nil {
		return -1, Errorf(Damaged, "%v", err)
	}
	err = e.trace(run, r.Steps, func(record archive.Record) error {
		checked, err := checker.Check(record)
		if err != nil {
			return damaged(sound + 1)
		}
		sound = checked.Counts.Steps
		e.progress.tell("Exporting", e.done+int64(float64(run.Bytes)*float64(sound)/float64(run.Steps)), e.total)
		return nil
	})
	switch {
	case err == nil && sound < r.Steps:
		err = damaged(sound + 1)
	case sound == r.Steps: // so shortening it would not help
		sound = -1
	}
	return sound, err
}

// trace passes on the records of a run's first steps.
func (e *exporter) trace(run Run, steps int64, do func(archive.Record) error) error {
	args := []any{run.seq, steps}
	if run.Method.IsSearch() {
		return e.each(`SELECT data FROM chunk_data WHERE run_seq = ? AND start < ? ORDER BY start`, args, func(row scanner) error {
			data, err := column[[]byte](row)
			if err != nil {
				return err
			}
			return do(archive.Record{Chunk: data})
		})
	}
	return e.each(`SELECT n, kind, technique, rating, text, evidence, `+stepChanges+`, candidates, reasons
		FROM steps LEFT JOIN game_moves USING (run_seq, n) WHERE run_seq = ? AND n <= ? ORDER BY n`, args, func(row scanner) error {
		var candidates, reasons []byte
		step, err := scanStep(widened{row, []any{&candidates, &reasons}})
		if err != nil {
			return err
		}
		record := archive.NewStep(step)
		if run.Kind == KindGame {
			record.Candidates = new(archive.Candidates)
			if errors.Join(record.Candidates.UnmarshalText(candidates), json.Unmarshal(reasons, &record.Reasons)) != nil {
				return damaged(step.N)
			}
		}
		return do(archive.Record{Step: record})
	})
}

// widened is a row with more columns than its scanning function knows of.
type widened struct {
	row  scanner
	more []any
}

func (w widened) Scan(dest ...any) error { return w.row.Scan(append(dest, w.more...)...) }
