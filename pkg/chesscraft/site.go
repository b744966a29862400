package chesscraft

import (
	"errors"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// surveySite returns the blocks that a board would replace, or why it can't stand
// there. Those within a board that it takes the place of are [voxel.None].
func surveySite(call game.Call, site game.Region, old *standing) (*voxel.Volume, error) {
	for _, other := range call.RoomsIn(site) {
		if old == nil || other != old.id {
			return nil, errOverlap(other)
		}
	}
	// A chest just under the floor would be shut in for good.
	dug := site
	dug.Box.Min.Y--
	survey, err := call.Survey(dug)
	if err != nil {
		return nil, err
	}
	if box := site.Box; box.Min.Y < survey.MinY || box.Max.Y > survey.MaxY {
		return nil, game.T("This board would reach from y=<0> to y=<1>, beyond the world's height. Put its floor between <2> and <3>.",
			box.Min.Y, box.Max.Y, survey.MinY, survey.MaxY-box.Size().Y+1)
	}
	seen := placed{dug.Box.Min, survey.Blocks}
	for _, p := range survey.BlockEntities {
		if old == nil || !old.site.Box.Contains(p) && !old.site.Box.Contains(p.Up(1)) {
			return nil, game.T("This board would bury the <0> at <1>, and what it holds. Remove that first, or build elsewhere.",
				describeBlock(seen.at(p)), p)
		}
	}
	terrain := seen.within(site.Box)
	if old != nil {
		terrain.Fill(old.site.Box, voxel.None)
	}
	return terrain.Volume(), nil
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
