package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// outcomes returns each puzzle's givens, or its error.
func outcomes(source io.Reader) (all []string) {
	for entry, err := range Read(source) {
		if err != nil {
			all = append(all, err.Error())
		} else {
			all = append(all, entry.Position.Givens.String())
		}
	}
	return all
}

func sample(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func TestGoodSamples(t *testing.T) {
	for _, line := range strings.Split(strings.TrimSpace(sample(t, "good.tsv")), "\n")[1:] {
		name, want, _ := strings.Cut(line, "\t")
		text := sample(t, "good/"+name)
		for how, source := range map[string]io.Reader{
			"whole":        strings.NewReader(text),
			"byte by byte": iotest.OneByteReader(strings.NewReader(text)),
			"with bare CR": strings.NewReader(strings.NewReplacer("\r\n", "\r", "\n", "\r").Replace(text)),
		} {
			if got := strings.Join(outcomes(source), " "); got != want {
				t.Errorf("%s, %s, gave %s", name, how, got)
			}
		}
	}
}

func TestSpellingsAndFaults(t *testing.T) {
	rows, csv := sample(t, "good/rows.txt"), strings.ReplaceAll(sample(t, "good/grid.csv"), "\r", "")
	split := strings.Fields(rows)
	each := func(before, after string) string { return before + strings.Join(split, after+before) + after }
	flat := strings.Join(strings.Split(strings.ReplaceAll(example, ".", "0"), ""), ",")
	labelled := "   1 2 3 4 5 6 7 8 9\n"
	for i, row := range split {
		labelled += string(rune('A'+i)) + "  " + strings.Join(strings.Split(row, ""), " ") + "\n"
	}
	const good = example
	for _, tc := range []struct {
		text string
		want []string
	}{
		{"[code]" + rows + "[/code]", []string{good}},
		{"No. 123456\n" + rows, []string{good}},
		{"25.12.2026\n" + rows, []string{good}},
		{labelled, []string{good}},
		{"||||||||||\n" + strings.Repeat("|---", 9) + "|\n| " + strings.ReplaceAll(strings.ReplaceAll(strings.TrimSuffix(csv, "\n"), ",", " | "), "\n", " |\n| ") + " |", []string{good}},
		{"String[] rows = {\n" + each(`"`, "\",\n") + "};", []string{good}},
		{"[" + flat + "]", []string{good}},
		{flat, []string{good}},
		{strings.Join(split, " "), []string{good}},
		{good[:27] + "\n" + good[27:54] + "\n" + good[54:], []string{good}},
		{`{"solution": "` + strings.Repeat("1", 81) + `", "puzzle": "` + good + "\"}\n" + `{"puzzle": "` + good + `"}`, []string{good, good}},
		{"[" + strings.Repeat(`"`+good+`",`, 2000) + "0]", slices.Repeat([]string{good}, 2000)},
		{"\xff\xfe" + strings.Join(strings.Split(rows, ""), "\x00") + "\x00", []string{good}},
		{strings.ReplaceAll(rows, ".", "\xb7"), []string{good}},
		{regexp.MustCompile(`\d`).ReplaceAllString(csv, "$0.00"), []string{good}},
		{regexp.MustCompile(`\d`).ReplaceAllString(csv, "${0}E+00"), []string{good}},
		{regexp.MustCompile(`\d`).ReplaceAllString(strings.ReplaceAll(rows, ".", "0"), "$0.000000000000000000e+00 "), []string{good}},
		{"Input: board = [" + flat + "]\nOutput: [" + flat + "]\nnext = [" + flat + "]", []string{good, good}},
		{"solution = [" + flat + "]\nunsolved = [" + flat + "]", []string{good, good}},

		{sample(t, "bad/five-by-five.json"), []string{"the grid is 5 by 5, and only 4 by 4, 6 by 6 and 9 by 9 are read"}},
		{sample(t, "bad/long-line.txt"), []string{"82 cells were found and 81 are needed"}},
		{sample(t, "bad/prose.txt"), []string{"no puzzle was found"}},
		{sample(t, "bad/short-line.txt"), []string{"80 cells were found and 81 are needed"}},
		{sample(t, "bad/short-row.txt"), []string{"line 5: row 5 has 8 cells"}},
		{sample(t, "bad/stray-letter.txt"), []string{"the character q, at r2c5"}},
		{sample(t, "bad/two-digit-cell.csv"), []string{"line 3: the value 12, at r3c4"}},
		{"#N/A" + csv, []string{"line 1: the value #N/A, at r1c1"}},
		{good[:80] + " 3", []string{"80 cells"}},
		{good + "\n" + good[1:] + "\n" + good[1:] + "\n" + good, []string{good, "line 2: 80 cells", "line 3: 80 cells", good}},
		{"2" + good[1:] + "\n" + good, []string{"line 1: the digit 2 stands twice", good}},
		{rows[10:] + "\n" + rows, []string{"8 rows were found", good}},
		{rows + rows[:10], []string{"10 rows were found"}},
		{",,,,,,,,\n" + csv[strings.Index(csv, "\n")+1:] + ",,,,,,,,\n", []string{"more than one way"}},
		{strings.Repeat("1", 3*maxLine) + "\n" + good, []string{"limit of 64 KB", good}},
	} {
		if got := outcomes(strings.NewReader(tc.text)); !slices.EqualFunc(got, tc.want, strings.Contains) {
			t.Errorf("%.300q gave %.300q, want %.300q", tc.text, got[:min(len(got), 4)], tc.want[:min(len(tc.want), 4)])
		}
	}
}

func TestAShortRowIsCountedWithoutItsLabel(t *testing.T) {
	for _, between := range []string{",", ";", "\t", " "} {
		var text string
		for i, row := range strings.Fields(sample(t, "good/rows.txt")) {
			if i == 4 {
				row = "536"
			}
			text += strings.Join(strings.Split(fmt.Sprint(i+1, row), ""), between) + "\n"
		}
		want := []string{"line 5: row 5 has 3 cells and 9 are needed"}
		if got := outcomes(strings.NewReader(text)); !slices.Equal(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestCollectionsAndColumns(t *testing.T) {
	const good = example
	column := strings.Join(strings.Split(good, ""), "\n") + "\n"
	rows := sample(t, "good/rows.txt")
	lines := func(all ...string) string { return strings.Join(all, "\n") + "\n" }
	for _, tc := range []struct {
		text string
		want []string
	}{
		{column, []string{good}},
		{"Monday\n" + strings.ReplaceAll(column, ".", "0"), []string{good}},
		{strings.ReplaceAll(column, "\n", ",\r\n"), []string{good}},
		{strings.ReplaceAll(column, ".", ""), []string{good}},
		{strings.ReplaceAll(column, ".", `""`), []string{good}},
		{column + column + good, []string{good, good, good}},
		{column + "\n" + column[2:] + "\n" + column, []string{good, "line 83: 80 cells", good}},
		{column + "1\n", []string{"82 cells"}},
		{strings.Replace(column, "4", "q", 1), []string{"line 11: the character q, at r2c2"}},
		{strings.ReplaceAll(column, ".", "") + "\n", []string{"write each blank as 0"}},

		{lines(good, "hello world", good), []string{good, `line 2: "hello world" is not a puzzle`, good}},
		{lines(good, good, "oops", "@$%!?", good), []string{good, good, "line 3: oops", "line 4: @$%!?", good}},
		{lines(good, good, "the end"), []string{good, good, "line 3"}},
		{lines(good, good, "oops", "12345", good), []string{good, good, "line 3", "line 4", good}},
		{lines(good, "ab123456", good), []string{good, "line 2", good}},
		{lines(good, "7", good), []string{good, "line 2", good}},
		{lines("# Mine", good, "oops", good), []string{good, "line 3", good}},
		{lines("My puzzles", good, "oops", good, good), []string{good, "line 3", good, good}},
		{lines("puzzle,level", good+",easy", "none,easy", good+",hard"), []string{good, "line 3", good}},
		{lines("puzzle,level", good+",easy", ",", good+",hard", `"",""`), []string{good, good}},
		{lines("puzzle,notes", good+`,"one`, "", `two, 3"`, good+",", "oops"), []string{good, good, "line 6: oops"}},
		{lines("notes,puzzle", ","+good, `"one`, `two",`+good, ","+good), []string{good, good, good}},
		{lines("puzzle,notes", good+`,"never closed`, good+",", good), []string{good, good, good}},
		{lines(`{"puzzles": [`, `"`+good+`",`, `"oops",`, `"`+good+`"]}`), []string{good, "line 3: oops", good}},
		{lines(`[["`+good+`", "easy"],`, `["`+good+`", "hard"]]`), []string{good, good}},
		{lines("Monday", good, "Tuesday", good, "Wednesday", good, "Enjoy"), []string{good, good, good}},
		{lines("1", good, "2", good), []string{good, good}},
		{lines(good, good, "", "Hard ones", good, "", "Made by me"), []string{good, good, good}},
		{lines(good, "Difficulty: easy", good, "Difficulty: hard"), []string{good, good}},
		{lines(good, "Can anyone help?"), []string{good}},
		{lines(good, good, "Grid 01", rows), []string{good, good, good}},
	} {
		if got := outcomes(strings.NewReader(tc.text)); !slices.EqualFunc(got, tc.want, strings.Contains) {
			t.Errorf("%.300q gave %.100q, want %.100q", tc.text, got, tc.want)
		}
	}
}

func TestPencilMarksOfAnSDKFile(t *testing.T) {
	puzzle := "[Puzzle]\n" + sample(t, "good/rows.txt")
	state := "[State]\n7" + sample(t, "good/rows.txt")[1:]
	marks := "[PencilMarks]\n,,58,5,,,,,\n" + strings.Repeat(",,,,,,,,\n", 8)
	want := sudoku.NewPosition(solvertest.Grid(t, "7"+example[1:]))
	want.Givens[0] = 0
	notes := [cellCount]sudoku.Digits{2: sudoku.DigitsOf(5, 8), 3: sudoku.DigitsOf(5)} // some cells have none, so they restrict nothing
	spaced := strings.NewReplacer(",,58,5,,,,,", "7 2 58 5 1 . 3 . 9", ",,,,,,,,", ". . . . . . . . .").Replace(marks)
	for _, text := range []string{puzzle + state + marks, puzzle + marks + state, puzzle + state + "[Colours]\n0,0\n" + spaced} {
		count := 0
		for entry, err := range Read(strings.NewReader(text + text)) {
			count++
			if err != nil || entry.Position != want || entry.CornerNotes == nil || *entry.CornerNotes != notes {
				t.Errorf("%s gave %s, %v", text, sdxText(entry.Position), err)
			}
		}
		if count != 2 {
			t.Errorf("%s, twice, gave %d entries", text, count)
		}
	}
	for text, want := range map[string]string{
		strings.Replace(marks, "58", "5q", 1): "line 12: the value 5q, at r1c3",
		strings.Replace(marks, "58,", "", 1):  "line 12: row 1 of the [PencilMarks] section has 8 cells",
		marks[:len(marks)-9]:                  "section has 8 rows",
	} {
		if got := outcomes(strings.NewReader(puzzle + text + puzzle)); !slices.EqualFunc(got, []string{want, example}, strings.Contains) {
			t.Errorf("%s gave %q, want %q", text, got, want)
		}
	}
}

func TestSharedDataReadsWhole(t *testing.T) {
	for name, want := range map[string]int{
		"17-clue": 4916, "euler96": 50, "hardest": 375, "rated": 1887, "technique-library": 771, "top1465": 1465, "top95": 95,
	} {
		got := outcomes(strings.NewReader(solvertest.Shared(t, "data/"+name+".txt")))
		got = slices.DeleteFunc(got, func(s string) bool { return !isLine(s) })
		if len(got) != want {
			t.Errorf("%s gave %d puzzles, want %d", name, len(got), want)
		}
	}
}

// waiting is a terminal at which nothing more has been typed.
type waiting struct{ t *testing.T }

func (w waiting) Read([]byte) (int, error) {
	w.t.Error("the reader waited, with a whole puzzle in hand")
	return 0, io.EOF
}

func TestAWholePuzzleIsYieldedAtOnce(t *testing.T) {
	for _, name := range []string{"line-dots.txt", "rows.txt", "forum-plus.txt", "grid.csv", "leetcode.json"} {
		for _, err := range Read(io.MultiReader(strings.NewReader(sample(t, "good/"+name)), waiting{t})) {
			if err != nil {
				t.Error(err)
			}
			break
		}
	}
}

func FuzzRead(f *testing.F) {
	names, _ := filepath.Glob("testdata/*/*")
	for _, name := range names {
		f.Add(sample(f, strings.TrimPrefix(filepath.ToSlash(name), "testdata/")))
	}
	f.Fuzz(wantSoundPuzzlesOrErrors)
}

func wantSoundPuzzlesOrErrors(t *testing.T, input string) {
	results := 0
	for entry, err := range Read(strings.NewReader(input)) {
		results++
		if _, isFault := errors.AsType[*sudoku.InputError](err); isFault {
			continue
		}
		if err := cmp.Or(err, entry.Position.Grid.Validate()); err != nil {
			t.Fatalf("%q gave no fault, but: %v", input, err)
		}
	}
	if results == 0 {
		t.Fatalf("%q gave neither a puzzle nor an error", input)
	}
}

func BenchmarkRead(b *testing.B) {
	const puzzles = 10000
	for _, f := range []Format{Line, Rows, JSON} {
		b.Run(string(f), func(b *testing.B) {
			text := written(b, f, slices.Repeat([]sudoku.Position{sudoku.NewPosition(solvertest.Grid(b, example))}, puzzles))
			b.ReportAllocs()
			for b.Loop() {
				for _, err := range Read(strings.NewReader(text)) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*puzzles), "ns/puzzle")
		})
	}
}
