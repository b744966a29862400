package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
)

const (
	batchSize = 2048
	// firstRate falls to zero.
	firstRate = 0.003
	// decay keeps a weight near its prior unless the examples say otherwise.
	decay = 20.0
)

// fit minimises the error in winning chances, as in Texel's tuning method, by
// gradient descent with Adam. The last fortieth is only for checking.
func fit(samples, output string, epochs int) error {
	examples, err := readExamples(samples)
	if err != nil {
		return err
	}
	if len(examples) < batchSize {
		return fmt.Errorf("%s has %d samples: it needs at least %d", samples, len(examples), batchSize)
	}
	training, check := examples[:len(examples)*39/40], examples[len(examples)*39/40:]
	random := rand.New(rand.NewPCG(1, 1))
	prior, weights := firstModels(random)
	var gradient, mean, variance model
	steps := epochs * (len(training)/batchSize + 1)
	for epoch, step := 1, 0; epoch <= epochs; epoch++ {
		random.Shuffle(len(training), func(i, j int) { training[i], training[j] = training[j], training[i] })
		for batch := range slices.Chunk(training, batchSize) {
			for i := range batch {
				weights.miss(&batch[i], &gradient)
			}
			step++
			// The first steps are short, while Adam knows little of the gradients.
			rate := firstRate * min(float32(step)/200, float32(steps-step)/float32(steps))
			pull := decay * float32(len(batch)) / float32(len(training))
			for term := range gradient {
				for i, g := range gradient[term] {
					if term >= search.Outputs {
						g += pull * (weights[term][i] - prior[term][i])
					}
					// The tiny addition keeps unused weights from becoming denormal, which is slow.
					mean[term][i] += (g - mean[term][i] + 1e-15) / 10
					variance[term][i] += (g*g - variance[term][i] + 1e-15) / 500
					weights[term][i] -= rate * mean[term][i] / (float32(math.Sqrt(float64(variance[term][i]))) + 1e-3)
				}
			}
			clear(gradient[:])
		}
		fmt.Printf("%2d. root mean square error in chances: %.4f, and %.4f on other samples\n",
			epoch, weights.rms(training[:len(check)]), weights.rms(check))
	}
	return os.WriteFile(output, weights.encode(), 0o644)
}

// firstModels returns the usual values of the pieces, and the same with units
// that differ from each other and are not yet zero, where a square has no slope.
func firstModels(random *rand.Rand) (prior, first *model) {
	prior = new(model)
	for term := range prior {
		worth := float32(search.Prior(term)) / grain
		prior[term][search.LaneMiddle], prior[term][search.LaneEnd] = worth, worth
	}
	first = new(*prior)
	for term := range first {
		for lane := search.LaneOwn; lane < search.Lanes; lane++ {
			if first[term][lane] = 0.003 + 0.01*float32(random.NormFloat64()); term < search.Outputs {
				first[term][lane] = float32(1 - 2*(lane%2))
			}
		}
	}
	return prior, first
}

func (m *model) rms(examples []example) float64 {
	var total float64
	for i := range examples {
		miss := float64(m.miss(&examples[i], nil))
		total += miss * miss
	}
	return math.Sqrt(total / float64(len(examples)))
}
