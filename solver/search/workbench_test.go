package search

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

const (
	small  = "..1..4..3..1..3."
	medium = ".51......2.1....364......2...4.6.1.."
)

// workbenchSamples are the 16 settings and exact cover, on each of many problems.
func workbenchSamples(tb testing.TB) (searches []Search) {
	inputs := []Search{{N: 6}, {N: 9, First: true}}
	for _, line := range []string{medium, small, "12........3....4", "1.....1...2.3...", strings.Repeat(".", 36), inkala, impossible, noFirst, solved} {
		inputs = append(inputs, Search{Puzzle: solvertest.Grid(tb, line)})
	}
	for _, s := range append(inputs, Search{N: 1}, Search{N: 2}, Search{N: 3}, Search{N: 4}, Search{N: 12}) {
		for _, row := range append(workbenchRows(), ExactCover.Info()) {
			s.Method = row.Method
			searches = append(searches, s)
		}
	}
	return searches
}

func openMarks(rules *problem.Rules, domains []problem.Values) []sudoku.Mark {
	open := []sudoku.Mark{}
	for v, domain := range domains {
		open = append(open, rules.Marks(problem.Variable(v), domain)...)
	}
	return open
}

func TestStepsAreThoseOfTheDefinitions(t *testing.T) {
	t.Parallel()
	for _, s := range workbenchSamples(t) {
		limit := 400
		if s.Problem().Size() >= 9 {
			limit = 60
		}
		want := referenceSteps(s, limit)
		var counts trace.Counts
		walk(t, s, limit, func(state *State, step trace.Step) {
			counts.Add(step)
			_, mark := state.Last()
			got := referenceStep{step.Kind, mark, step.Kind == trace.Guess && !step.Forced, openMarks(state.Rules(), state.Domains())}
			w := want[min(int(step.N), len(want))-1]
			if got.kind != w.kind || got.mark != w.mark || got.choice != w.choice || w.open != nil && !slices.Equal(got.open, w.open) {
				t.Fatalf("%s on %s, step %d:\n%+v, want\n%+v", s.Method, state.Board(), step.N, got, w)
			}
			if counts != state.Counts() || len(step.Text) > 300 || !strings.HasSuffix(step.Text, ".") || strings.Contains(step.Text, "%") {
				t.Fatalf("%s: wrong counts or a bad sentence in %+v", s.Method, step)
			}
		})
		if counts.Steps != int64(len(want)) {
			t.Fatalf("%+v made %d steps, want %d", s, counts.Steps, len(want))
		}
	}
}

func TestWorkbenchCounts(t *testing.T) {
	for _, tc := range []struct {
		method           Method
		input            string
		guesses, choices int64
	}{
		{Backtrack, wikipedia, 4208, 2330}, {Workbench, wikipedia, 4208, 2330}, {Backtrack, medium, 73, 28},
		{Queens, "8", 2056, 1272}, {"search:forward", "8", 1724, 1108}, {"search:arc", "8", 768, 426}, {ExactCover, "8", 1198, 588},
		{BacktrackFewest, inkala, 10101, 1850}, {"search:fewest:arc", inkala, 3366, 1850},
		{"search:fewest:singles", inkala, 367, 172}, {ExactCover, inkala, 1471, 172},
	} {
		if c := finish(t, searchOf(t, tc.method, tc.input)).Counts(); c.Guesses != tc.guesses || c.Choices != tc.choices {
			t.Errorf("%+v counted %+v", tc, c)
		}
	}
}

func searchOf(tb testing.TB, method Method, input string) Search {
	if n, err := strconv.Atoi(input); err == nil && len(input) <= 2 {
		return Of(method, problem.Queens(n))
	}
	return Of(method, problem.Sudoku(solvertest.Grid(tb, input)))
}

func TestEveryMoveOfEverySearchPassesItsCheck(t *testing.T) {
	t.Parallel()
	for _, s := range slices.Concat(samples(t), workbenchSamples(t), []Search{{Method: "search:fewest:singles", N: problem.MaxQueens}}) {
		state := s.start()
		for moves := range s.Moves(t.Context(), 3000) {
			for len(moves) > 0 {
				if err := state.Check(moves); err != nil {
					t.Fatalf("%+v: %v", s, err)
				}
				used, _ := state.Apply(moves)
				moves = moves[used:]
			}
			break
		}
	}
}

// The walk's queue is derived from the removals. Here AC-3 is run again with a real one.
func TestWalkFollowsAC3(t *testing.T) {
	t.Parallel()
	stops := 0
	for _, s := range workbenchSamples(t) {
		before := s.start().Domains()
		walk(t, s, 60, func(state *State, step trace.Step) {
			rules, domains, removals := state.Rules(), before, state.Walk()
			before = state.Domains()
			var queue []problem.Variable
			var eliminated []sudoku.Mark
			switch step.Kind {
			case trace.Deduction:
				queue = state.Board().Empty()
			case trace.Guess:
				domains[rules.Option(step.Place[0]).Variable] = 0
			}
			prunes := func(v problem.Variable) bool {
				return slices.ContainsFunc(rules.Neighbours[v], func(n problem.Neighbour) bool { return domains[n.Variable]&n.Unsupported(domains[v]) != 0 })
			}
			popped := -1
			for _, r := range removals {
				for r.Cause != trace.Clash && (popped < 0 || !prunes(problem.Variable(popped))) && len(queue) > 0 {
					popped, queue = int(queue[0]), queue[1:]
				}
				if r.Cause == trace.OnlyPlace {
					popped = -1
				}
				if !slices.Contains(queue, r.Variable) {
					queue = append(queue, r.Variable)
				}
				domains[r.Variable] &^= r.Values
				eliminated = append(eliminated, r.Eliminate...)
				wrongQueue := s.Method.Info().Queue && !slices.Equal(r.Queue, queue) || r.Cause == trace.NoSupport && int(r.By) != popped
				stops++
				if wrongQueue || !slices.Equal(r.Domains, domains) || !strings.Contains(r.Text, rules.Name(r.Variable)+" loses") {
					t.Fatalf("%s, step %d: %+v, want the queue %v and the domains %v", s.Method, step.N, r, queue, domains)
				}
			}
			if removals != nil && !slices.Equal(eliminated, step.Eliminate) {
				t.Fatalf("%s walked %v in %+v", s.Method, eliminated, step)
			}
		})
	}
	if stops < 1000 {
		t.Errorf("only %d removals were walked", stops)
	}
}

func TestWalkGivesEachReason(t *testing.T) {
	for _, tc := range []struct {
		search Search
		step   int
		want   string
	}{
		{Search{Method: "search:arc", N: 4}, 1, "The queen at r1c1 attacks r2c1 and r2c2, so row 2 loses columns 1 and 2."},
		{Search{Method: "search:arc", N: 4}, 1, "The queen of row 2 must stand in column 3 or 4, and there it attacks r3c4, so row 3 loses column 4."},
		{searchOf(t, "search:forward", small), 1, "The guess 2 at r1c1 is in the same row, so r1c2 loses 2."},
		{searchOf(t, "search:arc", small), 1, "r1c1 can only be 2, and is in the same row, so r1c2 loses 2."},
		{searchOf(t, "search:singles", "1.....1......1.."), 1, "In row 3, only r3c4 can still be 1, so r3c4 loses 2, 3 and 4."},
	} {
		var texts []string
		walk(t, tc.search, tc.step, func(state *State, _ trace.Step) {
			for _, r := range state.Walk() {
				texts = append(texts, r.Text)
			}
		})
		if !slices.Contains(texts, tc.want) {
			t.Errorf("%s says %q, want %q", tc.search.Method, texts, tc.want)
		}
	}
}

func TestCoverShowsTheItemThatIsChosen(t *testing.T) {
	for _, input := range []string{"6", medium, inkala} {
		s := searchOf(t, ExactCover, input)
		cover, resumed := s.start().Cover(), false
		walk(t, s, 200, func(state *State, step trace.Step) {
			if step.Kind == trace.Guess && !resumed {
				frame, chosen := state.Stack()[state.Depth()-1], cover.Items[cover.Chosen]
				first := slices.IndexFunc(cover.Options, func(o CoverOption) bool { return slices.Contains(o.Items[:], cover.Chosen) })
				if frame.Name != chosen.Name || len(frame.Untried)+1 != chosen.Options || cover.Options[first].Mark != step.Place[0] {
					t.Fatalf("step %d works on %+v, and the matrix chose %+v", step.N, frame, chosen)
				}
			}
			cover, resumed = state.Cover(), step.Kind == trace.Backtrack
		})
	}
	if c := (Search{Method: ExactCover, N: 4}).start().Cover(); len(c.Items) != 4+4+7+7 || len(c.Options) != 16 || c.Items[c.Chosen].Name != "row 1" {
		t.Errorf("the matrix of four queens is %+v", c)
	}
}

func TestParseMethod(t *testing.T) {
	for name, want := range map[string]string{
		" Search:Forward:fewest ":   "search:fewest:forward",
		"search":                    "search",
		"exact-cover":               "exact-cover",
		"search:mrv":                `no switch "mrv": choose from fewest, least-constraining, forward, arc and singles`,
		"search:":                   `no switch ""`,
		"search:arc:fewest:forward": "two switches of one kind, arc and forward: give forward, arc or singles, once",
		"search:fewest:fewest":      "two switches of one kind, fewest and fewest",
		"backtrack:fewest":          "backtrack has no switches",
		"program":                   "choose intuitive, candidates, backtrack, backtrack-lists, backtrack-fewest, queens, search or exact-cover",
	} {
		if method, err := ParseMethod(name); string(method) != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gave %q, %v; want %q", name, method, err, want)
		}
	}
}

func TestCountsEqualThoseOfTheSharedTable(t *testing.T) {
	table := solvertest.Shared(t, "workbench-counts.tsv")
	for _, line := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		fields := strings.Split(line, "\t")
		end, err := searchOf(t, Method(fields[0]), fields[1]).Count(t.Context(), math.MaxInt64)
		if err != nil {
			t.Fatal(err)
		}
		c := end.Counts()
		if got := fmt.Sprint(c.Guesses, c.Choices, c.Backtracks, c.Solutions); got != strings.Join(fields[2:], " ") {
			t.Errorf("counted %s for %s", got, line)
		}
	}
}

func BenchmarkTop95(b *testing.B) {
	puzzles := solvertest.Puzzles(b, "data/top95.txt")
	for _, method := range []Method{"search:fewest:singles", ExactCover} {
		b.Run(string(method), func(b *testing.B) {
			for b.Loop() {
				for _, puzzle := range puzzles {
					if end, err := Of(method, problem.Sudoku(puzzle)).Count(b.Context(), math.MaxInt64); err != nil || !end.Board().Solved() {
						b.Fatalf("%s is not solved: %v", puzzle, err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/1000/float64(b.N), "ms")
		})
	}
}

func TestARemovalNamesTheHouseThatItsCellsShare(t *testing.T) {
	s := Search{Method: "search:arc"}
	if err := s.Puzzle.UnmarshalText([]byte("......4232......")); err != nil {
		t.Fatal(err)
	}
	state := s.start()
	for moves := range s.Moves(t.Context(), 1<<10) {
		if _, _, err := state.Step(moves); err != nil {
			t.Fatal(err)
		}
		break
	}
	for i, house := range []string{"column", "box", "row"} {
		if text := state.Walk()[i].Text; !strings.Contains(text, "r2c1 can only be 1, and is in the same "+house) {
			t.Errorf("removal %d is by %s, but says %q", i+1, house, text)
		}
	}
}
