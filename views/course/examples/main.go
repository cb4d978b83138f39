// Command examples prints cells for a technique's lesson, from puzzles of our
// own generator: positions for examples and exercises, and look-alikes.
//
//	go run ./views/course/examples [-seed N] [-count N] [-time 30s] TECHNIQUE
//	go run ./views/course/examples -position TEXT [TECHNIQUE]
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

func main() {
	var q query
	flag.Uint64Var(&q.seed, "seed", 0, "another `number` gives other puzzles")
	flag.IntVar(&q.count, "count", 4, "how many positions to print")
	flag.StringVar(&q.variant, "variant", "", "only steps of the variant with this `name`")
	flag.BoolVar(&q.anywhere, "anywhere", false, "for a rare technique: also take positions where a simpler one applies, singles aside")
	limit := flag.Duration("time", 30*time.Second, "how long to search")
	position := flag.String("position", "", "describe this `position` instead, with every instance of the technique")
	flag.Parse()

	ctx, cancel := context.WithTimeout(context.Background(), *limit)
	err := run(ctx, q, flag.Args(), *position)
	cancel()
	if err != nil {
		fmt.Fprintln(os.Stderr, "examples:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, q query, args []string, position string) (err error) {
	switch {
	case len(args) == 1:
		if q.technique, err = solver.LookupTechnique(args[0]); err != nil {
			return err
		}
	case len(args) > 1 || position == "":
		return fmt.Errorf("name one technique, after the flags; -help lists them")
	}
	if position != "" {
		return describe(position, q.technique.Name)
	}

	examples := q.search(ctx)
	if len(examples) == 0 {
		return fmt.Errorf("found no %s in time: try -anywhere, or a longer -time", q.technique.Name)
	}
	for i, e := range examples[:min(len(examples), q.count)] {
		printExample(i+1, e)
	}
	for i, l := range lookAlikes(examples, q.technique.Name) {
		printLookAlike(i+1, l)
	}
	return nil
}
