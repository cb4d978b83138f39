package neural

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(random *rand.Rand, n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = random.Float32()
	}
	return values
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func batch(random *rand.Rand) ([]Input, []Label) {
	inputs := make([]Input, 2*group)
	for i := range inputs {
		inputs[i] = Input(noise(random, len(Input{})))
	}
	return inputs, []Label{{Class: 1}, {Class: 2, Hand: true}, {Class: Marks}, {Turned: true}, {}, {Class: 9}, {Class: 5}, {Class: 7}}
}

func TestBothBlocksMultiply(t *testing.T) {
	const k, n = 37, 32
	random := rand.New(rand.NewPCG(1, 0))
	a, b, start := noise(random, 4*k), noise(random, k*n), noise(random, 4*n)
	for name, do := range map[string]func(c, a, b []float32, rowStep, colStep, k, n int){"block": block, "plain": plainBlock} {
		for _, steps := range [][2]int{{k, 1}, {1, 4}} {
			c := slices.Clone(start)
			do(c, a, b, steps[0], steps[1], k, n)
			for i, got := range c {
				want := start[i]
				for p := 0; p < k && i%n < 16; p++ {
					want += a[i/n*steps[0]+p*steps[1]] * b[p*n+i%n]
				}
				if math.Abs(float64(got-want)) > 1e-4 {
					t.Fatalf("%s with steps %v: c[%d] is %v, want %v", name, steps, i, got, want)
				}
			}
		}
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	learner := NewLearner(Randomised(random))
	inputs, labels := batch(random)
	learner.measure(inputs, labels)
	gradient := slices.Clone(learner.gradient)
	for n, l := range learner.layers {
		weights, biases := l.own(gradient)
		for _, i := range []int{
			l.offset + slices.Index(weights, slices.Max(weights)),
			l.offset + len(weights) + slices.Index(biases, slices.Max(biases)),
		} {
			const nudge = 1e-3
			learner.weights[i] += nudge
			above := sum(learner.measure(inputs, labels))
			learner.weights[i] -= 2 * nudge
			below := sum(learner.measure(inputs, labels))
			learner.weights[i] += nudge
			if slope := (above - below) / (2 * nudge); math.Abs(slope/float64(gradient[i])-1) > 0.05 {
				t.Errorf("layer %d, weight %d: the gradient is %v and the slope is %v", n, i, gradient[i], slope)
			}
		}
	}
}

func TestWhatIsLearntSurvivesSaving(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	learner := NewLearner(Randomised(random))
	inputs, labels := batch(random)
	for range 60 {
		learner.Learn(inputs, labels, 0.01)
	}
	model, err := learner.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(model)
	if err != nil {
		t.Fatal(err)
	}
	for i, output := range loaded.Run(inputs[:7]) {
		if label := labels[i]; label.Turned != (output.Turned() > 0) || !label.Turned && output.Chances()[label.Class] < 0.5 {
			t.Errorf("input %d is %+v, and gives %v", i, label, output)
		}
	}
	if _, err := Load(model[4:]); err == nil {
		t.Error("a model of another size was loaded")
	}
}

func BenchmarkLearn(b *testing.B) {
	random := rand.New(rand.NewPCG(4, 0))
	learner := NewLearner(Randomised(random))
	inputs, labels := batch(random)
	inputs, labels = slices.Repeat(inputs, 4), slices.Repeat(labels, 4)
	for b.Loop() {
		learner.Learn(inputs, labels, 0.01)
	}
}
