package servertest

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/class"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// scores returns the name, task, result, wrong answers and hints of each row of results that has any.
func (p person) scores(code string) (rows [][]string) {
	p.app.tb.Helper()
	for _, row := range p.results(code) {
		if row[5] != "no answer" || row[7] != "0" {
			rows = append(rows, []string{row[1], row[4], row[5], row[6], row[7]})
		}
	}
	return rows
}

// setHomework starts a class and hands it the homework.
func (p person) setHomework() (code, notebook string) {
	p.app.tb.Helper()
	code, notebook = p.startClass("intuitive"), p.postNotebook(homework).ID
	p.post(class.DeskPath(code)+"/handouts", "notebook", notebook).location()
	return code, notebook
}

func (s sitting) readHints(n int) {
	s.app.tb.Helper()
	for onShow := range n {
		s.press("hint", "hints", strconv.Itoa(onShow)).want(http.StatusOK)
	}
}

func TestAClassIsJudgedAsAnExerciseIs(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code := teacher.startClass("candidates")
	question := teacher.ask(code, 0)
	teacher.joined(code, "Ada").post(class.JoinPath(code)+"/answer", "question", question, "row", "1", "col", "6", "action", "strike", "do", "2").location()
	teacher.joined(code, "Bob").predict(code, question, "r5c5", "5").location()
	eve := teacher.joined(code, "Eve")
	eve.predict(code, question, "r1c3", "7").location()
	eve.GET(class.JoinPath(code)).want(http.StatusOK).lacks("clashes")
	teacher.post(class.DeskPath(code)+"/question", "do", "reveal").location()
	teacher.GET(class.DeskPath(code)+"/status").want(http.StatusOK, "2 of 3 right")
	eve.GET(class.JoinPath(code)).want(http.StatusOK, "clashes with the given 7 at r1c5")

	fewest := teacher.startClass("backtrack-fewest")
	teacher.ask(fewest, 0)
	teacher.GET(class.JoinPath(fewest)).want(http.StatusOK, "fewest candidates", `class="mark`)
}

func TestVotesShowOnlyWhenTheTeacherAsksForThem(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code := teacher.startClass("backtrack")
	ada, status := teacher.joined(code, "Ada"), class.DeskPath(code)+"/status"
	first := teacher.ask(code, 0)
	ada.predict(code, first, "r1c3", "2").location()
	for _, path := range []string{status, class.ProjectorPath(code)} {
		teacher.GET(path).want(http.StatusOK, "1 of 1").lacks(`class="heat"`).lacks(`class="votes"`)
	}
	teacher.GET(status+"?votes="+first).want(http.StatusOK, `class="heat"`, `class="votes"`)
	ada.predict(code, teacher.ask(code, 3), "r9c1", "2").location()
	teacher.GET(status+"?votes="+first).want(http.StatusOK, "1 of 1").lacks(`class="votes"`)
}

func TestAnOpenQuestionOutlivesItsRun(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	run := teacher.solve("backtrack")
	code := teacher.create("/api/classes", object{"run": run}, "code")
	ada, question := teacher.joined(code, "Ada"), teacher.ask(code, 0)
	teacher.app.do(http.MethodDelete, "/api/runs/"+run, "", teacher.headers...).want(http.StatusNoContent)
	ada.predict(code, question, "r1c3", "1").location()
	teacher.GET(class.DeskPath(code) + "/status").want(http.StatusOK)
	teacher.GET(class.ProjectorPath(code)).want(http.StatusOK, "has been deleted", "Reveal the answer")
	teacher.post(class.DeskPath(code)+"/question", "do", "reveal").location()
	teacher.GET(class.ProjectorPath(code)).want(http.StatusOK, "1 of 1 right")
	ada.GET(class.JoinPath(code)).want(http.StatusOK, "Right:")
}

func TestNoRetryEditOrDeletionChangesAHandoutsResults(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, id := teacher.setHomework()
	sit := func(name string) sitting { return teacher.joined(code, name).sitAt(views.NotebookPath(id)) }
	ada, bob, eve := sit("Ada"), sit("Bob"), sit("Eve")
	ada.readHints(2)
	bob.readHints(3)
	bob.at(5, 5, exercise.Place, "5").says("Right.")
	bob.press("again").want(http.StatusOK)
	bob.at(5, 5, exercise.Place, "5").says("Right.").want(http.StatusOK, "Answer shown")
	eve.press("5", "hints", "3").lacks("Hint 3.") // a form cannot open hints by saying that they are open
	eve.at(5, 5, exercise.Place, "4")
	eve.at(5, 5, exercise.Place, "5")
	eve.readHints(3)
	want := []string{"Ada|Naked single|no answer|0|2", "Bob|Naked single|shown|0|3", "Eve|Naked single|right|1|0"}
	wantRows(t, teacher.scores(code), want...)

	ctx, st := t.Context(), teacher.app.Store
	tasks, err := st.Tasks(ctx, store.Owner, code, id)
	var missed []string
	for _, try := range tasks[0].Tries {
		if try.Answered && !try.Right {
			missed = append(missed, try.Move.String()+"="+try.Move.Digit.String())
		}
	}
	if got := strings.Join(missed, " "); err != nil || got != "r5c5=4" {
		t.Errorf("the wrong moves are %q (%v)", got, err)
	}

	edited, err := cells.NotebookText(t.Context(), strings.Replace(homework, "naked-single", "hidden-single", 1))
	if err == nil {
		_, err = st.SaveNotebook(ctx, store.Owner, id, store.NotebookEdit{NotebookText: edited, Revision: 1})
	}
	if err != nil {
		t.Fatal(err)
	}
	wantRows(t, teacher.scores(code), want...)
	teacher.GET(class.DeskPath(code)).want(http.StatusOK, "Hidden single", "Edited out", "technique=naked-single")

	teacher.post(views.NotebookPath(id) + "/delete").location()
	wantRows(t, teacher.scores(code), want...)
	teacher.GET(class.DeskPath(code)).want(http.StatusOK, "=Homework", "Notebook deleted")
	ada.GET(class.JoinPath(code)).want(http.StatusOK).lacks(id)
}

func TestWorkInACopyOfAHandoutCountsUntilItIsTakenBack(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, id := teacher.setHomework()
	ada := teacher.joined(code, "Ada")
	copied := strings.TrimSuffix(ada.post("/notebooks/copy", "notebook", id).location(), "/edit")
	ada.GET(copied).want(http.StatusOK, "Your teacher set this exercise")
	s := ada.sitAt(copied)
	s.at(5, 5, exercise.Place, "4")
	ada.sitAtCell("technique=hidden-single", easyPuzzle).readHints(1) // her own affair
	wantRows(t, teacher.scores(code), "Ada|Naked single|wrong|1|0")

	for _, notebook := range []string{id, strings.TrimPrefix(copied, "/notebooks/")} {
		ada.GET("/worksheets?notebook="+notebook).want(http.StatusOK, "has no answer key").lacks("Answer key:")
		ada.GET("/offline/file?notebook="+notebook).want(http.StatusOK, "only in Pencilmark").lacks("Show the answer")
	}
	teacher.GET("/worksheets?notebook="+id).want(http.StatusOK, "Answer key:")

	teacher.post(class.DeskPath(code)+"/handouts", "notebook", id, "undo", "").location()
	s.at(5, 5, exercise.Place, "5").says("Right.").lacks("Your teacher set")
	wantRows(t, teacher.scores(code), "Ada|Naked single|wrong|1|0")
}
