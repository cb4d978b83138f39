package servertest

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/url"
	paths "path"
	"regexp"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/static"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/course"
)

var (
	assetLink    = regexp.MustCompile(`(?:href|src)="(/static/[^"]+)"`)
	moduleName   = regexp.MustCompile(`<\w[^<>]* data-module="([\w/-]+)"`)
	cellProblem  = regexp.MustCompile(`(?s)class="notice error" role="alert">(.+?)</p>`)
	moduleImport = regexp.MustCompile(` from "(\.[\w./-]+)"`)
)

// download returns a reply's text, and how many bytes it took as a browser gets it.
func (a *app) download(path string) (r reply, sent int) {
	a.tb.Helper()
	r = a.GET(path, "Accept-Encoding", "gzip").want(http.StatusOK)
	if sent = len(r.Body); r.Header.Get("Content-Encoding") != "gzip" {
		return r, sent
	}
	unzipped, err := gzip.NewReader(strings.NewReader(r.Body))
	if err != nil {
		a.tb.Fatal(err)
	}
	text, err := io.ReadAll(unzipped)
	if err != nil {
		a.tb.Fatal(err)
	}
	r.Body = string(text)
	return r, sent
}

// weigh returns a page, and the compressed bytes of all that an empty cache needs to show it.
func (a *app) weigh(path string) (page reply, total int) {
	a.tb.Helper()
	seen := map[string]bool{}
	var fetch func(path string) reply
	fetch = func(path string) reply {
		if seen[path] {
			return reply{}
		}
		seen[path] = true
		r, sent := a.download(path)
		total += sent
		for _, link := range assetLink.FindAllStringSubmatch(r.Body, -1) {
			fetch(link[1])
		}
		for _, name := range moduleName.FindAllStringSubmatch(r.Body, -1) {
			fetch(static.URL("js/" + name[1] + ".js"))
		}
		for _, imported := range moduleImport.FindAllStringSubmatch(r.Body, -1) {
			fetch(paths.Join(paths.Dir(path), imported[1]))
		}
		return r
	}
	page = fetch(path)
	for _, name := range []string{"app.css", "js/lib/page.js", "js/exercise/exercise.js"} {
		if !seen[static.URL(name)] {
			a.tb.Errorf("the weight of %s leaves out %s", path, name)
		}
	}
	return page, total
}

// recordLesson waits for a lesson's runs, so that its page shows them whole.
func (a *app) recordLesson(lesson *course.Lesson) {
	a.tb.Helper()
	drawer := cells.Drawer{App: a.Gate.App}
	live, err := drawer.Run(a.tb.Context(), cells.LessonSheet(lesson, store.Owner))
	if err != nil {
		a.tb.Fatal(err)
	}
	for _, cell := range live {
		for _, run := range cell.Runs {
			a.Recorder.Wait(a.tb.Context(), run.ID)
		}
	}
}

func TestEveryLessonIsLinkedWholeAndLight(t *testing.T) {
	t.Parallel()
	const mostBytes = 150_000
	a := newApp(t)
	bad := a.postNotebook("```exercise\n```\n").ID
	a.GET("/notebooks/" + bad).match(cellProblem.String()) // the pattern does find a bad cell
	index := a.GET("/lessons")
	for _, lesson := range course.Lessons() {
		path := "/lessons/" + lesson.Name
		index.want(http.StatusOK, `href="`+path+`"`)
		a.recordLesson(lesson)
		page, weight := a.weigh(path)
		if problem := cellProblem.FindStringSubmatch(page.Body); problem != nil {
			t.Errorf("%s: %s", path, textOf(problem[1]))
		}
		if drawn := strings.Count(page.Body, `<form class="exercise"`); drawn != lesson.Exercises() {
			t.Errorf("%s shows %d of its %d exercises", path, drawn, lesson.Exercises())
		}
		if weight >= mostBytes {
			t.Errorf("%s weighs %d bytes, want under %d", path, weight, mostBytes)
		}
	}
	a.GET("/api/runs").want(http.StatusOK, `"runs":[]`) // the lessons' runs are in nobody's history
}

func BenchmarkLessonWeight(b *testing.B) {
	a := newApp(b)
	largest := 0
	for b.Loop() {
		for _, lesson := range course.Lessons() {
			a.recordLesson(lesson)
			_, weight := a.weigh("/lessons/" + lesson.Name)
			largest = max(largest, weight)
		}
	}
	b.ReportMetric(float64(largest)/1000, "largest-KB")
}

func TestALessonLinksItsNeighboursAndPrerequisites(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.postForm("/lessons/claiming/read", nil).want(http.StatusSeeOther)
	page := a.GET("/lessons/x-wing").want(http.StatusOK, `rel="prev" href="/lessons/hidden-triple"`, `rel="next" href="/lessons/swordfish"`, `href="/drills/x-wing"`)
	if got := textOf(page.match(`(?s)(Builds on.*?)</p>`)); got != "Builds on Hidden single and Claiming (read)" {
		t.Errorf("the prerequisites are %q", got)
	}
}

func TestFindingALesson(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for name, want := range map[string]string{"Y-Wing": "xy-wing", "唯余解法": "residual-solution", "pencil marks": "candidate-list"} {
		if got := a.GET("/lessons/" + url.PathEscape(name)).location(); got != "/lessons/"+want {
			t.Errorf("%s leads to %s, want %s", name, got, want)
		}
		a.GET("/lessons?q="+url.QueryEscape(name)).want(http.StatusOK, `href="/lessons/`+want+`"`).lacks("No lesson is called")
	}
	a.GET("/lessons/swordfsh").want(http.StatusNotFound, "No lesson is called “swordfsh”", `href="/lessons/swordfish"`)
	a.GET("/lessons?q=pivot").want(http.StatusOK, "In the glossary", "The middle cell of a wing")
	a.GET("/lessons?q="+url.QueryEscape("<b>%")).want(http.StatusOK, "&lt;b&gt;%").lacks("<b>")
	a.GET("/glossary").want(http.StatusOK, `id="strong-link"`)
	a.postForm("/lessons/nothing/read", nil).want(http.StatusNotFound)
}

func TestTheCourseSuggestsTheLessonAfterTheOneRead(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	a.GET("/lessons").want(http.StatusOK, "Start here", `primary" href="/lessons/rules"`)
	for range 2 {
		a.postForm("/lessons/rules/read", nil).want(http.StatusSeeOther)
	}
	a.GET("/lessons").want(http.StatusOK, "Next for you", `primary" href="/lessons/two-methods"`, "Read 1 of ")
}
