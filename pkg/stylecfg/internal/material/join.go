package material

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

// family is the kinds of block that reach out to their neighbours.
type family int

const (
	unjoined family = iota
	woodenFence
	netherFence
	pane
	wall
)

func familyOf(name string) family {
	switch {
	case name == "nether_brick_fence":
		return netherFence
	case strings.HasSuffix(name, "_fence"):
		return woodenFence
	case strings.HasSuffix(name, "_pane"), name == "iron_bars":
		return pane
	case strings.HasSuffix(name, "_wall"):
		return wall
	}
	return unjoined
}

// Reaches reports whether a block is a fence, a pane, iron bars or a wall.
func Reaches(state voxel.State) bool { return familyOf(state.Name()) != unjoined }

// Join returns v with the blocks that loose picks completed from their
// neighbours. Minecraft does that when a player places a block, and not when a
// plugin does.
func (c *Catalog) Join(v *voxel.Volume, loose func(voxel.Pos, voxel.State) bool) *voxel.Volume {
	b := voxel.NewBuilder(v.Bounds())
	for p, state := range v.All() {
		switch {
		case state == voxel.Air || !loose(p, state):
		case Reaches(state):
			state = c.reach(v, p)
		default:
			lower, upper := matchHalves(v.At(p.Up(-1)), state)
			b.Set(p.Up(-1), lower)
			state = upper
		}
		b.Set(p, state)
	}
	return b.Volume()
}

// matchHalves gives a door the hinge of its upper half, and all else of its lower.
func matchHalves(lower, upper voxel.State) (voxel.State, voxel.State) {
	both, hinge := lower.Properties(), upper.Properties()["hinge"]
	if both["half"] != "lower" || (hinge == "") != (both["hinge"] == "") || hinge != "" && lower.Name() != upper.Name() {
		return lower, upper
	}
	if hinge != "" {
		both["hinge"] = hinge
	}
	lower = voxel.NewState(lower.Name(), both)
	both["half"] = "upper"
	return lower, voxel.NewState(lower.Name(), both)
}

func (c *Catalog) reach(v *voxel.Volume, p voxel.Pos) voxel.State {
	state, sides := v.At(p), c.sides(v, p)
	properties := state.Properties()
	if familyOf(state.Name()) != wall {
		for d, joined := range sides {
			properties[voxel.Direction(d).String()] = strconv.FormatBool(joined)
		}
		return voxel.NewState(state.Name(), properties)
	}
	above, sidesAbove := v.At(p.Up(1)), c.sides(v, p.Up(1))
	for d, joined := range sides {
		height := "none"
		if joined && (c.cubes[above.Name()] || sidesAbove[d]) {
			height = "tall"
		} else if joined {
			height = "low"
		}
		properties[voxel.Direction(d).String()] = height
	}
	post := hasPost(sides) || familyOf(above.Name()) == wall && hasPost(sidesAbove) || strings.HasSuffix(above.Name(), "torch")
	properties["up"] = strconv.FormatBool(post)
	return voxel.NewState(state.Name(), properties)
}

// hasPost is false for a wall that runs straight through, one way or both.
func hasPost(sides [4]bool) bool {
	return sides[voxel.North] != sides[voxel.South] || sides[voxel.East] != sides[voxel.West] || sides == [4]bool{}
}

// sides returns, by direction, whether the block at p reaches its neighbour.
func (c *Catalog) sides(v *voxel.Volume, p voxel.Pos) (joined [4]bool) {
	own := familyOf(v.At(p).Name())
	if own == unjoined {
		return joined
	}
	for d := range voxel.Direction(4) {
		neighbour := v.At(p.Add(d.Step()))
		switch other := familyOf(neighbour.Name()); {
		case other != unjoined:
			joined[d] = other == own || other >= pane && own >= pane
		case strings.HasSuffix(neighbour.Name(), "_fence_gate"):
			facing := neighbour.Properties()["facing"]
			joined[d] = own != pane && (facing == d.Turn(1).String() || facing == d.Turn(-1).String())
		default:
			joined[d] = c.holds(neighbour, d.Turn(2))
		}
	}
	return joined
}

// holds reports whether a fence can end on one side of a block.
func (c *Catalog) holds(state voxel.State, side voxel.Direction) bool {
	switch name := state.Name(); {
	case strings.HasSuffix(name, "_leaves"), strings.HasSuffix(name, "shulker_box"),
		slices.Contains([]string{"barrier", "pumpkin", "carved_pumpkin", "jack_o_lantern", "melon"}, name):
		return false
	case strings.HasSuffix(name, "_stairs"):
		return state.Properties()["facing"] == side.String()
	case strings.HasSuffix(name, "_slab"):
		return state.Properties()["type"] == "double"
	case strings.HasSuffix(name, "piston"):
		return state.Properties()["extended"] != "true"
	default:
		// Feet sink a little into these two, but their sides are whole.
		return c.cubes[name] || name == "soul_sand" || name == "mud"
	}
}
