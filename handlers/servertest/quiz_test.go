package servertest

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/handlers/class"
	"github.com/pencilmark/pencilmark/views"
)

const (
	onePixel   = "data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs="
	quizSource = "# Quizzes\n\n![A dot](" + onePixel + ")\n\n```notes\nSay it slowly.\n```\n\n" +
		"```quiz\nHow many queens in a row?\n- [ ] Two\n- [x] One\n\nThey would attack.\n```\n\n" +
		"```quiz\nWhich are even?\n- [x] 2\n- [ ] 3\n- [x] 4\n```\n"
)

func quizKeys(page reply) (keys []string) {
	for _, found := range regexp.MustCompile(`class="quiz" id="exercise-(\w+)"`).FindAllStringSubmatch(page.Body, -1) {
		keys = append(keys, found[1])
	}
	return keys
}

func TestAHandedOutQuizIsJudgedOnTheServer(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	code, id := teacher.startClass("intuitive"), teacher.postNotebook(quizSource).ID
	ada, page := teacher.joined(code, "Ada"), views.NotebookPath(id)
	teacher.post(class.DeskPath(code)+"/handouts", "notebook", id).location()
	teacher.GET(page).want(http.StatusOK, "Say it slowly.")
	teacher.GET("/worksheets?notebook="+id).want(http.StatusOK, "1. B", "They would attack.", "2. A and C").lacks("slowly")
	teacher.GET("/offline/file?notebook="+id).want(http.StatusOK, "How many queens", `src="`+onePixel).lacks("slowly").lacks("would attack")

	keys := quizKeys(ada.GET(page).want(http.StatusOK, "Choose all that are right", `src="`+onePixel))
	ada.post("/quizzes", "ref", page, "cell", keys[0], "do", "3").want(http.StatusBadRequest, "A to B")
	ada.post("/quizzes", "ref", page, "cell", keys[0], "do", "1").want(http.StatusOK, "Not quite").lacks("would attack")
	ada.post("/quizzes", "ref", page, "cell", keys[0], "do", "2").want(http.StatusOK, "Right.", "They would attack.")
	ada.post("/quizzes", "ref", page, "cell", keys[1], "option", "1").want(http.StatusOK, "Not quite")

	// Her copy has the picture and no marks. Marking it herself scores nothing.
	own := strings.TrimSuffix(ada.post("/notebooks/copy", "notebook", id).location(), "/edit")
	source := ada.GET(own+"/download").want(http.StatusOK, onePixel, "- [ ] One").lacks("[x]").lacks("slowly").Body
	ada.post("/quizzes", "ref", own, "cell", quizKeys(ada.GET(own))[1], "do", "1").want(http.StatusOK, "not judged")
	ada.postJSON(own+"/save", object{"source": strings.Replace(source, "[ ] 3", "[x] 3", 1), "revision": 1}).want(http.StatusOK)
	ada.post("/quizzes", "ref", own, "cell", quizKeys(ada.GET(own))[1], "do", "2").want(http.StatusOK, "Right.")
	wantRows(t, teacher.results(code),
		"1|Ada|Quizzes|1|How many queens in a row?|right|1|0||1|A|", "1|Ada|Quizzes|2|Which are even?|wrong|1|0||1|A|")

	reader := teacher.student()
	reader.GET(teacher.share("notebook", id)).want(http.StatusOK, "How many queens").lacks("slowly").lacks("would attack")
}

func TestWritingAQuizAndPastingAPictureInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	page := a.postNotebook("# Mine\n").page()
	tab.Open(a.URL + page + "/edit")
	tab.Click("[data-add=quiz]")
	tab.Fill(".nb-cell.open textarea", "Is d^n^ large?\n- [x] Yes\n- [ ] No")
	tab.Wait(`document.querySelector(".quiz-prompt sup")`)

	// Noise is the worst that a picture can be to compress.
	tab.Click("[data-add=text]")
	tab.Eval(`new Promise((done) => {
		const canvas = Object.assign(document.createElement("canvas"), {width: 800, height: 600});
		const noise = new ImageData(800, 600);
		noise.data.forEach((_, i) => noise.data[i] = i % 4 === 3 ? 255 : Math.random() * 256);
		canvas.getContext("2d").putImageData(noise, 0, 0);
		canvas.toBlob((blob) => {
			const clipboardData = new DataTransfer();
			clipboardData.items.add(new File([blob], "noise.png", {type: "image/png"}));
			done(document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true})));
		});
	})`)
	tab.Wait(`document.activeElement.value === "![Picture](pasted-picture-1)"`)
	tab.Wait(`fetch("` + page + `/download").then((r) => r.text()).then((text) => { window.saved = text }) && window.saved?.includes("](data:image/")`)
	if size := len(a.GET(page + "/download").Body); size > 101_000 {
		t.Errorf("the notebook takes %d bytes", size)
	}

	tab.Open(a.URL + page)
	tab.Wait(`document.querySelector(".cell-text img").naturalWidth > 200`)
	tab.Click(`.quiz [value="1"]`)
	tab.WaitText(".quiz-say", "Right.")
}
