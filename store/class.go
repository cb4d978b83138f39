package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// classCodeLength letters make about 300 million codes.
const classCodeLength = 6

// Class is a group of screens that follow a teacher through a run or a deck of slides.
type Class struct {
	Spot
	Code          string
	Owner         ProfileID
	Title         string // of the run or the notebook, if it has one
	Address       string // the one that the teacher picked, if any
	Locked, Ended bool
	Question      int64 // the one being asked or just revealed; 0 for none
	Members       int   // not counting those removed
	Created       time.Time
}

// Spot is all that decides what a class is shown.
type Spot struct {
	Screen
	Step   int64
	Link   int  // how far a chain has been walked
	Result bool // the board is shown as the step leaves it
}

// Screen is either a run, or one part of a slide. What it names may have been deleted since.
type Screen struct {
	Run         string // its id
	Deck        string // the page of a notebook or a lesson
	Slide, Part int    // of that deck, from 1
}

// ErrNoClass is the answer to a wrong code.
var ErrNoClass = Errorf(NotFound, "There is no class with that code: check it against your teacher's screen.")

var errClassEnded = Errorf(Conflict, "This class has ended.")

const selectClasses = `SELECT code, owner_id, run_id, deck, slide, part, coalesce((SELECT title FROM runs WHERE id = run_id AND deleted_at IS NULL),
	(SELECT title FROM notebooks WHERE id = substr(deck, 12) AND notebooks.owner_id = classes.owner_id AND deleted_at IS NULL), ''),
	step, link, result, address, locked, ended, ifnull(question, 0),
	(SELECT count(*) FROM members WHERE class = code AND NOT removed), created_at FROM classes `

func scanClass(row scanner) (Class, error) {
	var c Class
	var created int64
	err := row.Scan(&c.Code, &c.Owner, &c.Run, &c.Deck, &c.Slide, &c.Part, &c.Title, &c.Step, &c.Link, &c.Result,
		&c.Address, &c.Locked, &c.Ended, &c.Question, &c.Members, &created)
	if errors.Is(err, sql.ErrNoRows) {
		return c, ErrNoClass
	}
	c.Created = time.UnixMilli(created)
	return c, err
}

// Class returns the class with a code. Knowing the code is the right to ask.
func (s *Store) Class(ctx context.Context, code string) (Class, error) {
	ahead := s.spotAhead(code) // first, since it is forgotten once it is saved
	class, err := findClass(ctx, s.readers, code)
	if ahead != nil {
		class.Spot = *ahead
	}
	return class, s.explain(err)
}

func findClass(ctx context.Context, q querier, code string) (Class, error) {
	return scanClass(q.QueryRowContext(ctx, selectClasses+`WHERE code = ?`, code))
}

// Classes returns the classes that a profile teaches or belongs to: those still going, then the newest.
func (s *Store) Classes(ctx context.Context, who ProfileID) ([]Class, error) {
	all, err := list(ctx, s.readers, scanClass, selectClasses+`WHERE owner_id = ?1
		OR code IN (SELECT class FROM members WHERE profile_id = ?1 AND NOT removed) ORDER BY ended, created_at DESC, rowid DESC`, who)
	return all, s.explain(err)
}

// checkShowable refuses a run that a class's followers could not be shown.
func checkShowable(ctx context.Context, tx *sql.Tx, teacher ProfileID, screen Screen) error {
	if screen.Deck != "" {
		return nil // its reader opens only the teacher's own notebooks
	}
	run, err := findRun(ctx, tx, teacher, screen.Run)
	if err == nil && run.Owner != teacher && run.Owner != Course {
		return Errorf(Forbidden, "That run was shared with you, and not with the class: solve its puzzle yourself, and show that run.")
	}
	return err
}

// CreateClass starts a class at a spot, with any question that is prepared there.
// It takes the address that the teacher picked last.
func (s *Store) CreateClass(ctx context.Context, owner ProfileID, at Spot, prepared *NewQuestion) (code string, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		taken := errors.New("the code is taken")
		err := taken
		for errors.Is(err, taken) {
			code = NewCode(classCodeLength)
			err = change(ctx, tx, taken, `INSERT INTO classes (code, owner_id, run_id, created_at, address)
				VALUES (?, ?, '', ?, ifnull((SELECT address FROM classes ORDER BY rowid DESC LIMIT 1), '')) ON CONFLICT DO NOTHING`, code, owner, now())
		}
		if err != nil {
			return err
		}
		return moveClass(ctx, tx, Class{Code: code, Owner: owner}, at, prepared)
	})
	return code, err
}

// teach changes the owner's class.
func (s *Store) teach(ctx context.Context, owner ProfileID, code string, do func(*sql.Tx, Class) error) error {
	return s.teachBy(ctx, s.write, owner, code, do)
}

// MoveClass takes the owner's class to a spot. Leaving the step of an open question closes it, and
// going to the next step is how it is revealed. Coming to a screen asks the question prepared on it, if any.
func (s *Store) MoveClass(ctx context.Context, owner ProfileID, code string, to Spot, prepared *NewQuestion) error {
	return s.teachBy(ctx, s.mustWrite, owner, code, func(tx *sql.Tx, class Class) error {
		return moveClass(ctx, tx, class, to, prepared)
	})
}

func moveClass(ctx context.Context, tx *sql.Tx, class Class, to Spot, prepared *NewQuestion) error {
	if class.Ended {
		return errClassEnded
	}
	if err := checkShowable(ctx, tx, class.Owner, to.Screen); err != nil {
		return err
	}
	return placeClass(ctx, tx, class, to, prepared)
}

func placeClass(ctx context.Context, tx *sql.Tx, class Class, to Spot, prepared *NewQuestion) error {
	stays := to.Screen == class.Screen
	if !stays || to.Step != class.Step {
		if err := leaveQuestion(ctx, tx, class, stays && to.Step == class.Step+1); err != nil {
			return err
		}
	}
	if !stays && prepared != nil {
		if err := resumeQuestion(ctx, tx, class.Code, *prepared); err != nil {
			return err
		}
	}
	return change(ctx, tx, nil, `UPDATE classes SET run_id = ?, deck = ?, slide = ?, part = ?, step = ?, link = ?, result = ? WHERE code = ?`,
		to.Run, to.Deck, to.Slide, to.Part, to.Step, to.Link, to.Result, class.Code)
}

// LockClass keeps new students out of the owner's class, or lets them in again.
func (s *Store) LockClass(ctx context.Context, owner ProfileID, code string, locked bool) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		return change(ctx, tx, nil, `UPDATE classes SET locked = ? WHERE code = ?`, locked, code)
	})
}

// EndClass ends the owner's class, or takes it up again. Its results and hand-outs stay.
func (s *Store) EndClass(ctx context.Context, owner ProfileID, code string, ended bool) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, class Class) error {
		if ended {
			if err := leaveQuestion(ctx, tx, class, false); err != nil {
				return err
			}
		}
		return change(ctx, tx, nil, `UPDATE classes SET ended = ? WHERE code = ?`, ended, code)
	})
}

// SetClassAddress notes which of the server's addresses the owner's class is shown.
func (s *Store) SetClassAddress(ctx context.Context, owner ProfileID, code, address string) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		return change(ctx, tx, nil, `UPDATE classes SET address = ? WHERE code = ?`, address, code)
	})
}

// DeleteClass erases the owner's class with its names, its predictions and its
// members' answers to its hand-outs, except answers that another class shows.
func (s *Store) DeleteClass(ctx context.Context, owner ProfileID, code string) error {
	const handedOut = `SELECT profile_id, '/notebooks/' || notebook_id FROM members JOIN handouts USING (class) WHERE class`
	err := s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		for _, table := range []string{"attempts", "open_hints"} {
			err := change(ctx, tx, nil, `DELETE FROM `+table+` WHERE (owner_id, ref) IN (`+handedOut+` = ?1 EXCEPT `+handedOut+` <> ?1)`, code)
			if err != nil {
				return err
			}
		}
		return change(ctx, tx, nil, `DELETE FROM classes WHERE code = ?`, code)
	})
	if err != nil {
		return err
	}
	return s.shrink(ctx) // or the names would linger in free pages and in the log
}
