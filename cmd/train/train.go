package main

import (
	"image"
	"log"
	"math"
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver/picture/neural"
	"github.com/pencilmark/pencilmark/solver/picture/scan"
)

// pool is a kind of example.
type pool int

const (
	photoHand pool = iota
	photoPrint
	photoEmpty
	drawnPrint // with empty cells and pencil marks
	drawnHand
)

// shares is how many examples of each pool are in a batch. Handwriting is the hardest.
var shares = [...]int{photoHand: 48, photoPrint: 8, photoEmpty: 3, drawnPrint: 21, drawnHand: 16}

type example struct {
	ink   scan.Plane
	frame neural.Frame
	label neural.Label
	loss  float64 // a running mean
}

type pools [len(shares)][]*example

func (all *pools) add(to pool, tile *image.RGBA, label neural.Label) {
	ink := scan.InkOf(tile).Plane
	all[to] = append(all[to], &example{ink, neural.FrameOf(ink), label, 1})
}

// train lowers the rate steadily to nothing, which averages out the last steps.
func train(random *rand.Rand, network *neural.Network, all *pools, steps int) {
	const topRate, warmUp, reportEvery = 0.02, 50, 500
	learner := neural.NewLearner(network)
	var total float64
	for step := 1; step <= steps; step++ {
		var (
			batch  []*example
			inputs []neural.Input
			labels []neural.Label
		)
		for pool, share := range shares {
			for range share {
				e := pickHard(random, all[pool])
				input, label := e.vary(random)
				batch, inputs, labels = append(batch, e), append(inputs, input), append(labels, label)
			}
		}
		rate := topRate * min(float64(step)/warmUp, 1) * (1 - float64(step-1)/float64(steps))
		for i, loss := range learner.Learn(inputs, labels, rate) {
			batch[i].loss += 0.3 * (loss - batch[i].loss)
			total += loss / float64(len(batch))
		}
		if step%reportEvery == 0 {
			log.Printf("step %d of %d: loss %.3f", step, steps, total/reportEvery)
			total = 0
		}
	}
}

// pickHard favours the examples that are still misread, since the others teach little.
func pickHard(random *rand.Rand, from []*example) *example {
	hardest := pick(random, from)
	for range random.IntN(4) {
		if other := pick(random, from); other.loss > hardest.loss {
			hardest = other
		}
	}
	return hardest
}

// vary returns the example moved, stretched, bent, blurred and lit at random, and now and then turned.
func (e *example) vary(random *rand.Rand) (input neural.Input, label neural.Label) {
	ink, label := e.ink, e.label
	if random.IntN(10) == 0 {
		ink = ink.Blurred(1)
	}
	loose := 0.4
	if label.Hand || label.Unsure {
		loose = 1
	}
	spread := func(most float64) float64 { return between(random, -most, most) }
	frame := e.frame.Nudged(spread(0.06), spread(0.06), math.Exp(spread(0.14)))
	x, y, side := float64(ink.W)*frame.X, float64(ink.H)*frame.Y, float64(ink.W)*frame.Side
	width, turn, slant := side*math.Exp(spread(0.08+0.14*loose)), spread(0.2*loose), spread(0.25*loose)

	// Each axis is pushed about by a wave along the rows and a wave along the columns.
	var waves [4][neural.Side]float64
	for i := range waves {
		size, rate, phase := spread(0.045*loose), between(random, 0.12, 0.36), spread(math.Pi)
		for j := range waves[i] {
			waves[i][j] = size * math.Sin(rate*float64(j)+phase)
		}
	}
	gain, bold := float32(math.Exp(spread(0.25))), float32(spread(0.7))
	noise := float32(max(0, spread(0.15)))
	for row := range neural.Side {
		for col := range neural.Side {
			u := (float64(col)+0.5)/neural.Side - 0.5 + waves[0][row] + waves[1][col]
			v := (float64(row)+0.5)/neural.Side - 0.5 + waves[2][row] + waves[3][col]
			value := ink.At(x+width*(u+(slant-turn)*v), y+side*(v+turn*u))
			value = gain * (value + bold*value*(1-value))
			if noise > 0 {
				value += noise * random.Float32()
			}
			input[row*neural.Side+col] = value
		}
	}
	isDigit := label.Class != neural.Empty && label.Class != neural.Marks
	if isDigit && random.IntN(20) == 0 {
		label.Turned = true
		for range 1 + random.IntN(3) {
			input = input.Turn()
		}
	}
	return input, label
}
