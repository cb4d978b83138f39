package servertest

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/class"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views"
)

// lecture has a slide of each kind. Its fourth has two parts.
var lecture = "# Lecture\n\nWelcome.\n\n" + fenced("notes", "Smile.") +
	"## Vote\n\n" + fenced("quiz", "How many?\n- [ ] Two\n- [x] One\n\nBecause of rows.") +
	"## Watch\n\n```queens n=4 from=2 to=6 show=code\n```\n\n" +
	"## Race\n\n" + strings.Repeat("Long words. ", 30) + "\n\n" + fenced("compare methods=backtrack,backtrack-fewest", easyPuzzle) +
	"## Your move\n\n" + fenced("exercise technique=naked-single", easyPuzzle) +
	"## A poll\n\n" + fenced("quiz", "Fun?\n- [ ] Yes\n- [ ] No") +
	"## A slip\n\n" + fenced("quiz", "Oops\n- [x] Alone")

// startLecture starts a class on the lecture, once its runs are recorded.
func (p person) startLecture() (code, notebook string) {
	p.app.tb.Helper()
	made := p.recordNotebook(lecture)
	return p.create("/api/classes", object{"notebook": made.ID}, "code"), made.ID
}

func (p person) turnTo(code string, slide, step int) reply {
	p.app.tb.Helper()
	return p.postJSON("/api/classes/"+code+"/step", object{"slide": slide, "step": step})
}

func (p person) vote(code, option string) reply {
	p.app.tb.Helper()
	question := p.GET(class.JoinPath(code)).match(`name="question" value="(\d+)"`)
	return p.post(class.JoinPath(code)+"/answer", "question", question, "do", option)
}

func TestAClassFollowsADeck(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, id := teacher.startLecture()
	events := teacher.stranger().follow(code)
	secrets := append(regexp.MustCompile(`\w{10,}`).FindAllString(teacher.GET("/api/notebooks/"+id).match(`"runs":(.*)`), -1), id, "Smile", "of rows", "Alone")
	want := func(slide, part int, step int64, text string) {
		t.Helper()
		e := events.wantStep(step)
		if e.Slide != slide || e.Part != part || !strings.Contains(e.HTML, text) {
			t.Errorf("slide %d part %d, want %d part %d with %q: %.300s", e.Slide, e.Part, slide, part, text, e.HTML)
		}
		for _, secret := range secrets {
			if strings.Contains(e.HTML, secret) {
				t.Errorf("slide %d gives away %s", slide, secret)
			}
		}
	}
	want(1, 1, 0, "Welcome.")
	teacher.GET(class.ProjectorPath(code)).want(http.StatusOK, "Slide 1 of 7").lacks("Smile")
	teacher.GET(class.DeskPath(code)+"/speaker").want(http.StatusOK, "Smile.", "How many?")
	for _, move := range []struct {
		slide, step, part, shown int
		text                     string
	}{
		{2, 0, 1, 0, "How many?"}, {3, 0, 1, 2, "pane-code"}, {3, 6, 1, 6, "Step 6 of 6"}, {4, 0, 1, 0, "Long words"},
		{4, 9, 2, 9, "lane-name"}, {5, 0, 1, 0, `name="question"`}, {7, 0, 1, 0, "has a mistake"},
	} {
		teacher.turnTo(code, move.slide, move.step).want(http.StatusOK)
		want(move.slide, move.part, int64(move.shown), move.text)
	}
	teacher.turnTo(code, 8, 0).want(http.StatusBadRequest, "from 1 to 7")
	teacher.turnTo(code, 3, 7).want(http.StatusBadRequest, "steps 2 to 6")
	teacher.turnTo(code, 1, 1).want(http.StatusBadRequest, "no player")
	teacher.turnTo(teacher.startClass("intuitive"), 1, 1).want(http.StatusBadRequest, "no slides")

	// Any player can be asked about, a comparison too.
	ada := teacher.joined(code, "Ada")
	teacher.turnTo(code, 4, 1).want(http.StatusOK)
	ada.predict(code, teacher.ask(code, 1), "r1c4", "2").location()
	ada.GET(class.JoinPath(code)+"/frame?step=5").want(http.StatusOK, `data-step="1"`)
	teacher.post(class.DeskPath(code)+"/question", "do", "reveal").location()
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "Right:", `data-step="2"`)

	// It outlives an edit that takes its slide away, and the notebook itself.
	teacher.postJSON(views.NotebookPath(id)+"/save", object{"source": "# Shorter", "revision": 1}).want(http.StatusOK)
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "Shorter")
	teacher.post(views.NotebookPath(id) + "/delete").location()
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "not showing anything")
	teacher.GET(class.ProjectorPath(code)).want(http.StatusOK, "has been deleted")
	teacher.post(class.DeskPath(code)+"/show", "run", "/lessons/x-wing").location()
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "X-Wing")
}

func TestAQuizIsVotedOnInRounds(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, id := teacher.startLecture()
	desk, page := class.DeskPath(code), views.NotebookPath(id)
	ada, bob := teacher.joined(code, "Ada Lovelace"), teacher.joined(code, "Bob")
	teacher.post(desk+"/handouts", "notebook", id).location()
	teacher.turnTo(code, 2, 0).want(http.StatusOK)
	teacher.post(desk+"/question", "do", "again").want(http.StatusConflict, "Nobody has voted")
	ada.vote(code, "1").location()
	teacher.GET(desk+"/status").want(http.StatusOK, "1 of 2").lacks("option-votes").lacks("Lovelace").lacks("of rows").lacks("✓")
	teacher.GET(desk+"/status?names").want(http.StatusOK, "Not answered (1):</strong> <bdi>Bob", "Lovelace")
	bob.vote(code, "1").location()
	ada.post("/quizzes", "ref", page, "cell", quizKeys(ada.GET(page))[0], "do", "2").want(http.StatusConflict, "is voting")

	// A look at an earlier slide loses no vote, and reveals nothing.
	teacher.turnTo(code, 1, 0).want(http.StatusOK)
	ada.GET(class.JoinPath(code)).want(http.StatusOK).lacks("The answer")
	teacher.turnTo(code, 2, 0).want(http.StatusOK)
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "Your answer: <strong>A")

	teacher.post(desk+"/question", "do", "again").location()
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "Second vote").lacks("Your answer")
	ada.vote(code, "2").location()
	bob.vote(code, "1").location()
	teacher.post(desk+"/question", "do", "reveal").location()
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "Right:", "Because of rows.")
	bob.GET(class.JoinPath(code)).want(http.StatusOK, "You said A. The answer: B.")

	teacher.turnTo(code, 6, 0).want(http.StatusOK)
	bob.vote(code, "2").location()
	teacher.post(desk+"/question", "do", "reveal").location()
	teacher.turnTo(code, 2, 0).want(http.StatusOK)
	teacher.GET(desk+"/status").want(http.StatusOK, "0 of 2 right", "1 of 2 right", "Second vote")
	wantRows(t, teacher.scores(code),
		"Ada Lovelace|How many? (first vote)|wrong|1|0", "Bob|How many? (first vote)|wrong|1|0",
		"Ada Lovelace|How many? (second vote)|right|0|0", "Bob|How many? (second vote)|wrong|1|0", "Bob|Fun?|answered|0|0")
	teacher.GET(desk+"/results").want(http.StatusOK, "A, “Two”: 2 students")
}

func TestAHandoutWithADueTimeAndNoHints(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, id := teacher.setHomework()
	handouts, page := class.DeskPath(code)+"/handouts", views.NotebookPath(id)
	ada, bob := teacher.joined(code, "Ada"), teacher.joined(code, "Bob")
	teacher.post(handouts, "notebook", id, "terms", "", "due", "tomorrow").want(http.StatusBadRequest, "written like")
	teacher.post(handouts, "notebook", id, "terms", "", "due", "2999-01-31T17:00", "zone", "Asia/Tokyo", "nohints", "on").location()
	for _, path := range []string{"/notebooks", page} {
		ada.GET(path).want(http.StatusOK, "=Homework", `href="`+class.JoinPath(code), "2999-01-31T08:00:00Z", "no hints").lacks("Hint: where")
	}
	teacher.student().GET("/notebooks").want(http.StatusOK).lacks(id)

	s := ada.sitAt(page)
	s.press("hint").want(http.StatusForbidden, "no hints").lacks("Hint 1.")
	s.at(5, 5, exercise.Place, "4")
	s.at(5, 5, exercise.Place, "5").says("Right.")
	teacher.GET(class.DeskPath(code)).want(http.StatusOK, "r5c5 = 4: 1 student").lacks(">late<")

	teacher.post(handouts, "notebook", id, "terms", "", "due", "2001-01-31T17:00").location()
	bob.GET(page).want(http.StatusOK, "was due", "Hint: where")
	wantRows(t, teacher.results(code)[:2], "1|Ada|'=Homework|1|Naked single|right|1|0||1|r5c5 = 4|late", "2|Bob|'=Homework|1|Naked single|no answer|0|0||1||")
}

func TestFollowersGetAnExperimentOnceItHasEnded(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	id := teacher.postNotebook("```experiment methods=search,search:fewest n=8\n```\n").ID
	events := teacher.stranger().follow(teacher.create("/api/classes", object{"notebook": id}, "code"))
	html := events.wantStep(0).HTML
	if strings.Contains(html, "only the first") {
		html = events.wantStep(0).HTML
	}
	if !strings.Contains(html, "experiment-summary") || strings.Contains(html, "only the first") || strings.Contains(html, "/experiments/") {
		t.Errorf("followers get %.600s", html)
	}
}
