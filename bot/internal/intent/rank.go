package intent

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"math"
	"slices"
)

// None is the verb of words that ask for nothing.
const None = "none"

// Ranker is a logistic regression over a phrase's features. [Train] makes one. It is safe for concurrent use.
type Ranker struct {
	Verbs []string
	// Hashes lists the features in order. Rarity holds the inverse document frequency of each, in tenths.
	Hashes []uint32
	Rarity []uint8
	// The weights of feature i are those from Starts[i] up to Starts[i+1], each for the verb at its place in Targets.
	Starts  []uint32
	Targets []uint8
	Weights []int8

	cues Cues
}

// Cues holds the words that make each verb's request. The ranker learns from the examples how far to trust each.
type Cues map[string]Pattern

const (
	// weightStep is what one unit of a stored weight is worth.
	weightStep = 0.125
	// unseenRarity is that of a feature that the examples lack. It has no weight, so it only lowers the confidence.
	unseenRarity = 6.0
)

// LoadRanker reads what [Ranker.Encode] wrote.
func LoadRanker(data []byte, cues Cues) (*Ranker, error) {
	r := Ranker{cues: cues}
	return &r, gob.NewDecoder(bytes.NewReader(data)).Decode(&r)
}

// Encode returns the ranker as bytes.
func (r *Ranker) Encode() ([]byte, error) {
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(r)
	return data.Bytes(), err
}

// Guess is a verb that a phrase may mean.
type Guess struct {
	Verb string
	// Chance is its probability, judged by the words alone.
	Chance float64
}

// Rank returns every verb, the likeliest first.
func (r *Ranker) Rank(p Phrase) []Guess {
	scores := make([]float64, len(r.Verbs))
	r.weigh(p.features(r.cues), scores)
	softmax(scores)
	guesses := make([]Guess, len(scores))
	for i, chance := range scores {
		guesses[i] = Guess{Verb: r.Verbs[i], Chance: chance}
	}
	slices.SortStableFunc(guesses, func(a, b Guess) int { return cmp.Compare(b.Chance, a.Chance) })
	return guesses
}

// weigh adds to each verb's score what the features give it.
func (r *Ranker) weigh(features []uint32, scores []float64) {
	rows := make([]int, len(features))
	var norm float64
	for i, hash := range features {
		rarity := unseenRarity
		row, known := slices.BinarySearch(r.Hashes, hash)
		rows[i] = -1
		if known {
			rows[i] = row
			rarity = float64(r.Rarity[row]) / 10
		}
		norm += rarity * rarity
	}
	for _, row := range rows {
		if row < 0 {
			continue
		}
		scale := float64(r.Rarity[row]) / 10 / math.Sqrt(norm) * weightStep
		for at := r.Starts[row]; at < r.Starts[row+1]; at++ {
			scores[r.Targets[at]] += float64(r.Weights[at]) * scale
		}
	}
}

// softmax turns scores into probabilities.
func softmax(scores []float64) {
	highest := slices.Max(scores)
	var sum float64
	for i, score := range scores {
		scores[i] = math.Exp(score - highest)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}
