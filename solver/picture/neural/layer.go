package neural

import "math"

// layer is a convolution without padding, then a rectifier unless it is linear,
// then perhaps the maximum of each 2×2. Values lie by input, row, column and channel.
type layer struct {
	kernel, stride int
	in, out        int // channels
	pool, linear   bool
	side           int // of its input
	offset         int // of its weights among the network's
}

// work is what a layer computed for one group.
type work struct {
	patches []float32 // a row for each place of the kernel, so that convolving is multiplying
	values  []float32
	pooled  []float32
}

func (l layer) outSide() int { return (l.side-l.kernel)/l.stride + 1 }
func (l layer) inputs() int  { return l.kernel * l.kernel * l.in }
func (l layer) places() int  { return group * l.outSide() * l.outSide() }

// own returns the layer's part of the network's weights, or of their gradient.
func (l layer) own(all []float32) (weights, biases []float32) {
	all = all[l.offset:]
	return all[:l.inputs()*l.out], all[l.inputs()*l.out:][:l.out]
}

func (l layer) newWork() work {
	w := work{patches: make([]float32, l.places()*l.inputs()), values: make([]float32, l.places()*l.out)}
	if l.pool {
		w.pooled = make([]float32, len(w.values)/4)
	}
	return w
}

// pair calls do with each row of each patch, and the part of the input that it covers.
func (l layer) pair(patches, input []float32, do func(patch, covered []float32)) {
	width, side := l.kernel*l.in, l.outSide()
	for i := range group {
		for y := range side {
			for x := range side {
				start := ((i*l.side+y*l.stride)*l.side + x*l.stride) * l.in
				for row := range l.kernel {
					do(patches[:width], input[start+row*l.side*l.in:][:width])
					patches = patches[width:]
				}
			}
		}
	}
}

// squares calls do with the index of each pooled place, and of the four places that it stands for.
func (l layer) squares(do func(pooled int, four [4]int)) {
	side, pooled := l.outSide(), 0
	for y := 0; y < group*side; y += 2 {
		for x := 0; x < side; x += 2 {
			upper, lower := (y*side+x)*l.out, ((y+1)*side+x)*l.out
			do(pooled, [4]int{upper, upper + l.out, lower, lower + l.out})
			pooled += l.out
		}
	}
}

func (l layer) forward(w *work, all, input []float32) []float32 {
	weights, biases := l.own(all)
	l.pair(w.patches, input, func(patch, covered []float32) { copy(patch, covered) })
	for place := range l.places() {
		copy(w.values[place*l.out:], biases)
	}
	multiply(w.values, matrix{w.patches, l.inputs(), 1}, weights, l.places(), l.inputs(), l.out)
	if l.linear {
		return w.values
	}
	for i, value := range w.values {
		w.values[i] = math.Float32frombits(uint32(max(bits(value), 0)))
	}
	if !l.pool {
		return w.values
	}
	l.squares(func(pooled int, four [4]int) {
		a, b, c, d := w.values[four[0]:], w.values[four[1]:], w.values[four[2]:], w.values[four[3]:]
		for i := range l.out {
			w.pooled[pooled+i] = math.Float32frombits(uint32(max(bits(a[i]), bits(b[i]), bits(c[i]), bits(d[i]))))
		}
	})
	return w.pooled
}

// bits has the sign of x, and orders positive numbers as they are ordered. Comparing
// integers takes no branch, and these branches could not be predicted.
func bits(x float32) int32 { return int32(math.Float32bits(x)) }

// keepIf returns x or 0, also without a branch.
func keepIf(keep bool, x float32) float32 {
	kept := math.Float32bits(x)
	if !keep {
		kept = 0
	}
	return math.Float32frombits(kept)
}

// blame turns the gradient of the layer's result into that of its sums, in back.values,
// and adds that of its weights to gradient.
func (l layer) blame(w, back *work, gradient []float32) {
	if l.pool {
		l.squares(func(pooled int, four [4]int) {
			highest, from := w.pooled[pooled:][:l.out], back.pooled[pooled:][:l.out]
			for _, place := range four {
				values, to := w.values[place:][:l.out], back.values[place:][:l.out]
				for i := range to {
					to[i] = keepIf(bits(values[i]) == bits(highest[i]), from[i])
					from[i] -= to[i] // of equal values, the first takes it all
				}
			}
		})
	}
	weights, biases := l.own(gradient)
	for place := range l.places() {
		values, to := w.values[place*l.out:][:len(biases)], back.values[place*l.out:][:len(biases)]
		for i := range biases {
			to[i] = keepIf(l.linear || bits(values[i]) > 0, to[i])
			biases[i] += to[i]
		}
	}
	multiply(weights, matrix{w.patches, 1, l.inputs()}, back.values, l.inputs(), l.places(), l.out)
}

// passBack sets input to the gradient of the layer's input, after blame.
func (l layer) passBack(back *work, transposed, input []float32) {
	weights, _ := l.own(transposed)
	clear(back.patches)
	multiply(back.patches, matrix{back.values, l.out, 1}, weights, l.places(), l.out, l.inputs())
	clear(input)
	l.pair(back.patches, input, func(patch, covered []float32) {
		for ; len(patch) >= 4 && len(covered) >= 4; patch, covered = patch[4:], covered[4:] {
			covered[0] += patch[0]
			covered[1] += patch[1]
			covered[2] += patch[2]
			covered[3] += patch[3]
		}
	})
}

// result is the part of the work that the next layer reads.
func (w *work) result() []float32 {
	if w.pooled != nil {
		return w.pooled
	}
	return w.values
}
