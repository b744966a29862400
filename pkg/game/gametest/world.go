package gametest

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/engine"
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
func (s *Server) SetBlock(pos voxel.Pos, state voxel.State) {
	block := voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, state)
	s.bridge.built = append(s.bridge.built, game.Blocks{World: World, Origin: pos, Volume: block})
}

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
	}
	for _, part := range s.layers() {
		covered := game.Region{World: part.World, Box: part.Volume.Bounds().Move(part.Origin)}
		if !region.Overlaps(covered) {
			continue
		}
		smaller := box
		if covered.Box.Count() < box.Count() {
			smaller = covered.Box
		}
		for pos := range smaller.All() {
			if state := part.Volume.At(pos.Sub(part.Origin)); state != voxel.None {
				b.Set(pos, state)
			}
		}
	}
	return b.Volume()
}

// layers returns all that lies over the ground, from the lowest layer up.
func (s *Server) layers() []game.Blocks {
	parts := partsOf[game.Blocks](s.bridge.drawn)
	for _, base := range Parts[game.Blueprint](s) {
		parts = append(parts, game.Blocks{World: base.World, Origin: base.Origin, Layer: math.MinInt, Volume: base.Volume})
	}
	slices.SortStableFunc(parts, func(a, b game.Blocks) int { return cmp.Compare(a.Layer, b.Layer) })
	return slices.Concat(s.bridge.built, parts)
}

// keepRemovedBlocks keeps in the main world the blocks of parts that go, and puts new restores over them.
func (s *fakeBridge) keepRemovedBlocks(before, after map[string]game.Part) {
	var left []game.Blocks
	for _, key := range slices.Sorted(maps.Keys(before)) {
		if part, ok := before[key].(game.Blocks); ok && part.World == World && !reflect.DeepEqual(part, after[key]) {
			left = append(left, part)
		}
	}
	slices.SortStableFunc(left, func(a, b game.Blocks) int { return cmp.Compare(a.Layer, b.Layer) })
	for _, key := range slices.Sorted(maps.Keys(after)) {
		if part, ok := after[key].(game.Restore); ok && part.World == World && !reflect.DeepEqual(part, before[key]) {
			left = append(left, game.Blocks{World: World, Origin: part.Origin, Volume: part.Volume, Contents: part.Contents})
		}
	}
	s.built = append(s.built, left...)
}

// SaveWorld tells the rooms that their restores and released entities are saved.
func (s *Server) SaveWorld() {
	for _, restore := range find[game.Restore](s.bridge) {
		s.report(restore.room, game.Done{Key: restore.key})
	}
	for _, adopted := range find[game.Adopted](s.bridge) {
		if adopted.part.Custody == game.Released {
			s.report(adopted.room, game.Done{Key: adopted.key})
		}
	}
}

// Sign returns the words on a sign in the main world, with countdowns as they
// now stand. It returns nil unless there is a sign or a player head to carry them.
func (s *Server) Sign(pos voxel.Pos) (lines []string) {
	if name := s.Block(pos).Name(); !strings.HasSuffix(name, "sign") && !strings.Contains(name, "player_") {
		return nil
	}
	for _, sign := range Parts[game.Sign](s) {
		if sign.World != World || sign.Pos != pos {
			continue
		}
		lines = nil
		for _, line := range sign.Lines {
			lines = append(lines, s.words(line))
		}
	}
	return lines
}

func (s *Server) words(line game.Line) string {
	if line.Until == 0 {
		return line.Text.String()
	}
	seconds := max(0, line.Until-s.clock.now.UnixMilli()+999) / 1000
	return strings.TrimPrefix(fmt.Sprintf("%s %d:%02d", line.Text, seconds/60, seconds%60), " ")
}

// Denies reports whether the guards deny an action at a position in the main world.
func (s *Server) Denies(action game.Action, pos voxel.Pos) bool {
	return s.denies(game.Sender{}, action, pos)
}

// IsDenied is [Server.Denies] for a player, whom some guards may exempt.
func (p *Player) IsDenied(action game.Action, pos voxel.Pos) bool {
	return p.server.denies(p.sender(), action, pos)
}

func (s *Server) denies(who game.Sender, action game.Action, pos voxel.Pos) bool {
	allowed, denied := math.MinInt, math.MinInt
	for _, guard := range Parts[game.Guard](s) {
		if guard.World != World || !guard.Box.Contains(pos) || who.Has(guard.Exempt) {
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

// read answers the engine's reads of the world. It treats the whole region as one chunk.
func (s *Server) read(query engine.Query) (engine.Reading, error) {
	region := query.Region
	if query.Stamp != "" {
		s.bridge.stamps[query.Stamp] = true
		for id := range s.bridge.scenes {
			s.bridge.draw(id)
		}
	}
	survey := game.Inspection{Survey: game.Survey{Blocks: s.Blocks(region), MinY: minY, MaxY: maxY}}
	if query.Details {
		s.inspect(&survey, region)
	}
	for pos, state := range survey.Blocks.All() {
		if name := state.Name(); strings.HasSuffix(name, "chest") || strings.HasSuffix(name, "sign") {
			survey.BlockEntities = append(survey.BlockEntities, pos.Add(region.Box.Min))
		}
	}
	return engine.Reading{Inspection: survey, Chunks: []engine.Chunk{{Box: region.Box, Stamps: slices.Collect(maps.Keys(s.bridge.stamps))}}}, nil
}
