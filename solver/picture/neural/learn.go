package neural

import (
	"math"
	"math/rand/v2"
)

// Label is the truth about an input.
type Label struct {
	Class  int
	Hand   bool
	Unsure bool // whether it is handwritten is not known
	Turned bool // nothing else is learnt from such an input
}

// Learner trains a network by gradient descent.
type Learner struct {
	*Network
	pass                 *pass
	back                 []work
	gradient, transposed []float32
	momentum             []float32 // a running mean of the gradient
}

// Randomised returns a network that knows nothing.
func Randomised(random *rand.Rand) *Network {
	n := newNetwork()
	for _, l := range n.layers {
		weights, _ := l.own(n.weights)
		for i := range weights {
			weights[i] = float32(random.NormFloat64() * math.Sqrt(2/float64(l.inputs())))
		}
	}
	return n
}

// NewLearner returns a learner that changes the network.
func NewLearner(n *Network) *Learner {
	zeros := func() []float32 { return make([]float32, len(n.weights)) }
	t := &Learner{Network: n, pass: n.newPass(), gradient: zeros(), transposed: zeros(), momentum: zeros()}
	for _, l := range n.layers {
		t.back = append(t.back, l.newWork())
	}
	return t
}

// Learn takes one step on a batch, whose size is a multiple of 4, and returns each input's loss.
//
// The optimiser is Muon: a layer's step is made equally long in all its directions,
// so that rare features are learnt as soon as common ones.
func (t *Learner) Learn(inputs []Input, labels []Label, rate float64) []float64 {
	const memory, decay, biasPace = 0.9, 0.03, 0.1
	losses := t.measure(inputs, labels)
	for i, g := range t.gradient {
		g += 1e-9 // or an idle weight's mean would sink into slow, subnormal numbers
		t.momentum[i] += (1 - memory) * (g - t.momentum[i])
		t.gradient[i] = memory*t.momentum[i] + (1-memory)*g
	}
	for _, l := range t.layers {
		weights, biases := l.own(t.weights)
		step, biasStep := l.own(t.gradient)
		orthogonalise(step, l.inputs(), l.out)
		for i := range weights {
			weights[i] -= float32(rate) * (step[i] + decay*weights[i])
		}
		normalise(biasStep)
		for i := range biases {
			biases[i] -= float32(rate) * biasPace * biasStep[i]
		}
	}
	return losses
}

// orthogonalise brings the singular values of a matrix near 1, by Newton and Schulz's iteration.
func orthogonalise(x []float32, rows, cols int) {
	const rounds, a, b, c = 4, 3.4445, -4.775, 2.0315
	normalise(x)
	gram, factor, before := make([]float32, cols*cols), make([]float32, cols*cols), make([]float32, len(x))
	for range rounds {
		clear(gram)
		multiply(gram, matrix{x, 1, cols}, x, cols, rows, cols)
		clear(factor)
		multiply(factor, matrix{gram, cols, 1}, gram, cols, cols, cols)
		for i := range factor {
			factor[i] = b*gram[i] + c*factor[i]
		}
		for i := range cols {
			factor[i*cols+i] += a
		}
		copy(before, x)
		clear(x)
		multiply(x, matrix{before, cols, 1}, factor, rows, cols, cols)
	}
}

// normalise scales a vector to length 1.
func normalise(x []float32) {
	squares := 1e-12
	for _, value := range x {
		squares += float64(value) * float64(value)
	}
	scale := float32(1 / math.Sqrt(squares))
	for i := range x {
		x[i] *= scale
	}
}

// measure returns each input's loss, and leaves the gradient of their sum.
func (t *Learner) measure(inputs []Input, labels []Label) (losses []float64) {
	clear(t.gradient)
	for _, l := range t.layers {
		from, _ := l.own(t.weights)
		to, _ := l.own(t.transposed)
		rows := l.inputs()
		for row := range rows {
			for col, weight := range from[row*l.out:][:l.out] {
				to[col*rows+row] = weight
			}
		}
	}
	last := len(t.layers) - 1
	for start := 0; start < len(inputs); start += group {
		scores := t.pass.forward(inputs[start : start+group])
		for i, label := range labels[start : start+group] {
			losses = append(losses, label.judge((*Output)(scores[i*outputs:]), (*Output)(t.back[last].values[i*outputs:])))
		}
		for i := last; i >= 0; i-- {
			t.layers[i].blame(&t.pass.work[i], &t.back[i], t.gradient)
			if i > 0 {
				t.layers[i].passBack(&t.back[i], t.transposed, t.back[i-1].result())
			}
		}
	}
	return losses
}

// judge returns the cross-entropy of an output, and sets its gradient. The truth is
// softened a little, so that a wrong label cannot pull without limit.
func (label Label) judge(o, gradient *Output) (loss float64) {
	const soften, aside = 0.002, 0.4
	*gradient = Output{}
	yesOrNo := func(output int, yes bool) {
		chance, truth := 1/(1+math.Exp(-float64(o[output]))), soften
		if yes {
			truth = 1 - soften
		}
		gradient[output] = float32(aside * (chance - truth))
		loss -= aside * (truth*math.Log(chance+1e-12) + (1-truth)*math.Log(1-chance+1e-12))
	}
	yesOrNo(turnedOutput, label.Turned)
	if label.Turned {
		return loss
	}
	if label.Class != Empty && label.Class != Marks && !label.Unsure {
		yesOrNo(handOutput, label.Hand)
	}
	for class, chance := range o.Chances() {
		truth := soften
		if class == label.Class {
			truth = 1 - soften*(Classes-1)
		}
		gradient[class] = float32(chance - truth)
		loss -= truth * math.Log(chance+1e-12)
	}
	return loss
}
