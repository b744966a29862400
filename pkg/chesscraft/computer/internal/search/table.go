package search

import (
	"cmp"
	"math/bits"
)

// bound says how an entry's score stands to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// entry is 12 bytes.
type entry struct {
	check      uint32 // the half of the key that does not choose the slot
	move       move
	score      int16 // a mate counts from this position, not from the root
	evaluation int16
	depth      int8
	bound      bound
}

// table remembers searched positions. The newest is kept, unless it is a much
// shallower look at the position that is there.
type table []entry

const minEntries, maxEntries = 1 << 12, 1 << 20

func newTable(entries int) table {
	return make(table, 1<<(bits.Len(uint(min(max(entries, minEntries), maxEntries)))-1))
}

func (t table) slot(key uint64) *entry { return &t[key&uint64(len(t)-1)] }

// find returns the zero entry for a position that it does not hold.
func (t table) find(key uint64, ply int) entry {
	e := *t.slot(key)
	if e.check != uint32(key>>32) {
		return entry{}
	}
	e.score = int16(hastenMate(int(e.score), -ply))
	return e
}

func (t table) store(key uint64, m move, score, evaluation, depth, ply int, b bound) {
	e, check := t.slot(key), uint32(key>>32)
	if e.check == check {
		if b != exact && depth+3 < int(e.depth) {
			return
		}
		m = cmp.Or(m, e.move)
	}
	*e = entry{check: check, move: m, score: int16(hastenMate(score, ply)), evaluation: int16(evaluation), depth: int8(depth), bound: b}
}

// settles reports whether the entry makes a search within the window needless.
func (e entry) settles(depth, alpha, beta int) bool {
	return int(e.depth) >= depth && (e.bound == exact ||
		e.bound == atLeast && int(e.score) >= beta || e.bound == atMost && int(e.score) <= alpha)
}

// refine returns the entry's score if that is known to be nearer the truth than a guess.
func (e entry) refine(guess int) int {
	if score := int(e.score); !isMate(score) && (e.bound&atLeast != 0 && score > guess || e.bound&atMost != 0 && score < guess) {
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
