package notebook

import (
	"reflect"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func TestOptionsAreRead(t *testing.T) {
	only := func(methods ...solver.Method) []solver.Method { return methods }
	for info, want := range map[string]Cell{
		"board marks=all highlight=r1c2,ROW3,box1": {Marks: true, HighlightCells: []solver.Cell{1}, HighlightHouses: []solver.House{2, 18}},
		"sudoku":                                 {Methods: only(solver.Candidates)},
		"sudoku method=backtrack from=5 to=60":   {Methods: only(solver.Backtrack), From: 5, To: 60},
		"sudoku techniques=naked-single":         {Methods: only(solver.Candidates), Techniques: []string{"naked-single"}},
		"queens":                                 {Methods: only(solver.Queens), N: 8},
		"queens n=32 first=true":                 {Methods: only(solver.Queens), N: 32, First: true},
		"compare":                                {Methods: only(solver.Backtrack, solver.BacktrackLists, solver.BacktrackFewest)},
		"compare methods=intuitive,candidates":   {Methods: only(solver.Intuitive, solver.Candidates)},
		"compare n=6":                            {Methods: only(solver.Queens), N: 6},
		"exercise technique=hidden-single":       {Technique: "hidden-single"},
		"exercise method=backtrack-lists step=7": {Methods: only(solver.BacktrackLists), Step: 7},
		"exercise n=4 step=2":                    {Methods: only(solver.Queens), N: 4, Step: 2},
	} {
		body := ""
		if want.N == 0 {
			body = puzzle
			want.Position, _ = solver.Parse(puzzle)
		}
		got := parse(t, fence(info, body)).Cells[0]
		want.Kind, want.Line = Kind(strings.Fields(info)[0]), 1
		want.Source, want.Body, want.Options = fence(info, body), body+"\n", got.Options
		if !reflect.DeepEqual(got, want) || len(got.Options) != strings.Count(info, "=") {
			t.Errorf("%s reads\n%+v, want\n%+v", info, got, want)
		}
	}
}

var badOptions = map[string]string{
	"board colour=red":       `no option "colour": they take marks=, highlight=`,
	"board marks":            "marks= needs a value",
	"board marks=some":       `in marks=, "some" is neither all nor none`,
	"board corners=r1c3":     `"r1c3" is not a cell with its corner notes`,
	"board corners=r1c1:4":   `in corners=, r1c1 is not empty`,
	"board highlight=r0c1":   `"r0c1" is neither a cell nor a house`,
	"sudoku to=1 to=2":       "to= is given twice",
	"sudoku to=0":            `in to=, "0" is not a step`,
	"sudoku from=9 to=2":     "from=9 comes after to=2",
	"sudoku method=magic":    "choose intuitive, candidates",
	"sudoku method=queens":   "use a queens cell",
	"sudoku techniques=luck": `no technique "luck"`,
	"sudoku method=backtrack techniques=naked-single": "needs method=candidates, not backtrack",
	"queens n=33":                         "not a whole number from 1 to 32",
	"queens first=yes":                    "neither true nor false",
	"queens n=4":                          "takes no puzzle",
	"compare methods=backtrack,backtrack": "two to four different methods, not 1",
	"compare methods=backtrack,queens":    "cannot hold queens",
	"compare methods=backtrack n=4":       "no method but queens",
	"exercise":                            "needs technique=",
	"exercise technique=naked-single n=4": "technique= goes alone",
}

func TestABadOptionIsNamedAndSparesOtherCells(t *testing.T) {
	for info, want := range badOptions {
		cells := parse(t, "# A\n\n"+fence(info, puzzle)+fence("board", puzzle)).Cells
		if err := cells[1].Err; err == nil || !strings.HasPrefix(err.Error(), "line 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want line 3 and %q", info, err, want)
		}
		if cells[2].Err != nil {
			t.Errorf("%s spoils the next cell: %v", info, cells[2].Err)
		}
	}
}

func TestABadPuzzleIsNamedAtItsLineOfTheNotebook(t *testing.T) {
	for body, want := range map[string]string{
		"":                    "line 2: this board cell is empty",
		"\n\n55" + puzzle[2:]: "line 5: the digit 5 stands twice in row 1",
	} {
		if err := parse(t, "a\n"+fence("board", body)).Cells[1].Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", body, err, want)
		}
	}
}
