package servertest

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/handlers/class"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	classview "github.com/pencilmark/pencilmark/views/class"
)

// memberID returns the number by which the teacher's page removes a student.
func (p person) memberID(code, name string) string {
	p.app.tb.Helper()
	return p.GET(class.DeskPath(code)).match(`value="(\d+)" aria-label="Remove ` + name + `"`)
}

// ask opens a question at a step, and returns its id.
func (p person) ask(code string, step int) string {
	p.app.tb.Helper()
	p.moveClass(code, step).want(http.StatusOK)
	p.post(class.DeskPath(code)+"/question", "do", "ask").location()
	return p.GET(class.JoinPath(code)).match(`name="question" value="(\d+)"`)
}

// predict answers a question with a square, such as "r1c3", and a button.
func (p person) predict(code, question, square, button string) reply {
	p.app.tb.Helper()
	return p.post(class.JoinPath(code)+"/answer", "question", question, "row", square[1:2], "col", square[3:], "action", "place", "do", button)
}

// results returns the class's CSV file, less its header.
func (p person) results(code string) [][]string {
	p.app.tb.Helper()
	rows, err := csv.NewReader(strings.NewReader(p.GET(class.DeskPath(code) + "/results.csv").want(http.StatusOK).Body)).ReadAll()
	if err != nil {
		p.app.tb.Fatal(err)
	}
	return rows[1:]
}

func wantRows(t *testing.T, rows [][]string, want ...string) {
	t.Helper()
	var got []string
	for _, row := range rows {
		got = append(got, strings.Join(row, "|"))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rows are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestEveryDemonstrationStartsAClassAndTakesAQuestion(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	for _, demo := range classview.Demonstrations {
		projector := teacher.post("/classes", "run", string(demo.Method)).location()
		code := teacher.GET(projector).want(http.StatusOK, demo.Title).match(`data-code="(\w+)"`)
		class, _ := teacher.app.Store.Class(t.Context(), code)
		teacher.app.finished(class.Run)
		teacher.ask(code, 2)
		teacher.GET(projector).want(http.StatusOK, "0 of 0")
	}
}

func TestTheTeacherPicksTheAddress(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code := teacher.startClass("intuitive")
	teacher.GET(class.ProjectorPath(code)).want(http.StatusOK, "QR code for http://first.test:8981/join/"+code, "<option>http://second.test:8981")
	teacher.post(class.DeskPath(code)+"/address", "address", "http://other.test").want(http.StatusBadRequest, "not one of this server")
	teacher.post(class.DeskPath(code)+"/address", "address", "http://second.test:8981").location()
	for _, code := range []string{code, teacher.startClass("intuitive")} {
		teacher.GET(class.ProjectorPath(code)).want(http.StatusOK, "QR code for http://second.test:8981/join/"+code)
	}
	proxied := person{teacher.app, append([]string{"Host", "school.test", "X-Forwarded-Proto", "https"}, teacher.headers...)}
	teacher.app.Classroom.Addresses = func() []string { return nil }
	proxied.GET(class.ProjectorPath(code)).want(http.StatusOK, "QR code for https://school.test/join/"+code).lacks("No other device")
	teacher.GET(class.ProjectorPath(code)).want(http.StatusOK, "No other device")
}

func TestTheProjectorsQRCodeScans(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("zbarimg"); err != nil {
		solvertest.Missing(t, "zbarimg")
	}
	tab, teacher := browsertest.New(t), newClassroom(t)
	code, picture := teacher.startClass("intuitive"), filepath.Join(t.TempDir(), "projector.png")
	tab.Open(teacher.app.URL + "/profile/teacher?key=" + teacherKey)
	tab.Open(teacher.app.URL + class.ProjectorPath(code))
	for _, keys := range []string{"d", "j"} { // large on a dark page, then small beside the board
		tab.Keys(keys)
		tab.Screenshot(picture)
		if out, err := exec.Command("zbarimg", "--quiet", "--raw", picture).Output(); string(out) != "http://first.test:8981/join/"+code+"\n" {
			t.Errorf("after %q it reads %q (%v)", keys, out, err)
		}
	}
}

func TestJoining(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, student := teacher.startClass("backtrack"), teacher.student()
	if to := student.GET("/join?code=+" + strings.ToLower(code[:3]+"-"+code[3:])).location(); to != class.JoinPath(code) {
		t.Errorf("a code typed loosely leads to %s", to)
	}
	student.GET("/join?code=WRONG").want(http.StatusNotFound, "no class with that code", `value="WRONG"`)
	long := strings.Repeat("é", store.MaxName+1)
	student.post(class.JoinPath(code), "name", long).want(http.StatusBadRequest, "the limit is 40", long)
	student.post(class.JoinPath(code), "name", " <b>Ada</b>\n\u202eL ").location()
	teacher.GET(class.DeskPath(code)).want(http.StatusOK, "<bdi>&lt;b&gt;Ada&lt;/b&gt; L</bdi>")

	teacher.moveClass(code, 7).want(http.StatusOK)
	student.GET(class.JoinPath(code)).want(http.StatusOK, `data-step="7"`).lacks("data-wandering")
	student.GET(class.JoinPath(code)+"?step=90").want(http.StatusOK, `data-step="90"`, "data-wandering", "data-teacher-step>7<")
}

func TestAPredictionIsSecretUntilRevealedAndCountsOnce(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code := teacher.startClass("backtrack")
	ada, bob, eve := teacher.joined(code, "Ada Lovelace"), teacher.joined(code, "Bob"), teacher.joined(code, "Eve")
	question := teacher.ask(code, 1) // r1c3 = 1 has been guessed, and r1c4 = 2 comes next

	ada.predict(code, question, "r1c4", "6").location()
	ada.predict(code, question, "r1c4", "2").location()
	bob.predict(code, question, "r1c3", "back").location()
	eve.predict(code, question, "r1c1", "4").want(http.StatusBadRequest, "is a given")
	eve.predict(code, question, "r0c0", "4").want(http.StatusBadRequest, "First choose where")
	eve.predict(code, "999", "r1c4", "2").want(http.StatusConflict, "not counted")

	status := class.DeskPath(code) + "/status"
	for _, path := range []string{status, class.ProjectorPath(code)} {
		page := teacher.GET(path+"?votes="+question).want(http.StatusOK, "2 of 3").lacks("Ada Lovelace").lacks("✓")
		if n := strings.Count(page.Body, `class="heat"`); n != 2 {
			t.Errorf("%s tints %d squares, want 2", path, n)
		}
	}
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "Your answer: <strong>r1c4 = 2").lacks("Right")
	eve.GET(class.JoinPath(code)).want(http.StatusOK).lacks("r1c4 = 2")
	if peek := eve.GET(class.JoinPath(code) + "/frame?step=2&to=9"); strings.Contains(peek.Body, `data-step="2"`) {
		t.Error("a student can wander to the answer")
	}
	wantRows(t, teacher.results(code))

	events := eve.follow(code)
	events.wantStep(1)
	teacher.post(class.DeskPath(code)+"/question", "do", "reveal").location()
	if events.wantStep(2).Question != 0 {
		t.Error("the question is still open")
	}
	teacher.GET(status).want(http.StatusOK, "1 of 2 right").lacks("Ada Lovelace")
	ada.GET(class.JoinPath(code)+"/notes").want(http.StatusOK, "Right:")
	bob.GET(class.JoinPath(code)+"/notes").want(http.StatusOK, "You said take back r1c3. The answer: r1c4 = 2.")
	eve.predict(code, question, "r1c4", "2").want(http.StatusConflict)
	var outcomes [][]string
	for _, row := range teacher.results(code) {
		outcomes = append(outcomes, []string{row[1], row[5], row[8]})
	}
	wantRows(t, outcomes, "Ada Lovelace|right|r1c4 = 2", "Bob|wrong|take back r1c3", "Eve|no answer|")
}

func TestQuestionsWithNoAnswerAreRefusedAndCancelledOnesForgotten(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code := teacher.startClass("backtrack")
	for step, why := range map[int]string{8365: "nothing to predict", 8366: "the last step"} {
		teacher.moveClass(code, step).want(http.StatusOK)
		teacher.post(class.DeskPath(code)+"/question", "do", "ask").want(http.StatusConflict, why)
	}
	teacher.joined(code, "Ada").predict(code, teacher.ask(code, 0), "r1c3", "1").location()
	teacher.post(class.DeskPath(code)+"/question", "do", "withdraw").location()
	teacher.moveClass(code, 1).want(http.StatusOK)
	wantRows(t, teacher.results(code))
}

func TestRemovingLockingAndEnding(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code := teacher.startClass("intuitive")
	desk, ada, bob, late := class.DeskPath(code), teacher.joined(code, "Ada"), teacher.joined(code, "Bob"), teacher.student()
	adas, bobs, watchers := ada.follow(code), bob.follow(code), teacher.stranger().follow(code)
	for _, events := range []eventStream{adas, bobs, watchers} {
		events.wantStep(0)
	}

	removed := teacher.memberID(code, "Bob")
	teacher.post(desk+"/members", "member", removed).location()
	bobs.next("closed")
	bob.GET(class.JoinPath(code)).want(http.StatusForbidden, "removed you")
	bob.post(class.JoinPath(code)).want(http.StatusForbidden, "removed you")

	teacher.post(desk + "/lock").location()
	watchers.next("closed")
	for _, outsider := range []person{bob, late, teacher.stranger()} {
		outsider.GET(eventsPath(code)).want(http.StatusForbidden)
		outsider.GET(class.JoinPath(code) + "/frame").want(http.StatusForbidden)
	}
	late.post(class.JoinPath(code)).want(http.StatusForbidden, "is locked")
	teacher.moveClass(code, 1).want(http.StatusOK)
	adas.wantStep(1)
	ada.follow(code).wantStep(1)
	teacher.post(desk+"/members", "member", removed, "undo", "").location()
	bob.follow(code).wantStep(1)
	teacher.post(desk+"/lock", "undo", "").location()
	late.post(class.JoinPath(code)).location()

	teacher.post(desk + "/end").location()
	adas.next("closed")
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "has ended")
	ada.GET(eventsPath(code)).want(http.StatusForbidden, "has ended")
	teacher.moveClass(code, 2).want(http.StatusConflict, "has ended")
	teacher.post(desk+"/end", "undo", "").location()
	ada.follow(code).wantStep(1)
}

func TestAClassOutlivesItsRun(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	run := teacher.solve("intuitive")
	code := teacher.create("/api/classes", object{"run": run}, "code")
	ada := teacher.joined(code, "Ada")
	teacher.app.do(http.MethodDelete, "/api/runs/"+run, "", teacher.headers...).want(http.StatusNoContent)
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "not showing anything")
	teacher.GET(class.ProjectorPath(code)).want(http.StatusOK, "has been deleted")
	events := ada.follow(code)
	events.wantStep(0)
	teacher.post(class.DeskPath(code)+"/show", "run", teacher.solve("backtrack"), "step", "100").location()
	events.wantStep(100)
}

// homework's first exercise is solved by r5c5 = 5.
var homework = fmt.Sprintf("# =Homework\n\n```exercise technique=naked-single\n%s\n```\n\n## Queens\n\n```exercise method=queens n=4 step=1\n```\n", easyPuzzle)

func TestHandoutsTheirResultsAndDeletingAClass(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, id := teacher.startClass("intuitive"), teacher.postNotebook(homework).ID
	desk, page := class.DeskPath(code), views.NotebookPath(id)
	ada, bob, outsider := teacher.joined(code, "Ada Lovelace"), teacher.joined(code, "=1+1"), teacher.student()
	ada.GET(page).want(http.StatusNotFound)
	teacher.post(desk+"/handouts", "notebook", id).location()
	ada.GET(class.JoinPath(code)).want(http.StatusOK, page)
	outsider.GET(class.JoinPath(code)).want(http.StatusOK).lacks(id)
	outsider.GET(page).want(http.StatusNotFound)

	key := ada.GET(page).match(`name="cell" value="(\w+)"`)
	answer := func(student person, digit string) {
		student.post("/exercises", "ref", page, "cell", key, "row", "5", "col", "5", "action", "place", "do", digit).want(http.StatusOK)
	}
	answer(ada, "4")
	answer(ada, "5")
	answer(bob, "4")
	want := []string{
		"1|Ada Lovelace|'=Homework|1|Naked single|right|1|0||2|r5c5 = 4|",
		"2|'=1+1|'=Homework|1|Naked single|wrong|1|0||2|r5c5 = 4|",
		"1|Ada Lovelace|'=Homework|2|Queens: Predict step 2 with 4 queens|no answer|0|0||0||",
		"2|'=1+1|'=Homework|2|Queens: Predict step 2 with 4 queens|no answer|0|0||0||",
	}
	wantRows(t, teacher.results(code), want...)
	teacher.GET(desk).want(http.StatusOK, "right, with 1 miss", "1 of 2")

	teacher.post(desk+"/handouts", "notebook", id, "undo", "").location()
	ada.GET(page).want(http.StatusNotFound)
	wantRows(t, teacher.results(code), want...)

	own := ada.solve("intuitive")
	teacher.post(desk + "/delete").location()
	ada.GET(class.JoinPath(code)).want(http.StatusNotFound)
	ada.GET("/runs/" + own).want(http.StatusOK)
	if solved, _, err := teacher.app.Store.Solved(t.Context(), ada.profile(), page, key); solved || err != nil {
		t.Errorf("an answer to the hand-out is still there (%v)", err)
	}
	for _, suffix := range []string{"", "-wal"} {
		if file, err := os.ReadFile(teacher.app.Store.Path() + suffix); err != nil || bytes.Contains(file, []byte("Lovelace")) {
			t.Errorf("a name is still in the database%s (%v)", suffix, err)
		}
	}
}
