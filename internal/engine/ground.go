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

// footprint is all of a part that a room's ground and worlds depend on.
type footprint struct {
	Ground
	role role
}

// role is what a part does in the world of its footprint.
type role int

const (
	absent role = iota
	owns
	standsIn
	drawsIn
)

func footprintOf(part game.Part) footprint {
	in := func(world string, as role) footprint {
		return footprint{Ground{Region: game.Region{World: world}}, as}
	}
	switch part := part.(type) {
	case game.World:
		return in(part.Name, owns)
	case game.Sign:
		return in(part.World, standsIn)
	case game.Entity:
		return in(part.At.World, standsIn)
	case game.Adopted:
		return footprint{Ground{Region: part.Region}, drawsIn}
	case game.Blocks:
		return footprint{Ground{Region: regionOf(part), Evict: !part.Volume.IsBlank()}, drawsIn}
	case game.Restore:
		if !part.Volume.IsBlank() {
			return footprint{Ground{Region: regionOf(blocksOf(part))}, drawsIn}
		}
	}
	return footprint{}
}

// movesGround reports whether the room's ground or worlds may change when one part takes the place of
// another. Either may be nil.
func (r *room) movesGround(last, next game.Part) bool {
	matters := func(f footprint) bool {
		if f.role == absent || f.role == owns {
			return f.role == owns
		}
		return !slices.Contains(r.ownWorlds, f.World) && !slices.ContainsFunc(r.ground, func(g Ground) bool {
			return g.World == f.World && (f.role == standsIn || g.covers(f.Region) && g.Region != f.Region)
		})
	}
	from, to := footprintOf(last), footprintOf(next)
	return from != to && (matters(from) || matters(to))
}

// computeGround works out from a room's parts the fewest regions that hold all that it draws, and the
// worlds that it uses.
func (r *room) computeGround() {
	var own []string
	var drawn []Ground
	r.worlds = nil
	for _, part := range r.parts {
		switch f := footprintOf(part); f.role {
		case owns:
			own = append(own, f.World)
		case standsIn:
			r.worlds = append(r.worlds, f.World)
		case drawsIn:
			drawn = append(drawn, f.Ground)
		case absent:
		}
	}
	r.ground, r.ownWorlds = nil, own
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
