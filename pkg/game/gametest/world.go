package gametest

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	minY   = -64
	ground = 63
	maxY   = 319
)

func spawn() game.Location { return game.StandingIn(World, voxel.Pos{Y: ground + 1}, voxel.South) }

// SetBlock builds something in the main world. A chest or a sign counts as a block entity.
func (s *Server) SetBlock(pos voxel.Pos, state voxel.State) { s.stage.built[pos] = state }

// Block returns the block that players see at a position in the main world.
func (s *Server) Block(pos voxel.Pos) voxel.State {
	return s.Blocks(game.Region{World: World, Box: voxel.Span(pos, pos)}).At(voxel.Pos{})
}

// Blocks returns the blocks that players see in a region, from its lowest corner.
func (s *Server) Blocks(region game.Region) *voxel.Volume {
	box := region.Box
	b := voxel.NewBuilder(box)
	if region.World == World {
		b.Fill(box.Layers(max(box.Min.Y, minY), min(box.Max.Y, maxY)), voxel.Air)
		b.Fill(box.Layers(max(box.Min.Y, minY), min(box.Max.Y, ground)), "minecraft:stone")
		b.Fill(box.Layers(ground, ground), "minecraft:grass_block[snowy=false]")
		for pos, state := range s.stage.built {
			b.Set(pos, state)
		}
	}
	parts := Parts[game.Blocks](s)
	for _, base := range Parts[game.Blueprint](s) {
		parts = append(parts, game.Blocks{World: base.World, Origin: base.Origin, Layer: math.MinInt, Volume: base.Volume})
	}
	slices.SortStableFunc(parts, func(a, b game.Blocks) int { return cmp.Compare(a.Layer, b.Layer) })
	for _, part := range parts {
		if !region.Overlaps(game.Region{World: part.World, Box: part.Volume.Bounds().Move(part.Origin)}) {
			continue
		}
		for pos := range box.All() {
			if state := part.Volume.At(pos.Sub(part.Origin)); state != voxel.None {
				b.Set(pos, state)
			}
		}
	}
	return b.Volume()
}

// Denies reports whether the guards deny an action at a position in the main world.
func (s *Server) Denies(action game.Action, pos voxel.Pos) bool {
	allowed, denied := math.MinInt, math.MinInt
	for _, guard := range Parts[game.Guard](s) {
		if guard.World != World || !guard.Box.Contains(pos) {
			continue
		}
		if slices.Contains(guard.Allow, action) {
			allowed = max(allowed, guard.Priority)
		}
		if slices.Contains(guard.Deny, action) {
			denied = max(denied, guard.Priority)
		}
	}
	return denied > math.MinInt && denied >= allowed
}

func (s *stage) survey(region game.Region) (game.Survey, error) {
	survey := game.Survey{Blocks: s.server.Blocks(region), MinY: minY, MaxY: maxY}
	for pos, state := range survey.Blocks.All() {
		if name := state.Name(); strings.HasSuffix(name, "chest") || strings.HasSuffix(name, "sign") {
			survey.BlockEntities = append(survey.BlockEntities, pos.Add(region.Box.Min))
		}
	}
	return survey, nil
}
