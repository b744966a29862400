package boards

import (
	"errors"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// surveySite returns the blocks that a board would replace, or why it can't stand
// there. Those within a board that it takes the place of are [voxel.None].
func surveySite(call game.Call, site game.Region, old *snapshot) (*voxel.Volume, error) {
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
	ground := seen.Within(site.Box)
	if old != nil {
		ground.Fill(old.site.Box, voxel.None)
	}
	return ground.Volume(), nil
}

// inspectSite reads a site for a room, and refuses one with anything that saved
// terrain can't bring back, except where isOwn says that it is the room's already.
func inspectSite(call game.Call, site game.Region, room game.RoomID, isOwn func(voxel.Pos, voxel.State) bool) (seen terrain.Placed, err error) {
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
	seen = terrain.Placed{Origin: dug.Box.Min, Volume: found.Blocks}
	for _, p := range found.BlockEntities {
		if !isOwn(p, seen.At(p)) {
			return seen, game.T("This board would bury the <0> at <1>, and what it holds. Remove that first, or build elsewhere.",
				terrain.Describe(seen.At(p)), p)
		}
	}
	for _, entity := range found.Entities {
		if thing, p := voxel.State(entity.Type), entity.At.Block(); !entity.Creature && !isOwn(p, thing) {
			return seen, game.T("This board would bury the <0> at <1>. Remove that first, or build elsewhere.", terrain.Describe(thing), p)
		}
	}
	return seen, nil
}

// askToReplace asks a player to confirm the loss of what is built on a site, unless they have.
func askToReplace(req confirm.Request, site game.Region, ground *voxel.Volume) (asked bool, err error) {
	count, first := countBuilt(ground)
	q := confirm.Question{Site: site}
	if count == 0 || !req.Sender().IsPlayer() || req.HasAgreed(q) {
		return false, nil
	}
	block, at := terrain.Describe(ground.At(first)), site.Box.Min.Add(first)
	warning := game.TN(count, "<yellow>This board would replace <0> built or raised block, the <1> at <2>. Its outline runs from <3> to <4>.",
		"<yellow>This board would replace <0> built or raised blocks, such as the <1> at <2>. Its outline runs from <3> to <4>.",
		count, block, at, site.Box.Min, site.Box.Max)
	if count == 1 {
		warning = game.T("<yellow>This board would replace the <0> at <1>. Its outline runs from <2> to <3>.", block, at, site.Box.Min, site.Box.Max)
	}
	return true, confirm.Ask(req, q, warning)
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

// countBuilt counts the blocks of a site that somebody may have put there, and
// returns the first. A hill or a tree counts too, since it can't be told from a
// hut of dirt or logs: only soil at floor level and wild plants don't.
func countBuilt(site *voxel.Volume) (count int, first voxel.Pos) {
	for p, state := range site.All() {
		if state.IsWild() || p.Y == 0 && state.IsSoil() {
			continue
		}
		if count++; count == 1 {
			first = p
		}
	}
	return count, first
}
