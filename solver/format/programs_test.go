package format

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

func TestProgramsSamples(t *testing.T) {
	refusals := map[string]string{"short-id-link.txt": "never fetched", "letters-16.txt": "16 by 16", "ksudoku.xml": "KSudoku"}
	for _, line := range strings.Split(strings.TrimSpace(sample(t, "programs.tsv")), "\n")[1:] {
		row := append(strings.Split(line, "\t"), "")
		name, text := row[0], sample(t, "programs/"+row[0])
		want := strings.Fields(row[1])
		if refusals[name] != "" {
			want = []string{refusals[name]}
		}
		if got := outcomes(strings.NewReader(text)); !slices.EqualFunc(got, want, strings.Contains) {
			t.Errorf("%s gave %q, want %q", name, got, want)
			continue
		}
		if strings.Contains(row[2], "are entered") {
			p := entries(t, text)[0].Position
			if !strings.HasPrefix(p.Grid.String(), "375926....1..7.2.9") {
				t.Errorf("%s has the digits %s", name, p.Grid)
			}
			if strings.Contains(row[2], "ruled out") && p.Candidates[sudoku.CellAt(3, 2)] != sudoku.DigitsOf(2, 6, 9) {
				t.Errorf("%s leaves %s in r3c2", name, p.Candidates[sudoku.CellAt(3, 2)])
			}
		}
	}
}

func TestAStaleMarkIsDroppedAndNamed(t *testing.T) {
	text := sample(t, "programs/forum-marks.txt")
	clean, stale := entries(t, text)[0], entries(t, strings.Replace(text, "| 26   3", "| 269  3", 1))[0]
	if stale.Position != clean.Position || clean.Warning != nil || stale.Warning == nil || !strings.Contains(stale.Warning.Message, "9 at r8c1") {
		t.Errorf("got %s, with the warning %v", stale.Position.Grid, stale.Warning)
	}
}

func TestOtherSpellingsOfPrograms(t *testing.T) {
	const givens = "37.9......1..7.2.9....587....6.....5...5.4...2.....3....389....8.2.1..4......2.81"
	program := func(name, old, replacement string) string {
		return strings.Replace(strings.TrimSpace(sample(t, "programs/"+name)), old, replacement, 1)
	}
	grids := strings.SplitAfter(sample(t, "programs/hodoku-three-grids.txt"), "'\n")
	flat := strings.Join(strings.Split(strings.ReplaceAll(givens, ".", "_"), ""), ",")
	openSudokuCells := ""
	for _, cell := range strings.ReplaceAll(givens, ".", "0") {
		openSudokuCells += string(cell) + "|0|0|2|0|"
	}
	for text, want := range map[string]string{
		grids[0] + grids[2]:                                                                  givens,
		grids[0] + grids[0] + grids[2]:                                                       givens,
		"n = 9;\nstart = array2d(1..9, 1..9, [" + flat + "]);":                               givens,
		sample(t, "programs/fpuzzles-link.txt"):                                              givens,
		sample(t, "programs/sudokupad-scl-link.txt"):                                         givens,
		"ipuz(" + program("saved.ipuz", ", ", ",\n") + ")":                                   givens,
		"https://example.org/today\n" + givens:                                               givens,
		program("saved.ipuz", "{", `{"cages": [{"value": 3}], `):                             "extra rules (cages)",
		program("fpuzzles.json", "{", `{"thermometer": [{"lines": []}], `):                   "extra rules (thermometers)",
		program("fpuzzles.json", "{", `{"diagonal+": true, `):                                "extra rules (diagonals)",
		program("solo-id.txt", "3x3", "3x3x"):                                                "extra rules (diagonals)",
		program("solo-id.txt", "3x3", "4x4"):                                                 "16 by 16",
		program("sudokupad-link.txt", "C81", "C81x"):                                         "extra rules (diagonals)",
		program("sudokuwiki-packed-link.txt", "S9B", "L9B"):                                  "extra rules (killer cages)",
		program("coach-string.txt", "", "")[:90]:                                             "cut short",
		"https://example.org/SudokuX.aspx?bd=" + givens:                                      "extra rules (diagonals)",
		`{"puzzle": "` + givens + `", "cages": [[1, 2]]}`:                                    "extra rules (killer cages)",
		`{"puzzle": "` + givens + `", "cages": [], "diagonal": false}`:                       givens,
		"puzzle,variant\n" + givens + ",Thermo":                                              "extra rules (thermometers)",
		"https://example.org/post?s=abcdefghijklmnop\n" + givens:                             givens,
		"https://example.org/solver?load=" + givens:                                          givens,
		"https://example.org/play/?s=3Hx0LHCn58luZFYqh38nICLs0C81":                           givens,
		"https://sudokupad.app/classic37B9G1C7B2B9E587E6F5D5B4D2F3E389E8B2B1C4G2B81":         givens,
		strings.ReplaceAll(sample(t, "programs/fpuzzles-link.txt"), "+", "%20"):              givens,
		"version: 5\n" + openSudokuCells:                                                     givens,
		program("fpuzzles.json", "{", `{"ruleset": "Fill the regular rows.", `):              givens,
		program("fpuzzles.json", "{", `{"ruleset": "Cells a knight's move apart differ.", `): "extra rules (anti-knight)",
		coachStringOf(strings.Repeat(" ", maxUnpacked+1)):                                    "limit of 256 KB",
		program("saved.ipuz", "", "")[:500]:                                                  "cut short",
		"puzzle\n2.001030904006007e+79":                                                      "rounded",
		`{"kind": "ipuz.org/sudoku", "puzzle": [[1], [], [], []]}`:                           "row 1 has 1 cell and 4 are needed",
		"%PDF-1.7\n": "a PDF file",
	} {
		if got := outcomes(strings.NewReader(text)); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%.200q gave %q, want %q", text, got, want)
		}
	}
	if p := entries(t, givens+":432 613")[0].Position; p.Candidates[sudoku.CellAt(3, 2)].Has(4) {
		t.Error("a line's eliminations were lost")
	}
	for e, err := range Read(strings.NewReader(program("progress.ss", "I025", "I023"))) {
		if err == nil || !e.OnlyEnteredDigitsClash() || e.Position.Grid[2] != 3 {
			t.Errorf("a clashing entered digit gave %s, %v", e.Position.Grid, err)
		}
	}
}

func TestAWorkbook(t *testing.T) {
	if got := outcomes(strings.NewReader(sample(t, "programs/workbook.xlsx"))); !slices.Equal(got, []string{example, example, example}) {
		t.Errorf("got %q", got)
	}
	var bomb bytes.Buffer
	files := zip.NewWriter(&bomb)
	for _, name := range []string{"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} {
		if _, err := files.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: 1 << 30}); err != nil {
			t.Fatal(err)
		}
	}
	if err := files.Close(); err != nil {
		t.Fatal(err)
	}
	if got := outcomes(&bomb); len(got) != 1 || !strings.Contains(got[0], "limit of 64 MB") {
		t.Errorf("got %q", got)
	}
}

func TestTheSheetsOfAWorkbookShareOneLimit(t *testing.T) {
	var packed bytes.Buffer
	files := zip.NewWriter(&packed) // which never fails on a Buffer
	for name, text := range map[string]string{
		"xl/workbook.xml":            strings.Repeat(`<sheet id="far"/>`, 6),
		"xl/_rels/workbook.xml.rels": `<Relationship Id="far" Target="far.xml"/>`,
		"xl/far.xml":                 `<row r="1000000"><c><v>` + example + `</v></c></row>`,
	} {
		part, _ := files.Create(name)
		_, _ = part.Write([]byte(text))
	}
	_ = files.Close()
	want := []string{example, example, example, example, "its sheets have more than the limit of 4194304 cells"}
	if got := outcomes(&packed); !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func coachStringOf(text string) string {
	var packed bytes.Buffer
	deflate := zlib.NewWriter(&packed)
	_, _ = deflate.Write([]byte(text)) // a Buffer never fails
	_ = deflate.Close()
	return "SCv7_32_" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()))
}

// FuzzLink tries each text as it is, and as the JSON inside a link, which mutating a packed link would seldom reach.
func FuzzLink(f *testing.F) {
	for _, name := range []string{
		"coach-string.txt", "exchange-short-link.txt", "fpuzzles-link.txt", "fpuzzles.json", "saved.ipuz", "short-id-link.txt",
		"solo-id.txt", "sudokupad-link.txt", "sudokupad-scl-link.txt", "sudokuwiki-packed-link.txt",
	} {
		f.Add(sample(f, "programs/"+name))
	}
	f.Add(`{"givenDigits": "1000002000030400", "userDigits": "03", "userCellCandidates": "0-0-24", "regions": null}`)
	f.Fuzz(func(t *testing.T, text string) {
		wantSoundPuzzlesOrErrors(t, text)
		wantSoundPuzzlesOrErrors(t, coachStringOf(text))
	})
}

// FuzzDocument tries each text as it is, and as the sheet of a workbook, which mutating a zip file would seldom reach.
func FuzzDocument(f *testing.F) {
	const sheet = "xl/worksheets/sheet1.xml"
	packed := sample(f, "programs/workbook.xlsx")
	book, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	if err != nil {
		f.Fatal(err)
	}
	cells, err := fs.ReadFile(book, sheet)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(cells))
	for _, name := range []string{"export-v1.opensudoku", "ksudoku.xml", "saved.ipuz", "progress.ss", "hodoku-three-grids.txt"} {
		f.Add(sample(f, "programs/"+name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		var changed strings.Builder
		files := zip.NewWriter(&changed) // which never fails on a Builder
		for _, file := range book.File {
			if file.Name != sheet {
				_ = files.Copy(file)
			}
		}
		part, _ := files.CreateHeader(&zip.FileHeader{Name: sheet})
		_, _ = part.Write([]byte(text))
		_ = files.Close()
		wantSoundPuzzlesOrErrors(t, text)
		wantSoundPuzzlesOrErrors(t, changed.String())
	})
}
