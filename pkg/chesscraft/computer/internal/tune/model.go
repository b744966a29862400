package main

import (
	"encoding/binary"
	"math"

	"github.com/parlormc/parlor/pkg/chesscraft/computer/internal/search"
)

const (
	// grain is the centipawns in a score of 1, which lets one rate suit all the lanes.
	grain = 256
	// slope is that of winning chances at a level score.
	slope = 0.00368208 / 2 * grain
	// outlier caps the pull of a miss, as in Huber's loss. A large one is mostly a
	// tactic that no weight could see.
	outlier = 0.12
)

type lanes [search.Lanes]float32

// add is unrolled because nearly all the time goes here.
func (l *lanes) add(other *lanes) {
	for i := 0; i < search.Lanes-3; i += 4 {
		l[i] += other[i]
		l[i+1] += other[i+1]
		l[i+2] += other[i+2]
		l[i+3] += other[i+3]
	}
}

// model is the engine's evaluation in floating point.
type model [search.Terms]lanes

// miss returns the error in an example's chances, and adds its gradient to
// gradient unless that is nil.
func (m *model) miss(e *example, gradient *model) float32 {
	var sums [2]lanes
	for side, terms := range e.Terms {
		for _, term := range terms {
			sums[side].add(&m[term])
		}
	}
	middle, end := e.Phase, 1-e.Phase
	lead := middle*(sums[0][search.LaneMiddle]-sums[1][search.LaneMiddle]) + end*(sums[0][search.LaneEnd]-sums[1][search.LaneEnd])
	var units [2][search.Units]float32
	var worth [search.Units]float32
	for i := range search.Units {
		for side := range units {
			units[side][i] = min(max(sums[side][search.LaneOwn+i]+sums[side^1][search.LaneFoe+i], 0), 1)
		}
		worth[i] = middle*m[0][search.LaneOwn+i] + end*m[1][search.LaneOwn+i]
		lead += worth[i] * (units[0][i]*units[0][i] - units[1][i]*units[1][i])
	}
	leader := 0
	if lead < 0 {
		leader = 1
	}
	free := 1 + sums[leader][search.LaneLeader] + sums[leader^1][search.LaneTrailer]
	share := min(max(free, float32(search.LeastShare)/search.One), search.MostShare/search.One)
	guess := chances(lead * share * e.Winnable[leader])
	if gradient == nil {
		return guess - e.chances
	}

	var pulls [2]lanes
	pull := min(max(guess-e.chances, -outlier), outlier) * (1 - guess*guess) * slope * e.Winnable[leader]
	if share == free || (free < share) == (pull*lead < 0) {
		pulls[leader][search.LaneLeader], pulls[leader^1][search.LaneTrailer] = pull*lead, pull*lead
	}
	for side, pull := range [2]float32{pull * share, -pull * share} {
		pulls[side][search.LaneMiddle], pulls[side][search.LaneEnd] = pull*middle, pull*end
		for i, unit := range units[side] {
			gradient[0][search.LaneOwn+i] += pull * middle * unit * unit
			gradient[1][search.LaneOwn+i] += pull * end * unit * unit
			if unit < 1 {
				pulls[side][search.LaneOwn+i] = 2 * pull * worth[i] * unit
				pulls[side^1][search.LaneFoe+i] = 2 * pull * worth[i] * unit
			}
		}
	}
	for side, terms := range e.Terms {
		for _, term := range terms {
			gradient[term].add(&pulls[side])
		}
	}
	return guess - e.chances
}

// encode rounds the weights to what the engine reads.
func (m *model) encode() (data []byte) {
	for term := range m {
		for lane, weight := range m[term] {
			scale := float64(search.One)
			if term < search.Outputs || lane <= search.LaneEnd {
				scale = grain
			}
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(weight)*scale))))
		}
	}
	return data
}
