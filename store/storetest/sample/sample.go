// Package sample fills a database with some of every kind of thing that a profile can own.
package sample

import (
	"database/sql"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// The puzzles of the sample.
const (
	Easy         = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	EasySolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	Chains       = "6.4..........39.87.9.48........75..375.....282..96........14.7.12.79..........8.9"
	Impossible   = "53..7...46..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	Hardest      = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	FourByFour   = "...4.4....2.3..."
	Longest      = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)

const quizAndPicture = "\n```quiz\nWhich is faster?\n- [x] The first\n- [ ] The second\n```\n\n" +
	"![A dot](data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=)\n"

// Library is the ids of what [Maker.Fill] made.
type Library struct {
	Reasoned, Branch, Guessing, Stuck, Search, Stopped, Queens, InCell string
	Game, Finished, Notebook                                           string
}

// Maker saves things for one profile, and fails its test if it cannot.
type Maker struct {
	testing.TB
	Store *store.Store
	Owner store.ProfileID
}

// Must fails the test on an error.
func (m Maker) Must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

// SQL runs a statement, as someone with the sqlite3 shell would.
func (m Maker) SQL(query string, args ...any) {
	m.Helper()
	db, err := sql.Open("sqlite3", m.Store.Path()+"?_foreign_keys=on")
	m.Must(err)
	defer db.Close()
	_, err = db.ExecContext(m.Context(), query, args...)
	m.Must(err)
}

// Spec asks for a method's run of a puzzle.
func (m Maker) Spec(method solver.Method, puzzle string, techniques ...string) store.Spec {
	start, err := solver.Parse(puzzle)
	m.Must(err)
	return store.Spec{Method: method, Start: start, Techniques: techniques}
}

// Run records a run to its end, or to so many steps.
func (m Maker) Run(n store.NewRun, maxSteps int64) string {
	m.Helper()
	rec := recorder.New(m.Store, maxSteps)
	defer rec.Close()
	n.Owner = m.Owner
	run, err := rec.Start(m.Context(), recorder.Request{NewRun: n})
	m.Must(err)
	rec.Wait(m.Context(), run.ID)
	return run.ID
}

// Game starts a game of the easy puzzle.
func (m Maker) Game(title string) string {
	game, err := m.Store.CreateGame(m.Context(), store.NewGame{Owner: m.Owner, Title: title, Start: m.Spec("", Easy).Start, Notes: coach.Pencilling{2: 3}})
	m.Must(err)
	return game.ID
}

// Play makes some right moves, each taking so many milliseconds.
func (m Maker) Play(id string, moves int, ms int64) {
	m.Helper()
	game, err := m.Store.Game(m.Context(), m.Owner, id)
	m.Must(err)
	frame, err := m.Store.Frame(m.Context(), game.Run, game.Steps)
	m.Must(err)
	play, board := store.Play{Ms: game.Time.Milliseconds(), Settings: &store.GameSettings{AutoFill: true, ShowTimer: true}}, frame.After
	for n := game.Steps + 1; len(play.Moves) < moves && !play.Solved; n++ {
		step, _ := solver.Hint(board)
		step.N, play.Ms = n, play.Ms+ms
		before := board
		if n <= 2 {
			m.Must(m.Store.SaveHint(m.Context(), game.Run, coach.StepHint(n-1, coach.WholeStep, step)))
		}
		board.Place(step.Place[0].Cell(), step.Place[0].Digit)
		play.Moves = append(play.Moves, coach.LabelledMove{
			Move: coach.Move{N: n, Action: "digit", Ms: play.Ms, Hinted: n == 2, Grid: board.Grid, Marks: board.Candidates, Notes: board.Candidates},
			Step: step, After: board,
			Reasons: coach.Reasons{Grid: before.Grid, Candidates: before.Candidates[:], Steps: []solver.Step{step}, Available: &step},
		})
		play.Solved = board.Grid.Full()
	}
	m.Must(m.Store.SavePlay(m.Context(), game, play))
}

// Edit gives a notebook another text; with replaces, the one before is always kept as a version.
func (m Maker) Edit(id string, text store.NotebookText, replaces bool) {
	m.Helper()
	n, err := m.Store.Notebook(m.Context(), m.Owner, id)
	m.Must(err)
	_, err = m.Store.SaveNotebook(m.Context(), m.Owner, id, store.NotebookEdit{NotebookText: text, Revision: n.Revision, Replaces: replaces})
	m.Must(err)
}

// Fill makes the sample library.
func (m Maker) Fill() (l Library) {
	m.Helper()
	const all = recorder.DefaultMaxSteps
	l.Reasoned = m.Run(store.NewRun{Spec: m.Spec(solver.Candidates, Chains), Title: "Chains <b> & “quotes” 数独"}, all)
	l.Branch = m.Run(store.NewRun{Spec: m.Spec(solver.Candidates, Chains), Parent: store.Branch{Run: l.Reasoned, Step: 3}}, 5)
	l.Guessing = m.Run(store.NewRun{Spec: m.Spec(solver.Candidates, Hardest, "full-house")}, 40)
	l.Stuck = m.Run(store.NewRun{Spec: m.Spec(solver.Intuitive, Chains)}, all)
	l.Search = m.Run(store.NewRun{Spec: m.Spec(solver.Backtrack, Easy)}, all)
	l.Stopped = m.Run(store.NewRun{Spec: m.Spec(solver.BacktrackLists, Longest)}, 40_000)
	l.Queens = m.Run(store.NewRun{Spec: store.Spec{Method: solver.Queens, N: 6, First: true}}, all)
	m.Run(store.NewRun{Spec: m.Spec(solver.BacktrackFewest, Impossible)}, all)
	short := m.Spec(solver.Candidates, Chains)
	short.Path = solver.ShortPath
	m.Run(store.NewRun{Spec: short}, all)
	m.Run(store.NewRun{Spec: m.Spec("search:fewest:arc", FourByFour)}, all)
	m.Run(store.NewRun{Spec: store.Spec{Method: solver.ExactCover, N: 5}}, all)
	m.Program()
	m.SQL(`UPDATE puzzles SET title = 'The classic', notes = 'Line one' || char(13, 10) || 'line two', tags = '["book","été"]', starred = 1
		WHERE owner_id = ? AND givens = ?`, m.Owner, Easy)

	l.Game, l.Finished = m.Game("Evening game"), m.Game("")
	m.Play(l.Game, 3, 4000)
	m.Play(l.Finished, 81, 1500)

	inCell := []store.Spec{m.Spec(solver.BacktrackFewest, "."+Easy[1:]), {Method: solver.Queens, N: 4}}
	for _, spec := range inCell {
		l.InCell = m.Run(store.NewRun{Spec: spec, InCell: true}, all)
	}
	n, err := m.Store.CreateNotebook(m.Context(), m.Owner, store.NotebookText{Source: "# Draft\r\n", Title: "Draft"})
	m.Must(err)
	l.Notebook = n.ID
	m.Edit(n.ID, store.NotebookText{
		Source: "# Two searches\n\n```sudoku method=backtrack-fewest\n." + Easy[1:] + "\n```\n\n```queens n=4\n```\n" + quizAndPicture,
		Title:  "Two searches", LiveCells: 3, Specs: inCell,
	}, true)

	m.Experiment("Small boards", experiment.Plan{Methods: []solver.Method{solver.Queens, solver.ExactCover}, MaxSteps: 40, N: 5})

	m.Must(m.Store.MarkRead(m.Context(), m.Owner, "x-wing"))
	for _, a := range []store.Attempt{
		{Ref: "/lessons/x-wing", Cell: "ab12", Technique: "x-wing"}, {Ref: "/lessons/x-wing", Cell: "ab12", Technique: "x-wing"},
		{Ref: "/notebooks/" + n.ID, Cell: "cd34", Correct: true, Hints: 2},
	} {
		a.Owner = m.Owner
		m.Must(m.Store.SaveAttempt(m.Context(), a))
	}
	m.Must(m.Store.OpenHints(m.Context(), store.Attempt{Owner: m.Owner, Ref: "/lessons/swordfish", Cell: "ef56", Technique: "swordfish", Hints: 1}))
	return l
}
