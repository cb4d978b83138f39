package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits on a class's members.
const (
	maxMembers = 2000
	MaxName    = 40 // characters
)

// Member is a student who has joined a class.
type Member struct {
	ID      int64 // 0 for someone who has not joined
	Profile ProfileID
	Name    string // as given; empty until then
	Number  int    // in order of joining, from 1
	Removed bool
}

// Called returns the member's name, or what stands in for it.
func (m Member) Called() string {
	if m.Name == "" {
		return fmt.Sprintf("Student %d", m.Number)
	}
	return m.Name
}

// The ways in which a class turns someone away.
var (
	ErrRemoved     = Errorf(Forbidden, "Your teacher has removed you from this class.")
	ErrClassLocked = Errorf(Forbidden, "This class is locked: ask your teacher to unlock it, then try again.")
)

// Admits reports whether someone may watch a class: anyone until it is locked, and then its members.
func (c Class) Admits(m Member) bool { return !c.Locked || m.ID != 0 && !m.Removed }

func scanMember(row scanner) (Member, error) {
	var m Member
	err := row.Scan(&m.ID, &m.Profile, &m.Name, &m.Removed, &m.Number)
	if errors.Is(err, sql.ErrNoRows) {
		return Member{}, nil
	}
	return m, err
}

// Member returns a profile's place in a class, which is zero if it has not joined.
func (s *Store) Member(ctx context.Context, who ProfileID, code string) (Member, error) {
	m, err := findMember(ctx, s.readers, who, code)
	return m, s.explain(err)
}

func findMember(ctx context.Context, q querier, who ProfileID, code string) (Member, error) {
	return scanMember(q.QueryRowContext(ctx, `SELECT id, profile_id, name, removed,
		(SELECT count(*) FROM members AS earlier WHERE earlier.class = members.class AND earlier.id <= members.id)
		FROM members WHERE class = ? AND profile_id = ?`, code, who))
}

// Members returns everyone who has joined the owner's class, in order of joining.
func (s *Store) Members(ctx context.Context, owner ProfileID, code string) ([]Member, error) {
	all, err := list(ctx, s.readers, scanMember, `SELECT id, profile_id, name, removed, row_number() OVER (ORDER BY id)
		FROM members JOIN classes ON code = class WHERE class = ? AND owner_id = ? ORDER BY id`, code, owner)
	return all, s.explain(err)
}

// cleanName puts a name on one line, without the marks that turn text around it backwards.
func cleanName(name string) (string, error) {
	words := strings.FieldsFunc(strings.ToValidUTF8(name, "\uFFFD"), func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Bidi_Control)
	})
	name = strings.Join(words, " ")
	if n := utf8.RuneCountInString(name); n > MaxName {
		return "", Errorf(Invalid, "The name has %d characters, and the limit is %d.", n, MaxName)
	}
	return name, nil
}

// Join makes a student a member of a class. A name that is not empty replaces the one that they had.
func (s *Store) Join(ctx context.Context, who ProfileID, code, name string) error {
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		_, id, err := join(ctx, tx, who, code)
		if err != nil || name == "" {
			return err
		}
		return change(ctx, tx, nil, `UPDATE members SET name = ? WHERE id = ?`, name, id)
	})
}

func join(ctx context.Context, tx *sql.Tx, who ProfileID, code string) (class Class, member int64, err error) {
	if class, err = findClass(ctx, tx, code); err != nil {
		return class, 0, err
	}
	m, err := findMember(ctx, tx, who, code)
	switch {
	case err != nil:
	case who == class.Owner:
		err = Errorf(Forbidden, "You are this class's teacher. To try it as a student, open it in a private window.")
	case m.Removed:
		err = ErrRemoved
	case m.ID != 0:
	case class.Ended:
		err = errClassEnded
	case class.Locked:
		err = ErrClassLocked
	case class.Members >= maxMembers:
		err = Errorf(TooMany, "This class has %d students, which is the limit: tell your teacher.", maxMembers)
	default:
		m.ID, err = column[int64](tx.QueryRowContext(ctx, `INSERT INTO members (class, profile_id, name) VALUES (?, ?, '') RETURNING id`, code, who))
	}
	return class, m.ID, err
}

// RemoveMember removes a student from the owner's class, or lets them back, and returns their profile.
func (s *Store) RemoveMember(ctx context.Context, owner ProfileID, code string, member int64, removed bool) (id ProfileID, err error) {
	err = s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		id, err = column[ProfileID](tx.QueryRowContext(ctx, `UPDATE members SET removed = ? WHERE id = ? AND class = ? RETURNING profile_id`, removed, member, code))
		if errors.Is(err, sql.ErrNoRows) {
			return Errorf(NotFound, "There is no such student in this class.")
		}
		return err
	})
	return id, err
}
