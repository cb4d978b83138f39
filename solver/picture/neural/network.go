// Package neural is the small convolutional network that reads one cell, and the
// arithmetic that trains it.
package neural

import (
	"encoding/binary"
	"fmt"
	"math"
)

// Side is the width and height of the network's input.
const Side = 32

// Input is a cell's ink, row by row.
type Input [Side * Side]float32

// What a cell can hold. The classes 1 to 9 are the digits.
const (
	Empty   = 0
	Marks   = 10 // small digits only
	Classes = 11
)

// The outputs that follow the classes.
const (
	handOutput = Classes + iota
	turnedOutput
	outputs = 16
)

// Output is what the network makes of a cell, as logarithms of odds.
type Output [outputs]float32

// Chances returns the probability of each class.
func (o *Output) Chances() (chances [Classes]float64) {
	var highest, sum float64 = math.Inf(-1), 0
	for _, score := range o[:Classes] {
		highest = max(highest, float64(score))
	}
	for class := range chances {
		chances[class] = math.Exp(float64(o[class]) - highest)
		sum += chances[class]
	}
	for class := range chances {
		chances[class] /= sum
	}
	return chances
}

// Hand is above 0 for a digit that looks handwritten, and below for print.
func (o *Output) Hand() float64 { return float64(o[handOutput]) }

// Turned is above 0 for a digit that looks sideways or upside down.
func (o *Output) Turned() float64 { return float64(o[turnedOutput]) }

// Network is the layers with their weights. Any number of goroutines may run it.
type Network struct {
	layers  []layer
	weights []float32 // of all the layers
}

func newNetwork() *Network {
	n := &Network{layers: []layer{
		{kernel: 6, stride: 2, out: 16},             // 14×14
		{kernel: 3, stride: 1, out: 48, pool: true}, // 12×12, then 6×6
		{kernel: 3, stride: 1, out: 64},             // 4×4
		{kernel: 3, stride: 1, out: 96},             // 2×2
		{kernel: 2, stride: 1, out: 96},             // 1×1
		{kernel: 1, stride: 1, out: outputs, linear: true},
	}}
	side, channels, count := Side, 1, 0
	for i := range n.layers {
		l := &n.layers[i]
		l.side, l.in, l.offset = side, channels, count
		side, channels, count = l.outSide(), l.out, count+(l.inputs()+1)*l.out
		if l.pool {
			side /= 2
		}
	}
	n.weights = make([]float32, count)
	return n
}

// Load returns the network that [Network.Bytes] wrote.
func Load(model []byte) (*Network, error) {
	n := newNetwork()
	if len(model) != 4*len(n.weights) {
		return nil, fmt.Errorf("the model has %d bytes and the network needs %d", len(model), 4*len(n.weights))
	}
	_, err := binary.Decode(model, binary.LittleEndian, n.weights)
	return n, err
}

// Bytes returns the weights, as little-endian float32.
func (n *Network) Bytes() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n.weights) }

// Run returns an output for each input.
func (n *Network) Run(inputs []Input) []Output {
	results := make([]Output, len(inputs))
	p := n.newPass()
	for start := 0; start < len(inputs); start += group {
		scores := p.forward(inputs[start:min(start+group, len(inputs))])
		for i := range min(group, len(inputs)-start) {
			results[start+i] = Output(scores[i*outputs:])
		}
	}
	return results
}

// group is how many inputs go through the layers together. It gives multiply its four rows.
const group = 4

// pass is the working memory for one group.
type pass struct {
	*Network
	input []float32
	work  []work
}

func (n *Network) newPass() *pass {
	p := &pass{Network: n, input: make([]float32, group*len(Input{}))}
	for _, l := range n.layers {
		p.work = append(p.work, l.newWork())
	}
	return p
}

func (p *pass) forward(inputs []Input) []float32 {
	for i := range inputs {
		copy(p.input[i*len(Input{}):], inputs[i][:])
	}
	values := p.input
	for i, l := range p.layers {
		values = l.forward(&p.work[i], p.weights, values)
	}
	return values
}
