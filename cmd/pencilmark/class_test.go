package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
)

const teacherKey = "a-key-for-the-teacher"

var classroomFlags = []string{"--classroom", "--teacher-key", teacherKey}

// nothingClipped holds when each region of the projector shows all that is in it.
const nothingClipped = `[...document.querySelectorAll(".player-say, .player-legend, .stage-aside, .poll > .stack")]
	.every((region) => region.scrollHeight <= region.clientHeight + 1 && region.scrollWidth <= region.clientWidth + 1)`

func waitAtStep(step int, tabs ...*browsertest.Tab) {
	for _, tab := range tabs {
		tab.Wait(fmt.Sprintf(`document.querySelector(".player")?.dataset.step === "%d"`, step))
	}
}

func TestAClassFromJoiningToItsResults(t *testing.T) {
	t.Parallel()
	teacher, ada, bob, eve := browsertest.New(t), browsertest.New(t), browsertest.New(t), browsertest.New(t)
	db := newDatabase(t)
	s := serve(t, db, classroomFlags...)
	origin := strings.Replace(s.URL, "127.0.0.1", browsertest.InsecureHost, 1)

	teacher.Open(origin + "/profile/teacher?key=" + teacherKey)
	teacher.Eval(`document.querySelector("select[name=run]").value = "queens"`)
	teacher.Click(`form[action="/classes"] button`)
	teacher.WaitText(".lobby-address", strings.TrimPrefix(origin, "http://")+"/join")
	teacher.Ready()
	code := teacher.Eval(`document.querySelector(".lobby-code").textContent`)
	join := func(student *browsertest.Tab, name string) {
		student.Resize(360, 600)
		student.Open(origin + "/join")
		student.Fill("[name=code]", strings.ToLower(code))
		student.Keys(kb.Enter)
		student.Fill("[name=name]", name)
		student.Keys(kb.Enter)
		student.WaitText("summary", name)
		student.WaitText(".follower-with", "Following")
		student.Wait("!isSecureContext && " + noSidewaysScroll)
	}
	join(ada, "Ada Lovelace")
	join(bob, "=Bob")
	teacher.WaitText(".projector-count", "2 following")

	// Two follow, one wanders and comes back, and a third joins late.
	teacher.Keys(kb.PageDown)
	waitAtStep(1, teacher, ada, bob)
	bob.Click("[data-control=back]")
	waitAtStep(0, bob)
	teacher.Keys(kb.PageDown)
	waitAtStep(2, ada)
	bob.WaitText(".follower-rejoin", "step 2")
	waitAtStep(0, bob)
	bob.Click(".follower-rejoin")
	join(eve, "Eve")
	waitAtStep(2, bob, eve)

	// Queens stand on r1c1 and r2c3, and the next goes on r3c5.
	teacher.Keys("q")
	predict := func(student *browsertest.Tab, square string) {
		student.Click(".exercise .square[data-cell=" + square + "]")
		student.Click("button[value=queen]")
		student.WaitText(".exercise-say", "Your answer: a queen on "+square)
	}
	predict(ada, "r3c1")
	predict(ada, "r3c5")
	predict(bob, "r3c6")
	teacher.WaitText(".poll-count", "2 of 3")

	// The server dies with the question open. Nobody loads a page again.
	s.kill()
	eve.WaitText(".follower-with", "Reconnecting")
	teacher.WaitText(".projector-trouble", "not answering")
	serve(t, db, append(classroomFlags, "--addr", s.Addr)...)
	teacher.WaitText(".projector-count", "3 following")
	predict(eve, "r3c5")
	teacher.WaitText(".poll-count", "3 of 3")
	teacher.Wait(`!document.querySelector(".heat, .votes") && ` + nothingClipped)
	teacher.Click("[data-votes]")
	teacher.Wait(nothingClipped + ` && document.querySelectorAll(".poll .heat").length === 2 && !/Lovelace|=Bob/.test(document.body.innerHTML)`)

	teacher.Keys("q")
	waitAtStep(3, teacher, ada, bob, eve)
	teacher.WaitText(".projector-result", "2 of 3 right")
	teacher.Wait(nothingClipped)
	ada.WaitText(".follower-verdict", "Right")
	bob.WaitText(".follower-verdict", "You said a queen on r3c6. The answer: a queen on r3c5.")
	bob.Wait(`document.querySelector(".follower-verdict").getBoundingClientRect().top >= document.querySelector(".follower-bar").getBoundingClientRect().bottom`)

	// A phone sleeps through a move.
	eve.Eval(`(Object.defineProperty(document, "hidden", {value: true, configurable: true}), document.dispatchEvent(new Event("visibilitychange")))`)
	teacher.WaitText(".projector-count", "2 following")
	teacher.Keys(kb.PageDown)
	waitAtStep(4, ada)
	waitAtStep(3, eve)
	eve.Eval(`(delete document.hidden, document.dispatchEvent(new Event("visibilitychange")))`)
	waitAtStep(4, eve)

	// The teacher hands out an exercise, which Ada does.
	teacher.Eval(`fetch("/api/notebooks", {method: "POST", body: JSON.stringify({source: "# Homework\n\n~~~exercise method=queens n=4 step=1\n~~~\n"})})`)
	teacher.Open(origin + "/classes/" + code)
	teacher.Click("#handouts > form button")
	ada.Click(".handed-out a")
	ada.Click(".exercise .square[data-cell=r2c3]")
	ada.Click("button[value=queen]")
	ada.WaitText(".exercise-say", "Right")

	teacher.Open(origin + "/classes/" + code)
	teacher.WaitText("#handouts", "1 of 1")
	results := teacher.Eval(`fetch(document.querySelector("a[download]").href).then((file) => file.text())`)
	const question = `,What happens next?,1,"Backtracking with six queens, after step 2: a queen on r3c5",`
	for _, row := range []string{
		"1,Ada Lovelace" + question + "right,0,0,a queen on r3c5,1,,\n",
		"2,'=Bob" + question + "wrong,1,0,a queen on r3c6,1,a queen on r3c6,\n",
		"3,Eve" + question + "right,0,0,a queen on r3c5,1,,\n",
		"1,Ada Lovelace,Homework,1,Predict step 2 with 4 queens,right,",
		"3,Eve,Homework,1,Predict step 2 with 4 queens,no answer,",
	} {
		if !strings.Contains(results, row) {
			t.Errorf("no row %q in\n%s", row, results)
		}
	}

	teacher.Click(`[aria-label="Remove =Bob"]`)
	bob.WaitText(".lead", "removed you")
	teacher.WaitText("#students", "Let back")
	teacher.Click(`form[action$="/end"] button:last-child`)
	eve.WaitText(".lead", "has ended")
}
