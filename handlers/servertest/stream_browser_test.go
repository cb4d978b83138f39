package servertest

import (
	"testing"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/handlers/class"
)

func TestScriptsReadAPuzzleAndAClassFromTheirStreams(t *testing.T) {
	t.Parallel()
	teacher, tab := newClassroom(t), browsertest.New(t)
	tab.Open(teacher.app.URL + "/generate")
	tab.Click("[data-module='puzzle/generate'] .primary")
	tab.Wait(`[...document.querySelectorAll(".board-fields input")].filter((field) => field.value).length >= 17`)

	code := teacher.startClass("intuitive")
	tab.Open(teacher.app.URL + class.JoinPath(code))
	tab.WaitText(".follower-with", "Following the teacher")
	teacher.post(class.DeskPath(code)+"/show", "run", teacher.solve("backtrack"), "step", "100").location()
	tab.Wait(`document.querySelector(".follower [data-frames]")?.dataset.step === "100"`)
}
