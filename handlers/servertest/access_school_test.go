package servertest

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/class"
	"github.com/pencilmark/pencilmark/static"
	"github.com/pencilmark/pencilmark/views"
)

// school is a classroom with some of everything that can be owned.
type school struct {
	app     *app
	people  map[audience]person
	things  map[string]string   // what each {name} of a visit stands for
	secrets map[string]audience // who may be told each text, or each {name}'s value
}

const walkExercise = "\n\n```exercise method=queens n=4 step=1\n```\n"

const walkSecrets = "\n```notes\nTeachersNote\n```\n\n```quiz\nWhich?\n- [ ] Wrong\n- [x] MarkedOption\n\nTeachersReason\n```\n"

const walkExperiment = "\n```experiment n=5 max-steps=60\n```\n"

func newSchool(t *testing.T) *school {
	teacher := newClassroom(t, func(q *access.Quotas) { q.Requests.Burst = 10_000 })
	s := &school{app: teacher.app, things: map[string]string{"icon": static.URL("icon.svg"), "givens": strings.ReplaceAll(easyPuzzle, ".", "0")}}
	s.things["sheet"] = url.QueryEscape(sheetOf(easyPuzzle))
	s.things["shown"] = teacher.solve("backtrack")
	s.things["exam"] = teacher.postNotebook("# TeachersExam").ID
	s.things["handout"] = teacher.postNotebook("# Homework" + walkExercise + "\n```program n=5\n```\n" + walkSecrets).ID
	visitor := teacher.student()
	visitor.post("/lessons/rules/read")
	s.things["archive"] = visitor.exportArchive()

	owner, classmate := teacher.student(), teacher.student()
	for _, name := range []string{"code", "locked"} {
		s.things[name] = teacher.create("/api/classes", object{"run": s.things["shown"]}, "code")
		owner.post(class.JoinPath(s.things[name]), "name", "OwnersName").location()
		classmate.post(class.JoinPath(s.things[name])).location()
	}
	teacher.post(class.DeskPath(s.things["locked"])+"/handouts", "notebook", s.things["handout"]).location()
	teacher.post(class.DeskPath(s.things["locked"]) + "/lock").location()
	s.things["member"], s.things["question"] = teacher.memberID(s.things["code"], "OwnersName"), teacher.ask(s.things["code"], 0)
	s.things["classmate"], s.things["ownKey"] = teacher.memberID(s.things["code"], "Student 2"), ""
	s.things["quiz"] = teacher.GET(s.fill("/notebooks/{handout}")).match(`class="quiz" id="exercise-(\w+)"`)
	s.things["cellKey"] = fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.TrimSpace(walkExercise))))
	s.things["program"] = owner.GET(views.NotebookPath(s.things["handout"])).match(`/program\?cell=(\w+)`)
	s.things["handedIn"] = owner.sendTrace(s.fill("?notebook={handout}&cell={program}"), object{"n": 5, "source": "// OwnersProgram"}, "place 1 1 @1\nend\n").ID
	slides := teacher.postNotebook("# Slides" + walkSecrets).ID
	s.things["lecture"] = teacher.create("/api/classes", object{"notebook": slides}, "code")
	s.furnish(owner)

	reader := teacher.student()
	reader.headers[1] += "; " + s.app.Gate.SharesCookie() + "=" + path.Base(s.things["link"]) + "." + path.Base(owner.share("notebook", s.things["notebook"]))
	s.people = map[audience]person{theStranger: teacher.stranger(), theClassmate: classmate, theReader: reader, theOwner: owner, theTeacher: teacher}
	s.secrets = map[string]audience{
		"OwnersShared": readers, "{run}": readers, "{notebook}": readers, "{cellRun}": readers, "{link}": readers,
		"OwnersPrivate": theOwner, "ownerstag": theOwner, "{upload}": theOwner, "{stuck}": theOwner, "{game}": theOwner,
		"{deletedRun}": theOwner, "{deletedGame}": theOwner, "{deletedNotebook}": theOwner,
		"{experiment}": theOwner, "{deletedExperiment}": theOwner, "{cellExperiment}": readers,
		"OwnersName": theOwner | theTeacher, "{handout}": members | theTeacher, "{locked}": members | theTeacher,
		"OwnersProgram": theOwner | theTeacher, "{handedIn}": theOwner | theTeacher,
		"TeachersExam": theTeacher, "{exam}": theTeacher, "{shown}": theTeacher,
		"TeachersNote": theTeacher, "TeachersReason": theTeacher, "[x] MarkedOption": theTeacher, "quiz-option right": theTeacher,
		teacherKey: 0, owner.recoveryKey(): 0,
	}
	return s
}

// furnish gives the owner things to share, and things to keep private.
func (s *school) furnish(owner person) {
	record := func(title, puzzle, method string) string {
		id := owner.create("/api/runs", object{"title": title, "puzzle": puzzle, "method": method}, "id")
		s.app.Recorder.Wait(s.app.tb.Context(), id)
		return id
	}
	things := s.things
	things["run"], things["stuck"] = record("OwnersShared", easyPuzzle, "candidates"), record("OwnersPrivate", chainPuzzle, "intuitive")
	things["deletedRun"] = record("OwnersPrivate", easyPuzzle, "intuitive")
	for _, name := range []string{"game", "deletedGame"} {
		things[name] = path.Base(owner.post("/games", "position", easyPuzzle, "title", "OwnersPrivate").location())
	}
	for _, name := range []string{"notebook", "deletedNotebook"} {
		things[name] = owner.postNotebook("# OwnersPrivate").ID
	}
	page := views.NotebookPath(things["notebook"])
	owner.postJSON(page+"/save", object{"source": "# OwnersShared" + walkExercise + walkExperiment, "revision": 1, "replaces": true}).want(http.StatusOK)
	things["version"] = owner.GET(page + "/versions").match(`/versions/(\d+)`)
	things["cellRun"] = owner.GET("/api" + page).match(`"runs":\["(\w+)"`)
	s.app.Recorder.Wait(s.app.tb.Context(), things["cellRun"])
	things["exercise"] = owner.GET(page).match(`name="cell" value="(\w+)"`)
	things["cellExperiment"] = owner.GET(page).match(`/experiments/(\w+)`)
	s.app.Recorder.Wait(s.app.tb.Context(), things["cellExperiment"])
	for _, name := range []string{"experiment", "deletedExperiment"} {
		things[name] = path.Base(owner.post("/experiments", "title", "OwnersPrivate", "source", "pasted", "puzzles", easyPuzzle,
			"methods", "exact-cover", "max-steps", "999").location())
		s.app.Recorder.Wait(s.app.tb.Context(), things[name])
	}
	things["link"] = owner.share("run", things["run"])
	things["upload"] = path.Base(owner.post("/puzzles/import", "puzzle", hardPuzzle+" # OwnersPrivate").location())
	// These have many solutions, so no rating comes late to change their pages.
	things["noted"], things["deletedPuzzle"] = fmt.Sprintf("%081d", 123), fmt.Sprintf("%081d", 456)
	for _, name := range []string{"givens", "noted", "deletedPuzzle"} {
		owner.post("/puzzles/"+things[name], "notes", "OwnersPrivate", "tags", "ownerstag").location()
	}
	_, things["stamp"], _ = strings.Cut(owner.post(s.fill("/puzzles/{deletedPuzzle}/delete")).location(), "stamp=")
	for _, doomed := range []string{"/runs/{deletedRun}", "/games/{deletedGame}", "/experiments/{deletedExperiment}", "/notebooks/{deletedNotebook}"} {
		owner.post(s.fill(doomed) + "/delete").location()
	}
}

func (s *school) fill(text string) string {
	for name, thing := range s.things {
		text = strings.ReplaceAll(text, "{"+name+"}", thing)
	}
	return text
}

func (s *school) request(v visit) (method, target, body string) {
	method, rest, _ := strings.Cut(s.fill(v.request), " ")
	target, body, _ = strings.Cut(rest, " ")
	return method, target, body
}

func (s *school) send(p person, v visit) reply {
	method, target, body := s.request(v)
	kind := "application/x-www-form-urlencoded"
	if file, ok := strings.CutPrefix(body, "file:"); ok {
		kind = "multipart/form-data; boundary=the-boundary"
		body = "--the-boundary\r\nContent-Disposition: form-data; name=file; filename=file\r\n\r\n" + file + "\r\n--the-boundary--\r\n"
	} else if strings.HasPrefix(body, "{") {
		kind = "application/json"
	}
	return s.app.do(method, target, body, append([]string{"Content-Type", kind}, p.headers...)...)
}

// leaked returns the secrets in a reply that its asker neither sent nor may know.
func (s *school) leaked(asker audience, v visit, r reply) (secrets []string) {
	switch {
	case v.request == "GET {link}":
		asker |= theReader
	case v.request == "GET /archive/backup" && asker == theTeacher: // the whole database
		asker = anyone
	}
	told := fmt.Sprint(r.Header) + r.Body
	if packed, err := gzip.NewReader(strings.NewReader(r.Body)); err == nil {
		unpacked, _ := io.ReadAll(packed)
		told += string(unpacked)
	}
	for secret, knowers := range s.secrets {
		if knowers&asker == 0 && strings.Contains(told, s.fill(secret)) && !strings.Contains(v.request, secret) {
			secrets = append(secrets, secret)
		}
	}
	return secrets
}

// belongings returns what the owner and the teacher see of their own things, unless it is they who walk.
func (s *school) belongings(walker audience) map[string]string {
	seen := map[string]string{}
	for whose, paths := range map[audience][]string{
		theOwner: {
			"/api/runs", "/games", "/games/{game}/moves", "/notebooks", "/api/notebooks/{notebook}", "/notebooks/{notebook}/versions",
			"/puzzles/{noted}", "/puzzles/export?format=line", "/puzzles/import/{upload}", "/shares", "/lessons", "/experiments",
		},
		theTeacher: {"/api/runs/{shown}", "/api/notebooks/{handout}", "/classes/{locked}/projector"},
	} {
		for _, path := range paths {
			if whose != walker {
				seen[path] = s.people[whose].GET(s.fill(path)).want(http.StatusOK).Body
			}
		}
	}
	return seen
}
