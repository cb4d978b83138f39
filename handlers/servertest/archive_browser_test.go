package servertest

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

func TestALibraryMovesThroughThePageInChromium(t *testing.T) {
	t.Parallel()
	tab, from, to := browsertest.New(t), person{app: newApp(t)}, person{app: newApp(t)}
	from.app.maker().Fill()
	file := from.exportArchive()
	upload := func(content string) {
		path := filepath.Join(t.TempDir(), "library.pencilmark")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		tab.Ready()
		tab.Do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
		tab.Click(".archive form button")
	}
	tab.Resize(360, 740)
	tab.Open(to.app.URL + "/archive")
	upload(file[:len(file)/2])
	tab.WaitText("[role=alert]", "cut short")
	upload(file)
	tab.WaitText(".archive-report", "The archive is imported")
	tab.Wait(`document.documentElement.scrollWidth <= innerWidth`)
	if sample.Unpack(t, []byte(to.exportArchive())) != sample.Unpack(t, []byte(file)) {
		t.Error("the new library exports another archive")
	}
}

func TestAFileOverTheLimitIsRefusedBeforeItIsSent(t *testing.T) {
	t.Parallel()
	a, tab, path := newApp(t), browsertest.New(t), filepath.Join(t.TempDir(), "large.txt")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, 65<<20)); err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{"/archive", "/puzzles/import"} {
		tab.Open(a.URL + page)
		tab.Ready()
		tab.Do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
		tab.WaitText("[data-refusal]", "over the limit of")
		tab.Click("form[data-limit] button")
		tab.Wait(`document.activeElement.type === "file" && document.activeElement.files.length === 1`)
	}
}
