package main

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

type apiNotebook struct {
	ID   string
	Runs []string
}

// sourceJSON returns the body that sends a notebook's text, with any more fields after it.
func sourceJSON(source, more string) string {
	quoted, _ := json.Marshal(source) // any string can be
	return `{"source": ` + string(quoted) + more + `}`
}

func (s *server) addNotebook(source string) apiNotebook {
	return fromJSON[apiNotebook](s.tb, s.ask(http.MethodPost, "/api/notebooks", sourceJSON(source, "")))
}

// wantSaved waits for a tab to say that it has saved, and checks what the server then holds.
func (s *server) wantSaved(tab *browsertest.Tab, want string) {
	s.tb.Helper()
	tab.Wait(`document.querySelector(".nb-status").dataset.state === "saved"`)
	if got := s.ask(http.MethodGet, strings.Replace(tab.Eval("location.pathname"), "/edit", "/download", 1), ""); got != want {
		s.tb.Fatalf("saved %q\nwant  %q", got, want)
	}
}

// runCell presses Shift+Enter, and waits for the cell to close over its result.
func runCell(tab *browsertest.Tab, result string) {
	tab.Do(chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierShift)))
	tab.Wait(`!document.querySelector(".nb-cell:is(.open, .stale)") && document.activeElement.querySelector("` + result + `")`)
}

func TestATeacherWritesEveryKindOfCell(t *testing.T) {
	t.Parallel()
	tab := browsertest.New(t)
	s := serve(t, newDatabase(t))
	tab.Resize(360, 740)
	tab.Open(s.URL + "/notebooks")
	tab.Click(".nb-list-head .primary")
	tab.Wait(`document.activeElement.matches(".open textarea")`)
	tab.Keys("Monday")
	runCell(tab, "h1")

	tab.Click("[data-add=board]")
	tab.Ready()
	tab.Keys("530070")
	tab.Click("[data-option=marks]")
	runCell(tab, ".still")

	tab.Click("[data-add=sudoku]")
	tab.Fill("[name=body]", singlesPuzzle)
	tab.Fill("[data-option=method]", "backtrack")
	tab.Fill("[data-option=to]", "60")
	tab.WaitText(".open .player", "of 60")
	tab.Wait(noSidewaysScroll)
	runCell(tab, ".player")

	tab.Click("[data-add^=compare]")
	tab.Fill("[name=example]", singlesPuzzle)
	runCell(tab, ".cell-compare")

	tab.Click("[data-add^=exercise]")
	tab.Fill("[name=body]", singlesPuzzle)
	runCell(tab, ".cell-exercise")

	tab.Click("[data-add^=queens]")
	tab.Fill("[data-option=n]", "99")
	tab.WaitText(".open .notice.error", "Line 19:")
	tab.Fill("[data-option=n]", "4")
	runCell(tab, ".cell-queens")

	fence := func(head, body string) string { return "```" + head + "\n" + body + "\n```\n\n" }
	above := "# Monday\n\n" + fence("board marks=all", "53..7"+strings.Repeat(".", 76)) +
		fence("sudoku method=backtrack to=60", singlesPuzzle) + fence("compare methods=backtrack,backtrack-fewest", singlesPuzzle)
	queens, exercise := "```queens n=4\n```\n\n", strings.TrimSuffix(fence("exercise technique=naked-single", singlesPuzzle), "\n")
	tab.Do(chromedp.KeyEvent(kb.ArrowUp, chromedp.KeyModifiers(chromedp.ModifierAlt)))
	tab.Keys("dd")
	s.wantSaved(tab, above+exercise)
	tab.Keys("z")
	s.wantSaved(tab, above+queens+exercise)

	tab.Click("[data-view=source]")
	tab.Keys("# Sunday\r")
	tab.Click("[data-view=cells]")
	tab.WaitText("[data-title]", "Sunday")
	s.wantSaved(tab, "# Sunday\n"+above+queens+exercise)
}

func TestNothingTypedIsLostToAKillOrASecondTab(t *testing.T) {
	t.Parallel()
	tab := browsertest.New(t)
	db := newDatabase(t)
	s := serve(t, db)
	const head = "\ufeff# From Windows\r\n\r\n"
	editor := s.URL + "/notebooks/" + s.addNotebook(head+"one\r\n").ID + "/edit"
	typeAtEnd := func(tab *browsertest.Tab, keys string) {
		tab.Wait(`document.querySelector(".nb-cell")`)
		tab.Eval(`document.querySelector("[data-do=edit]").click()`)
		tab.Keys(keys)
	}

	tab.Open(editor)
	s.kill()
	typeAtEnd(tab, "\rtwo")
	tab.WaitText("[data-trouble=offline]:not([hidden])", "kept in this browser")
	s = serve(t, db, "--addr", s.Addr)
	s.wantSaved(tab, head+"one\r\ntwo\r\n")

	s.kill()
	tab.Keys(" three")
	tab.Do(chromedp.Navigate("about:blank"))
	s = serve(t, db, "--addr", s.Addr)
	tab.Do(chromedp.Navigate(editor))
	tab.WaitText(".nb-result", "three")
	s.wantSaved(tab, head+"one\r\ntwo three\r\n")

	other := tab.NewTab()
	other.Open(editor)
	typeAtEnd(other, " four")
	s.wantSaved(other, head+"one\r\ntwo three four\r\n")
	typeAtEnd(tab, " five")
	tab.WaitText("[data-trouble=conflict]:not([hidden])", "Conflict")
	s.wantSaved(other, head+"one\r\ntwo three four\r\n")
	tab.Eval(`document.querySelector("[data-do=mine]").click()`)
	s.wantSaved(tab, head+"one\r\ntwo three five\r\n")
}

func TestCellsRunAgainWhenTheServerIsBack(t *testing.T) {
	t.Parallel()
	tab := browsertest.New(t)
	db := newDatabase(t)
	s := serve(t, db)
	tab.Open(s.URL + "/notebooks/" + s.addNotebook("```queens n=4\n```\n\n```queens n=32\n```\n").ID + "/edit")
	tab.WaitText(".nb-progress", "Recording:")
	s.kill()
	tab.Eval(`document.querySelector(".nb-progress").classList.add("cut-off")`)
	tab.Eval(`document.querySelector(".nb-cell").focus()`)
	tab.Do(chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierShift)))
	tab.WaitText(".nb-cell .notice.warning", "will run when it is back")
	serve(t, db, "--addr", s.Addr)
	tab.WaitText(".nb-cell:not(.stale) .player", "Step 0 of 35")
	tab.WaitText(".nb-progress:not(.cut-off)", "Recording:")
}

func TestTheSourceViewKeepsTextThatIsOverALimit(t *testing.T) {
	t.Parallel()
	tab := browsertest.New(t)
	s := serve(t, newDatabase(t))
	tab.Open(s.URL + "/notebooks/" + s.addNotebook("# Short\n").ID + "/edit")
	tab.Click("[data-view=source]")
	tab.Fill("[name=source]", strings.Repeat("```queens\n```\n", 201))
	tab.WaitText("[data-trouble=refused]:not([hidden])", "200 live cells")
	tab.Do(chromedp.Reload())
	tab.WaitText("[data-problem]:not([hidden])", "200 live cells")
	tab.Wait(`document.querySelector("[name=source]").value.split("queens").length === 202`)
	tab.Fill("[name=source]", "# Shorter\n")
	s.wantSaved(tab, "# Shorter\n")
	tab.Wait(`!document.querySelector(".nb-editor .notice.error:not([hidden])")`)
}

func TestTextCellsReadBackAsTheyWereWritten(t *testing.T) {
	t.Parallel()
	tab := browsertest.NewFull(t)
	s := serve(t, newDatabase(t))
	const queens = "```queens n=4\n```\n"
	tab.Open(s.URL + "/notebooks/" + s.addNotebook("one\n\n"+queens).ID)
	tab.Click(".nb-head .primary")
	tab.Click(".nb-text .nb-result")
	for typed, gap := range map[string]string{
		"```go\nx": "```\n\n", "```go\nx\n```": "", "````\n```": "````\n\n", "- a\n  ```\n  x": "", "- a\n  ```\n```": "```\n\n",
	} {
		tab.Fill(".open textarea", typed)
		s.wantSaved(tab, typed+"\n\n"+gap+queens)
	}

	tab.Fill(".open textarea", "one")
	tab.Keys(kb.Escape + "b")
	tab.Click(".nb-cells [data-add=text]")
	tab.Keys("two")
	s.wantSaved(tab, "one\n\n<!-- new cell -->\n\ntwo\n\n"+queens)
	tab.Do(chromedp.Reload())
	tab.Wait(`document.querySelectorAll(".nb-text").length === 2`)
	tab.Click(".nb-text .nb-result")
	tab.Wait(`document.querySelector(".open textarea").value === "one"`)
	tab.Eval("history.back()")
	tab.WaitText("article.notebook", "two")
}
