package servertest

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

const (
	almostFull  = "..34341221.3432."
	oneBlank    = ".234341221434321"
	fillsAlmost = "place 1 1 1 @2\nplace 1 2 2 @2\nplace 3 3 4 @2\nplace 4 4 1 @2\nend\n"
	hostile     = "</code><script>alert(1)</script>"
)

type programRun struct {
	ID, Status string
	Steps      int64
	Fault      *judge.Fault
	Program    judge.Report
}

func (p person) postTrace(query string, header object, moves string) reply {
	p.app.tb.Helper()
	first, _ := json.Marshal(header)
	return p.app.do(http.MethodPost, "/api/traces"+query, string(first)+"\n"+moves, p.headers...)
}

func (p person) sendTrace(query string, header object, moves string) programRun {
	p.app.tb.Helper()
	return decode[programRun](p.postTrace(query, header, moves).want(http.StatusCreated))
}

// setProgram hands a new class a notebook of one cell, and returns the query that names it.
func (p person) setProgram(cell string) (code, notebook, query string) {
	p.app.tb.Helper()
	code, notebook = p.startClass("intuitive"), p.postNotebook("# Week 3\n\n## =Backtrack\n\n"+cell).ID
	p.post("/classes/"+code+"/handouts", "notebook", notebook).location()
	page := p.joined(code, "Idle").GET(views.NotebookPath(notebook)).want(http.StatusOK, "This is homework")
	return code, notebook, html.UnescapeString(page.match(`data-path="/program([^"]+)"`))
}

func TestAWrongProgramOpensAtItsFaultAndItsWordsStayText(t *testing.T) {
	t.Parallel()
	p := newClassroom(t).student()
	source := object{"puzzle": easyPuzzle, "file": hostile + ".py", "source": "first\n" + hostile + "\nthird"}
	run := p.sendTrace("", source, fmt.Sprintf("place 1 3 1 @1 4\nprint %q\nplace 1 4 2 @2\nplace 1 3 4 @3\nplace 1 6 8 @1\nfail 2 %[1]q\n", hostile))
	page := "/runs/" + run.ID
	p.GET(page).want(http.StatusOK, `data-step="3"`, "Did not undo", " fault", `class="rejected" data-current`, "Afterwards it failed at line 2").lacks(hostile)
	p.GET(page+"?step=1").want(http.StatusOK, "line 1 · 4 calls deep", "Go to the fault").lacks(" fault\" ")
	p.GET(page+"?step=2").want(http.StatusOK, "Printed before this step").lacks(hostile)
	for _, rest := range []string{"&panel=tree", "&panel=stack", "&panel=heat", "&panel=steps", "&panel=why&cell=r1c4", "&jump=over", "&jump=out", "&jump=backtrack"} {
		for step := range run.Steps + 1 {
			p.GET(fmt.Sprint(page, "/frame?step=", step, rest)).want(http.StatusOK).lacks(hostile)
		}
	}
	p.GET(p.post(page+"/beside", "method", "backtrack").location()).want(http.StatusOK, "Your program")
	p.GET("/program?puzzle="+easyPuzzle).want(http.StatusOK, "did not undo").lacks(hostile)

	right := p.sendTrace("", object{"puzzle": almostFull}, fillsAlmost)
	p.GET("/runs/"+right.ID).want(http.StatusOK, `data-step="0"`, "as our method backtrack.", "No source came")

	other := newClassroom(t).student()
	other.importArchive(p.exportArchive()).want(http.StatusOK)
	other.GET(page).want(http.StatusOK, `data-step="3"`, "third")
}

func TestAProgramsStepIsSentToANotebookAsCellsThatDraw(t *testing.T) {
	t.Parallel()
	p := newClassroom(t).student()
	notebook := p.postNotebook("# Notes").ID
	for _, run := range []programRun{
		p.sendTrace("", object{"puzzle": oneBlank}, "place 1 2 1\nend\n"), p.sendTrace("", object{"n": 4}, "place 1 2\nend\n"),
	} {
		p.post("/notebooks/send", "run", run.ID, "step", "1", "notebook", notebook).location()
	}
	p.GET(views.NotebookPath(notebook)).want(http.StatusOK, "Write 1 at", "Step 1 of the replay", `class="still"`).lacks("<pre")
}

func TestBadTracesAreRefusedOrKeptAsFarAsTheyGo(t *testing.T) {
	t.Parallel()
	p := newClassroom(t, func(q *access.Quotas) { q.Steps = 50 }).student()
	p.postTrace("", object{}, "").want(http.StatusBadRequest, "must have either")
	p.postTrace("", object{"n": 99}, "").want(http.StatusBadRequest, "32")
	p.postTrace("", object{"n": 4, "source": strings.Repeat("x", judge.MaxSource+1)}, "").want(http.StatusBadRequest, "128 KB")
	p.GET("/program?puzzle=12x").want(http.StatusUnprocessableEntity, "12x</textarea>")
	for moves, words := range map[string]string{
		"place 1 3 4\nplace 10 1 1\n":     "off the board",
		"place 1 3 4\nhello\n":            "cannot be read",
		"place 1 3 4\nstop\n":             "was stopped before it had ended",
		"place 1 3 4\nplace 1 4":          "cut off",
		strings.Repeat("erase 1 3\n", 99): "limit on steps",
	} {
		run := p.sendTrace("", object{"puzzle": easyPuzzle}, moves)
		if !strings.Contains(run.Program.Text, words) || run.Steps == 0 || run.Steps > 50 {
			t.Errorf("%.30q: %+v, want %q", moves, run, words)
		}
		p.GET("/runs/"+run.ID+"?step=1").want(http.StatusOK, words)
	}
}

func TestATraceCutInMidUploadStillReplays(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	sent := `{"n": 8}` + "\n" + strings.Repeat("place 1 1\nerase 1 1\n", 5000)
	if response, err := http.Post(a.URL+"/api/traces", "text/plain", io.MultiReader(strings.NewReader(sent), iotest.ErrReader(io.ErrUnexpectedEOF))); err == nil {
		response.Body.Close()
		t.Fatal("the upload was not cut")
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if list := a.GET("/api/runs"); strings.Contains(list.Body, `"cause":"cut-off"`) || time.Now().After(deadline) {
			a.GET("/runs/"+list.match(`"id":"(\w+)"`)+"?step=1").want(http.StatusOK, "cut off", `data-step="1"`)
			return
		}
	}
}

func TestHomeworkIsJudgedByReplayAndGroupedByFault(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, notebook, query := teacher.setProgram("```program guesses=4\n" + almostFull + "\n" + oneBlank + "\n```\n")
	programs := "/classes/" + code + "/programs"
	hand := func(p person, source, puzzle, moves string) programRun {
		return p.sendTrace(query, object{"puzzle": puzzle, "file": "solver.py", "source": source, "verdict": "right"}, moves)
	}
	ada, bob, cy, di := teacher.joined(code, "Ada"), teacher.joined(code, "=Bob"), teacher.joined(code, "Cy"), teacher.joined(code, "Di")
	passing := hand(ada, "good", almostFull, fillsAlmost)
	hand(ada, "good", oneBlank, "place 1 1 1\nend\n")
	hand(ada, "broken later", almostFull, "end\n")
	wrong := hand(bob, "="+hostile, almostFull, "place 1 1 3\nplace 1 2 2\nend\n")
	hand(cy, "one program", almostFull, fillsAlmost)
	hand(cy, "another", oneBlank, "place 1 1 1\nend\n")
	hand(di, "wasteful", almostFull, "place 1 1 1\nerase 1 1\n"+fillsAlmost)
	hand(di, "wasteful", oneBlank, "place 1 1 1\nend\n")
	private := di.sendTrace("", object{"puzzle": almostFull}, fillsAlmost)
	di.GET("/program"+query).want(http.StatusOK, "makes 5 guesses on puzzle 1, and the limit is 4")
	di.postTrace(query, object{"puzzle": easyPuzzle}, "end\n").want(http.StatusBadRequest, "does not have")

	teacher.GET("/runs/"+wrong.ID).want(http.StatusOK, "Missed a clash").lacks(hostile)
	teacher.GET("/runs/" + private.ID).want(http.StatusNotFound)
	teacher.GET("/classes/"+code).want(http.StatusOK, "1 of 5 passed")
	check := func() {
		t.Helper()
		page := teacher.GET(programs).want(http.StatusOK, "not who wrote them")
		teacher.GET(page.match(`(?s)Missed a clash.*?href="([^"]+)"`)).want(http.StatusOK, "=Bob", "script").lacks(hostile)
		rows, err := csv.NewReader(strings.NewReader(teacher.GET(programs + ".csv").Body)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for i, row := range rows {
			rows[i] = []string{row[1], row[3], row[4], row[5], row[9], row[11], row[16]}
		}
		wantRows(t, rows[1:], "Idle|'=Backtrack|no answer|0|||",
			"Ada|'=Backtrack|passed|2|passed|4|good", "Ada|'=Backtrack|passed|2|passed|1|",
			"'=Bob|'=Backtrack|clash|1|clash|1|'="+hostile, "'=Bob|'=Backtrack|clash|1|not-run||",
			"Cy|'=Backtrack|not-run|2|not-run||another", "Cy|'=Backtrack|not-run|2|passed|1|",
			"Di|'=Backtrack|too-many-guesses|1|too-many-guesses|5|wasteful", "Di|'=Backtrack|too-many-guesses|1|passed|1|")
	}
	check()
	wantRows(t, teacher.results(code)[1:3], "2|Ada|Week 3|1|Program: =Backtrack|right|0|0|passed, 5 guesses|3||", "3|'=Bob|Week 3|1|Program: =Backtrack|wrong|1|0|clash, 1 guess|3||")

	// The record outlives the run, the cell and the notebook.
	bob.app.do(http.MethodDelete, "/api/runs/"+wrong.ID+"?erase=true", "", bob.headers...)
	bob.GET("/program"+query).want(http.StatusOK, "missed a clash").lacks(wrong.ID)
	teacher.postJSON(views.NotebookPath(notebook)+"/save", object{"source": "# Week 3", "revision": 1}).want(http.StatusOK)
	ada.postTrace(query, object{"puzzle": oneBlank}, "end\n").want(http.StatusNotFound, "changed or taken back")
	check()
	teacher.post(views.NotebookPath(notebook) + "/delete").location()
	check()
	teacher.post("/classes/" + code + "/delete").location()
	teacher.GET("/runs/" + passing.ID).want(http.StatusNotFound)
}

func TestWorkInACopyIsHandedInAndLateWorkIsMarked(t *testing.T) {
	t.Parallel()
	teacher, cell := newClassroom(t), "```program\n"+oneBlank+"\n```\n"
	code, notebook, query := teacher.setProgram(cell)
	ada := teacher.joined(code, "Ada")
	ada.GET(ada.postNotebook(cell).page()).want(http.StatusOK, "This is homework", html.EscapeString(query))
	ada.sendTrace(query, object{"puzzle": oneBlank}, "place 1 1 1\nend\n")
	teacher.GET("/classes/"+code+"/programs").want(http.StatusOK, "1 of 2 passed").lacks("Late")
	if err := teacher.app.Store.SetTerms(t.Context(), store.Owner, code, notebook, store.Terms{Due: time.Now().Add(-time.Hour)}); err != nil {
		t.Fatal(err)
	}
	teacher.GET("/classes/"+code+"/programs").want(http.StatusOK, "Late")
}

func TestListingsCanBeHiddenFromAClass(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, other := teacher.startClass("backtrack"), teacher.startClass("backtrack")
	ada, bob := teacher.joined(code, "Ada"), teacher.joined(other, "Bob")
	panel := "/runs/" + ada.solve("backtrack") + "?lang=python"
	teacher.post("/classes/" + code + "/listings").location()
	ada.GET(panel).want(http.StatusOK, "hidden the other languages").lacks(">def<")
	ada.GET("/join/" + code + "/frame?step=1&lang=python&panel=code").lacks(">def<")
	for p, status := range map[*person]int{&ada: http.StatusForbidden, new(teacher.stranger()): http.StatusForbidden, &bob: http.StatusOK, &teacher: http.StatusOK} {
		p.GET("/listings/backtrack/python").want(status)
	}
	teacher.post("/classes/"+code+"/listings", "undo", "").location()
	ada.GET(panel).want(http.StatusOK, ">def<")
}

const plainPython = `def solve(board):
    for row in range(4):
        for col in range(4):
            if board[row][col] == 0:
                for digit in range(1, 5):
                    box = [board[r][c] for r in range(4) for c in range(4) if (r // 2, c // 2) == (row // 2, col // 2)]
                    if digit not in board[row] + [line[col] for line in board] + box:
                        board[row][col] = digit
                        if solve(board):
                            return True
                        board[row][col] = 0
                return False
    return True
`

func TestThePagesCommandHandsInAPythonSolver(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		solvertest.Missing(t, "python3")
	}
	teacher := newClassroom(t)
	code, _, query := teacher.setProgram("```program\n..23........43..\n" + oneBlank + "\n```\n")
	ada, folder := teacher.joined(code, "Ada"), t.TempDir()
	page := ada.GET(ada.post("/program/key" + query).location())
	command, key := html.UnescapeString(page.match(`(python3 pencilmark.py [^<]+)`)), page.match(`--key (\S+)`)
	run := func(source string, want ...string) {
		t.Helper()
		for name, text := range map[string]string{"pencilmark.py": ada.GET("/pencilmark.py").Body, "solver.py": source} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		words := strings.Fields(strings.ReplaceAll(command, `"`, ""))
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir = folder
		out, _ := cmd.CombinedOutput()
		for _, text := range want {
			if !strings.Contains(string(out), text) {
				t.Errorf("the output lacks %q:\n%s", text, out)
			}
		}
	}
	run(strings.Replace(plainPython, "board[row][col] = 0", "pass", 1), "line 8", "Not passed yet, on puzzle 1: did not undo.")
	run(plainPython, "Puzzle 2 of 2", "as our method backtrack.", "Passed.")
	teacher.GET("/classes/"+code+"/programs").want(http.StatusOK, "1 of 2 passed")

	ada.withKey(key).GET("/api/runs").want(http.StatusUnauthorized)
	ada.post("/program/key", "replaces", key).location()
	run(plainPython, "has been replaced")
}
