package island

import (
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Target returns what breaking the untouched block at p yields: logs in forests,
// clay in the pits, iron ore in mountains and ripe wheat in fields. Wool comes
// from [Island.Sheep]. No target is protected.
func (i *Island) Target(p voxel.Pos) (rules.Resource, bool) {
	column := i.land.at(p.X, p.Z)
	if !column.inHex() || i.Protected(p) {
		return 0, false
	}
	if _, ok := spent(i.At(p)); !ok {
		return 0, false
	}
	return i.plan.Layout.Tiles[column.hex].Terrain.Yields()
}

// Harvested returns the one block that stands in for a target until it regrows: a
// stripped log, mud, bare rock or seedlings. It has the target's own shape, so
// neither harvest nor regrowth traps anybody. Any other block stands in for itself.
func (i *Island) Harvested(p voxel.Pos) Drawing {
	state, _ := spent(i.At(p))
	return i.model(model{block: state}, p, func() sketch { return sketch{{}: state} })
}

func spent(state voxel.State) (voxel.State, bool) {
	switch {
	case state == clay:
		return mc + "packed_mud", true
	case state == ironOre:
		return mc + "cobbled_deepslate", true
	case state == ripeWheat:
		return mc + "wheat[age=1]", true
	case strings.HasSuffix(state.Name(), "_log"):
		return voxel.NewState("stripped_"+strings.TrimPrefix(state.Name(), "stripped_"), state.Properties()), true
	}
	return state, false
}

// Sheep returns the feet of a pasture's sheep, which graze in a flock by each of
// its corners. Other hexes have none. The slice must not be changed.
func (i *Island) Sheep(h rules.Hex) []voxel.Pos { return i.sheep[h] }
