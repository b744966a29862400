package search

import (
	"cmp"
	"math"
	"math/bits"
)

// bound says how an entry's score stands to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// entry is 10 bytes.
type entry struct {
	check      uint16 // bits of the key that do not choose the bucket
	move       move
	score      int16 // a mate counts from this position, not from the root
	evaluation int16
	depth      int8
	flags      uint8 // the bound, wasPrincipal, and the table's age when it was stored
}

const wasPrincipal, ageStep = 4, 8

func (e entry) bound() bound { return bound(e.flags) & exact }

// bucket is half a cache line.
type bucket struct {
	entries [3]entry
	_       uint16
}

// table remembers searched positions. A new one takes the place of the shallowest
// or oldest in its bucket.
type table struct {
	buckets []bucket
	age     uint8 // grows by ageStep with each search
}

const minBuckets, maxBuckets = 1 << 11, 1 << 18

func newTable(entries int) table {
	return table{buckets: make([]bucket, 1<<(bits.Len(uint(min(max(entries/3, minBuckets), maxBuckets)))-1))}
}

func (t *table) bucket(key uint64) *[3]entry { return &t.buckets[key&uint64(len(t.buckets)-1)].entries }

// find returns the zero entry for a position that it does not hold.
func (t *table) find(key uint64, ply int) entry {
	b := t.bucket(key)
	for i := range b {
		if b[i].check == uint16(key>>48) {
			e := b[i]
			e.score = int16(hastenMate(int(e.score), -ply))
			return e
		}
	}
	return entry{}
}

func (t *table) store(key uint64, m move, score, evaluation, depth, ply int, outcome bound, principal bool) {
	b, check, least := t.bucket(key), uint16(key>>48), math.MaxInt
	// With the index in its low bits, the minimum is found without a branch.
	for i := range b {
		worth := int(b[i].depth) + flag(b[i].flags != 0) - int(t.age-b[i].flags&^(ageStep-1))/2 - 1024*flag(b[i].check == check)
		least = min(least, worth<<2|i)
	}
	e := &b[least&3]
	if e.check == check {
		if outcome != exact && depth+3 < int(e.depth) && e.flags&^(ageStep-1) == t.age {
			return
		}
		m = cmp.Or(m, e.move)
	}
	e.check, e.move, e.score, e.evaluation = check, m, int16(hastenMate(score, ply)), int16(evaluation)
	e.depth, e.flags = int8(depth), t.age|uint8(wasPrincipal*flag(principal))|uint8(outcome)
}

// settles reports whether the entry makes a search within the window needless.
func (e entry) settles(depth, alpha, beta int) bool {
	return int(e.depth) >= depth && (e.bound() == exact ||
		e.bound() == atLeast && int(e.score) >= beta || e.bound() == atMost && int(e.score) <= alpha)
}

// refine returns the entry's score if that is known to be nearer the truth than a guess.
func (e entry) refine(guess int) int {
	if score := int(e.score); !isMate(score) && (e.bound()&atLeast != 0 && score > guess || e.bound()&atMost != 0 && score < guess) {
		return score
	}
	return guess
}

func hastenMate(score, plies int) int {
	switch {
	case !isMate(score):
		return score
	case score > 0:
		return score + plies
	}
	return score - plies
}
