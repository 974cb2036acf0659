package intent

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	epochs       = 12
	learningRate = 4.0
	// dropout hides a share of an example's features at each step, so that no verb leans on one of them alone.
	dropout = 0.25
	// minLines is how many example lines must have a feature for it to be kept.
	minLines = 2
	// minWeight is the least weight that is stored. The many smaller ones change no ranking.
	minWeight = 0.3
)

// example is one way to say a line of examples.
type example struct {
	verb   int
	hashes []uint32
	rows   []int
	values []float64
}

// Train learns a ranker from the example lines of each verb. The same lines always give the same ranker.
func Train(lines map[string][]string, cues Cues) *Ranker {
	r := &Ranker{Verbs: slices.Sorted(maps.Keys(lines)), cues: cues}
	random := rand.New(rand.NewPCG(1, 2))
	var examples []*example
	counts := map[uint32]int{}
	total := 0
	for verb, name := range r.Verbs {
		for _, line := range lines[name] {
			seen := map[uint32]bool{}
			for _, p := range wordings(line, random) {
				e := &example{verb: verb, hashes: p.features(cues)}
				for _, hash := range e.hashes {
					seen[hash] = true
				}
				examples = append(examples, e)
			}
			for hash := range seen {
				counts[hash]++
			}
			total++
		}
	}
	for _, hash := range slices.Sorted(maps.Keys(counts)) {
		if counts[hash] >= minLines {
			r.Hashes = append(r.Hashes, hash)
			rarity := min(unseenRarity, 1+math.Log(float64(total)/float64(counts[hash])))
			r.Rarity = append(r.Rarity, uint8(math.Round(10*rarity)))
		}
	}
	for _, e := range examples {
		e.scale(r)
	}
	r.store(descend(examples, len(r.Hashes), len(r.Verbs), random))
	return r
}

// scale gives the example's features the values that [Ranker.weigh] will.
func (e *example) scale(r *Ranker) {
	var norm float64
	for _, hash := range e.hashes {
		rarity := unseenRarity
		if row, known := slices.BinarySearch(r.Hashes, hash); known {
			rarity = float64(r.Rarity[row]) / 10
			e.rows = append(e.rows, row)
			e.values = append(e.values, rarity)
		}
		norm += rarity * rarity
	}
	for i := range e.values {
		e.values[i] /= math.Sqrt(norm)
	}
}

// descend returns the weights, a row for each feature, by stochastic gradient descent.
func descend(examples []*example, features, verbs int, random *rand.Rand) [][]float64 {
	weights := slices.Collect(slices.Chunk(make([]float64, features*verbs), verbs))
	errors := make([]float64, verbs)
	var kept []int
	for epoch := range epochs {
		rate := learningRate * float64(epochs-epoch) / epochs
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for _, e := range examples {
			clear(errors)
			kept = kept[:0]
			for i, row := range e.rows {
				if random.Float64() < dropout {
					continue
				}
				kept = append(kept, i)
				value := e.values[i] / (1 - dropout)
				for verb, weight := range weights[row] {
					errors[verb] += weight * value
				}
			}
			softmax(errors)
			errors[e.verb]--
			for verb, miss := range errors {
				if math.Abs(miss) < 0.001 {
					continue
				}
				for _, i := range kept {
					weights[e.rows[i]][verb] -= rate * miss * e.values[i]
				}
			}
		}
	}
	return weights
}

func (r *Ranker) store(weights [][]float64) {
	r.Starts = []uint32{0}
	for _, row := range weights {
		for verb, weight := range row {
			if math.Abs(weight) >= minWeight {
				r.Targets = append(r.Targets, uint8(verb))
				r.Weights = append(r.Weights, int8(max(-127, min(127, math.Round(weight/weightStep)))))
			}
		}
		r.Starts = append(r.Starts, uint32(len(r.Weights)))
	}
}
