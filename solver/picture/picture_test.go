package picture_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/math/f64"

	"github.com/pencilmark/pencilmark/solver/picture"
	"github.com/pencilmark/pencilmark/solver/picture/sketch"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// game has a right 5 in r1c3, a wrong 4 in r1c5, and every candidate marked.
func game(t *testing.T) sketch.Board {
	b := sketch.Board{Givens: solvertest.Grid(t, "37.9......1..7.2.9....587....6.....5...5.4...2.....3....389....8.2.1..4......2.81")}
	b.Grid = b.Givens
	b.Grid[sudoku.CellAt(1, 3)], b.Grid[sudoku.CellAt(1, 5)] = 5, 4
	b.Marks = sudoku.NewPosition(b.Grid).Candidates
	return b
}

func fileOf(t testing.TB, img image.Image) []byte {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func read(t *testing.T, file []byte) picture.Reading {
	t.Helper()
	reading, err := picture.Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

// The Go fonts are not among those that the model has learnt from.
func TestScreenshotsInManyStyles(t *testing.T) {
	t.Parallel()
	bold, err := sketch.ParseFont(gobold.TTF)
	if err != nil {
		t.Fatal(err)
	}
	random, want := rand.New(rand.NewPCG(1, 0)), game(t)
	for n := range 8 {
		got := read(t, fileOf(t, sketch.Draw(want, sketch.Random(random, want, 90, sketch.Plain().GivenPen, bold))))
		if got.Grid != want.Grid || got.Doubtful.Len() > 8 {
			t.Errorf("style %d: got %s, with %d doubts", n, got.Grid, got.Doubtful.Len())
		}
		for _, c := range want.Grid.Shape().Cells() {
			if (got.Givens[c] != want.Givens[c] || got.Marks[c] != want.Marks[c]) && !got.Doubtful.Has(c) {
				t.Errorf("style %d: %s has the given %d and the marks %s, and no flag", n, c, got.Givens[c], got.Marks[c])
			}
		}
	}
}

func TestEveryWayUp(t *testing.T) {
	t.Parallel()
	want := game(t)
	img := sketch.Draw(want, sketch.Plain())
	for turns := range 4 {
		if got := read(t, fileOf(t, img)); got.Grid != want.Grid || got.Givens != want.Givens || got.Marks != want.Marks {
			t.Errorf("after %d turns, got %s with the givens %s and the marks %v", turns, got.Grid, got.Givens, got.Marks)
		}
		turned := image.NewRGBA(image.Rect(0, 0, img.Rect.Dy(), img.Rect.Dx()))
		draw.NearestNeighbor.Transform(turned, f64.Aff3{0, -1, float64(img.Rect.Dy()), 1, 0, 0}, img, img.Rect, draw.Src, nil)
		img = turned
	}
}

func TestMarksAreCandidatesOnlyIfEveryEmptyCellHasSome(t *testing.T) {
	t.Parallel()
	b, r3c2 := game(t), sudoku.CellAt(3, 2)
	reading := picture.Reading{Givens: b.Givens, Grid: b.Grid, Marks: b.Marks}
	reading.Marks[r3c2] = sudoku.DigitsOf(2, 9)
	if got := reading.Position().Candidates[r3c2]; got != sudoku.DigitsOf(2, 9) {
		t.Errorf("a full list leaves %s", got)
	}
	reading.Marks[sudoku.CellAt(9, 1)] = 0
	if got := reading.Position().Candidates[r3c2]; got != b.Marks[r3c2] {
		t.Errorf("notes leave %s", got)
	}
}

// This guards the whole way from a photo to its digits. cmd/train measures the accuracy.
func TestPhotos(t *testing.T) {
	t.Parallel()
	table := solvertest.Shared(t, "data/photos.tsv")
	for _, name := range []string{"printed-1055.jpg", "printed-1007.jpg", "filled-100.jpg", "filled-1.jpg"} {
		file, err := os.ReadFile(solvertest.SharedPath(t, "data/photos/"+name))
		if err != nil {
			t.Fatal(err)
		}
		if got := read(t, file); !strings.Contains(table, name+"\t"+got.Givens.String()+"\t"+got.Grid.String()) {
			t.Errorf("%s: got %s with the givens %s", name, got.Grid, got.Givens)
		}
	}
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	t.Parallel()
	whole := sketch.Draw(game(t), sketch.Plain())
	empty := sudoku.Shape9.EmptyGrid()
	blank := image.NewGray(image.Rect(0, 0, 600, 400))
	blank.Set(9, 9, color.White)

	// Only the header is read, so only the header need be large.
	huge := fileOf(t, blank)
	binary.BigEndian.PutUint32(huge[16:], 9000)
	binary.BigEndian.PutUint32(huge[20:], 6000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))

	for _, tc := range []struct {
		file []byte
		want string
	}{
		{fileOf(t, blank), "no Sudoku grid was found"},
		{fileOf(t, whole.SubImage(image.Rect(0, 0, 600, 370))), "only part of a grid"},
		{fileOf(t, whole.SubImage(image.Rect(0, 0, 400, 720))), "only part of a grid"},
		{fileOf(t, whole.SubImage(image.Rect(0, 0, 400, 460))), "only part of a grid"},
		{fileOf(t, sketch.Draw(sketch.Board{Givens: empty, Grid: empty}, sketch.Plain())), "no puzzle in it"},
		{[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), "HEIC pictures cannot be read: save it as JPEG"},
		{huge, "more than 50 megapixels"},
		{fileOf(t, whole)[:2000], "cut short"},
	} {
		_, err := picture.Read(bytes.NewReader(tc.file))
		if _, refused := errors.AsType[*sudoku.InputError](err); !refused || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("got %v, want %q", err, tc.want)
		}
	}
}
