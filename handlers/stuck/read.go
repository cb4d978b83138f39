package stuck

import (
	"bytes"
	"context"
	"encoding/base64"
	"image/jpeg"
	"io"
	"strings"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/picture"
	"github.com/pencilmark/pencilmark/store/queue"
	"github.com/pencilmark/pencilmark/views"
	stuckview "github.com/pencilmark/pencilmark/views/stuck"
)

// readFile puts a file on the board. That is large work, since one picture may need hundreds of megabytes.
func readFile(ctx context.Context, form *stuckview.Form, file []byte) error {
	return queue.Do(ctx, queue.Large, func(context.Context) error {
		if picture.Is(file) {
			return readPicture(form, file)
		}
		return readPuzzles(form, bytes.NewReader(file))
	})
}

func readPicture(form *stuckview.Form, file []byte) error {
	reading, err := picture.Read(bytes.NewReader(file))
	if err != nil {
		return err
	}
	var straightened bytes.Buffer
	if err := jpeg.Encode(&straightened, reading.Straightened, nil); err != nil {
		return err
	}
	form.Text, form.Title = "", ""
	form.Photo = "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(straightened.Bytes())
	form.Sheet = stuckview.Sheet{Givens: reading.Givens, Grid: reading.Grid, Marks: reading.Marks}
	for c := range reading.Doubtful.All() {
		form.Sheet.Doubtful = append(form.Sheet.Doubtful, c.Mark(0))
	}
	return nil
}

func readText(form *stuckview.Form) error {
	if len(form.Text) > web.MaxPuzzleBytes {
		_, err := web.ParsePuzzle(form.Text) // which names the limit
		return err
	}
	return readPuzzles(form, strings.NewReader(form.Text))
}

// readPuzzles puts the first puzzle of a text on the board, even if its digits clash.
func readPuzzles(form *stuckview.Form, source io.Reader) error {
	found := false
	for entry, err := range solver.Read(source) {
		if found {
			form.Remark += " There is more after this puzzle, and only the first is shown. “Puzzles” imports a collection."
			break
		}
		if err != nil && entry.Position.Grid.Validate() == nil {
			return err
		}
		found = true
		form.Sheet, form.Title = sheetOf(entry), entry.Title
		if entry.Warning != nil {
			form.Remark = views.AsSentence(entry.Warning.Message)
		}
	}
	return nil
}
