package trace

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// smallSudoku has the cells 0 to 15:
//
//	. . 1 .
//	. 4 . .
//	3 . . 1
//	. . 3 .
func smallSudoku(t *testing.T) problem.Problem {
	return problem.Sudoku(solvertest.Grid(t, "..1..4..3..1..3."))
}

func written(h Header, write func(*Writer)) (moves []byte) {
	w := NewWriter(h, 1<<20, func(batch []byte) bool {
		moves = slices.Clone(batch)
		return true
	})
	write(w)
	w.Flush()
	return moves
}

func put(w *Writer, v problem.Variable, value problem.Value) {
	w.Write(problem.Option{Variable: v, Value: value})
}

// story replays moves, and tells each step in a line.
func story(t *testing.T, h Header, write func(*Writer)) (lines []string, end *SearchReplay) {
	end = NewSearchReplay(h)
	for moves := written(h, write); len(moves) > 0; {
		s, used, err := end.Describe(moves)
		if err != nil {
			t.Fatal(err)
		}
		moves, lines = moves[used:], append(lines, fmt.Sprint(s.Kind, s.Place, s.Remove, s.Undoes, " ", end.Board()))
	}
	return lines, end
}

func TestAProgramMayDoAnythingToASudoku(t *testing.T) {
	got, end := story(t, Header{Problem: smallSudoku(t)}, func(w *Writer) {
		put(w, 0, 1)
		put(w, 0, 2)
		put(w, 3, 3)
		put(w, 4, 1)
		w.Erase(0)
		put(w, 3, 4)
		w.Erase(2)
		put(w, 5, 3)
		w.Erase(15)
	})
	want := []string{
		"rejected[r1c1] [] 0 1.1..4..3..1..3.",
		"guess[r1c1] [r1c1] 0 2.1..4..3..1..3.", // over a rejected try, which is no backtrack
		"guess[r1c4] [] 0 2.13.4..3..1..3.",
		"guess[r2c1] [] 0 2.1314..3..1..3.",
		"backtrack[] [r1c1] 0 ..1314..3..1..3.", // out of order
		"guess[r1c4] [r1c4] 1 ..1414..3..1..3.",
		"erased[] [r1c3] 0 ...414..3..1..3.", // a given
		"guess[r2c2] [r2c2] 0 ...413..3..1..3.",
		"erased[] [] 0 ...413..3..1..3.",
	}
	counts := Counts{Steps: 9, Guesses: 5, Choices: 3, Backtracks: 2, Eliminations: 1}
	if !slices.Equal(got, want) || end.Counts() != counts || end.Depth() != 3 {
		t.Errorf("got %+v after\n%s", end.Counts(), strings.Join(got, "\n"))
	}
}

func TestAQueenLiftsThoseOfItsRowAndAfter(t *testing.T) {
	got, end := story(t, Header{Problem: problem.Queens(4)}, func(w *Writer) {
		put(w, 2, 1)
		put(w, 0, 2)
		put(w, 3, 2)
		put(w, 0, 4)
	})
	if got[2] != "rejected[r4c2] [] 0 .Q......Q....Q.." || got[3] != "guess[r1c4] [r1c2 r4c2] 1 ...Q....Q......." || end.Board().HasClash() {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// Whatever is done, the steps alone give the board and the counts, and the
// replay can be saved and go on.
func TestAnyMovesReplayAndSurviveMarshalling(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 48 {
		h := Header{Problem: []problem.Problem{smallSudoku(t), problem.Queens(5), {}}[round%3], Rejects: Rejects(round % int(rejectsCount))}
		r, rules := NewSearchReplay(h), h.Problem.Rules()
		board := map[problem.Variable]sudoku.Mark{}
		var counts Counts
		for v := range problem.Variable(rules.Variables) {
			if value := r.board.Value(v); value != 0 {
				board[v] = rules.Mark(problem.Option{Variable: v, Value: value})
			}
		}
		for range 250 {
			v, value := byte(random.IntN(rules.Variables)), byte(1+random.IntN(rules.Size))
			moves := [][]byte{
				{value}, {value}, {codeBacktrack}, {codeWrite, v, value}, {codeErase, v}, {codeSource, v, value, codeSolution},
				appendNumbers(nil, codeTurn, int64(random.IntN(rules.Items())), int64(value)), {value, codeRemoval + byte(NoSupport), v, value, 0},
			}[random.IntN(8)]
			saved, _ := r.MarshalBinary()
			var loaded SearchReplay
			if err := loaded.UnmarshalBinary(saved); err != nil {
				t.Fatalf("round %d, step %d: %v", round, counts.Steps, err)
			}
			s, _, err := r.Describe(moves)
			if _, also := loaded.Apply(append(moves, codeBacktrack)); (err == nil) != (also == nil) {
				t.Fatalf("%v gave %v, and once loaded %v", moves, err, also)
			}
			if err != nil {
				continue
			}
			counts.Add(s.Step)
			for _, m := range s.Remove {
				delete(board, rules.Option(m).Variable)
			}
			for _, m := range s.Place {
				board[rules.Option(m).Variable] = m
			}
			want := emptied(h.Problem).Board()
			for v, m := range board {
				want.Put(v, rules.Option(m).Value)
			}
			after, _ := r.MarshalBinary()
			again, _ := loaded.MarshalBinary()
			if counts != r.Counts() || want != r.board || !bytes.Equal(after, again) || !reflect.DeepEqual(r.Stack(), loaded.Stack()) {
				t.Fatalf("round %d: %v made %+v, and left %s with %+v; want %s with %+v", round, moves, s.Step, r.Board(), r.Counts(), &want, counts)
			}
		}
	}
}

func emptied(p problem.Problem) problem.Problem {
	if p.IsQueens() {
		return p
	}
	return problem.Sudoku(p.Puzzle().Shape().EmptyGrid())
}

func TestCheckRefusesWhatReplayAccepts(t *testing.T) {
	h := Header{Problem: problem.Queens(4), Rejects: Ahead}
	only := problem.Only
	for i, tc := range []struct {
		want  string
		write func(*Writer)
	}{
		{"", func(w *Writer) { w.Guess(1); w.RuleOut(Removal{2, only(4), NoSupport, 1}) }},
		{"row 3 does not follow", func(w *Writer) { w.Guess(1); w.RuleOut(Removal{2, only(2), NoSupport, 1}) }},
		{"", func(w *Writer) { w.Guess(2); w.RuleOut(Removal{3, only(4), NoSupport, 1}); w.Guess(4) }},
		{"row 2 does not follow", func(w *Writer) { w.Guess(1); w.RuleOut(Removal{1, only(4), OnlyPlace, 0}) }},
		{"row 1 does not follow", func(w *Writer) { w.RuleOut(Removal{0, only(1), Clash, 1}) }},
		{"does not fit", func(w *Writer) { w.Guess(1); w.Guess(2) }},
		{"something left to try", func(w *Writer) { w.Guess(1); w.Backtrack() }},
		{"something left to try", func(w *Writer) { w.Exhausted() }},
		{"not a new solution", func(w *Writer) { w.Solution() }},
		{"wrong item", func(w *Writer) { w.Guess(1); w.Turn(0); w.Backtrack() }},
		{"only a program", func(w *Writer) { put(w, 0, 1) }},
	} {
		r := NewSearchReplay(h)
		var fault error
		for moves := written(h, tc.write); len(moves) > 0; {
			if fault == nil {
				fault = Check(r, moves, Discipline{})
			}
			used, err := r.Apply(moves)
			if err != nil {
				t.Fatalf("case %d does not replay: %v", i, err)
			}
			moves = moves[used:]
		}
		if (fault == nil) != (tc.want == "") || !strings.Contains(fmt.Sprint(fault), tc.want) {
			t.Errorf("case %d gave %v, want %q", i, fault, tc.want)
		}
	}
}

func TestARemovalHoldsUntilItsGuessIsTakenBack(t *testing.T) {
	h, square := Header{Problem: problem.Queens(6)}, problem.Option{Variable: 5, Value: 2}
	moves := written(h, func(w *Writer) {
		w.Guess(1)
		w.Guess(3)
		w.RuleOut(Removal{5, problem.Only(2), NoSupport, 2})
		w.Guess(5)
		w.Backtrack()
		w.Backtrack()
	})
	r := NewSearchReplay(h)
	for _, want := range []int64{0, 2, 2, 2, 0} {
		used, _ := r.Apply(moves)
		moves = moves[used:]
		if r.RuledOutAt(square) != want || r.Domain(5).Has(2) != (want == 0) {
			t.Errorf("after step %d it is ruled out by step %d, want %d", r.Counts().Steps, r.RuledOutAt(square), want)
		}
	}
}
