package servertest

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/handlers/class"
)

func TestExperimentRefusalsKeepTheForm(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	const small = "...4.4....2.3...%0A"
	for query, want := range map[string]string{
		"source=generated&level=hard&count=1001&seed=1":        "limit of 1,000",
		"source=pasted&puzzles=" + strings.Repeat(small, 1001): "limited to 1,000 puzzles",
		"source=library&most=5":                                "no such puzzle",
		"source=queens&n=4&methods=backtrack":                  "does not place queens",
		"source=queens&n=4&methods=search:arc:forward":         "two switches of one kind",
	} {
		form, _ := url.ParseQuery(query + "&methods=search&max-steps=100&title=Kept")
		a.postForm("/experiments", form).want(http.StatusBadRequest, `value="Kept"`).words().want(http.StatusBadRequest, want)
	}
	cutShort, _ := url.ParseQuery("source=pasted&methods=search&max-steps=100&puzzles=" + small + small[2:])
	a.postForm("/experiments", cutShort).want(http.StatusUnprocessableEntity, "Line 2", "...4.4....2.3...")
}

func TestAClassSeesAnExperimentWithoutItsAddress(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	id := teacher.postNotebook("# Costs\n\n```experiment n=4\n```\n").ID
	code := teacher.create("/api/classes", object{"notebook": id}, "code")
	teacher.joined(code, "Ada").GET(class.JoinPath(code)).want(http.StatusOK, "Median choices").lacks("/experiments/")
}

func TestAComparisonGetsItsTimesInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	tab.Open(a.URL + "/lessons/measuring-fairly")
	tab.Wait(`[...document.querySelectorAll(".costs tbody tr")].filter((row) => /\d\s[µm]?s/.test(row.textContent)).length === 4`)
}

func TestAnExperimentInANotebookIsStoppedAndReplayedInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	made := a.postNotebook("# Costs\n\n```experiment n=32 methods=search,search:arc max-steps=200000000\n```\n")
	tab.Open(a.URL + made.page())
	tab.Wait(`document.querySelector(".experiment progress")?.value >= 4`)
	tab.Click("[data-running] button")
	tab.WaitText(".experiment", "it was cancelled")

	file := tab.Eval(`document.querySelector(".experiment [download]").getAttribute("href")`)
	a.GET(file).want(http.StatusOK, "\n4,search,solved,16,8,16,", "\n4,search:arc,solved,10,4,10,")

	tab.Click("[name=measure][value=time]")
	tab.WaitText(".experiment", "took less time")
	tab.Eval(`document.querySelector("[data-replay][href$='/runs/8']").dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}))`)
	tab.WaitText(".player", "of 23")
}
