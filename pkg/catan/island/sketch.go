package island

import (
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

// sketch is a structure in its own coordinates, with y=0 at the ground's surface block.
type sketch map[voxel.Pos]voxel.State

func xyz(x, y, z int) voxel.Pos { return voxel.Pos{X: x, Y: y, Z: z} }

func (s sketch) set(x, y, z int, state voxel.State) { s[xyz(x, y, z)] = state }

func (s sketch) fill(x1, y1, z1, x2, y2, z2 int, state voxel.State) {
	for p := range voxel.Span(xyz(x1, y1, z1), xyz(x2, y2, z2)).All() {
		s[p] = state
	}
}

// add draws another sketch, turned about its own origin and then moved.
func (s sketch) add(other sketch, turn voxel.Turn, offset voxel.Pos) {
	for p, state := range other {
		s[p.Turn(turn).Add(offset)] = state.Turn(turn)
	}
}

// allRound draws another sketch four times, once toward each direction.
func (s sketch) allRound(side sketch) {
	for turn := range voxel.Turn(4) {
		s.add(side, turn, voxel.Pos{})
	}
}

func (s sketch) lampPost(x, y, z int) {
	s.fill(x, y, z, x, y+1, z, fence)
	s.set(x, y+2, z, lantern)
}

// finish joins each fence to the fences and the woodwork beside it.
func (s sketch) finish() {
	for p, state := range s {
		if state != fence {
			continue
		}
		sides := map[string]string{}
		for d := range voxel.Direction(4) {
			name := s[p.Add(d.Step())].Name()
			joins := strings.HasSuffix(name, "_fence") || strings.HasSuffix(name, "_planks") || strings.HasSuffix(name, "_log")
			sides[d.String()] = strconv.FormatBool(joins)
		}
		s[p] = voxel.NewState(fence.Name(), sides)
	}
}

// drawing finishes s and returns it in its own coordinates.
func (s sketch) drawing() Drawing {
	s.finish()
	var box voxel.Box
	for p := range s {
		box = voxel.Span(p, p)
		break
	}
	for p := range s {
		box = include(box, p)
	}
	b := voxel.NewBuilder(box)
	for p, state := range s {
		b.Set(p, state)
	}
	return Drawing{Origin: box.Min, Volume: b.Volume()}
}
