package store

import (
	"context"

	"github.com/pencilmark/pencilmark/store/archive"
)

// roomNeeded adds up about how many bytes an import would save, so that one
// that will not fit is refused whole. What the library has already is free.
type roomNeeded struct {
	ArchiveImport
	pairing
	ctx            context.Context
	db             querier
	bytes, checked int64
	stepsHere      int64 // of the run being read
	notebookHere   int64 // the seq of the notebook being read, or 0
}

func (n *roomNeeded) add(r archive.Checked) error {
	if n.Room == nil {
		return nil
	}
	here, err := n.isHere(r)
	if err != nil || here {
		return err
	}
	switch size := int64(r.Size); {
	case r.Chunk != nil:
		n.bytes += int64(len(r.Chunk)) + 64
	case r.Run != nil:
		n.bytes += size + 1000
	case r.Step != nil:
		n.bytes += size + 400 // and its position
	default:
		n.bytes += size + 200
	}
	if n.bytes-n.checked < 1<<20 {
		return nil
	}
	return n.check()
}

func (n *roomNeeded) check() error {
	n.checked = n.bytes
	if n.bytes == 0 {
		return nil
	}
	return n.Room(n.bytes)
}

func (n *roomNeeded) isHere(r archive.Checked) (bool, error) {
	ctx, q := n.ctx, n.db
	switch {
	case r.Puzzle != nil:
		p := r.Puzzle
		return exists(ctx, q, `SELECT 1 FROM puzzles WHERE owner_id = ? AND givens = ? AND instr(notes, ?) AND (?4 IN ('', title) OR instr(notes, ?4))
			AND NOT EXISTS (SELECT value FROM json_each(?5) WHERE value IS NOT NULL EXCEPT SELECT value FROM json_each(tags))`,
			n.Owner, p.Givens.String(), p.Notes, p.Title, asJSON(p.Tags))
	case r.Run != nil:
		found, err := matchRun(ctx, q, n.Owner, r.Run, n.freeFor(r.Run.ID))
		n.stepsHere = found.run.Steps
		n.settle(r.Run.ID, found.run.ID)
		return found.run.ID != "", err
	case r.Notebook != nil:
		found, err := matchNotebook(ctx, q, n.Owner, r.Notebook, n.freeFor(r.Notebook.ID))
		n.notebookHere = found.seq
		n.settle(r.Notebook.ID, found.id)
		return found.id != "", err
	case r.NotebookVersion != nil:
		return hasVersion(ctx, q, n.notebookHere, r.NotebookVersion)
	case r.Experiment != nil:
		here, found, err := matchExperiment(ctx, q, n.Owner, r.Experiment)
		return found && here.Done*len(here.Methods) >= len(r.Experiment.Trials), err
	case r.LessonRead != nil:
		return exists(ctx, q, `SELECT 1 FROM lessons_read WHERE owner_id = ? AND lesson = ?`, n.Owner, r.LessonRead.Lesson)
	case r.Attempt != nil:
		return n.hasAttempt(ctx, q, n.Owner, r.Attempt)
	case r.OpenHints != nil:
		return n.hasHints(ctx, q, n.Owner, r.OpenHints)
	}
	return r.Counts.Steps <= n.stepsHere, nil
}
