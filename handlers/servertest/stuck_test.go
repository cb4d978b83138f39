package servertest

import (
	"bytes"
	"encoding/json"
	"image/png"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pencilmark/pencilmark/handlers/browsertest"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/picture/sketch"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	stuckview "github.com/pencilmark/pencilmark/views/stuck"
)

// The solution's first row is 375926418.
const stuckPuzzle = "37.9......1..7.2.9....587....6.....5...5.4...2.....3....389....8.2.1..4......2.81"

// sheetOf returns the form's field for a board of givens.
func sheetOf(givens string) string {
	cells := make([]stuckview.Cell, len(givens))
	for i, char := range givens {
		if char > '0' {
			cells[i] = stuckview.Cell{Digit: solver.Digit(char - '0'), Given: true}
		}
	}
	text, _ := json.Marshal(cells) // plain values never fail
	return string(text)
}

// screenshotWithAMistake has every candidate marked, a right 5 in r1c3 and a wrong 4 in r1c5.
func screenshotWithAMistake(t *testing.T) []byte {
	board := sketch.Board{Givens: solvertest.Grid(t, stuckPuzzle)}
	board.Grid = board.Givens
	board.Grid[sudoku.CellAt(1, 3)], board.Grid[sudoku.CellAt(1, 5)] = 5, 4
	board.Marks = solver.NewPosition(board.Grid).Candidates
	var file bytes.Buffer
	if err := png.Encode(&file, sketch.Draw(board, sketch.Plain())); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestStuckAnswersAText(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	entered := func(digit string) string { return ":0000:x:37+" + digit + stuckPuzzle[3:] + ":::" }
	for text, want := range map[string]string{
		entered("5"):                    "All of your digits are right",
		entered("4"):                    "One of your digits is wrong",
		entered("3"):                    "One of your digits is wrong",
		"374" + stuckPuzzle[3:]:         "One change would mend that",
		"373" + stuckPuzzle[3:]:         "The givens have no solution",
		"........." + stuckPuzzle[9:]:   "A given may be missing",
		stuckPuzzle + "\n" + easyPuzzle: "only the first is shown",
	} {
		a.postForm("/stuck", url.Values{"text": {text}}).want(http.StatusOK, want)
	}
}

func TestStuckDoesNotBlameThePlayerForADoubtfulCell(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	withFour := func(doubtful string) url.Values {
		return url.Values{"sheet": {strings.Replace(sheetOf(stuckPuzzle), "{}", `{"digit":4,"doubtful":`+doubtful+"}", 1)}}
	}
	a.postForm("/stuck", withFour("true")).want(http.StatusOK, "is wrong, or the picture was misread")
	a.postForm("/stuck", withFour("false")).want(http.StatusOK, "is wrong").lacks("misread")
}

func TestStuckNamesWhatItRefuses(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	const link = "https://sudokupad.app/abcdefghij"
	a.postForm("/stuck", url.Values{"text": {link}}).want(http.StatusUnprocessableEntity, "never fetched", link+"</textarea>")
	a.postFile("/stuck", "a.heic", "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00").want(http.StatusUnprocessableEntity, "HEIC", "as JPEG")
	a.postFile("/stuck", "a.png", strings.Repeat("x", stuckview.MaxFileBytes+1<<20)).want(http.StatusRequestEntityTooLarge, "32 MB")
	a.postForm("/stuck/game", url.Values{"sheet": {`[{"digit": 12}]`}}).want(http.StatusBadRequest, "damaged")
	a.postForm("/stuck/game", url.Values{"sheet": {sheetOf("373" + stuckPuzzle[3:])}}).want(http.StatusUnprocessableEntity, "r1c3")
}

func TestFromAScreenshotToTheWrongDigitInChromium(t *testing.T) {
	t.Parallel()
	a, tab := newApp(t), browsertest.New(t)
	file := filepath.Join(t.TempDir(), "screenshot.png")
	if err := os.WriteFile(file, screenshotWithAMistake(t), 0o600); err != nil {
		t.Fatal(err)
	}
	const answer, mistake = "[data-stuck=answer]", "The 4 in r1c5 is not in the solution"
	tab.Resize(360, 740)
	tab.Open(a.URL + "/")
	tab.Do(chromedp.SetUploadFiles(chromedp.CSS(".stuck-form [name=file]"), []string{file}))
	tab.WaitText(answer, mistake)
	tab.Wait(`document.querySelector(".stuck-photo image").href.baseVal.startsWith("data:image/jpeg")`)

	tab.Click(`.stuck-board [data-cell="r1c5"]`)
	tab.Keys("s")
	tab.WaitText(answer, "The givens have no solution")
	tab.Click("[data-switch=own]")
	tab.WaitText(answer, mistake)

	tab.Click("[data-play]")
	tab.WaitText("[data-help]", "r1c5")
}
