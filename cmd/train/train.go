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
var shares = [...]int{photoHand: 13, photoPrint: 5, photoEmpty: 1, drawnPrint: 10, drawnHand: 3}

type example struct {
	ink   scan.Plane
	label neural.Label
}

type pools [len(shares)][]example

func (all *pools) add(to pool, tile *image.RGBA, label neural.Label) {
	all[to] = append(all[to], example{scan.InkOf(tile).Plane, label})
}

func train(random *rand.Rand, all *pools, steps int) *neural.Network {
	const topRate, warmUp, reportEvery = 0.002, 200, 1000
	learner := neural.NewLearner(random)
	var (
		inputs []neural.Input
		labels []neural.Label
		loss   float64
	)
	for step := 1; step <= steps; step++ {
		inputs, labels = inputs[:0], labels[:0]
		for pool, share := range shares {
			for range share {
				input, label := pick(random, all[pool]).vary(random)
				inputs, labels = append(inputs, input), append(labels, label)
			}
		}
		rate := topRate * min(float64(step)/warmUp, 1) * (1 - float64(step-1)/float64(steps))
		loss += learner.Learn(inputs, labels, rate)
		if step%reportEvery == 0 {
			log.Printf("step %d of %d: loss %.3f", step, steps, loss/reportEvery)
			loss = 0
		}
	}
	return learner.Network
}

// vary returns the example moved, stretched, bent, blurred and lit at random, and now and then turned.
func (e example) vary(random *rand.Rand) (input neural.Input, label neural.Label) {
	ink, label := e.ink, e.label
	if random.IntN(10) == 0 {
		ink = ink.Blurred(1)
	}
	loose := 0.35
	if label.Hand || label.Unsure {
		loose = 1
	}
	spread := func(most float64) float64 { return between(random, -most, most) }
	side := float64(ink.W) * neural.Usual * math.Exp(spread(0.17)-0.03)
	width, turn, slant := side*math.Exp(spread(0.08+0.1*loose)), spread(0.18*loose), spread(0.2*loose)
	x, y := float64(ink.W)*(0.5+spread(0.07)), float64(ink.H)*(0.5+spread(0.07))

	// Each axis is pushed about by a wave along the rows and a wave along the columns.
	var waves [4][neural.Side]float64
	for i := range waves {
		size, rate, phase := spread(0.028*loose), between(random, 0.15, 0.4), spread(math.Pi)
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
	if label.Turned = random.IntN(14) == 0; label.Turned {
		for range 1 + random.IntN(3) {
			input = input.Turn()
		}
	}
	return input, label
}
