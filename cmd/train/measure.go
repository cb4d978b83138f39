package main

import (
	"bytes"
	"context"
	"fmt"
	"image/jpeg"
	"image/png"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/picture"
	"github.com/pencilmark/pencilmark/solver/picture/sketch"
)

// tally counts how one kind of picture was read.
type tally struct {
	pictures, refused     int
	digitsRight, allRight int // pictures; all is digits, marks, and which digits are givens
	wrong, wrongFlagged   int // cells
	flagged               int
}

// measure prints a table for the photos of a part, and for screenshots. It logs each wrong cell.
func measure(random *rand.Rand, photos []photo, fonts string, which part) error {
	const screenshots = 150
	list, known := map[part]string{test: testFonts, tuning: printFonts}[which]
	if !known {
		return fmt.Errorf("the parts to measure are %s and %s, not %q", test, tuning, which)
	}
	tallies := map[string]*tally{"printed": {}, "filled": {}, "pen": {}, "screenshot": {}}
	for _, p := range photos {
		if p.part != which || tallies[p.kind] == nil {
			continue
		}
		file, err := os.ReadFile(p.path)
		if err != nil {
			return err
		}
		tallies[p.kind].add(filepath.Base(p.path), file, sketch.Board{Givens: p.givens, Grid: p.grid}, p.givensKnown)
	}
	families, err := loadFonts(fonts, list)
	if err != nil {
		return err
	}
	for n := range screenshots {
		board, file, err := screenshot(random, pick(random, families))
		if err != nil {
			return err
		}
		tallies["screenshot"].add(fmt.Sprint("screenshot ", n), file, board, true)
	}
	fmt.Println("| Kind | Pictures | Refused | Every digit right | Everything right | Wrong cells | Of them flagged | Flags a picture |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
	for _, kind := range []string{"printed", "filled", "pen", "screenshot"} {
		if t := tallies[kind]; t.pictures > 0 {
			fmt.Printf("| %s | %d | %d | %d | %d | %d | %d | %.1f |\n", kind, t.pictures, t.refused,
				t.digitsRight, t.allRight, t.wrong, t.wrongFlagged, float64(t.flagged)/float64(t.pictures))
		}
	}
	return nil
}

func (t *tally) add(name string, file []byte, truth sketch.Board, givensKnown bool) {
	t.pictures++
	got, err := picture.Read(bytes.NewReader(file))
	if err != nil {
		log.Printf("%s: %v", name, err)
		t.refused++
		return
	}
	if !givensKnown {
		truth.Givens = got.Givens
	}
	before := t.wrong
	for _, c := range truth.Grid.Shape().Cells() {
		if got.Grid[c] == truth.Grid[c] && got.Givens[c] == truth.Givens[c] && got.Marks[c] == truth.Marks[c] {
			continue
		}
		log.Printf("%s %v: digit %v for %v, given %v for %v, marks [%v] for [%v], flagged %v", name, c,
			got.Grid[c], truth.Grid[c], got.Givens[c], truth.Givens[c], got.Marks[c], truth.Marks[c], got.Doubtful.Has(c))
		t.wrong++
		if got.Doubtful.Has(c) {
			t.wrongFlagged++
		}
	}
	t.flagged += got.Doubtful.Len()
	if got.Grid == truth.Grid {
		t.digitsRight++
	}
	if t.wrong == before {
		t.allRight++
	}
}

// screenshot draws a game in progress, with perhaps one wrong digit, as a PNG or one time in four a JPEG.
func screenshot(random *rand.Rand, font family) (sketch.Board, []byte, error) {
	givens, err := solver.Generate(context.Background(), solver.GenerateOptions{Seed: 1 + random.Uint64N(1<<40)})
	if err != nil {
		return sketch.Board{}, nil, err
	}
	board, solution := sketch.Board{Givens: givens, Grid: givens}, solver.Solve(givens).First
	done, marked := between(random, 0, 0.7), pick(random, []float64{0, 0.3, 1})
	cells := board.Grid.Shape().Cells()
	for _, c := range cells {
		if random.Float64() < done {
			board.Grid[c] = solution[c]
		}
	}
	if c := pick(random, cells); board.Givens[c] == 0 {
		board.Grid[c] = solution[c]%9 + 1
	}
	for c, candidates := range solver.NewPosition(board.Grid).Candidates {
		if random.Float64() < marked {
			board.Marks[c] = candidates
		}
	}
	img := sketch.Draw(board, sketch.Random(random, board, 45+random.IntN(75), font.regular, font.bold))
	var file bytes.Buffer
	if random.IntN(4) == 0 {
		err = jpeg.Encode(&file, img, &jpeg.Options{Quality: 80})
	} else {
		err = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, img)
	}
	return board, file.Bytes(), err
}
