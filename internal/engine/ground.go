package engine

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

// Ground is a part that the engine adds to a room's scene, for a region in which
// the room draws. The server draws nothing in a chunk of it that lacks the stamp.
type Ground struct {
	game.Region
	// Stamp names the room and the box, so it says nothing for ground that the room has given up.
	Stamp string `json:"stamp"`
	// Evict has creatures moved out of the region as it is stamped.
	Evict bool `json:"evict,omitempty"`
}

// PartKind implements [game.Part].
func (Ground) PartKind() string { return "ground" }

// key returns the part's key in the scene. Its '@' has the part sent before the room's others, and
// removed after them.
func (g Ground) key() string { return "@ground/" + g.World + "/" + g.Stamp }

func (g Ground) covers(other game.Region) bool {
	return g.World == other.World && g.Box.Contains(other.Box.Min) && g.Box.Contains(other.Box.Max)
}

// computeGround works out from a room's parts the fewest regions that hold all that it draws, and the
// worlds that it uses.
func (r *room) computeGround() {
	var own []string
	var drawn []Ground
	r.worlds = nil
	for _, part := range r.parts {
		switch part := part.(type) {
		case game.World:
			own = append(own, part.Name)
		case game.Sign:
			r.worlds = append(r.worlds, part.World)
		case game.Entity:
			r.worlds = append(r.worlds, part.At.World)
		case game.Adopted:
			drawn = append(drawn, Ground{Region: part.Region})
		case game.Blocks:
			drawn = append(drawn, Ground{Region: regionOf(part), Evict: !part.Volume.IsBlank()})
		case game.Restore:
			if !part.Volume.IsBlank() {
				drawn = append(drawn, Ground{Region: regionOf(blocksOf(part))})
			}
		}
	}
	r.ground = nil
	for _, next := range drawn {
		if !slices.Contains(own, next.World) {
			r.ground = include(r.ground, next)
		}
	}
	for i, g := range r.ground {
		sum := sha256.Sum256(fmt.Append(nil, r.incarnation, g.Box.Min.X, g.Box.Min.Y, g.Box.Min.Z, g.Box.Max.X, g.Box.Max.Y, g.Box.Max.Z))
		r.ground[i].Stamp, r.worlds = hex.EncodeToString(sum[:8]), append(r.worlds, g.World)
	}
	slices.SortFunc(r.ground, func(a, b Ground) int { return strings.Compare(a.key(), b.key()) })
	slices.Sort(r.worlds)
	r.worlds = slices.DeleteFunc(slices.Compact(r.worlds), func(name string) bool { return slices.Contains(own, name) })
}

// include adds a region unless another covers it, and drops those that it covers. The result does not
// depend on the order of the calls.
func include(ground []Ground, next Ground) []Ground {
	for i, g := range ground {
		if g.covers(next.Region) {
			ground[i].Evict = cmp.Or(g.Evict, g.Region == next.Region && next.Evict)
			return ground
		}
	}
	return append(slices.DeleteFunc(ground, func(g Ground) bool { return next.covers(g.Region) }), next)
}

// layersIn returns the blocks that a room's parts would draw within some ground.
func (r *room) layersIn(g Ground) (layers []game.Blocks) {
	for _, part := range r.parts {
		blocks, draws := part.(game.Blocks)
		if restore, ok := part.(game.Restore); ok {
			blocks, draws = blocksOf(restore), true
		}
		if draws && g.Overlaps(regionOf(blocks)) {
			layers = append(layers, blocks)
		}
	}
	return layers
}

func blocksOf(part game.Restore) game.Blocks {
	return game.Blocks{World: part.World, Origin: part.Origin, Volume: part.Volume}
}

func regionOf(part game.Blocks) game.Region {
	return game.Region{World: part.World, Box: part.Volume.Bounds().Move(part.Origin)}
}
