package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
)

// A chore is something that a person keeps doing until the server dies.
type chore struct {
	// do does it once more, and reports whether the server acknowledged it.
	do func() bool
	// check holds a restarted server to all that was acknowledged.
	check func(again *server)
}

// acknowledged sends a request, and decodes the reply if one comes and is wanted. Only a dead server may fail.
func (s *server) acknowledged(method, path, body string, into any) bool {
	status, reply, err := s.try(method, path, body)
	if err == nil && status >= http.StatusBadRequest {
		s.tb.Errorf("%s %s: %d %s", method, path, status, reply)
		return false
	}
	return err == nil && (into == nil || json.Unmarshal([]byte(reply), into) == nil)
}

func recordingOn(s *server) chore {
	long := s.startRun(endlessRun)
	return chore{
		func() bool { return s.acknowledged(http.MethodGet, "/api/runs/"+long.ID, "", &long) },
		func(again *server) {
			cut := again.runOf(long.ID)
			if cut.Status != "stopped" || !strings.Contains(cut.Reason, "interrupted") || cut.Outcome != "" || cut.Steps < long.Steps {
				s.tb.Errorf("the run was %+v, and is now %+v", long, cut)
			}
			again.replayToEnd(cut)
		},
	}
}

func solvingOn(s *server) chore {
	var runs []apiRun
	return chore{
		func() bool {
			var run apiRun
			ok := s.acknowledged(http.MethodPost, "/api/runs", sudokuRun("candidates", singlesPuzzle), &run)
			if ok {
				runs = append(runs, run)
			}
			return ok
		},
		func(again *server) {
			for _, run := range runs {
				if now := again.runOf(run.ID); now.Status == "running" || now.Steps < run.Steps || run.Status == "done" && now != run {
					s.tb.Errorf("the run was %+v, and is now %+v", run, now)
				}
			}
			again.replayToEnd(again.runOf(runs[len(runs)-1].ID))
		},
	}
}

func editingOn(s *server) chore {
	type notebook struct {
		ID, Source string
		Revision   int
	}
	textAt := func(edit int) string { return "# Notes" + strings.Repeat(" and more", edit) }
	n := fromJSON[notebook](s.tb, s.ask(http.MethodPost, "/api/notebooks", fmt.Sprintf(`{"source": %q}`, textAt(0))))
	s.acknowledged(http.MethodGet, "/notebooks/"+n.ID+"/revision", "", &n)
	edits := 0
	return chore{
		func() bool {
			ok := s.acknowledged(http.MethodPost, "/notebooks/"+n.ID+"/save", fmt.Sprintf(`{"source": %q, "revision": %d}`, textAt(edits+1), n.Revision), &n)
			if ok {
				edits++
			}
			return ok
		},
		func(again *server) {
			// The edit that was under way is there whole, or not at all.
			if got := fromJSON[notebook](s.tb, again.ask(http.MethodGet, "/api/notebooks/"+n.ID, "")).Source; got != textAt(edits) && got != textAt(edits+1) {
				s.tb.Errorf("after %d edits the notebook is %q", edits, got)
			}
		},
	}
}

func playingOn(s *server) chore {
	game := s.find(`(/games/[a-z0-9]{10,})`, http.MethodPost, "/games", "position="+singlesPuzzle)
	marksAt := func(move int) (marks [81]int) {
		marks[strings.Index(singlesPuzzle, ".")] = 1 + move%511
		return marks
	}
	var reply struct{ Saved int }
	return chore{
		func() bool {
			n := reply.Saved + 1
			marks, _ := json.Marshal(marksAt(n))
			return s.acknowledged(http.MethodPost, game+"/moves", fmt.Sprintf(`{"moves": [{"n": %d, "action": "mark", "grid": %q, "marks": %s}]}`, n, singlesPuzzle, marks), &reply)
		},
		func(again *server) {
			moves := fromJSON[struct{ Moves []struct{ Marks [81]int } }](s.tb, again.ask(http.MethodGet, game+"/moves", "")).Moves
			if len(moves) < reply.Saved {
				s.tb.Errorf("%d moves were acknowledged, and %d are left", reply.Saved, len(moves))
			}
			for i, move := range moves {
				if move.Marks != marksAt(i+1) {
					s.tb.Fatalf("move %d has the marks %v", i+1, move.Marks)
				}
			}
		},
	}
}

// addingRows is a chore that adds one to a count each time that it is acknowledged.
func addingRows(tb testing.TB, db, count string, do func() bool) chore {
	want := queryNumber(tb, db, count)
	return chore{
		func() bool {
			ok := do()
			if ok {
				want++
			}
			return ok
		},
		func(*server) {
			if got := queryNumber(tb, db, count); got != want && got != want+1 {
				tb.Errorf("%s gives %d, where %d were acknowledged", count, got, want)
			}
		},
	}
}

func experimentingOn(s *server) chore {
	page := s.find(`(/experiments/[a-z0-9]{10,})`, http.MethodPost, "/experiments", "source=queens&n=32&methods=search&max-steps=200000000")
	var rows string
	return chore{
		func() bool {
			_, table, err := s.try(http.MethodGet, page+"/runs.csv", "")
			if err == nil {
				rows = table
			}
			return err == nil
		},
		func(again *server) {
			if now := again.ask(http.MethodGet, page+"/runs.csv", ""); !strings.HasPrefix(now, rows) {
				s.tb.Errorf("the experiment had\n%s\nand now has\n%s", rows, now)
			}
			again.find(`(Stopped after)`, http.MethodGet, page, "")
		},
	}
}

func hintingOn(s *server, db string) chore {
	return addingRows(s.tb, db, `SELECT count(*) FROM game_hints`, func() bool {
		_, page, err := s.try(http.MethodPost, "/games", "position="+singlesPuzzle)
		game := regexp.MustCompile(`/games/[a-z0-9]{10,}`).FindString(page)
		marks, _ := json.Marshal([81]int{})
		var moves struct{ Moves []any }
		return err == nil && s.acknowledged(http.MethodGet, game+"/moves", "", &moves) &&
			s.acknowledged(http.MethodPost, game+"/moves", fmt.Sprintf(`{"moves": [{"n": %d, "action": "mark", "grid": %q, "marks": %s}]}`, len(moves.Moves)+1, singlesPuzzle, marks), nil) &&
			s.acknowledged(http.MethodPost, game+"/hint?grade=3", "{}", nil)
	})
}

// studyingOn has a student hand in programs, answer a quiz at home, and vote on another in class.
func studyingOn(teacher *server, db string) []chore {
	const quizzes = "# Week 3\n\n```quiz\nIn class?\n- [x] Yes\n- [ ] No\n```\n\n## At home\n\n```quiz\nAt home?\n- [x] Yes\n- [ ] No\n```\n\n```program n=4\n```\n"
	id := teacher.addNotebook(quizzes).ID
	code := teacher.find(`"code":"(\w+)"`, http.MethodPost, "/api/classes", `{"notebook": "`+id+`"}`)
	teacher.ask(http.MethodPost, "/classes/"+code+"/handouts", "notebook="+id)

	s, page := *teacher, "/notebooks/"+id
	s.key = studentKey
	s.ask(http.MethodPost, "/join/"+code, "name=Ada")
	homework := s.find(`data-path="/program([^"]+)"`, http.MethodGet, page, "")
	quiz := s.find(`(?s).*class="quiz" id="exercise-(\w+)"`, http.MethodGet, page, "")
	question, option := s.find(`name="question" value="(\d+)"`, http.MethodGet, "/join/"+code, ""), 0
	return []chore{
		addingRows(s.tb, db, `SELECT count(*) FROM submission_results JOIN runs ON seq = run_seq JOIN programs USING (run_seq) WHERE report NOT NULL`, func() bool {
			return s.acknowledged(http.MethodPost, "/api/traces"+homework, `{"n": 4}`+"\nplace 1 2\nend\n", nil)
		}),
		addingRows(s.tb, db, `SELECT count(*) FROM tries`, func() bool {
			return s.acknowledged(http.MethodPost, "/quizzes", "ref="+page+"&cell="+quiz+"&do=2", nil)
		}),
		{
			func() bool {
				option = 1 + option%2
				return s.acknowledged(http.MethodPost, "/join/"+code+"/answer", fmt.Sprintf("question=%s&do=%d", question, option), nil)
			},
			func(*server) {
				if votes := queryNumber(s.tb, db, `SELECT count(*) FROM predictions WHERE options IN ('A', 'B') AND question = `+question); votes != 1 {
					s.tb.Errorf("the student has %d votes", votes)
				}
			},
		},
	}
}

const studentKey = "ABCDEFGHJKMNPQRSTVWXYZ2345"

// newSchool returns a database with one student.
func newSchool(t *testing.T) string {
	st := storetest.Open(t, newDatabase(t))
	defer st.Close()
	student, err := st.CreateProfile(t.Context(), store.NewCode(26), 10)
	if err == nil {
		err = st.SetRecoveryKey(t.Context(), student, "", studentKey, "")
	}
	if err != nil {
		t.Fatal(err)
	}
	return st.Path()
}

func TestAKillLosesNothingThatWasAcknowledged(t *testing.T) {
	t.Parallel()
	r, db := rand.New(rand.NewPCG(9, 9)), newSchool(t)
	start := func() *server {
		s := serve(t, db, classroomFlags...)
		s.key = teacherKey
		return s
	}
	s := start()
	for range 5 {
		chores := append(studyingOn(s, db), recordingOn(s), solvingOn(s), editingOn(s), playingOn(s), hintingOn(s, db), experimentingOn(s))
		var busy sync.WaitGroup
		for _, c := range chores {
			if !c.do() {
				t.Fatal("a live server did not answer")
			}
			busy.Go(func() {
				for c.do() {
					time.Sleep(time.Millisecond)
				}
			})
		}
		time.Sleep(time.Duration(r.IntN(400)) * time.Millisecond)
		s.kill()
		busy.Wait()

		s = start()
		for _, c := range chores {
			c.check(s)
		}
		checkIntegrity(t, db)
	}
}
