package gametest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Summon puts a builder's entity in the main world, reports any mark that it
// bears, and returns its ID. Its ID and snapshot are made up, and a body that is
// not given is a point.
func (s *Server) Summon(entity game.Specimen) string {
	entity.ID = fmt.Sprintf("00000000-0000-0000-0001-%012d", len(s.bridge.summoned)+1)
	entity.At.World, entity.Snapshot = World, "snapshot of "+entity.ID
	entity.Body = cmp.Or(entity.Body, voxel.Extent{Min: entity.At.Point(), Max: entity.At.Point()})
	s.bridge.summoned = append(s.bridge.summoned, entity)
	s.reportTags(entity)
	return entity.ID
}

func (s *Server) reportTags(entity game.Specimen) {
	for _, tag := range entity.Tags {
		_, _ = s.mark(s.console(), game.Marked{At: entity.At, Entity: entity.ID, Tag: tag, Name: entity.Name})
	}
}

// Entities returns the summoned entities as players see them, where rooms have
// put them, and then any clones, which have no ID.
func (s *Server) Entities() []game.Specimen {
	seen := slices.Clone(s.bridge.summoned)
	for _, part := range partsOf[game.Adopted](s.bridge.drawn) {
		for _, member := range part.Members {
			isMember := func(e game.Specimen) bool { return e.ID == member.ID }
			i := slices.IndexFunc(s.bridge.summoned, isMember)
			if i < 0 {
				// It is from game.NewOriginal, whose data only a real server reads.
				continue
			}
			entity := s.bridge.summoned[i]
			at := entity.At.Point().Add(part.Offset)
			entity.At.X, entity.At.Y, entity.At.Z, entity.Body = at.X, at.Y, at.Z, entity.Body.Move(part.Offset)
			switch part.Custody {
			case game.Hidden:
				seen = slices.DeleteFunc(seen, isMember)
			case game.Cloned:
				entity.ID = ""
				seen = append(seen, entity)
			default:
				seen[slices.IndexFunc(seen, isMember)] = entity
			}
		}
	}
	return seen
}

// SetContents gives a block of the main world a snapshot, as if it were a head or a banner.
func (s *Server) SetContents(pos voxel.Pos, snapshot string) {
	block := voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, s.Block(pos))
	s.bridge.built = append(s.bridge.built, game.Blocks{World: World, Origin: pos, Volume: block, Contents: []game.Contents{{Snapshot: snapshot}}})
}

// Contents returns the snapshot of what a block of the main world holds, if it has one.
func (s *Server) Contents(pos voxel.Pos) string {
	for _, part := range slices.Backward(s.layers()) {
		within := pos.Sub(part.Origin)
		if part.World != World || part.Volume.At(within) == voxel.None {
			continue
		}
		if i := slices.IndexFunc(part.Contents, func(c game.Contents) bool { return c.Pos == within }); i >= 0 {
			return part.Contents[i].Snapshot
		}
		break
	}
	return ""
}

// WriteSign puts up a sign in the main world, and returns a game's answer to any mark on it.
func (p *Player) WriteSign(pos voxel.Pos, lines ...string) (string, error) {
	p.server.SetBlock(pos, "minecraft:oak_sign")
	lines = append(lines, "", "", "", "")[:4]
	return p.server.mark(p.sender(), game.Marked{At: game.StandingIn(World, pos, voxel.South), Lines: lines})
}

func (s *Server) mark(sender game.Sender, marked game.Marked) (string, error) {
	request := s.request(sender, "")
	request.Marked = &marked
	return s.answer(request)
}

func (s *Server) inspect(found *game.Inspection, region game.Region) {
	for _, entity := range s.Entities() {
		if entity.ID != "" && region.World == World && region.Box.Contains(entity.At.Block()) {
			found.Entities = append(found.Entities, entity)
		}
	}
	seen := map[voxel.Pos]bool{}
	for _, part := range s.layers() {
		for _, contents := range part.Contents {
			pos := part.Origin.Add(contents.Pos)
			if snapshot := s.Contents(pos); snapshot != "" && region.Box.Contains(pos) && !seen[pos] {
				seen[pos] = true
				found.Contents = append(found.Contents, game.Contents{Pos: pos, Snapshot: snapshot})
			}
		}
	}
}
