package search

import (
	_ "embed" // for the weights
	"encoding/binary"
	"sync"
)

// Each term has a weight in each of several lanes, and a side's terms are added
// up lane by lane. The first two lanes are plain centipawns. The others let terms
// bear on each other, as attackers near a king do: a unit is the sum of one of a
// side's lanes and one of its opponent's, is held between zero and one, and counts
// as its square. What each unit comes to stand for is left to the tuner.
const (
	LaneMiddle  = 0 // for all the pieces on the board
	LaneEnd     = 1 // for none
	LaneLeader  = 2 // adds to the share of its side's lead that counts, since some are easier to win with
	LaneTrailer = 3 // adds to the share of its opponent's
	LaneOwn     = 4 // the first for its side's units
	LaneFoe     = LaneOwn + Units
	Lanes       = LaneFoe + Units
	Units       = 12

	One        = 1024 // the weight that stands for 1 in a unit or a share
	LeastShare = One / 16
	MostShare  = 2 * One
)

// savedWeights is what the tune command wrote: Lanes little-endian int16s for each term.
//
//go:embed weights.bin
var savedWeights []byte

// lanes packs four to a word, so that one addition adds them all. Its last word
// only fills a cache line.
type lanes [8]int64

// A negative lane borrows from the next, until each has had offset added.
const offset, offsets = 1 << 15, 0x8000_8000_8000_8000

// lane returns one of a word's four.
func lane(word int64, i int) int { return int(uint16((uint64(word)+offsets)>>(16*i))) - offset }

// termRoom is a power of two above termCount, so that a mask spares a bounds check.
const termRoom = 1 << 13

type weights struct {
	terms [termRoom]lanes
	units [fullPhase + 1][Units]int32 // what each is worth, by phase
}

// loadWeights waits until it is needed, so that a server with no computer game spares the memory.
var loadWeights = sync.OnceValue(func() *weights {
	w := new(weights)
	saved := func(term, lane int) int {
		return int(int16(binary.LittleEndian.Uint16(savedWeights[2*(term*Lanes+lane):])))
	}
	for term := range termCount {
		for i := range Lanes {
			w.terms[term][i/4] += int64(saved(term, i)) << (16 * (i % 4))
		}
	}
	for phase := range w.units {
		for unit := range Units {
			w.units[phase][unit] = int32(taper(saved(termOutput, LaneOwn+unit), saved(termOutput+1, LaneOwn+unit), phase))
		}
	}
	return w
})

func taper(middle, end, phase int) int { return (middle*phase + end*(fullPhase-phase)) / fullPhase }

// sum sets to to from plus the listed terms. It is spelt out to stay in registers.
func (w *weights) sum(to, from *lanes, list *termList) {
	a, b, c, d, e, f, g := from[0], from[1], from[2], from[3], from[4], from[5], from[6]
	for _, term := range list.terms[:list.count] {
		t := &w.terms[term&(termRoom-1)]
		a, b, c, d, e, f, g = a+t[0], b+t[1], c+t[2], d+t[3], e+t[4], f+t[5], g+t[6]
	}
	to[0], to[1], to[2], to[3], to[4], to[5], to[6] = a, b, c, d, e, f, g
}

// lead returns White's, in centipawns, before its share is taken.
func (w *weights) lead(sums *[2]lanes, phase int) int {
	const words = Units / 4
	ours, theirs, worth := &sums[white], &sums[black], &w.units[phase]
	var total int64
	for i := range words {
		a, b := uint64(ours[1+i]+theirs[1+words+i])+offsets, uint64(theirs[1+i]+ours[1+words+i])+offsets
		total += int64(worth[4*i])*(square(a)-square(b)) + int64(worth[4*i+1])*(square(a>>16)-square(b>>16)) +
			int64(worth[4*i+2])*(square(a>>32)-square(b>>32)) + int64(worth[4*i+3])*(square(a>>48)-square(b>>48))
	}
	return int(total/(One*One)) + taper(lane(ours[0], LaneMiddle)-lane(theirs[0], LaneMiddle), lane(ours[0], LaneEnd)-lane(theirs[0], LaneEnd), phase)
}

// square is of the unit in the low lane of a word that has its offsets.
func square(word uint64) int64 {
	unit := min(max(int64(uint16(word))-offset, 0), One)
	return unit * unit
}
