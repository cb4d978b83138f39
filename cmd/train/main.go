// Command train makes the model with which package picture reads digits, and measures it.
//
//	go run ./cmd/train -photos DIR solver/picture/model.bin
//	go run ./cmd/train -photos DIR -measure test
//
// The photos and their labels are by Baptiste Wicht and Jean Hennebert, CC BY 4.0:
// "Camera-based Sudoku recognition with deep belief network", 2014.
// docs/reference/pictures.md says what DIR holds, and which fonts are needed.
package main

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/pencilmark/pencilmark/solver/picture/neural"
)

type options struct {
	photos, fonts, measure string
	seed                   uint64
	steps, boards          int
	tuning                 bool
}

func main() {
	var o options
	flag.StringVar(&o.photos, "photos", "", "the `folder` that holds photos.tsv and photos/")
	flag.StringVar(&o.fonts, "fonts", "/usr/share/fonts", "the `folder` of Debian's fonts")
	flag.StringVar(&o.measure, "measure", "", "measure the built-in model on this `part`, test or tuning, and do not train")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of all that is random")
	flag.IntVar(&o.steps, "steps", 19000, "how many batches to learn from")
	flag.IntVar(&o.boards, "boards", 4000, "how many small boards to draw and learn from")
	flag.BoolVar(&o.tuning, "tuning", false, "leave the tuning photos out of training, to try a change on them")
	flag.Parse()
	log.SetFlags(0)
	if err := run(o, flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(o options, modelFile string) error {
	if o.photos == "" || (o.measure == "") == (modelFile == "") {
		return errors.New("give -photos, and either -measure or the model file to write")
	}
	photos, err := listPhotos(o.photos)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(o.seed, 0))
	if o.measure != "" {
		return measure(random, photos, o.fonts, part(o.measure))
	}
	var examples pools
	for _, p := range photos {
		if p.part == training || p.part == tuning && !o.tuning {
			if err := examples.addPhoto(p); err != nil {
				return err
			}
		}
	}
	if err := examples.addDrawn(random, o.fonts, o.boards); err != nil {
		return err
	}
	network := neural.Randomised(random)
	train(random, network, &examples, o.steps)
	model, err := network.Bytes()
	if err != nil {
		return err
	}
	return os.WriteFile(modelFile, model, 0o644)
}
