// Package gram indexes texts by their grams: each character, and each pair of neighbours.
// The index may name a text that lacks a term, but never misses one that holds it.
//
// Indexes are stored, so a change to the hash or to the encoding needs a migration that builds them again.
package gram

import (
	"encoding/binary"
	"iter"
	"slices"
	"unicode"
)

const (
	shardBits = 11
	checkBits = 16
	idBits    = 40
)

// Gram is the hash of a gram. Its high bits choose a shard, and the others tell it from most grams in that shard.
type Gram uint32

func hash(first, second rune) Gram {
	const golden = 0x9e3779b97f4a7c15 // Fibonacci hashing.
	return Gram((uint64(first)<<32 | uint64(second)) * golden >> (64 - shardBits - checkBits))
}

// Shard is the part of an index that knows the gram.
func (g Gram) Shard() int64 { return int64(g >> checkBits) }

func (g Gram) check() uint64 { return uint64(g) & (1<<checkBits - 1) }

// Of returns grams that every text with the term in it has. A term holds no space.
func Of(term string) (grams []Gram) {
	runes := []rune(term)
	if len(runes) == 1 {
		return []Gram{hash(0, runes[0])}
	}
	for i := 1; i < len(runes); i++ {
		grams = append(grams, hash(runes[i-1], runes[i]))
	}
	return grams
}

// Batch is the index of some texts. The zero Batch is empty.
type Batch struct {
	// A posting is a gram's check above a text's id.
	postings [1 << shardBits][]uint64
}

// Add indexes a text.
func (b *Batch) Add(id int64, text string) {
	var previous rune
	for _, r := range text {
		if unicode.IsSpace(r) {
			previous = 0
			continue
		}
		b.post(hash(0, r), id)
		b.post(hash(previous, r), id)
		previous = r
	}
}

func (b *Batch) post(g Gram, id int64) {
	shard, posting := &b.postings[g.Shard()], g.check()<<idBits|uint64(id)
	n := len(*shard)
	if n == 0 || (*shard)[n-1] != posting {
		*shard = append(*shard, posting)
	}
}

// Encode returns each shard that is not empty: its postings in order, each as a varint of its distance from the last.
func (b *Batch) Encode() map[int64][]byte {
	shards := map[int64][]byte{}
	for shard, postings := range &b.postings {
		slices.Sort(postings)
		var encoded []byte
		var last uint64
		for _, posting := range slices.Compact(postings) {
			encoded = binary.AppendUvarint(encoded, posting-last)
			last = posting
		}
		if len(encoded) > 0 {
			shards[int64(shard)] = encoded
		}
	}
	return shards
}

// In returns the texts that may have the gram, from one batch's encoding of its shard.
func (g Gram) In(shard []byte) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		var posting uint64
		for rest := shard; ; {
			distance, size := binary.Uvarint(rest)
			if size <= 0 {
				return
			}
			posting += distance
			rest = rest[size:]
			check := posting >> idBits
			if check > g.check() || check == g.check() && !yield(int64(posting&(1<<idBits-1))) {
				return
			}
		}
	}
}
