package servertest

import (
	"bytes"
	"flag"
	"html"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store/archive"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

var (
	jsonValue  = regexp.MustCompile(`[:\[,]("(?:[^"\\]|\\.)*"[,}\]]|[\d.]+[,}\]]|true.|false.|\[[^\[\]]*\].|\{[^{}]*\}.)`)
	thingLink  = regexp.MustCompile(`href="(/(?:runs/|games/|notebooks/|puzzles/|present\?)[^"#]*)`)
	oddValues  = []string{"null", "0", "1", "9", "99", "true", `""`, `"x"`, `"<script>x"`, `"guess"`, `"undo"`, "[]", "{}", "[{}]", `[{"row":1,"col":1,"digit":5}]`, `{"row":1,"col":1}`}
	listsOfAll = []string{"/", "/history", "/games", "/notebooks", "/lessons"}
)

var alteredArchives = flag.Int("altered-archives", 25, "how many altered archives to import and look through")

// An archive may have been written by anything, so what the reader lets in, the pages must be able to draw.
func TestAnAlteredArchiveIsRefusedOrItsPagesOpen(t *testing.T) {
	t.Parallel()
	libraries := sample.SmallLibraries(t)
	teacher := newClassroom(t, func(q *access.Quotas) {
		q.Requests, q.NewProfiles = access.Rate{PerSecond: 1e6, Burst: 1e6}, access.Rate{PerSecond: 1e6, Burst: 1e6}
	})
	random := rand.New(rand.NewPCG(1, 2))
	for opened := 0; opened < *alteredArchives; {
		text := libraries[random.IntN(len(libraries))]
		from := random.IntN(len(text))
		at := jsonValue.FindStringSubmatchIndex(text[from:])
		if at == nil {
			continue
		}
		records := text[:from+at[2]] + oddValues[random.IntN(len(oddValues))] + text[from+at[3]-1:]
		file := sample.Archive(records)
		if archive.Read(t.Context(), bytes.NewReader(file), func(archive.Checked) error { return nil }) != nil {
			continue
		}
		opened++
		student := teacher.student()
		student.importArchive(string(file)).want(http.StatusOK)
		for paths, i := slices.Clone(listsOfAll), 0; i < min(len(paths), 40); i++ {
			page := student.GET(paths[i]).lacks("<script>x")
			if page.Status >= http.StatusInternalServerError {
				t.Errorf("%s gives %d after importing\n%.3000s", paths[i], page.Status, records)
				break
			}
			for _, link := range thingLink.FindAllStringSubmatch(page.Body, -1) {
				if path := html.UnescapeString(link[1]); !slices.Contains(paths, path) {
					paths = append(paths, path)
				}
			}
		}
	}
}
