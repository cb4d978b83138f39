package servertest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers"
	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

func (a *app) maker() sample.Maker { return sample.Maker{TB: a.tb, Store: a.Store, Owner: store.Owner} }

func (p person) importArchive(file string) reply {
	p.app.tb.Helper()
	return p.app.postFile("/archive", "library.pencilmark", file, p.headers...)
}

func (p person) exportArchive() string {
	p.app.tb.Helper()
	return p.GET("/archive/export").want(http.StatusOK).Body
}

func TestArchivePageMovesALibrary(t *testing.T) {
	t.Parallel()
	from, to := person{app: newApp(t)}, person{app: newApp(t)}
	to.GET("/archive/export").want(http.StatusConflict, "nothing to export yet")
	to.GET("/archive").want(http.StatusOK, "<h1>Archive</h1>", `href="/archive" aria-current="page"`)
	l := from.app.maker().Fill()
	file := from.exportArchive()
	to.importArchive(file).want(http.StatusOK, "The archive is imported", "10 added")
	to.importArchive(file).want(http.StatusOK, "nothing changed", "10 already here")
	for _, path := range []string{"/runs/" + l.Reasoned + "?step=20", "/runs/" + l.Stopped + "?step=39999", "/runs/" + l.Finished + "?step=9", "/api/notebooks/" + l.Notebook, "/lessons"} {
		if from.GET(path).want(http.StatusOK).Body != to.GET(path).Body {
			t.Errorf("%s differs", path)
		}
	}
	if left, _ := filepath.Glob(to.app.Store.Path() + "-scratch-*"); left != nil {
		t.Errorf("left behind: %v", left)
	}
}

func TestArchivePageRefusesOtherFilesByName(t *testing.T) {
	t.Parallel()
	from, to := person{app: newApp(t)}, person{app: newApp(t)}
	from.app.finish(object{"puzzle": easyPuzzle})
	file := from.exportArchive()
	for bad, why := range map[string]string{
		"": "is empty", easyPuzzle: "not a Pencilmark archive", file[:len(file)/2]: "cut short", from.GET("/archive/backup").Body: "is a database",
	} {
		to.importArchive(bad).want(http.StatusBadRequest, why, `type="file"`)
	}
	to.post("/archive").want(http.StatusBadRequest, "Choose an archive")
	to.GET("/archive/export").want(http.StatusConflict)
}

// endless counts the bytes read from it, which never run out.
type endless struct{ read int64 }

func (e *endless) Read(p []byte) (int, error) {
	e.read += int64(len(p))
	clear(p)
	return len(p), nil
}

func TestArchiveUploadOverTheLimitIsNotReadToItsEnd(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	const head = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\n\x1f\x8b"
	for length, most := range map[int64]int64{1 << 30: 0, -1: 65 << 20} {
		rest := new(endless)
		request := httptest.NewRequest(http.MethodPost, "http://localhost/archive", io.MultiReader(strings.NewReader(head), rest))
		request.ContentLength = length
		request.Header.Set("Content-Type", "multipart/form-data; boundary=b")
		answer := httptest.NewRecorder()
		a.ServeHTTP(answer, request)
		if answer.Code != http.StatusRequestEntityTooLarge || !strings.Contains(answer.Body.String(), `role="alert">That file is over the limit of 64 MB`) || rest.read > most {
			t.Errorf("a length of %d gave %d after %d bytes", length, answer.Code, rest.read)
		}
	}
}

func TestExportSaysFirstWhatIsDamaged(t *testing.T) {
	t.Parallel()
	p := person{app: newApp(t)}
	run := p.app.finish(object{"puzzle": easyPuzzle, "title": "<Mine>"})
	p.app.maker().SQL(`UPDATE steps SET evidence = '{' WHERE n = 8`)
	p.GET("/archive/export").want(http.StatusConflict, "&lt;Mine&gt;", "only the first 7", "/runs/"+run.ID, "export?anyway")
	person{app: newApp(t)}.importArchive(p.GET("/archive/export?anyway").want(http.StatusOK).Body).want(http.StatusOK, "1 added")
}

func TestAProfileMovesOnlyItsOwnThings(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	ann, ben := teacher.student(), teacher.student()
	l, anns := teacher.app.maker().Fill(), ann.solve("candidates")
	for _, p := range []person{ben, teacher.stranger()} {
		p.GET("/archive/export").want(http.StatusConflict, "nothing to export yet")
		p.GET("/archive/backup").want(http.StatusForbidden)
		p.GET("/archive").want(http.StatusOK).lacks("/archive/backup")
	}
	file, teachers := ann.exportArchive(), teacher.exportArchive()
	teacher.stranger().importArchive(file).want(http.StatusUnauthorized)
	ben.importArchive(file).want(http.StatusOK, "1 added")
	ben.GET("/runs/" + anns).want(http.StatusNotFound)
	if runs := decode[struct{ Runs []object }](ben.GET("/api/runs")).Runs; len(runs) != 1 || runs[0]["solution"] != easySolution {
		t.Errorf("the importer has %v", runs)
	}
	if teacher.exportArchive() != teachers {
		t.Error("the teacher's library changed")
	}

	path := filepath.Join(t.TempDir(), "backup.db")
	if err := os.WriteFile(path, []byte(teacher.GET("/archive/backup").want(http.StatusOK).Body), 0o600); err != nil {
		t.Fatal(err)
	}
	restored := newApp(t, func(c *handlers.Config) { c.Store, c.Classroom = storetest.Open(t, path), teacher.app.Classroom })
	person{restored, ann.headers}.GET("/runs/" + anns).want(http.StatusOK)
	person{restored, teacher.headers}.GET("/runs/" + l.Search).want(http.StatusOK)
}

func TestAnImportKeepsToTheQuotaAndAFullProfileStillExports(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t, func(q *access.Quotas) { q.Bytes = 200 << 10 })
	teacher.app.maker().Fill()
	file, ann := teacher.exportArchive(), teacher.student()
	if len(file) > 150<<10 {
		t.Fatalf("at %d bytes, the upload alone is about the quota", len(file))
	}
	ann.importArchive(file).want(http.StatusRequestEntityTooLarge, "storage limit")
	ann.GET("/archive/export").want(http.StatusConflict, "nothing to export yet")

	ann.solve("candidates")
	teacher.app.maker().SQL(`UPDATE runs SET bytes = 1000000 WHERE owner_id > 2`)
	teacher.importArchive(ann.exportArchive()).want(http.StatusOK, "1 added")
}
