package entry

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/width"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	entryview "github.com/pencilmark/pencilmark/views/entry"
	gameview "github.com/pencilmark/pencilmark/views/game"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Home answers GET / and GET /solve. It takes ?puzzle=, ?size=, ?title= and ?method= to come up filled in.
func (f *Form) Home(c echo.Context) error {
	entry, position, err := Read(c.QueryParams())
	if errors.Is(err, ErrPreview) {
		entry.Verdict, entry.Known = VerdictOn(position), f.KnownPuzzle(c, position.Givens)
		if position == solver.NewPosition(position.Givens) {
			entry.Paste, entry.Read = "", "" // the board says it all
		}
		err = nil
	}
	if _, unknown := web.ParseMethod(string(entry.Method)); err == nil {
		err = unknown
	}
	return f.Show(c, entry, err)
}

// UnfinishedGames returns the three that were played last.
func (f *Form) UnfinishedGames(c echo.Context) ([]gameview.Game, error) {
	games, err := f.Store.Games(c.Request().Context(), access.Who(c), store.GameFilter{Status: store.Unfinished, Limit: 3})
	return viewmodel.Games(games...), err
}

// Show draws the form as it was sent, and what is wrong with it. Only the
// home page, asked for with no puzzle, has the ways to everything else above it.
func (f *Form) Show(c echo.Context, entry entryview.Entry, err error) error {
	status := http.StatusOK
	if errors.Is(err, ErrPreview) {
		position, _ := web.ParsePuzzle(entry.Paste)
		entry.Verdict = "This is what was read. " + VerdictOn(position) + warningOn(entry.Paste) + " If it is right, press the button again."
		entry.Known = f.KnownPuzzle(c, position.Givens)
	} else if err != nil {
		p := web.ProblemOf(c, err)
		status, entry.Problem, entry.Faults = p.Status, p.Message, p.Cells
	}
	web.KeepOnBack(c)
	if c.Path() != "/" || c.QueryParam("puzzle") != "" {
		return web.Render(c, status, entryview.SolvePage(entry))
	}
	games, err := f.UnfinishedGames(c)
	if err != nil {
		return err
	}
	return web.Render(c, status, entryview.HomePage(entryview.Home{Entry: entry, Continue: games}))
}

// ErrPreview says that a paste was read, and must be seen on the board before it is saved.
var ErrPreview = errors.New("the paste has not been shown yet")

// Read returns the entry form as it should be shown again, and the
// position that it holds. A paste that is new replaces the board and sets its size; after that
// the board rules, and the paste only adds the candidates that a board cannot hold.
func Read(form url.Values) (entryview.Entry, solver.Position, error) {
	entry := entryview.Entry{
		Paste: form.Get("puzzle"), Read: form.Get("read"), Title: form.Get("title"),
		Method: solver.Method(web.MethodName(form)), Techniques: form["techniques"], Path: solver.Path(form.Get("path")),
	}
	for _, c := range solver.Shape9.Cells() {
		entry.Cells[c] = form.Get(c.String())
	}
	var err error
	if entry.Shape, err = web.ParseShape(form.Get("size")); err != nil {
		return entry, solver.Position{}, err
	}
	var pasted solver.Position
	if strings.TrimSpace(entry.Paste) != "" {
		pasted, err = web.ParsePuzzle(entry.Paste)
		if seen := Fingerprint(entry.Paste); entry.Read != seen {
			entry.Collection = err != nil && isCollection(entry.Paste)
			if entry.Collection {
				return entry, solver.Position{}, web.Invalid("The paste holds several puzzles, and the board takes one: keep just one, or import the paste as a collection.")
			}
			if err != nil && pasted.Grid.Filled() == 0 {
				return entry, pasted, err
			}
			entry.Read = seen
			entry.Fill(pasted.Grid)
			if err == nil {
				err = ErrPreview
			}
			return entry, pasted, err
		}
	}
	grid, err := readCells(entry.Shape, entry.Cells)
	if err != nil {
		return entry, solver.Position{}, err
	}
	if grid == pasted.Grid && pasted != (solver.Position{}) {
		return entry, pasted, nil
	}
	return entry, amended(pasted, grid), nil
}

// amended returns a pasted position with the digits that its board holds now.
// A digit that was typed is a given, and a candidate that the paste had struck stays struck.
func amended(pasted solver.Position, grid solver.Grid) solver.Position {
	p, unmarked := solver.NewPosition(grid), solver.NewPosition(pasted.Grid)
	if p.Shape() != pasted.Shape() {
		return p
	}
	for _, c := range p.Shape().Cells() {
		if grid[c] == pasted.Grid[c] {
			p.Givens[c] = pasted.Givens[c]
		}
		if marks := pasted.Candidates[c]; marks != 0 {
			struck := unmarked.Candidates[c] &^ marks
			p.Candidates[c] &^= struck
		}
	}
	return p
}

// isCollection reports whether a paste holds at least two good puzzles.
func isCollection(paste string) bool {
	good := 0
	for _, err := range solver.Read(strings.NewReader(paste)) {
		if err == nil {
			good++
			if good == 2 {
				return true
			}
		}
	}
	return false
}

// VerdictOn says what a puzzle turns out to be, and what else came with it that the form's board cannot show.
func VerdictOn(p solver.Position) string {
	solutions := solver.SolvePuzzle(p)
	verdict, _ := views.Verdict(p.Givens, solutions)
	if entered := p.Grid.Filled() - p.Givens.Filled(); entered > 0 {
		verdict += " " + views.Count(entered, "digit is kept as entered, not as a given.", "digits are kept as entered, not as givens.")
	}
	if boardview.Of(p).Marks {
		verdict += " Its pencil marks are kept."
	}
	if solutions.Count > 0 && solver.SolvePosition(p).Count == 0 {
		verdict += " What is filled in besides the givens leaves no solution."
	}
	return verdict
}

// warningOn says, after a space, what the reader left out of a paste, if anything.
func warningOn(paste string) string {
	if len(paste) > web.MaxPuzzleBytes {
		return ""
	}
	read, _ := solver.ParseEntry(paste)
	if read.Warning == nil {
		return ""
	}
	return " " + views.AsSentence(read.Warning.Message)
}

// Fingerprint stands for a paste, whatever a browser does to its line ends.
func Fingerprint(paste string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.ReplaceAll(strings.TrimSpace(paste), "\r", ""))))
}

func readCells(shape solver.Shape, cells [solver.CellCount]string) (solver.Grid, error) {
	grid := shape.EmptyGrid()
	for _, c := range shape.Cells() {
		switch text := strings.TrimSpace(width.Narrow.String(cells[c])); {
		case text == "" || len(text) == 1 && strings.Contains("0.xX*_-", text):
		case len(text) == 1 && text >= "1" && text <= "9":
			grid[c] = solver.Digit(text[0] - '0')
		default:
			return grid, &solver.InputError{
				Message: fmt.Sprintf("the value %.12q, at %s, is not a digit from 1 to %d", text, c, shape.Size()),
				Cells:   []solver.Mark{c.Mark(0)},
			}
		}
	}
	return grid, grid.Validate()
}

// Check says what the entry form holds while it is being filled, and saves nothing.
func (f *Form) Check(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	entry, position, err := Read(form)
	reply := struct {
		Grid       solver.Grid `json:"grid"`
		Position   string      `json:"position,omitempty"` // as text, if it holds more than givens
		Read       string      `json:"read,omitempty"`
		Message    string      `json:"message,omitempty"`
		Error      string      `json:"error,omitempty"`
		Known      string      `json:"known,omitempty"`
		Collection bool        `json:"collection,omitempty"`
	}{Grid: position.Grid, Read: entry.Read, Known: f.KnownPuzzle(c, position.Givens), Collection: entry.Collection}
	marked := position != (solver.Position{}) && position != solver.NewPosition(position.Givens)
	if marked {
		reply.Position = strings.TrimSpace(notebook.Body(position))
	}
	switch solutions := solver.Solve(position.Givens); {
	case err != nil && !errors.Is(err, ErrPreview):
		reply.Error = web.ProblemOf(c, err).Message
	case position.Givens.Filled() == 0 && !marked:
	case solutions.Count > 1 && err == nil && !marked:
		// While a puzzle is being typed in, several solutions are no news.
		reply.Message = views.Count(position.Givens.Filled(), "given", "givens") + " so far, which still allow several solutions."
	default:
		reply.Message = VerdictOn(position) + warningOn(entry.Paste)
	}
	return c.JSON(http.StatusOK, reply)
}
