package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

// slideFits holds when a projector shows all of its slide or question, at a size that the back row can read.
const slideFits = `document.documentElement.scrollHeight <= innerHeight && !document.querySelector(".slide .notice.error:not([hidden])") &&
	[...document.querySelectorAll(".slide-text, .poll > .stack, .player-say")].every((region) =>
		region.scrollHeight <= region.clientHeight + 1 && Number(region.style.getPropertyValue("--fit") || 1) >= 0.6)`

// shownOnProjector is the slide, its step and any open question: something that each press changes.
const shownOnProjector = `[document.querySelector(".slide").dataset.address, document.querySelector(".stage-main [data-frames]")?.dataset.step,
	Boolean(document.querySelector("[value=reveal]"))].join()`

func TestALectureFromFirstSlideToHomework(t *testing.T) {
	t.Parallel()
	teacher, ada, bob, eve := browsertest.New(t), browsertest.New(t), browsertest.New(t), browsertest.New(t)
	students, db := []*browsertest.Tab{ada, bob, eve}, newDatabase(t)
	s := serve(t, db, classroomFlags...)
	origin := strings.Replace(s.URL, "127.0.0.1", browsertest.InsecureHost, 1)

	teacher.Open(origin + "/profile/teacher?key=" + teacherKey)
	teacher.Click(`button[value="/lessons/backtracking-lecture"]`)
	teacher.WaitText(".lobby-address", "/join")
	teacher.Ready()
	code := teacher.Eval(`document.querySelector(".lobby-code").textContent`)
	for i, name := range []string{"Ada", "Bob", "Eve"} {
		students[i].Resize(360, 640)
		students[i].Open(origin + "/join/" + code)
		students[i].Fill("[name=name]", name)
		students[i].Keys(kb.Enter)
		students[i].WaitText("summary", name)
	}
	teacher.WaitText(".projector-count", "3 following")
	teacher.Keys(kb.PageDown)
	teacher.Wait(`document.querySelector(".lobby").hidden`)

	// One key does everything. Each student's screen keeps to the slide and the step, and is sent no notes.
	next := func() (heading string) {
		t.Helper()
		before := teacher.Eval(shownOnProjector)
		teacher.Keys(kb.PageDown)
		teacher.Wait(fmt.Sprintf("%s !== %q", shownOnProjector, before))
		teacher.Wait(`!document.querySelector(".slide :is(.cell-quiz, .cell-exercise)") === !document.querySelector(".poll") && ` + slideFits)
		heading = teacher.Eval(`document.querySelector(".slide").ariaLabel`)
		step := teacher.Eval(`document.querySelector(".stage-main [data-frames]")?.dataset.step`)
		for _, student := range students {
			student.Wait(fmt.Sprintf(`document.querySelector(".follower-stage h2")?.textContent === %q && !document.body.innerHTML.includes("Leave at") &&
				String(document.querySelector(".follower-stage [data-frames]")?.dataset.step) === %q && `, heading, step) + noSidewaysScroll)
		}
		return heading
	}
	goOnTo := func(heading string) {
		t.Helper()
		for next() != heading { // at the last slide, a press that changes nothing fails the test
			continue
		}
	}
	vote := func(student *browsertest.Tab, option int) {
		student.Click(fmt.Sprintf(`.quiz [name=do][value="%d"]`, option))
		student.WaitText(".quiz .notice", "Your answer: "+string(rune('A'+option-1)))
	}

	// A quiz, in two rounds. The server dies in the second, and nobody loads a page again.
	goOnTo("Trying everything")
	vote(ada, 3)
	vote(bob, 2)
	teacher.WaitText(".poll-count", "2 of 3")
	teacher.Wait(`!document.querySelector(".option-votes, .quiz-option.right") && !/Ada|Leave at/.test(document.body.innerHTML)`)
	teacher.Keys("a")
	bob.WaitText(".quiz .notice", "Second vote")
	vote(bob, 3)
	s.kill()
	eve.WaitText(".follower-with", "Reconnecting")
	teacher.WaitText(".projector-trouble", "not answering")
	serve(t, db, append(classroomFlags, "--addr", s.Addr)...)
	teacher.WaitText(".projector-count", "3 following")
	vote(ada, 3)
	vote(eve, 1)
	teacher.WaitText(".poll-count", "3 of 3")
	next()
	teacher.WaitText(".poll-count", "1 of 2 right")
	teacher.WaitText(".poll-count", "2 of 3 right")
	bob.WaitText(".follower-verdict", "Right")
	eve.WaitText(".follower-verdict", "You said A. The answer: C.")

	// A prediction in a slide's player.
	goOnTo("Guess, and take it back")
	next()
	next()
	teacher.Keys("q")
	ada.Click(".exercise .square[data-cell=r2c3]")
	ada.Click("button[value=back]")
	teacher.WaitText(".poll-count", "1 of 3")
	next()
	waitAtStep(3, teacher, ada)
	teacher.WaitText(".projector-result", "1 of 1 right")
	ada.WaitText(".follower-verdict", "Right")

	goOnTo("What to take away")
	teacher.Open(origin + "/classes/" + code + "/speaker")
	teacher.WaitText(".speaker", "with a due time")

	// The homework, whose results come in by themselves.
	teacher.Open(origin + "/classes/" + code)
	teacher.WaitText("#questions", "B, “24”: 1 student")
	teacher.Fill("#handouts [name=due]", "2999-01-31T17:00")
	teacher.Click("#handouts > form button")
	eve.WaitText(".handed-out", "31 Jan 2999, 17:00")
	eve.Click(".handed-out a")
	eve.Click(`.quiz [name=do][value="2"]`)
	teacher.WaitText("#handouts", "B, “The number of guesses”: 1 student")
	eve.Click(".crumbs a[href^='/join']")
	eve.WaitText(".follower-stage h2", "What to take away")
}
