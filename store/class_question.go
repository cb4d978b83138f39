package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/pencilmark/pencilmark/solver/exercise"
)

// MaxRounds is how many times a class can vote on one question.
const MaxRounds = 3

// Question is what a class is asked: "What happens next?" after a step, or a slide's exercise or quiz.
type Question struct {
	ID        int64
	Title     string // of the run, or of the cell
	DeckTitle string // for a cell
	Cell      string // the key of that cell, if it is one
	Step      int64
	Round     int             // from 1
	Right     []exercise.Move // the run's own first; empty until it is revealed, and for a poll
	Revealed  bool
}

// NewQuestion is a question about to be asked.
type NewQuestion struct {
	Title, DeckTitle string
	Deck, Cell       string
	Right            []exercise.Move
	Asked            any // all that is needed to show it and to judge it, kept as JSON
}

// Answer is a member's vote in one round.
type Answer struct {
	exercise.Move
	Question, Member int64
	Round            int
	Correct          bool   // false until the question is revealed
	Reason           string // the judge's words; empty until then
}

// The right answers leave the database only once they are revealed.
const (
	selectQuestions = `SELECT id, title, deck_title, cell, step, round, iif(revealed, changes, '[]'), revealed FROM questions `
	selectAnswers   = `SELECT question, member, predictions.round, action, row, col, digit, options, correct AND revealed, iif(revealed, reason, '')
		FROM predictions JOIN questions ON questions.id = question JOIN members ON members.id = member AND NOT removed `
)

var errNoQuestion = Errorf(Conflict, "That question is closed.")

func scanQuestion(row scanner) (Question, error) {
	var q Question
	var right []byte
	if err := row.Scan(&q.ID, &q.Title, &q.DeckTitle, &q.Cell, &q.Step, &q.Round, &right, &q.Revealed); err != nil {
		return q, err
	}
	return q, json.Unmarshal(right, &q.Right)
}

func scanAnswer(row scanner) (Answer, error) {
	var a Answer
	err := row.Scan(&a.Question, &a.Member, &a.Round, &a.Action, &a.Row, &a.Col, &a.Digit, &a.Options, &a.Correct, &a.Reason)
	return a, err
}

// Question returns a class's present question, which is zero if it has none.
func (s *Store) Question(ctx context.Context, class Class) (Question, error) {
	q, err := findQuestion(ctx, s.readers, class)
	return q, s.explain(err)
}

func findQuestion(ctx context.Context, from querier, class Class) (Question, error) {
	q, err := scanQuestion(from.QueryRowContext(ctx, selectQuestions+`WHERE id = ?`, class.Question))
	if errors.Is(err, sql.ErrNoRows) {
		return Question{}, nil
	}
	return q, err
}

// Asked reads a question as it was asked, with its answers, into a pointer. That
// becomes nil for a question that 0.1.0 asked, which kept only its step.
func (s *Store) Asked(ctx context.Context, question int64, into any) error {
	saved, err := column[[]byte](s.readers.QueryRowContext(ctx, `SELECT ifnull(asked, 'null') FROM questions WHERE id = ?`, question))
	if errors.Is(err, sql.ErrNoRows) {
		return errNoQuestion
	}
	if err == nil {
		err = json.Unmarshal(saved, into)
	}
	return s.explain(err)
}

// Open reports whether the question takes answers.
func (q Question) Open() bool { return q.ID != 0 && !q.Revealed }

// Answers returns the answers to a class's present question, in every round.
func (s *Store) Answers(ctx context.Context, class Class) ([]Answer, error) {
	all, err := list(ctx, s.readers, scanAnswer, selectAnswers+`WHERE question = ?`, class.Question)
	return all, s.explain(err)
}

// OwnAnswer returns a member's answer to a class's present question, which is zero if they gave none.
// While it is open that is their vote in this round, and afterwards their last.
func (s *Store) OwnAnswer(ctx context.Context, class Class, m Member) (Answer, error) {
	a, err := scanAnswer(s.readers.QueryRowContext(ctx, selectAnswers+`WHERE question = ? AND member = ?
		AND (revealed OR predictions.round = questions.round) ORDER BY predictions.round DESC`, class.Question, m.ID))
	if errors.Is(err, sql.ErrNoRows) {
		return Answer{}, nil
	}
	return a, s.explain(err)
}

// ClosedQuestions returns the closed questions of the owner's class in the order asked, and their answers.
func (s *Store) ClosedQuestions(ctx context.Context, owner ProfileID, code string) (questions []Question, answers []Answer, err error) {
	const closed = `WHERE revealed AND questions.class = (SELECT code FROM classes WHERE code = ? AND owner_id = ?)`
	err = s.read(ctx, func(tx *sql.Tx) error {
		if questions, err = list(ctx, tx, scanQuestion, selectQuestions+closed+` ORDER BY id`, code, owner); err != nil {
			return err
		}
		answers, err = list(ctx, tx, scanAnswer, selectAnswers+closed, code, owner)
		return err
	})
	return questions, answers, err
}

// Ask opens a question where the owner's class stood, unless one is open.
func (s *Store) Ask(ctx context.Context, owner ProfileID, stood Class, asked NewQuestion) error {
	return s.teach(ctx, owner, stood.Code, func(tx *sql.Tx, class Class) error {
		q, err := findQuestion(ctx, tx, class)
		switch {
		case err != nil || q.Open():
			return err
		case class.Ended:
			return errClassEnded
		case class.Screen != stood.Screen || class.Step != stood.Step:
			return Errorf(Conflict, "The class has just moved to another step: ask again.")
		}
		if err := leaveQuestion(ctx, tx, class, false); err != nil {
			return err
		}
		return insertQuestion(ctx, tx, class.Code, class.Step, asked)
	})
}

func insertQuestion(ctx context.Context, tx *sql.Tx, code string, step int64, q NewQuestion) error {
	asked, err := json.Marshal(q.Asked)
	if err != nil {
		return err
	}
	err = change(ctx, tx, nil, `INSERT INTO questions (class, title, deck_title, deck, cell, step, changes, asked) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		code, q.Title, q.DeckTitle, q.Deck, q.Cell, step, asJSON(q.Right), string(asked))
	if err != nil {
		return err
	}
	return change(ctx, tx, nil, `UPDATE classes SET question = last_insert_rowid() WHERE code = ?`, code)
}

// resumeQuestion shows a slide's question as the class left it, open or revealed, or else asks it.
func resumeQuestion(ctx context.Context, tx *sql.Tx, code string, q NewQuestion) error {
	id, err := column[int64](tx.QueryRowContext(ctx, `UPDATE questions SET revealed = NOT parked, parked = 0
		WHERE id = (SELECT max(id) FROM questions WHERE class = ? AND cell = ? AND changes = ?) RETURNING id`, code, q.Cell, asJSON(q.Right)))
	if errors.Is(err, sql.ErrNoRows) {
		return insertQuestion(ctx, tx, code, 0, q)
	}
	if err != nil {
		return err
	}
	return change(ctx, tx, nil, `UPDATE classes SET question = ? WHERE code = ?`, id, code)
}

// VoteAgain starts another round of the open question of the owner's class, and keeps the votes so far.
func (s *Store) VoteAgain(ctx context.Context, owner ProfileID, code string) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, class Class) error {
		q, err := findQuestion(ctx, tx, class)
		switch {
		case err != nil:
			return err
		case !q.Open():
			return errNoQuestion
		case q.Round >= MaxRounds:
			return Errorf(Conflict, "The class has voted %d times, which is the limit for one question.", MaxRounds)
		}
		return change(ctx, tx, Errorf(Conflict, "Nobody has voted in this round yet."), `UPDATE questions SET round = round + 1
			WHERE id = ? AND EXISTS (SELECT 1 FROM predictions WHERE question = id AND predictions.round = questions.round)`, q.ID)
	})
}

// RevealQuestion closes the open question of the owner's class where it stands, and shows its answer.
func (s *Store) RevealQuestion(ctx context.Context, owner ProfileID, code string) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, class Class) error {
		return leaveQuestion(ctx, tx, class, true)
	})
}

// WithdrawQuestion drops the open question of the owner's class, with its answers.
func (s *Store) WithdrawQuestion(ctx context.Context, owner ProfileID, code string) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, class Class) error {
		if err := change(ctx, tx, errNoQuestion, `DELETE FROM questions WHERE id = ? AND NOT revealed`, class.Question); err != nil {
			return err
		}
		return change(ctx, tx, nil, `UPDATE classes SET question = NULL WHERE code = ?`, code)
	})
}

// leaveQuestion closes a class's question. One that was open stays on show if
// the class moves on to its answer; otherwise it is kept only for its answers.
func leaveQuestion(ctx context.Context, tx *sql.Tx, class Class, onward bool) error {
	q, err := findQuestion(ctx, tx, class)
	if err != nil || q.ID == 0 {
		return err
	}
	err = change(ctx, tx, nil, `UPDATE questions SET revealed = 1, parked = ? WHERE id = ?`, q.Open() && !onward, q.ID)
	if err != nil || q.Open() && onward {
		return err
	}
	if err := change(ctx, tx, nil, `DELETE FROM questions WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM predictions WHERE question = ?1)`, q.ID); err != nil {
		return err
	}
	return change(ctx, tx, nil, `UPDATE classes SET question = NULL WHERE code = ?`, class.Code)
}

// Predict saves a student's judged answer to an open question, in place of any earlier one in its round.
func (s *Store) Predict(ctx context.Context, who ProfileID, code string, question int64, m exercise.Move, v exercise.Verdict) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, member, err := join(ctx, tx, who, code)
		if err != nil {
			return err
		}
		return change(ctx, tx, errNoQuestion, `INSERT OR REPLACE INTO predictions (question, round, member, action, row, col, digit, options, correct, reason)
			SELECT id, round, ?, ?, ?, ?, ?, ?, ?, ? FROM questions WHERE id = ? AND class = ? AND NOT revealed`,
			member, m.Action, m.Row, m.Col, m.Digit, m.Options, v.Right, v.Text, question, code)
	})
}

// CheckNotInVote refuses to judge a cell for a student while a class is voting on it: they learn their verdict at the reveal.
// That holds for its members, and for anyone with a link to the notebook.
func (s *Store) CheckNotInVote(ctx context.Context, who ProfileID, ref, cell string) error {
	open, err := exists(ctx, s.readers, `SELECT 1 FROM questions JOIN classes ON code = class
		WHERE NOT revealed AND cell = ?1 AND owner_id <> ?2
		AND (questions.deck = ?3 AND ?3 LIKE '/notebooks/%' OR EXISTS (SELECT 1 FROM members WHERE members.class = code AND profile_id = ?2))`, cell, who, ref)
	if open {
		return Errorf(Conflict, "A class is voting on this just now. Answer on the class's page, and your teacher will reveal the answer.")
	}
	return s.explain(err)
}
