//go:build linux

package main

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// handOut gives a class a notebook of 200 live cells, and returns its page.
func (v *visitor) handOut(code string) string {
	var source string
	for i := range 4 { // a cell that differs in its options is drawn apart
		source += strings.NewReplacer("from=", fmt.Sprintf("to=%d from=", 30+i), "box5", fmt.Sprint("box", 1+i)).Replace(fiftyCells())
	}
	id := fromJSON[apiNotebook](v.tb, v.post("/api/notebooks", sourceJSON(source, ""))).ID
	response, err := v.client.PostForm(v.URL+"/classes/"+code+"/handouts", url.Values{"notebook": {id}}) //nolint:bodyclose // closed by read
	v.read(response, err)
	return "/notebooks/" + id
}

// BenchmarkHandOut has 30 students open a hand-out together. Half scroll to its end, and half have no JavaScript.
func BenchmarkHandOut(b *testing.B) {
	s, teacher := serveClassroom(b)
	code := fromJSON[struct{ Code string }](b, teacher.post("/api/classes", `{"lesson": "rules"}`)).Code
	page, later := teacher.handOut(code), regexp.MustCompile(`notebook/later" data-source="([^"]+)"`)
	var students []*visitor
	for range 30 {
		students = append(students, s.join(code))
	}
	for b.Loop() {
		var class sync.WaitGroup
		for i, student := range students {
			class.Go(func() {
				seen := student.get(page)
				if i%2 == 0 {
					seen = student.get(page + "/whole")
				}
				drawn := strings.Count(seen, `"cell cell-live`) - strings.Count(seen, "cell-later")
				for _, source := range later.FindAllStringSubmatch(seen, -1) {
					drawn += strings.Count(student.get(html.UnescapeString(source[1])), `"cell cell-live`)
				}
				if drawn != 200 {
					b.Errorf("a student saw %d cells, want 200", drawn)
				}
			})
		}
		class.Wait()
	}
	b.ReportMetric(peakMB(s.Process.Pid), "peak-MB")
}

// BenchmarkLargeTable has a student open a 1 MB table of one-letter cells in four tabs, and change it in each.
func BenchmarkLargeTable(b *testing.B) {
	s, _ := serveClassroom(b)
	student, row := s.visit("/notebooks"), strings.Repeat("|a", 20)+"|\n"
	table := row + strings.ReplaceAll(row, "a", "-") + strings.Repeat(row, (1<<20)/len(row)-3)
	page := "/notebooks/" + fromJSON[apiNotebook](b, student.post("/api/notebooks", sourceJSON(table, ""))).ID
	for b.Loop() {
		var tabs sync.WaitGroup
		for i := range 4 {
			tabs.Go(func() {
				edited := fmt.Sprintf("%s|%d|\n", table, i)
				for _, drawn := range []string{student.get(page + "/edit"), student.post(page+"/run", sourceJSON(edited, ""))} {
					if cells := strings.Count(drawn, "/td"); cells < 490_000 {
						b.Errorf("the table has %d cells", cells)
					}
				}
				response, err := student.client.Post(s.URL+page+"/save", "application/json", strings.NewReader(sourceJSON(edited, `, "revision": 1`)))
				if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK && response.StatusCode != http.StatusConflict {
					b.Error("saving:", response, err)
				}
			})
		}
		tabs.Wait()
	}
	b.ReportMetric(peakMB(s.Process.Pid), "peak-MB")
}
