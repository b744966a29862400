package isometric

import (
	"math"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

// Sheep is no block, but is drawn as a sheep that stands in its cell.
const Sheep voxel.State = "sheep"

// look is how a block state is drawn.
type look struct {
	parts []part
	// opacity is below 1 for water and glass, which tint whatever lies behind them.
	opacity float64
	full    bool
}

// part is a box within a block.
type part struct {
	from, to  vec
	top, side vec
	pattern   pattern
	glows     bool
}

type pattern int

const (
	mottled pattern = iota
	rough
	boarded
	coursed
	speckled
	// capped sides show a little of the top's colour.
	capped
)

func lookOf(state voxel.State) look {
	name := state.Name()
	has := func(words ...string) bool {
		return slices.ContainsFunc(strings.Split(name, "_"), func(word string) bool { return slices.Contains(words, word) })
	}
	p := part{top: colourOf(name), glows: has("lantern", "glowstone", "shroomlight", "torch", "lava")}
	p.side = p.top
	switch {
	case name == "grass_block", name == "podzol", name == "farmland":
		p.side, p.pattern = colourOf("dirt"), capped
	case name == "crafting_table":
		p.side, p.pattern = colourOf("spruce"), capped
	case has("ore"):
		p.side, p.pattern = colourOf("stone"), speckled
	case has("bricks", "brick", "cut"):
		p.pattern = coursed
	case has("planks", "stairs", "slab", "hay"):
		p.pattern = boarded
	case has("leaves", "cobblestone", "cobbled", "gravel", "coarse", "log", "wood", "raw"):
		p.pattern = rough
	}
	l := look{opacity: 1}
	switch {
	case name == "water":
		l.opacity = 0.22
	case has("glass", "ice"):
		l.opacity = 0.45
	}
	boxes := shapeOf(state, has)
	for _, box := range boxes {
		p.from, p.to = vec{box[0], box[1], box[2]}.times(1.0/16), vec{box[3], box[4], box[5]}.times(1.0/16)
		l.parts = append(l.parts, p)
	}
	l.full = l.opacity == 1 && boxes[0] == sixteenths{0, 0, 0, 16, 16, 16}
	return l
}

// sixteenths is the lowest and the highest corner of a box, as block models give them.
type sixteenths [6]float64

// facing turns a box that was given for north.
func (b sixteenths) facing(direction string) sixteenths {
	for range max(0, slices.Index(voxel.DirectionNames(), direction)) {
		b = sixteenths{16 - b[5], b[1], b[0], 16 - b[2], b[4], b[3]}
	}
	return b
}

func shapeOf(state voxel.State, has func(...string) bool) []sixteenths {
	property := state.Properties()
	switch {
	case has("block", "leaves") || property["type"] == "double":
	case has("stairs"):
		return stairsOf(property)
	case has("slab") && property["type"] == "top":
		return []sixteenths{{0, 8, 0, 16, 16, 16}}
	case has("slab"):
		return []sixteenths{{0, 0, 0, 16, 8, 16}}
	case has("door", "ladder"), has("trapdoor") && property["open"] == "true":
		return []sixteenths{sixteenths{0, 0, 13, 16, 16, 16}.facing(property["facing"])}
	case state == Sheep:
		return []sixteenths{{0, 6, 3, 12, 14, 13}, {11, 10, 5, 16, 16, 11}, {1, 0, 4, 3, 6, 12}, {9, 0, 4, 11, 6, 12}}
	case has("carpet", "plate", "trapdoor", "rail", "snow"):
		return []sixteenths{{0, 0, 0, 16, 2, 16}}
	case has("wall") && has("sign", "banner"):
		return []sixteenths{sixteenths{0.5, 4, 14, 15.5, 12, 16}.facing(property["facing"])}
	case has("wall") && has("torch"):
		return []sixteenths{sixteenths{7, 3, 12, 9, 13, 14}.facing(property["facing"])}
	case has("sign"):
		return []sixteenths{{7, 0, 7, 9, 8, 9}, {0, 8, 7, 16, 16, 9}}
	case has("skull", "head"):
		return []sixteenths{{4, 0, 4, 12, 8, 12}}
	case has("wall"):
		return wallOf(property)
	case has("pane", "bars"):
		return withArms(property, sixteenths{7, 0, 7, 9, 16, 9}, sixteenths{7, 0, 0, 9, 16, 8})
	case has("torch", "rod"):
		return []sixteenths{{7, 0, 7, 9, 10, 9}}
	case has("fence"):
		return withArms(property, sixteenths{6, 0, 6, 10, 16, 10}, sixteenths{7, 6, 0, 9, 9, 8}, sixteenths{7, 12, 0, 9, 15, 8})
	case has("lantern") && !has("sea", "jack"):
		return []sixteenths{{5, 0, 5, 11, 8, 11}}
	case has("chest", "cactus"):
		return []sixteenths{{1, 0, 1, 15, 15, 15}}
	case has("wheat"):
		return []sixteenths{{0, 0, 1, 16, 13, 4}, {0, 0, 6, 16, 14, 10}, {0, 0, 12, 16, 12, 15}}
	case has("grass", "fern", "bush", "seagrass"):
		return []sixteenths{{3, 0, 4, 5, 9, 6}, {10, 0, 3, 12, 7, 5}, {7, 0, 8, 9, 12, 10}, {12, 0, 11, 14, 8, 13}, {2, 0, 11, 4, 6, 13}}
	case has("poppy", "dandelion", "cornflower", "allium", "daisy", "lily", "tulip"):
		return []sixteenths{{7, 0, 7, 9, 6, 9}, {5, 6, 5, 11, 10, 11}}
	}
	return []sixteenths{{0, 0, 0, 16, 16, 16}}
}

func stairsOf(property map[string]string) []sixteenths {
	slab, from := sixteenths{0, 0, 0, 16, 8, 16}, 8.0
	if property["half"] == "top" {
		slab, from = sixteenths{0, 8, 0, 16, 16, 16}, 0
	}
	// Each is the west and north edge of a quarter of the step, for stairs that face north.
	quarters := map[string][][2]float64{
		"outer_left": {{0, 0}}, "outer_right": {{8, 0}},
		"inner_left": {{0, 0}, {8, 0}, {0, 8}}, "inner_right": {{0, 0}, {8, 0}, {8, 8}},
	}[property["shape"]]
	if quarters == nil {
		return []sixteenths{slab, sixteenths{0, from, 0, 16, from + 8, 8}.facing(property["facing"])}
	}
	boxes := []sixteenths{slab}
	for _, q := range quarters {
		boxes = append(boxes, sixteenths{q[0], from, q[1], q[0] + 8, from + 8, q[1] + 8}.facing(property["facing"]))
	}
	return boxes
}

func wallOf(property map[string]string) []sixteenths {
	post := sixteenths{4, 0, 4, 12, 16, 12}
	if property["up"] == "false" {
		post = sixteenths{5, 0, 5, 11, 14, 11}
	}
	return withArms(property, post, sixteenths{5, 0, 0, 11, 14, 8})
}

// withArms returns a post, and an arm given for north on each side that is joined.
func withArms(property map[string]string, post sixteenths, arm ...sixteenths) []sixteenths {
	boxes := []sixteenths{post}
	for _, side := range voxel.DirectionNames() {
		if joined := property[side]; joined != "" && joined != "false" && joined != "none" {
			for _, box := range arm {
				boxes = append(boxes, box.facing(side))
			}
		}
	}
	return boxes
}

// paint returns the colour of a face where it is hit, in texels an eighth of a block wide.
func (p *part) paint(h hit) vec {
	texel := func(axis int) int { return int(math.Floor(8 * h.at[axis])) }
	u, v, colour := texel(0), texel(2), p.top
	if h.axis != 1 {
		u, v = texel(2-h.axis), texel(1)
		if p.pattern != capped || v&7 < 6 {
			colour = p.side
		}
	}
	grain := chance(u, v)
	switch p.pattern {
	case rough:
		return colour.times(0.8 + 0.4*grain)
	case boarded:
		return colour.times(0.88 + 0.12*float64(v&1) + 0.1*chance(u>>2, v))
	case coursed:
		if v&3 == 0 || (u+v&4)&7 == 0 {
			return colour.times(0.82)
		}
		return colour.times(1 + 0.08*grain)
	case speckled:
		return p.side.mix(p.top, math.Round(grain))
	default:
		return colour.times(0.96 + 0.08*grain)
	}
}

func chance(u, v int) float64 {
	h := uint32(u)*0x9E3779B1 ^ uint32(v)*0x85EBCA6B
	h = (h ^ h>>15) * 0xC2B2AE35
	return float64(h>>16) / (1 << 16)
}
