package servertest

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/views"
)

// saveDraft is an autosave: a tab's count of its changes, made to a revision.
func (a *app) saveDraft(id, source, tab string, edit, revision int) reply {
	a.tb.Helper()
	return a.postJSON(views.NotebookPath(id)+"/save", object{"source": source, "editor": tab, "edit": edit, "revision": revision})
}

func (a *app) wantSource(id, want string) {
	a.tb.Helper()
	if got := a.GET(views.NotebookPath(id) + "/download").want(http.StatusOK).Body; got != want {
		a.tb.Fatalf("the notebook is %q, want %q", got, want)
	}
}

// versionKept returns the page of the newest version that was kept for a reason.
func (a *app) versionKept(id, why string) string {
	a.tb.Helper()
	return a.GET(views.NotebookPath(id) + "/versions").match(why + `</p></div><form[^>]*><a[^>]* href="([^"]+)"`)
}

func TestTwoTabsConflictAndBothTextsSurvive(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# Start\n").ID
	a.saveDraft(id, "# Left\n", "left", 1, 1).want(http.StatusOK, `"revision":2`)
	a.saveDraft(id, "# Right\n", "right", 1, 1).want(http.StatusConflict, `"revision":2`, "Nothing was overwritten")
	a.wantSource(id, "# Left\n")

	version := a.versionKept(id, "changed elsewhere")
	a.GET(version).want(http.StatusOK, "# Right")
	a.postForm(version+"/restore", nil).location()
	a.wantSource(id, "# Right\n")
	a.GET(a.versionKept(id, "took its place")).want(http.StatusOK, "# Left")
	a.saveDraft(id, "# Left again\n", "left", 2, 2).want(http.StatusConflict)
	a.GET(views.NotebookPath(id)+"/versions/999").want(http.StatusNotFound, "no such version")
}

func TestATabThatMissedAnAnswerDoesNotConflictWithItself(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# Start\n").ID
	a.saveDraft(id, "# Start 1\n", "tab", 1, 1).want(http.StatusOK)
	a.saveDraft(id, "# Start 123\n", "tab", 3, 1).want(http.StatusOK)
	a.saveDraft(id, "# Start 12\n", "tab", 2, 1).want(http.StatusOK) // arrives late
	a.wantSource(id, "# Start 123\n")
}

func TestADeletedCellIsKeptInAVersion(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# Queens to keep\n\n").ID
	a.saveDraft(id, "# Queens to keep\n\n```queens n=5\n```\n", "tab", 1, 1).want(http.StatusOK)
	a.saveDraft(id, "# Queens to keep\n\n", "tab", 2, 2).want(http.StatusOK)
	a.GET(a.versionKept(id, "was deleted")).want(http.StatusOK, "queens n=5", "cell-queens")
}

func TestARefusedSaveChangesNothing(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# Start\n").ID
	a.saveDraft(id, strings.Repeat(fenced("queens", ""), 201), "tab", 1, 1).want(http.StatusRequestEntityTooLarge, "200 live cells")
	a.postJSON(views.NotebookPath(id)+"/save", object{"revision": 1}).want(http.StatusBadRequest, "source")
	a.wantSource(id, "# Start\n")
}

func TestEditingWithoutJavaScript(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("\ufeff# One\n\nWords\n").ID
	edit := views.NotebookPath(id) + "/edit"
	a.postForm(edit, url.Values{"source": {"# Two\r\n\r\nWords\r\n"}, "revision": {"1"}}).location()
	a.wantSource(id, "\ufeff# Two\n\nWords\n")

	late := url.Values{"source": {"# Late </textarea>"}, "revision": {"1"}}
	a.postForm(edit, late).want(http.StatusConflict, "# Late &lt;/textarea&gt;", `name="revision" value="2"`, "Save mine in its place")
	a.wantSource(id, "\ufeff# Two\n\nWords\n")
}

func TestRunningAPieceNamesItsLineAndSavesNothing(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# Start\n").ID
	a.postJSON(views.NotebookPath(id)+"/run", object{"source": fenced("queens n=99", "") + fenced("queens n=4", ""), "line": 40}).
		want(http.StatusOK, "Line 40:", "from 1 to 32", "Step 0 of 35")
	a.wantSource(id, "# Start\n")
}

func TestRenameDuplicateDeleteAndBringBack(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# Old\r\n\r\nWords").ID
	path := views.NotebookPath(id)
	a.postForm(path+"/rename", url.Values{"title": {"2 * 3 <b>"}}).location()
	a.wantSource(id, "# 2 \\* 3 \\<b>\r\n\r\nWords")
	a.postForm(path+"/rename", url.Values{"title": {" "}}).want(http.StatusBadRequest, "cannot be empty")
	a.postForm("/notebooks/copy", url.Values{"notebook": {id}}).location()

	a.GET(a.postForm(path+"/delete", nil).location()).want(http.StatusOK, "is deleted", "2 * 3 &lt;b&gt; (copy)")
	a.GET(path).want(http.StatusNotFound)
	a.saveDraft(id, "# Late\n", "tab", 1, 2).want(http.StatusNotFound)
	a.postForm(path+"/restore", nil).location()
	a.GET(path).want(http.StatusOK, "Words")
}

func TestOnlyItsOwnerReachesANotebook(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	author, other := teacher.student(), teacher.student()
	id := author.postNotebook("# Private\n").ID
	path := views.NotebookPath(id)
	author.post(path+"/rename", "title", "Still private").location()
	author.GET(path+"/versions/1").want(http.StatusOK, "Private")

	for _, page := range []string{"", "/edit", "/revision", "/download", "/versions", "/versions/1"} {
		other.GET(path + page).want(http.StatusNotFound)
	}
	for _, form := range []string{"/edit", "/rename", "/delete", "/restore", "/recording", "/versions/1/restore"} {
		other.post(path+form, "source", "# Taken", "title", "Taken", "revision", "2").want(http.StatusNotFound)
	}
	for _, call := range []string{"/save", "/run"} {
		other.postJSON(path+call, object{"source": "# Taken", "revision": 2}).want(http.StatusNotFound)
	}
	other.GET("/api" + path).want(http.StatusNotFound)
	other.post("/notebooks/copy", "notebook", id).want(http.StatusNotFound)
	other.post("/notebooks/send", "notebook", id, "run", other.solve("candidates"), "step", "1").want(http.StatusNotFound)
	other.GET("/notebooks").want(http.StatusOK).lacks("Still private")
	author.GET("/api"+path).want(http.StatusOK, `"source":"# Still private\n"`)
}
