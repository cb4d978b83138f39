package servertest

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
)

// sendCollection posts the import form with a file.
func (a *app) sendCollection(name, content string) reply {
	a.tb.Helper()
	return a.postFile("/puzzles/import", name, content)
}

// importReport waits for the end of an import, and returns its page with the counts.
func importReport(p person, path string) (report reply, counts string) {
	p.app.tb.Helper()
	for report = p.GET(path).want(200); !strings.Contains(report.Body, "data-ended"); report = p.GET(path).want(200) {
		time.Sleep(20 * time.Millisecond)
	}
	count := func(name string) string { return report.match(name + `</dt><dd>([\d,]+)`) }
	return report, count("added") + " " + count("already yours") + " " + count("bad")
}

func TestACollectionIsPreviewedAndThenImported(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.finish(object{"puzzle": easyPuzzle})
	held := a.sendCollection("<mine>.txt", strings.Join([]string{easyPuzzle, hardPuzzle, "oops", hardPuzzle, chainPuzzle[1:], "55" + easyPuzzle[2:], chainPuzzle}, "\r\n")).location()
	a.GET(held).want(200, "&lt;mine&gt;.txt", "4 puzzles", "3 bad entries", "Line 3: oops", "Line 5: 80 cells", "Line 6", "Already yours", "square given fault")
	a.postForm(held, url.Values{"tags": {strings.Repeat("t", 41)}}).want(400, "limit is 40", strings.Repeat("t", 41))
	a.GET("/puzzles").want(200, "<strong>1 puzzle<")
	for range 2 { // a second press imports nothing twice
		a.postForm(held, url.Values{"tags": {"Mine"}}).location()
	}
	if report, counts := importReport(person{app: a}, held); counts != "2 2 3" {
		t.Errorf("added, duplicate and bad are %s", counts)
	} else {
		report.want(200, "Line 3: oops", "/puzzles?tag=mine")
	}
	a.GET(held+"/faults").want(200, "line 3:", "line 5:", "line 6:")
	a.GET("/puzzles?tag=mine").want(200, "<strong>3 puzzles<") // the one that was there has the tag too
}

func TestOurOwnSpreadsheetComesBackUnchanged(t *testing.T) {
	t.Parallel()
	from, to := newApp(t), newApp(t)
	words := map[string]url.Values{
		easyPuzzle:  {"title": {"'Tis the season"}, "tags": {"@home, book"}, "notes": {"-1;=2\n\n\"Two\", lines"}},
		hardPuzzle:  {"title": {"=Café"}, "notes": {"'=kept"}},
		chainPuzzle: {"tags": {"数独"}},
	}
	for puzzle, form := range words {
		from.postForm(pageOfPuzzle(puzzle), form).location()
	}
	file := from.GET("/puzzles/export?format=csv&order=oldest").want(200).Body
	held := to.sendCollection("puzzles.csv", file).location()
	to.postForm(held, nil).location()
	importReport(person{app: to}, held)
	for puzzle, form := range words {
		page := to.GET(pageOfPuzzle(puzzle)).want(200)
		for field, text := range form {
			if !regexp.MustCompile(`[">]\n?` + regexp.QuoteMeta(html.EscapeString(text[0])) + `["<]`).MatchString(page.Body) {
				t.Errorf("%s %q did not come back from\n%s", field, text[0], file)
			}
		}
	}
}

func TestATitleThatIsNotUTF8IsLeftOutAndNamed(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	held := a.sendCollection("cp1251.txt", easyPuzzle+" # Fine\n"+hardPuzzle+" # \xd1\xf3\xe4\xee\xea\xf3\n").location()
	said := []string{"left out of 1 puzzle", "Line 2", "save the file as UTF-8"}
	a.GET(held).want(200, said...)
	a.postForm(held, nil).location()
	report, counts := importReport(person{app: a}, held)
	if report.want(200, said...); counts != "2 0 0" {
		t.Errorf("added, duplicate and bad are %s", counts)
	}
	a.GET(held+"/faults").want(200, "line 2:")
	a.GET("/puzzles").want(200, "Fine").lacks("\uFFFD")
}

func TestAnUploadWithNoPuzzleGoesBackToItsForm(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.postForm("/puzzles/import", url.Values{"puzzle": {"my words"}}).want(422, "No puzzle was found", "my words</textarea>")
	a.sendCollection("empty.txt", "").want(422, "No puzzle was found")
	a.sendCollection("book.xlsx", "PK\x03\x04\x00\x00x").want(422, "not text")
	a.sendCollection("", "").want(400, "Choose a file")
	held := a.sendCollection("one.txt", easyPuzzle).location()
	a.postForm(held+"/stop", nil).location()
	a.GET(held).want(404, "no longer held", `type="file"`)
}

func TestAnUploadOverTheLimitIsRefused(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	conn, err := net.Dial("tcp", strings.TrimPrefix(a.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprintf(conn, "POST /puzzles/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n", 65<<20) // and none of the body
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("by its stated length: status %d", response.StatusCode)
	}

	body := []io.Reader{strings.NewReader("--b\r\nContent-Disposition: form-data; name=file; filename=a\r\n\r\n")}
	megabyte := strings.Repeat("1", 1<<20)
	for range 65 {
		body = append(body, strings.NewReader(megabyte))
	}
	request, answer := httptest.NewRequest(http.MethodPost, "http://localhost/puzzles/import", io.MultiReader(body...)), httptest.NewRecorder()
	request.Header.Set("Content-Type", "multipart/form-data; boundary=b")
	if a.ServeHTTP(answer, request); answer.Code != http.StatusRequestEntityTooLarge || !strings.Contains(answer.Body.String(), "limit of 64 MB") {
		t.Errorf("with no stated length: status %d", answer.Code)
	}
}

func TestAnImportStopsAtAStudentsQuota(t *testing.T) {
	t.Parallel()
	ada := newClassroom(t, func(q *access.Quotas) { q.Bytes = 200_000 }).student()
	var lines strings.Builder
	for i := range 1500 {
		grid := givensOf(t, easySolution)
		grid[i%40], grid[40+i/40] = 0, 0
		fmt.Fprintln(&lines, grid)
	}
	held := ada.post("/puzzles/import", "puzzle", lines.String()).location()
	ada.post(held).location()
	if report, counts := importReport(ada, held); counts != "500 0 0" || !strings.Contains(report.Body, "storage limit") {
		t.Errorf("added, duplicate and bad are %s in %s", counts, report.Body)
	}
}

func TestEverySampleComesInByUpload(t *testing.T) {
	t.Parallel()
	const samples = "../../solver/format/testdata"
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join(samples, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	a := newApp(t)
	for _, line := range strings.Split(strings.TrimSpace(read("good.tsv")), "\n")[1:] {
		name, want, _ := strings.Cut(line, "\t")
		preview := a.GET(a.sendCollection(name, read("good/"+name)).location()).want(200, "no bad entry")
		var got []string
		for _, link := range regexp.MustCompile(`href="/\?puzzle=([^&]+)`).FindAllStringSubmatch(preview.Body, -1) {
			position, _ := url.QueryUnescape(html.UnescapeString(link[1]))
			got = append(got, givensOf(t, position).String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s was previewed as %s, want %s", name, got, want)
		}
	}
}

func TestLibraryInTheBrowser(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	tab.Open(a.URL)
	tab.Fill("[name=puzzle]", easyPuzzle+" # Tuesday\noops\n"+hardPuzzle)
	tab.Click("[data-collection]:not([hidden])")
	tab.WaitText(".import-faults", "Line 2")
	tab.Click(".import-start .primary")
	tab.Click("[data-ended] .primary")
	tab.Fill("[name=q]", "tues")
	tab.Keys("\r")
	tab.WaitText(".list-head", "1 puzzle")
	tab.Click(".puzzle-item h2 a")
	tab.Fill("[name=notes]", "Box 5 first")
	tab.Open(a.URL + "/?puzzle=" + easyPuzzle) // before the notes are sent
	tab.Click(".known-puzzle a")
	// Either the page that was left has saved them, or this one does from the draft.
	tab.Wait(`document.querySelector("[name=notes]")?.value === "Box 5 first"`)
	tab.Wait(`(fetch("/puzzles?q=box").then((reply) => reply.text()).then((list) => { window.list = list }), window.list?.includes("Box 5 first"))`)
	tab.Ready()
	tab.Click("a[href^='/board']")
	tab.Click("[data-copy='" + solver.FormatRows.Title() + "']")
	tab.WaitText(".formats [role=status]", "Copied")

	tab.Open(a.URL + pageOfPuzzle(easyPuzzle))
	tab.Click(".puzzle-actions .primary")
	tab.Click(".game .square[data-cell=r1c3]")
	tab.Keys("4")
	tab.Eval(`document.querySelector(".game a[href^='/board']").click()`)
	tab.WaitText(".formats pre", "5 3 u4 ")
}

func TestAFormOfManyFieldsIsReadThroughOneBuffer(t *testing.T) {
	a := newApp(t)
	const fields = 500
	body := strings.Repeat("--b\r\nContent-Disposition: form-data; name=other\r\n\r\nx\r\n", fields) + "--b--\r\n"
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	a.do(http.MethodPost, "/puzzles/import", body, "Content-Type", "multipart/form-data; boundary=b").want(http.StatusBadRequest, "Choose a file")
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > fields*web.MaxBodyBytes/2 {
		t.Errorf("%d bytes took %d MB to read", len(body), used>>20)
	}
}
