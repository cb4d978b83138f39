package servertest

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

// playedGame is one tab's view of a game.
type playedGame struct {
	*app
	id, path string
	last     coach.Move
}

func (a *app) play(form url.Values) *playedGame {
	a.tb.Helper()
	return a.resume(a.postForm("/games", form).location())
}

func (a *app) playPuzzle(puzzle string) *playedGame {
	a.tb.Helper()
	return a.play(url.Values{"position": {puzzle}})
}

// resume reads a game from its page, as the page's script does.
func (a *app) resume(path string) *playedGame {
	a.tb.Helper()
	page := a.GET(path).want(http.StatusOK)
	_, page.Body, _ = strings.Cut(page.Body, `<script id="game-state" type="application/json">`)
	page.Body, _, _ = strings.Cut(page.Body, "</script>")
	moves := decode[game.Play](page).Moves
	return &playedGame{a, strings.TrimPrefix(path, "/games/"), path, moves[len(moves)-1]}
}

// next makes a move some seconds later, without sending it.
func (g *playedGame) next(action string, seconds int64, change func(*coach.Move)) coach.Move {
	g.last = coach.Move{N: g.last.N + 1, Action: action, Ms: g.last.Ms + 1000*seconds, Grid: g.last.Grid, Marks: g.last.Marks, Notes: g.last.Notes}
	change(&g.last)
	return g.last
}

func (g *playedGame) digit(row, col int, d solver.Digit) coach.Move {
	return g.next(coach.Digit, 1, func(m *coach.Move) { m.Grid[(row-1)*9+col-1], m.Marks[(row-1)*9+col-1] = d, 0 })
}

func (g *playedGame) send(moves ...coach.Move) reply {
	g.tb.Helper()
	return g.postJSON(g.path+"/moves", game.Play{Moves: moves})
}

// ask asks for a hint, or where the game went wrong.
func (g *playedGame) ask(query string) reply {
	g.tb.Helper()
	return g.postJSON(g.path+"/"+query, object{})
}

// save sends moves until all are saved.
func (g *playedGame) save(moves ...coach.Move) {
	g.tb.Helper()
	for saved := int64(0); saved < moves[len(moves)-1].N; {
		saved = decode[map[string]int64](g.send(moves...).want(http.StatusOK))["saved"]
	}
}

// offered returns the first move that an answer offers to make.
func offered(r reply) (edit gameview.Edit) {
	r.tb.Helper()
	found := regexp.MustCompile(`data-edit="([^"]*)"`).FindStringSubmatch(r.want(http.StatusOK, "data-edit").Body)
	if err := json.Unmarshal([]byte(html.UnescapeString(found[1])), &edit); err != nil {
		r.tb.Fatal(err)
	}
	return edit
}

func TestAGameStartsFromTextALevelOrAnyStep(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for _, form := range []url.Values{typedIn(easyPuzzle), {"position": {easyPuzzle}}} {
		if got := a.play(form).last.Grid.String(); got != easyPuzzle {
			t.Errorf("%v starts from %s", form, got)
		}
	}
	a.postForm("/games", url.Values{"puzzle": {easyPuzzle}}).want(http.StatusOK, `name="r1c1"`) // a paste is previewed first
	a.GET(a.play(url.Values{"level": {"hard"}}).path).want(http.StatusOK, `class="badge hard"`)
	a.GET(a.postForm("/generate", url.Values{"level": {"easy"}, "seed": {"7"}, "play": {"1"}}).location()).want(http.StatusOK, "Easy, seed 7", "game-state")

	for _, method := range []string{"intuitive", "candidates", "backtrack", "backtrack-lists", "backtrack-fewest"} {
		run := a.finish(object{"puzzle": easyPuzzle, "method": method})
		for _, step := range []string{"0", "20"} {
			a.GET("/runs/"+run.ID+"?step="+step).want(http.StatusOK, "Play from this step")
			want := decode[object](a.GET("/api/runs/" + run.ID + "/position?step=" + step))["grid"]
			g := a.play(url.Values{"run": {run.ID}, "step": {step}})
			if got := g.last.Grid.String(); got != want {
				t.Errorf("step %s of %s starts a game from %s, want %s", step, method, got, want)
			}
			g.ask("wrong").want(http.StatusOK, map[bool]string{true: "Nothing is wrong", false: "The starting position is wrong"}[solver.Solve(g.last.Grid).Count > 0])
		}
	}
}

func TestWhatCannotBePlayedIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	queens, solved := a.finish(object{"method": "queens", "n": 4}), a.finish(object{"puzzle": easyPuzzle})
	for words, form := range map[string]url.Values{
		"twice in row 1":    {"puzzle": {"55" + easyPuzzle[2:]}},
		"already full":      {"position": {easySolution}},
		"board is empty":    {"position": {strings.Repeat(".", 81)}},
		"N-Queens":          {"run": {queens.ID}},
		"nothing left":      {"run": {solved.ID}, "step": {fmt.Sprint(solved.Steps)}},
		"99999":             {"run": {solved.ID}, "step": {"99999"}},
		"fiendishly-tricky": {"level": {"fiendishly-tricky"}},
	} {
		if r := a.postForm("/games", form); r.Status/100 != 4 || !strings.Contains(r.Body, words) {
			t.Errorf("%v: status %d, want a refusal with %q", form, r.Status, words)
		}
	}
	a.GET("/games").want(http.StatusOK, "games here")
}

func TestAMoveSentTwiceIsSavedOnceAndAnotherNeverReplacesIt(t *testing.T) {
	t.Parallel()
	first := newApp(t).playPuzzle(easyPuzzle)
	shared := first.digit(5, 5, 5)
	second := *first
	mine := first.digit(1, 6, 8)
	first.save(shared)
	first.send(shared, mine).want(http.StatusOK, `"saved":2`)
	theirs := second.digit(1, 3, 4)
	second.send(theirs).want(http.StatusConflict, "another tab")

	fork := first.resume("/games/" + decode[object](first.postJSON(first.path+"/fork", object{"moves": 1}).want(http.StatusCreated))["id"].(string))
	fork.save(theirs)
	if first.resume(first.path).last != mine || first.resume(fork.path).last != theirs {
		t.Error("one line of play is lost")
	}
	if moves := decode[game.Play](first.GET(first.path + "/moves?after=1")).Moves; len(moves) != 1 || moves[0] != mine {
		t.Errorf("after move 1 come %v", moves)
	}
}

func TestAnImpossibleMoveIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle(easyPuzzle)
	g.save(g.digit(5, 5, 5))
	for words, change := range map[string]func(*coach.Move){
		"changes the given in r1c1":       func(m *coach.Move) { m.Grid[0] = 0 },
		"r5c5 has both a digit and marks": func(m *coach.Move) { m.Marks[40] = 1 },
		"marks of r1c3":                   func(m *coach.Move) { m.Marks[2] = 1 << 12 },
		"moves before it are missing":     func(m *coach.Move) { m.N = 9 },
		"count from 1":                    func(m *coach.Move) { m.N = 0 },
		"clock is behind":                 func(m *coach.Move) { m.Ms = 1 },
		"limit of 10,000 hours":           func(m *coach.Move) { m.Ms = game.MaxClock.Milliseconds() + 1 },
		"its action must be":              func(m *coach.Move) { m.Action = "wish" },
		"board of an earlier move":        func(m *coach.Move) { m.Action = coach.Undo },
		"only an undo":                    func(m *coach.Move) { m.To = 1 },
	} {
		tab := *g
		if r := g.send(tab.next(coach.Mark, 1, change)); r.Status/100 != 4 || !strings.Contains(r.Body, words) {
			t.Errorf("status %d, want a refusal with %q: %.200s", r.Status, words, r.Body)
		}
	}
	if g.resume(g.path).last != g.last {
		t.Error("a refused move changed the game")
	}
}

func TestAGameStopsAtItsLimitAndGoesOnInANewOne(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle(easyPuzzle)
	game, err := g.Store.Game(t.Context(), store.Owner, g.id)
	if err != nil {
		t.Fatal(err)
	}
	var long store.Play
	for g.last.N < store.MaxMoves-1 {
		m := g.next(coach.Bookmark, 1, func(*coach.Move) {})
		long.Moves = append(long.Moves, coach.LabelledMove{Move: m, Step: solver.Step{N: m.N, Kind: coach.Bookmark}, After: game.Start})
	}
	if err := g.Store.SavePlay(t.Context(), game, long); err != nil {
		t.Fatal(err)
	}
	last, past := g.digit(5, 5, 5), g.digit(1, 6, 8)
	g.send(last, past).want(http.StatusOK, `"saved":5000`)
	g.send(past).want(http.StatusRequestEntityTooLarge, "limit of 5000 moves")
	if got := g.play(url.Values{"run": {g.id}, "step": {"5000"}}).last.Grid; got != last.Grid {
		t.Errorf("the new game starts from %s", got)
	}
}

func TestAHintGivesAwayOneGradeAtATime(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle(easyPuzzle)
	g.ask("hint?grade=1").want(http.StatusOK, "Hidden single", `href="/lessons/hidden-single"`).lacks("data-cell").lacks("data-edit")
	g.ask("hint?grade=2").want(http.StatusOK, "Look at box 2.").lacks("data-edit")
	if do := offered(g.ask("hint?grade=3")); fmt.Sprint(do.Digits) != "[r1c6]" || do.Digits[0].Digit != 8 {
		t.Errorf("the whole step offers %+v", do)
	}
}

func TestAMistakeComesBeforeAnyHintAndIsTracedToItsMove(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle(easyPuzzle)
	g.save(g.next(coach.Fill, 1, func(m *coach.Move) { m.Marks = solver.NewPosition(m.Grid).Candidates }), g.digit(5, 5, 5))
	g.ask("wrong").want(http.StatusOK, "Nothing is wrong")
	g.save(g.next(coach.Mark, 1, func(m *coach.Move) { m.Marks[2] = m.Marks[2].Without(4) }), g.digit(1, 6, 8), g.digit(9, 1, 1))
	g.ask("hint").want(http.StatusOK, "1 digit is wrong and 1 true candidate has been struck out.").lacks("data-cell")
	why := g.ask("wrong").want(http.StatusOK, "Move 3 went wrong", "You struck 4 from", "1 later mistake stands", "Rewind to just before it")
	if rewind := offered(why); rewind.Action != coach.Rewind || rewind.To != 2 {
		t.Errorf("it offers %+v", rewind)
	}
	g.ask("wrong?move=2").want(http.StatusOK, "Nothing is wrong")
}

func TestAPuzzleWithNoSolutionBlamesNoMove(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle("531" + easyPuzzle[3:])
	g.save(g.digit(5, 5, 5))
	g.ask("wrong").want(http.StatusOK, "The fault is in the givens")
	g.GET("/runs/"+g.id+"?step=1").want(http.StatusOK, "no move in it is right or wrong")
}

func TestTheReviewLabelsEveryMoveAndTheAPIDescribesIt(t *testing.T) {
	t.Parallel()
	g, document := newApp(t).playPuzzle(easyPuzzle), readOpenAPI(t)
	reasoned := g.digit(5, 5, 5)
	g.save(reasoned, g.digit(1, 3, 2),
		g.next(coach.Undo, 1, func(m *coach.Move) { m.To, m.Grid = 1, reasoned.Grid }),
		g.next(coach.Digit, 95, func(m *coach.Move) { m.Grid[8] = 2 }))
	fits := func(status string) {
		t.Helper()
		g.GET("/api/runs/"+g.id).want(http.StatusOK, `"kind":"game"`, `"method":"by hand"`, `"status":"`+status+`"`)
		for _, route := range []string{"/api/runs/{id}", "/api/runs/{id}/steps", "/api/runs/{id}/position"} {
			schema := dig(document, "paths", route, "get", "responses", "200", "content", "application/json", "schema")
			if err := misfit(document, schema, decode[any](g.GET(strings.Replace(route, "{id}", g.id, 1)).want(http.StatusOK))); err != nil {
				t.Errorf("%s: %v", route, err)
			}
		}
	}
	fits("unfinished")
	g.postJSON("/api/runs/"+g.id+"/stop", nil).want(http.StatusOK, `"status":"unfinished"`)
	g.GET("/api/runs").want(http.StatusOK).lacks(g.id)
	g.GET("/").want(http.StatusOK, "Continue a game", g.path, "49 cells to go after 1:38")
	for g.last.Grid.String() != easySolution {
		m := offered(g.ask("hint?grade=3")).Digits[0]
		g.save(g.next(coach.Hinted, 1, func(move *coach.Move) { move.Grid[m.Cell()] = m.Digit }))
	}
	fits("done")
	g.GET("/").lacks(g.path)
	review := "/runs/" + g.id
	g.GET(review).want(http.StatusOK, "Solved in 2:27 and 53 moves.", "2 reasoned", "49 with a hint", "0 with no reason found", "1 mistake",
		"1:35 before", "Available then:", `href="/lessons/hidden-single"`, "Hidden single, with a hint")
	for query, words := range map[string]string{
		"step=1": "Naked single", "step=2": "which is wrong", "step=2&instead=1": "from the mistake to a contradiction",
		"step=3": "You undid a move", "step=4": "Reasoned", "step=4&instead=available": "simplest move on the board before move 4",
	} {
		g.GET(review+"?"+query).want(http.StatusOK, words)
	}
	g.send(g.digit(1, 3, 0)).want(http.StatusBadRequest, "already solved")
}

func TestAHintIsSavedAndMatchedWithTheMoveThatFollowsIt(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle(easyPuzzle)
	g.ask("hint?grade=3").want(http.StatusOK, "r1c6")
	claimed := g.digit(5, 5, 5)
	claimed.Hinted = true // the page has no say in it
	g.save(claimed)
	g = g.resume(g.path)
	copied := g.digit(1, 6, 8)
	g.save(copied)
	g.send(claimed, copied).want(http.StatusOK)
	g.GET("/runs/"+g.id).want(http.StatusOK, "1 reasoned", "1 with a hint")
	g.GET("/runs/"+g.id+"?step=2").want(http.StatusOK, "With a hint", "A hint had pointed to it.")

	fork := g.resume("/games/" + decode[object](g.postJSON(g.path+"/fork", object{"moves": 1}))["id"].(string))
	fork.save(copied)
	g.GET("/runs/"+fork.id).want(http.StatusOK, "1 reasoned", "1 with a hint")
}

func TestARightMoveWithNoReasonIsNotCalledAGuess(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	g.save(g.digit(1, 2, 1))
	g.GET("/runs/"+g.id+"?step=1").want(http.StatusOK, "Right, no reason found", "1 with no reason found").lacks("lucky").lacks("a guess")
}

func TestCornerNotesAreKeptAndClaimNothing(t *testing.T) {
	t.Parallel()
	g := newApp(t).playPuzzle(easyPuzzle)
	note := func(digits solver.Digits) coach.Move {
		return g.next(coach.Note, 1, func(m *coach.Move) { m.Notes[2] = digits })
	}
	pair := solver.Digits(0).With(1).With(2)
	g.save(note(pair.With(4)), note(pair)) // r1c3 is 4
	g.ask("wrong").want(http.StatusOK, "Nothing is wrong")
	g.GET("/runs/"+g.id+"?step=2").want(http.StatusOK, "You erased your note of 4", "r1c3, notes 1 2")
	branch := g.play(url.Values{"run": {g.id}, "step": {"2"}})
	if g.resume(g.path).last != g.last || branch.last.Notes != g.last.Notes {
		t.Error("the notes are lost")
	}
}

func TestAPuzzleWithAGameInProgressOffersThatGame(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	form := url.Values{"position": {easyPuzzle}, "resume": {"1"}}
	g := a.play(form)
	if again := a.play(form); again.id != g.id {
		t.Error("a second game is started")
	}
	a.GET("/puzzles").want(http.StatusOK, ">Continue</button>").lacks(">Play</button>")
	a.GET(views.PuzzlePath(g.last.Grid)).want(http.StatusOK, ">Continue</button>", ">New game</button>")
}

func TestADeletedGameCanBeBroughtBack(t *testing.T) {
	t.Parallel()
	g := newApp(t).play(url.Values{"position": {easyPuzzle}, "title": {"<b>Sunday</b>"}})
	g.GET("/games").want(http.StatusOK, "&lt;b&gt;Sunday").lacks("<b>Sunday")
	g.GET(g.postForm(g.path+"/delete", nil).location()).want(http.StatusOK, g.path+"/restore").lacks("Sunday")
	move := g.digit(5, 5, 5)
	g.send(move).want(http.StatusNotFound)
	g.GET(g.postForm(g.path+"/restore", nil).location()).want(http.StatusOK, "Sunday")
	g.save(move)
}

func TestAStudentsGameIsTheirOwn(t *testing.T) {
	t.Parallel()
	room := newClassroom(t)
	ada, ben := room.student(), room.student()
	path := ada.post("/games", "position", easyPuzzle).location()
	for _, route := range []string{"", "/moves"} {
		ada.GET(path + route).want(http.StatusOK)
		ben.GET(path + route).want(http.StatusNotFound)
	}
	for _, route := range []string{"/moves", "/hint", "/wrong", "/fork", "/delete"} {
		ben.postJSON(path+route, object{}).want(http.StatusNotFound)
	}
	ben.post("/games", "run", strings.TrimPrefix(path, "/games/")).want(http.StatusNotFound)
	ben.GET("/games").lacks(path)
}
