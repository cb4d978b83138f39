package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"hash/crc32"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"

	"github.com/pencilmark/pencilmark/solver/picture/neural"
	"github.com/pencilmark/pencilmark/solver/picture/scan"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// part is what a photo or a font is used for.
type part string

const (
	training part = "training"
	tuning   part = "tuning" // for trying changes; the final model learns from it too
	test     part = "test"   // for the published figures alone
)

type photo struct {
	path, kind   string // the kind is printed, filled or pen
	givens, grid sudoku.Grid
	givensKnown  bool
	part         part
}

// listPhotos reads photos.tsv. The puzzle decides the part, since one puzzle is in many photos.
func listPhotos(folder string) ([]photo, error) {
	file, err := os.Open(filepath.Join(folder, "photos.tsv"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	table := csv.NewReader(file)
	table.Comma, table.FieldsPerRecord = '\t', 3
	rows, err := table.ReadAll()
	if err != nil {
		return nil, err
	}
	var photos []photo
	for _, row := range rows[min(1, len(rows)):] {
		p := photo{path: filepath.Join(folder, "photos", row[0]), givensKnown: row[1] != ""}
		p.kind, _, _ = strings.Cut(row[0], "-")
		puzzle := []byte(cmp.Or(row[1], row[2]))
		p.part = [5]part{training, test, training, tuning, test}[crc32.ChecksumIEEE(puzzle)%5]
		if err := cmp.Or(p.givens.UnmarshalText(puzzle), p.grid.UnmarshalText([]byte(row[2]))); err != nil {
			return nil, fmt.Errorf("%s: %w", row[0], err)
		}
		photos = append(photos, p)
	}
	return photos, nil
}

// addPhoto cuts out the cells of a photo, which must be stored upright.
func (all *pools) addPhoto(p photo) error {
	file, err := os.Open(p.path)
	if err != nil {
		return err
	}
	defer file.Close()
	decoded, err := jpeg.Decode(file)
	if err != nil {
		return fmt.Errorf("%s: %w", p.path, err)
	}
	img := scan.Shrink(decoded)
	mesh, err := scan.Find(img)
	if err != nil {
		return fmt.Errorf("%s: %w", p.path, err)
	}
	for i, c := range p.grid.Shape().Cells() {
		label := neural.Label{Class: int(p.grid[c]), Hand: p.givens[c] != p.grid[c], Unsure: !p.givensKnown}
		pool := photoPrint
		if label.Hand || label.Unsure {
			pool = photoHand
		} else if label.Class == neural.Empty {
			pool = photoEmpty
		}
		all.add(pool, mesh.Cut(img, i, scan.InkSide), label)
	}
	return nil
}
