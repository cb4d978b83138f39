package servertest

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
)

func (a *app) uploadMarkdown(source string) reply {
	a.tb.Helper()
	return a.postFile("/notebooks/upload", "lesson.md", source)
}

func TestAnUploadReadsTheSameAndDownloadsByteForByte(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	plain := "# Café\n\nTwo spaces  \nand a\ttab\n\n" + fenced("sudoku method=backtrack", easyPuzzle) + fenced("queens n=0", "") + "No line end"
	runs := a.postNotebook(plain).Runs
	windows := strings.ReplaceAll(plain, "\n", "\r\n")
	for _, source := range []string{plain, windows, "\ufeff" + windows, strings.ReplaceAll(plain, "\n", "\r"), strings.Replace(plain, "\n", "\r\n", 3), plain + "\x00 after a zero"} {
		page := a.uploadMarkdown(source).location()
		a.wantSource(path.Base(page), source)
		a.GET(page).want(http.StatusOK, "Step 0 of 8,366", "Line 10:")
		if read := decode[notebookReply](a.GET("/api" + page)); read.Title != "Café" || !slices.Equal(read.Runs, runs) {
			t.Errorf("%q has the title %q and the runs %v, want %v", source, read.Title, read.Runs, runs)
		}
	}
}

func TestAnUploadThatIsNoNotebookIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for source, cause := range map[string]string{
		"":                           "empty",
		"# Title\r\n\r\nCaf\xe9\r\n": "Line 3: the byte 0xe9 is not UTF-8",
		"\xff\xfe#\x00 \x00A\x00":    "UTF-16",
		"#\x00 \x00A\x00":            "UTF-16",
	} {
		a.uploadMarkdown(source).want(http.StatusBadRequest, cause)
	}
	a.uploadMarkdown(strings.Repeat("a", 1<<20+1)).want(http.StatusRequestEntityTooLarge, "limit of 1 MB")
	a.GET("/notebooks").want(http.StatusOK, "No notebooks of your own")
}

func TestAJSONBodyMayHaveAMarkButMustBeUTF8(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.do(http.MethodPost, "/api/notebooks", "\ufeff{\"source\": \"# Café\"}").want(http.StatusCreated, `"title":"Café"`)
	a.do(http.MethodPost, "/api/notebooks", "{\"source\": \"# Caf\xe9\"}").want(http.StatusBadRequest, "not UTF-8")
}

func TestADownloadIsNamedByItsTitlesLettersAlone(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	id := a.postNotebook("# ../Week \"3\"; $(x)\n").ID
	if got := a.GET(views.NotebookPath(id) + "/download").Header.Get("Content-Disposition"); got != "attachment; filename=week-3-x.md" {
		t.Errorf("got %s", got)
	}
}

func TestEveryLessonCanBeCopied(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for _, lesson := range course.Lessons() {
		editor := a.postForm("/notebooks/copy", url.Values{"lesson": {lesson.Name}}).location()
		a.wantSource(path.Base(path.Dir(editor)), lesson.Source)
	}
	a.postForm("/notebooks/copy", url.Values{"lesson": {"magic"}}).want(http.StatusNotFound, "magic")
}
