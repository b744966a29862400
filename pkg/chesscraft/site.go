package chesscraft

import (
	"errors"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// surveySite returns the blocks that a board would replace, or why it can't stand
// there. Those within a board that it takes the place of are [voxel.None].
func surveySite(call game.Call, site game.Region, old *standing) (*voxel.Volume, error) {
	var own game.RoomID
	if old != nil {
		own = old.id
	}
	seen, err := inspectSite(call, site, own, func(p voxel.Pos, _ voxel.State) bool {
		return old != nil && (old.site.Box.Contains(p) || old.site.Box.Contains(p.Up(1)))
	})
	if err != nil {
		return nil, err
	}
	terrain := seen.within(site.Box)
	if old != nil {
		terrain.Fill(old.site.Box, voxel.None)
	}
	return terrain.Volume(), nil
}

// inspectSite reads a site for a room, and refuses one with anything that saved
// terrain can't bring back, except where isOwn says that it is the room's already.
func inspectSite(call game.Call, site game.Region, room game.RoomID, isOwn func(voxel.Pos, voxel.State) bool) (seen placed, err error) {
	for _, other := range call.RoomsIn(site) {
		if other != room {
			return seen, errOverlap(other)
		}
	}
	// A chest just under the floor would be shut in for good.
	dug := site
	dug.Box.Min.Y--
	found, err := call.Inspect(dug)
	if err != nil {
		return seen, err
	}
	if box := site.Box; box.Min.Y < found.MinY || box.Max.Y > found.MaxY {
		return seen, game.T("This board would reach from y=<0> to y=<1>, beyond the world's height. Put its floor between <2> and <3>.",
			box.Min.Y, box.Max.Y, found.MinY, found.MaxY-box.Size().Y+1)
	}
	seen = placed{dug.Box.Min, found.Blocks}
	for _, p := range found.BlockEntities {
		if !isOwn(p, seen.at(p)) {
			return seen, game.T("This board would bury the <0> at <1>, and what it holds. Remove that first, or build elsewhere.",
				describeBlock(seen.at(p)), p)
		}
	}
	for _, entity := range found.Entities {
		if thing, p := voxel.State(entity.Type), entity.At.Block(); !entity.Creature && !isOwn(p, thing) {
			return seen, game.T("This board would bury the <0> at <1>. Remove that first, or build elsewhere.", describeBlock(thing), p)
		}
	}
	return seen, nil
}

// askToReplace has a player agree to lose what is built on a site, unless they have.
func (c *chess) askToReplace(o order, site game.Region, terrain *voxel.Volume) (asked bool, err error) {
	count, first := countBuilt(terrain)
	q := question{Site: site}
	if count == 0 || !o.Sender().IsPlayer() || o.hasAgreed(q) {
		return false, nil
	}
	return true, c.ask(o, q, game.T(
		"<yellow>This board would replace <0> built or raised block(s), such as the <1> at <2>. Its outline runs from <3> to <4>.",
		count, describeBlock(terrain.At(first)), site.Box.Min.Add(first), site.Box.Min, site.Box.Max))
}

func claimSite(tx game.Tx, site game.Region) error {
	err := tx.ClaimRegion(site)
	if taken, ok := errors.AsType[*game.TakenError](err); ok {
		return errOverlap(taken.By)
	}
	return err
}

func errOverlap(other game.RoomID) error {
	return game.T("This board would overlap <0>. Build it further away, or choose a smaller style.", other.Name)
}

// placed is a volume with its lowest corner at a place in the world.
type placed struct {
	origin voxel.Pos
	volume *voxel.Volume
}

func (p placed) at(block voxel.Pos) voxel.State { return p.volume.At(block.Sub(p.origin)) }

func (p placed) box() voxel.Box { return p.volume.Bounds().Move(p.origin) }

// within starts a drawing of a box with what p has there.
func (p placed) within(box voxel.Box) *voxel.Builder {
	blocks := voxel.NewBuilder(box)
	if box.Count() >= p.box().Count()/2 {
		blocks.Paste(p.origin, p.volume)
		return blocks
	}
	for block := range box.All() {
		blocks.Set(block, p.at(block))
	}
	return blocks
}
