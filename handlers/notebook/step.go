package notebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
)

// A cell cannot point at a run: it must say how to make one. So a step is sent
// as a recipe that is known to give that very step, or else as a still board.

// sentStep is a replay at the step that is being sent.
type sentStep struct{ *player.Replay }

// recipe is a run, and the number that a step has in it.
type recipe struct {
	store.Spec
	step int64
}

// waysToSend returns the cells that can stand for the step, the best first. There is always one.
func (r sentStep) waysToSend() ([]notebookview.SendWay, error) {
	made, found, err := r.recipe()
	if err != nil {
		return nil, err
	}
	var ways []notebookview.SendWay
	if found {
		ways = made.replays()
	}
	if player.IsSudoku(r.Saved) {
		ways = append(ways, notebookview.SendWay{Name: "board", Title: "A still board", About: "The position, with the step in words under it.", Cells: r.stillCells()})
	} else if !found {
		link := fmt.Sprintf("[Step %d of the replay](%s?step=%[1]d). %[3]s\n", r.Step, r.Run.Path(), r.Frame.Step.Text)
		ways = append(ways, notebookview.SendWay{Name: "link", Title: "A link", About: "The step in words, with a link to its replay.", Cells: link})
	}
	if cells := r.exerciseCell(made, found); cells != "" {
		ways = append(ways, notebookview.SendWay{Name: "exercise", Title: "An exercise", About: "The position just before, for the reader to make the move.", Cells: cells})
	}
	return ways, nil
}

// recipe finds a run that makes the step. A search always does so again, but a
// branch opens with a move of a person's choosing, a game is all such moves,
// and an old run may come from a solver that chose otherwise.
func (r sentStep) recipe() (recipe, bool, error) {
	if r.Saved.Method.Info().Watched { // no cell can run somebody's program again
		return recipe{}, false, nil
	}
	if r.Saved.Method.IsSearch() {
		return recipe{r.Saved.Spec, r.Step}, true, nil
	}
	var tries []recipe
	if !player.IsGame(r.Saved) {
		tries = append(tries, recipe{r.Saved.Spec, r.Step})
		if r.Step > 1 {
			opening, err := r.Store.Frame(r.Context, r.Saved, 1)
			if err != nil {
				return recipe{}, false, err
			}
			tries = append(tries, recipe{store.Spec{Method: r.Saved.Method, Start: opening.After, Techniques: r.Saved.Techniques, Path: r.Saved.Path}, r.Step - 1})
		}
	}
	if name := r.Frame.Step.Technique; name != "" && !r.OnTrial() {
		tries = append(tries, recipe{store.Spec{Method: notebook.MethodOf(name), Start: r.Frame.Before, Techniques: []string{name}}, 1})
	}
	for _, try := range tries {
		if r.makesStep(try) {
			return try, true, nil
		}
	}
	return recipe{}, false, r.Context.Err()
}

// maxResolvedSteps bounds the solving that checks a recipe. A run that long has
// guessed its way there, and is sent as a board.
const maxResolvedSteps = 5000

func (r sentStep) makesStep(try recipe) bool {
	start, err := solver.Parse(notebook.Body(try.Start))
	if err != nil || try.step > maxResolvedSteps {
		return false
	}
	steps, err := solver.Explain(r.Context, start, solver.Options{Method: try.Method, Techniques: try.Techniques, Path: try.Path})
	if err != nil || try.step == 0 {
		return err == nil
	}
	want := r.Frame.Step
	for step := range steps {
		if step.N == try.step {
			return step.Kind == want.Kind && step.Technique == want.Technique &&
				slices.Equal(step.Place, want.Place) && slices.Equal(step.Remove, want.Remove) && slices.Equal(step.Eliminate, want.Eliminate)
		}
	}
	return false
}

// cell writes the recipe's run as a live cell with some more options.
func (made recipe) cell(kind notebook.Kind, more ...string) string {
	if made.Problem().IsQueens() {
		options := []string{fmt.Sprint("n=", made.N)}
		if made.Method != notebook.DefaultQueensMethod {
			options = append(options, "method="+string(made.Method))
		}
		if made.First && kind == notebook.Queens {
			options = append(options, "first=true")
		}
		return notebook.Fence(kind, append(options, more...), "")
	}
	options := []string{"method=" + string(made.Method)}
	if len(made.Techniques) > 0 {
		options = append(options, "techniques="+strings.Join(made.Techniques, ","))
	}
	if made.Path != "" {
		options = append(options, "path="+string(made.Path))
	}
	return notebook.Fence(kind, append(options, more...), notebook.Body(made.Start))
}

func (made recipe) replays() []notebookview.SendWay {
	kind := notebook.Sudoku
	if made.Problem().IsQueens() {
		kind = notebook.Queens
	}
	if made.step == 0 {
		return []notebookview.SendWay{{Name: "replay", Title: "The whole run", About: "A player that opens at the start.", Cells: made.cell(kind)}}
	}
	from, to := "from="+web.Decimal(made.step), "to="+web.Decimal(made.step)
	return []notebookview.SendWay{
		{Name: "step", Title: "This step alone", About: "Its picture and its sentence.", Cells: made.cell(kind, from, to)},
		{Name: "replay", Title: "A replay from here", About: "A player that opens at this step, and can go on.", Cells: made.cell(kind, from)},
	}
}

// exerciseCell returns a cell that asks for the step, or "" if none can.
func (r sentStep) exerciseCell(made recipe, found bool) string {
	step := r.Frame.Step
	if step.Technique != "" && !r.OnTrial() {
		body := notebook.Body(r.Frame.Before)
		if position, err := solver.Parse(body); err == nil {
			if _, err := exercise.Spot(position, step.Technique); err == nil {
				return notebook.Fence(notebook.Exercise, []string{"technique=" + step.Technique}, body)
			}
		}
	}
	if found && made.Method.IsSearch() && (step.Kind == solver.KindGuess || step.Kind == solver.KindBacktrack) {
		return made.cell(notebook.Exercise, "step="+web.Decimal(made.step-1))
	}
	return ""
}

// stillCells returns the position after the step, and its sentence.
func (r sentStep) stillCells() string {
	position, words := r.Frame.After, r.Frame.Step.Text
	if r.Step == 0 {
		position = r.Saved.Start
	}
	// A person may enter a digit that clashes, which no cell can hold.
	grid, clashing := position.Givens, []string{}
	for _, c := range grid.Shape().Cells() {
		grid[c] = position.Grid[c]
		if grid.Validate() != nil {
			grid[c], clashing = 0, append(clashing, fmt.Sprintf("the %d in %s", position.Grid[c], c))
		}
	}
	if len(clashing) > 0 {
		words += " For clashing with another digit, this board leaves out " + views.List(clashing) + "."
	}
	var options []string
	if r.Saved.Method == solver.Candidates {
		options = append(options, "marks=all")
	} else {
		givens := r.Saved.Start.Givens
		for _, c := range grid.Shape().Cells() {
			if givens[c] != grid[c] { // a program has written over it
				givens[c] = 0
			}
		}
		position = player.WithAllCandidates(givens, grid)
	}
	var changed []string
	for _, m := range slices.Concat(r.Frame.Step.Place, r.Frame.Step.Remove, r.Frame.Step.Eliminate) {
		changed = append(changed, solver.CellAt(m.Row, m.Col).String())
	}
	slices.Sort(changed)
	if len(changed) > 0 {
		options = append(options, "highlight="+strings.Join(slices.Compact(changed), ","))
	}
	cells := notebook.Fence(notebook.Board, options, notebook.Body(position))
	words = strings.TrimSpace(words)
	if words != "" {
		cells += "\n" + notebook.Escape(words) + "\n"
	}
	return cells
}
