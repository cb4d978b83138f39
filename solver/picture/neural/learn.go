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

// Learner trains a network by gradient descent, with AdamW.
type Learner struct {
	*Network
	pass                 *pass
	back                 []work
	gradient, transposed []float32
	mean, spread         []float32 // running means of the gradient and of its square
	steps                int
}

// NewLearner starts from random weights.
func NewLearner(random *rand.Rand) *Learner {
	n := newNetwork()
	zeros := func() []float32 { return make([]float32, len(n.weights)) }
	t := &Learner{Network: n, pass: n.newPass(), gradient: zeros(), transposed: zeros(), mean: zeros(), spread: zeros()}
	for _, l := range n.layers {
		t.back = append(t.back, l.newWork())
		weights, _ := l.own(n.weights)
		for i := range weights {
			weights[i] = float32(random.NormFloat64() * math.Sqrt(2/float64(l.inputs())))
		}
	}
	return t
}

// Learn takes one step on a batch, whose size is a multiple of 4, and returns its mean loss.
func (t *Learner) Learn(inputs []Input, labels []Label, rate float64) float64 {
	const decay = 0.05
	loss := t.measure(inputs, labels)
	t.steps++
	step := float32(rate * math.Sqrt(1-math.Pow(0.995, float64(t.steps))) / (1 - math.Pow(0.9, float64(t.steps))))
	kept := float32(1 - rate*decay)
	for i, g := range t.gradient {
		g += 1e-12 // or the means of an idle weight would sink into slow, subnormal numbers
		t.mean[i] += 0.1 * (g - t.mean[i])
		t.spread[i] += 0.005 * (g*g - t.spread[i])
		t.weights[i] = kept*t.weights[i] - step*t.mean[i]/(float32(math.Sqrt(float64(t.spread[i])))+1e-5)
	}
	return loss / float64(len(inputs))
}

// measure returns the batch's total loss, and leaves its gradient.
func (t *Learner) measure(inputs []Input, labels []Label) (loss float64) {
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
			loss += label.judge((*Output)(scores[i*outputs:]), (*Output)(t.back[last].values[i*outputs:]))
		}
		for i := last; i >= 0; i-- {
			t.layers[i].blame(&t.pass.work[i], &t.back[i], t.gradient)
			if i > 0 {
				t.layers[i].passBack(&t.back[i], t.transposed, t.back[i-1].result())
			}
		}
	}
	return loss
}

// judge returns the cross-entropy of an output, and sets its gradient. The truth is
// softened a little, so that a wrong label cannot pull without limit.
func (label Label) judge(o, gradient *Output) (loss float64) {
	const soften, aside = 0.001, 0.4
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
