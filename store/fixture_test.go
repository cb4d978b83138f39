package store_test

import (
	"database/sql"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

var writeFixture = flag.String("write-fixture", "", "write testdata/fixtures/`NAME` with this version")

// A fixture is a folder of what one version wrote, and what it read back then.
const (
	fixtures         = "testdata/fixtures"
	fixtureDatabase  = "library.db"
	fixtureArchive   = "library.pencilmark"
	fixtureLibrary   = "library.txt"
	fixtureClassroom = "classroom.txt" // what only the database holds

	fixtureCookie, fixtureKey = "a student's cookie", "a student's key"
)

func TestFixtures(t *testing.T) {
	t.Parallel()
	if *writeFixture != "" {
		writeFixtureTo(t, filepath.Join(fixtures, *writeFixture))
	}
	versions, err := os.ReadDir(fixtures)
	if len(versions) == 0 {
		t.Fatalf("there are no fixtures: %v", err)
	}
	for _, version := range versions {
		t.Run(version.Name(), func(t *testing.T) {
			t.Parallel()
			imported := newShelf(t)
			read := func(name string) []byte {
				data, err := os.ReadFile(filepath.Join(fixtures, version.Name(), name))
				imported.Must(err)
				return data
			}
			opened := releasedShelf(t, version.Name())

			const schema = `SELECT sql FROM sqlite_schema WHERE sql NOT NULL AND tbl_name <> 'goose_db_version' ORDER BY name`
			wantLines(t, "once migrated, the schema (was a migration edited? see docs/reference/archive.md#fixtures)",
				strings.Join(selectRows(t, opened.Store, schema), "\n"), strings.Join(selectRows(t, imported.Store, schema), "\n"))
			imported.take(read(fixtureArchive))
			wantLines(t, "the database", describe(opened), string(read(fixtureLibrary)))
			wantLines(t, "the archive", describe(imported), string(read(fixtureLibrary)))
			wantLines(t, "the classroom", describeClassroom(opened), string(read(fixtureClassroom)))
		})
	}
}

// releasedShelf opens a copy of a version's database, after running some SQL on it.
func releasedShelf(t *testing.T, version string, statements ...string) shelf {
	t.Helper()
	s := shelf{sample.Maker{TB: t, Owner: store.Owner}}
	data, err := os.ReadFile(filepath.Join(fixtures, version, fixtureDatabase))
	s.Must(err)
	path := filepath.Join(t.TempDir(), fixtureDatabase)
	s.Must(os.WriteFile(path, data, 0o600))
	for _, statement := range statements {
		db, err := sql.Open("sqlite3", path)
		s.Must(err)
		_, err = db.ExecContext(t.Context(), statement)
		s.Must(errors.Join(err, db.Close()))
	}
	s.Store = storetest.Open(t, path)
	return s
}

func wantLines(t *testing.T, what, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"\n(the end)", "\n"), strings.Split(want+"\n(the end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s has\n%s\nwant\n%s", what, gotLines[i], wantLines[i])
		}
	}
}

func writeFixtureTo(t *testing.T, dir string) {
	s, ctx := newShelf(t), t.Context()
	l := s.Fill()
	student, err := s.Store.CreateProfile(ctx, fixtureCookie, 10)
	s.Must(err)
	at := func(step int64) store.Spot { return store.Spot{Screen: store.Screen{Run: l.Reasoned}, Step: step} }
	code, err := s.Store.CreateClass(ctx, s.Owner, at(0), nil)
	s.Must(errors.Join(err, s.Store.SetRecoveryKey(ctx, student, "", fixtureKey, fixtureCookie), s.Store.Join(ctx, student, code, "Zoë"),
		s.Store.HandOut(ctx, s.Owner, code, l.Notebook, store.Terms{}), s.Store.MoveClass(ctx, s.Owner, code, at(2), nil)))
	class, err := s.Store.Class(ctx, code)
	guess := exercise.Move{Mark: solver.Mark{Row: 1, Col: 2, Digit: 3}, Action: exercise.Place}
	asked := exercise.Question{Answers: []solver.Step{{Kind: solver.KindGuess, Place: []solver.Mark{guess.Mark}}}}
	s.Must(errors.Join(err, s.Store.Ask(ctx, s.Owner, class, store.NewQuestion{Title: "Chains", Right: asked.Moves(), Asked: asked})))
	class, err = s.Store.Class(ctx, code)
	s.Must(errors.Join(err, s.Store.Predict(ctx, student, code, class.Question, guess, asked.Judge(guess)), s.Store.MoveClass(ctx, s.Owner, code, at(3), nil)))
	addLecture(s, student, l.Notebook)
	_, err = s.Store.CreateShare(ctx, s.Owner, store.Share{Run: l.Search})
	s.Must(errors.Join(err, os.RemoveAll(dir), os.MkdirAll(dir, 0o750), s.Store.Backup(ctx, filepath.Join(dir, fixtureDatabase))))
	for name, data := range map[string][]byte{fixtureArchive: s.export(), fixtureLibrary: []byte(describe(s)), fixtureClassroom: []byte(describeClassroom(s))} {
		s.Must(os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
}

// fixtureAssignment is the program cell of a notebook.
func fixtureAssignment(notebook string) store.Assignment {
	return store.Assignment{Notebook: notebook, Cell: "gh78", Title: "Your solver", Source: "```program\n" + sample.Easy + "\n```\n"}
}

// addLecture has a second class vote twice on a slide's quiz, and hand in a program.
func addLecture(s shelf, student store.ProfileID, notebook string) {
	ctx, deck := s.Context(), "/notebooks/"+notebook
	quiz := store.NewQuestion{Title: "Which is faster?", Deck: deck, DeckTitle: "Two searches", Cell: "ij90", Right: []exercise.Move{exercise.Choice("A")}}
	code, err := s.Store.CreateClass(ctx, s.Owner, store.Spot{Screen: store.Screen{Deck: deck, Slide: 1, Part: 3}}, &quiz)
	s.Must(err)
	class, err := s.Store.Class(ctx, code)
	s.Must(errors.Join(err, s.Store.Join(ctx, student, code, "Zoë"),
		s.Store.Predict(ctx, student, code, class.Question, exercise.Choice("B"), exercise.Verdict{}), s.Store.VoteAgain(ctx, s.Owner, code),
		s.Store.Predict(ctx, student, code, class.Question, exercise.Choice("A"), exercise.Verdict{Right: true}), s.Store.RevealQuestion(ctx, s.Owner, code),
		s.Store.HandOut(ctx, s.Owner, code, notebook, store.Terms{Due: time.Unix(2e9, 0), NoHints: true})))
	s.Owner = student
	s.Must(s.Store.HandIn(ctx, fixtureAssignment(notebook), 0, s.Program(), sample.Source))
}

func describeClassroom(s shelf) string {
	a, ctx := &account{shelf: s}, s.Context()
	byCookie, err := s.Store.ProfileOfCookie(ctx, fixtureCookie)
	s.Must(err)
	byKey, err := s.Store.ProfileOfKey(ctx, fixtureKey)
	s.Must(err)
	a.line("profile by cookie=%d by key=%d", byCookie, byKey)
	classes, err := s.Store.Classes(ctx, s.Owner)
	s.Must(err)
	for _, c := range classes {
		a.line("class %s run=%s step=%d members=%d", c.Code, c.Run, c.Step, c.Members)
		if c.Deck != "" {
			a.line("  deck %s slide=%d part=%d", c.Deck, c.Slide, c.Part)
		}
		member, err := s.Store.Member(ctx, byKey, c.Code)
		s.Must(err)
		a.line("  member %q", member.Name)
		handouts, err := s.Store.Handouts(ctx, byKey, c.Code)
		s.Must(err)
		for _, h := range handouts {
			a.line("  hand-out %s %q", h.Notebook, h.Title)
			if h.Terms != (store.Terms{}) {
				a.line("    due=%d no-hints=%t", h.Due.Unix(), h.NoHints)
			}
			submissions, err := s.Store.Submissions(ctx, s.Owner, c.Code, fixtureAssignment(h.Notebook))
			s.Must(err)
			for _, handed := range submissions {
				a.line("    program run=%s verdict=%s fault=%s", handed.Runs[0], handed.Results[0].Verdict, handed.Results[0].Fault)
			}
		}
		questions, answers, err := s.Store.ClosedQuestions(ctx, s.Owner, c.Code)
		s.Must(err)
		for _, q := range questions {
			a.line("  question %q step=%d revealed=%t right=%d", q.Title, q.Step, q.Revealed, len(q.Right))
		}
		for _, p := range answers {
			a.line("  prediction %s r%dc%d %d correct=%t", p.Action, p.Row, p.Col, p.Digit, p.Correct)
			if p.Options != "" {
				a.line("    options=%s round=%d", p.Options, p.Round)
			}
		}
	}
	shares, err := s.Store.Shares(ctx, s.Owner)
	s.Must(err)
	for _, share := range shares {
		a.line("share %s run=%s", share.Token, share.Run)
	}
	return a.text.String()
}
