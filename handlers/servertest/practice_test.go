package servertest

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/handlers"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/solver/practice"
)

// learner is the owner of a server whose clock can be moved on.
type learner struct {
	person
	days *atomic.Int64
}

func newLearner(t *testing.T) learner {
	days, noon := new(atomic.Int64), time.Date(2027, 1, 4, 12, 0, 0, 0, time.Local)
	clock := func(c *handlers.Config) {
		c.Store.Now = func() time.Time { return noon.AddDate(0, 0, int(days.Load())) }
	}
	return learner{person{app: newApp(t, clock)}, days}
}

// listed returns the titles of a round's positions.
func (l learner) listed(ref string) (titles []string) {
	for _, found := range regexp.MustCompile(`<li><a href="`+ref+`/\d">([^<]+)`).FindAllStringSubmatch(l.GET(ref).want(http.StatusOK).Body, -1) {
		titles = append(titles, found[1])
	}
	return titles
}

func (l learner) wantToday(want ...string) {
	l.app.tb.Helper()
	if got := l.listed("/practice"); !slices.Equal(got, want) {
		l.app.tb.Fatalf("day %d has %q, want %q", l.days.Load(), got, want)
	}
}

// answer gets a drill's position right at the first try.
func (l learner) answer(path string) {
	l.app.tb.Helper()
	s := l.sitAt(path)
	parts := strings.Split(s.cell, ".")
	n, _ := strconv.ParseUint(parts[1], 10, 64)
	if len(parts) == 2 {
		s.make(drillQuestion(l.app.tb, parts[0], n).Moves()[0]).says("Right.")
		return
	}
	drill, _ := exercise.DrillNamed(parts[0])
	hunt, _ := drill.Hunt(n)
	if hunt.LookAlike() {
		s.press("none").says("Right.", "There is none.")
		return
	}
	s.press("pattern", "pattern", hunt.Answer()).says("That is the pattern.")
	m := hunt.Moves()[0]
	s.press(m.Digit.String(), "pattern", hunt.Answer(), "row", strconv.Itoa(m.Row), "col", strconv.Itoa(m.Col), "action", string(m.Action)).says("Right.")
}

// wantMastery reads a technique's line on the course page.
func (l learner) wantMastery(technique string, level int, due string) {
	l.app.tb.Helper()
	line := l.GET("/lessons")
	line.Body = line.match(`(?s)<li><a href="/lessons/` + technique + `">(.*?)</li>`)
	line.want(http.StatusOK, fmt.Sprintf("Mastery %d of 5", level), due)
}

func TestThreeDaysOfPractice(t *testing.T) {
	t.Parallel()
	l := newLearner(t)
	l.GET("/practice").want(http.StatusOK, "nothing to bring back", `href="/placement"`)

	// The first day: placed past the singles and intersections, and stuck in a game.
	l.answer("/placement/1")
	l.answer("/placement/2")
	l.sitAt("/placement/3").press("hint")
	l.GET("/placement").want(http.StatusOK, `href="/lessons/naked-pair"`, `href="/placement/4"`)
	l.GET("/lessons").want(http.StatusOK, "Next for you", "Skipped")
	const pointingPuzzle = "000500601000030700000070025300005290020000070058200004810090000009080000602004000"
	game := l.app.playPuzzle(pointingPuzzle)
	game.ask("hint?grade=1&path=short").want(http.StatusOK, "Pointing")
	l.GET("/lessons").want(http.StatusOK, "Worth another try", `aria-label="Drill Pointing"`)
	firstDay := []string{"Pointing", "Naked single", "Full house", "Pointing"}
	l.wantToday(firstDay...)
	l.answer("/practice/1")
	l.answer("/practice/2")
	l.answer("/practice/3")
	l.sitAt("/practice/4").press("hint").says("Hint 1.")
	l.wantToday(firstDay...)
	l.GET("/practice").want(http.StatusOK, "positions are done", `value="Practice: Pointing"`)
	l.wantMastery("naked-single", 1, "due tomorrow")
	l.wantMastery("pointing", 0, "due now")

	// The second: the miss comes first, and the game's board comes back in another disguise.
	l.days.Add(1)
	l.wantToday("Pointing", "Claiming", "Naked single", "Hidden single", "Full house", "Pointing")
	l.GET("/practice/2").want(http.StatusOK, "None here")
	for n := range 5 {
		l.answer(fmt.Sprint("/practice/", n+1))
	}
	start, _ := solver.Parse(pointingPuzzle)
	again, err := exercise.Revisit(start, "pointing", uint64(practice.DayOf(l.app.Store.Now())))
	if err != nil || again.Position.Givens == start.Givens {
		t.Fatal("the board is not turned", err)
	}
	l.sitAt("/practice/6").make(again.Moves()[0]).says("Right.").want(http.StatusOK, `href="/practice"`)
	l.wantMastery("claiming", 2, "due in 3 days")
	l.GET("/lessons").lacks(`aria-label="Drill Pointing"`)

	// The puzzle stays the same while it is played.
	puzzle := l.GET("/practice").match(`name="position" value="([^"]+)"`)
	playing := l.app.playPuzzle(puzzle)
	l.GET("/practice").want(http.StatusOK, `href="`+playing.path+`"`)

	// The third: only what was missed is due, and then nothing until the rest is over.
	l.days.Add(1)
	l.wantToday("Pointing")
	l.answer("/practice/1")
	l.wantMastery("pointing", 2, "due in 3 days")
	l.days.Add(1)
	l.GET("/practice").want(http.StatusOK, "Nothing is due today", "Play it")
	l.days.Add(1)
	l.wantToday("Claiming", "Naked single", "Hidden single", "Full house")
}

func TestAGameCountsTowardsMasteryAndItsBoardsGoWithIt(t *testing.T) {
	t.Parallel()
	l := newLearner(t)
	game := l.app.playPuzzle(easyPuzzle)
	game.save(game.digit(5, 5, 5))
	l.wantMastery("naked-single", 1, "due tomorrow")
	game.ask("hint?grade=1").want(http.StatusOK, "Hidden single")
	game.ask("hint?grade=2")
	l.wantMastery("hidden-single", 0, "")
	l.wantToday("Hidden single")
	s := l.sitAt("/practice/1")
	l.post(game.path + "/delete")
	l.wantToday()
	s.press("hint").want(http.StatusNotFound, "deleted")
	l.wantMastery("hidden-single", 0, "")
}
