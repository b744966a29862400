package tables

import (
	"crypto/rand"
	"errors"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const defaultSet = "club"

// Create puts down a table with its chairs. Its displays are never saved with the world, so no crash can double them or leave them behind.
func (c *Commands) Create(req confirm.Request) error {
	p, err := venue.ReadPlan(req.Sender(), req.Args(), defaultSet, inFrontOf(req.Sender().Location))
	if err != nil {
		return err
	}
	if err := venue.CheckName(req, p.Name); err != nil {
		return err
	}
	set, err := c.config.Styles.LoadSet(p.Style)
	if err != nil {
		return err
	}
	kit := table.Kit{World: p.World, Middle: p.Origin, Facing: p.Facing, Set: set, Tag: tagOf(p.Name), Seed: rand.Text()}
	t, err := kit.Build()
	if err != nil {
		return err
	}
	ground, err := surveySite(req, t.Site)
	if err != nil {
		return err
	}
	t.Furniture.Terrain = table.Model{Origin: t.Site.Box.Min, Volume: ground}
	if asked, err := askToReplace(req, t.Site, ground); asked {
		return err
	}
	err = c.tables.Create(req, p.Name, func(r *room, tx game.Tx) error {
		r.Plan, r.Table, r.Created = table.Plan{World: p.World, Near: p.Origin.Corner()}, game.Keep(tx, t), true
		tx.Send(RegistryID(), tableAdded, "")
		return tx.ClaimRegion(t.Site)
	})
	if taken, ok := errors.AsType[*game.TakenError](err); ok {
		return errOverlap(taken.By)
	}
	if err != nil {
		return err
	}
	req.Reply(game.TN(t.Cost(), "<green>Created the table <0> at <1>, from <2> display entity. Right-click a chair to play.",
		"<green>Created the table <0> at <1>, from <2> display entities. Right-click a chair to play.", p.Name, p.Origin, t.Cost()))
	if t.Furniture.Simplified {
		req.Reply(game.T("<yellow>The set <0> has more detail than a table allows, so its pieces are simplified.", set.Name))
	}
	req.Reply(game.T("<gray>/chess table remove <0> takes it away, and /chess table keep <0> lets you build on it.", p.Name))
	return nil
}

// CompleteCreate offers the sets, and then the place in front of the sender.
func (c *Commands) CompleteCreate(call game.Call) []string {
	return venue.CompletePlan(call, c.config.Styles.Sets, inFrontOf(call.Sender().Location))
}

// inFrontOf returns the middle of a table that has White's chair right before somebody.
func inFrontOf(at game.Location) voxel.Pos {
	return venue.FloorUnder(at).Up(1).Add(voxel.DirectionOfYaw(at.Yaw).Step().Scale(3))
}

// tagOf returns the scoreboard tag by which a builder selects all the displays of a table.
func tagOf(name string) string { return "chess-" + name }

// surveySite returns the blocks that a table would replace, unless there is something that they can't bring back.
func surveySite(call game.Call, site game.Region) (*voxel.Volume, error) {
	// A chest in the floor could no longer be reached.
	dug := site
	dug.Box.Min.Y--
	if others := call.RoomsIn(site); len(others) > 0 {
		return nil, errOverlap(others[0])
	}
	found, err := call.Inspect(dug)
	if err != nil {
		return nil, err
	}
	if box := site.Box; box.Min.Y < found.MinY || box.Max.Y > found.MaxY {
		return nil, game.T("This table would reach beyond the world's height. Put it between y=<0> and y=<1>.", found.MinY, found.MaxY-box.Size().Y+1)
	}
	seen := terrain.Placed{Origin: dug.Box.Min, Volume: found.Blocks}
	if len(found.BlockEntities) > 0 {
		p := found.BlockEntities[0]
		return nil, game.T("This table would bury the <0> at <1>, and what it holds. Remove that first, or put the table elsewhere.",
			terrain.Describe(seen.At(p)), p)
	}
	for _, entity := range found.Entities {
		if !entity.Creature {
			return nil, game.T("This table would bury the <0> at <1>. Remove that first, or put the table elsewhere.",
				terrain.Describe(voxel.State(entity.Type)), entity.At.Block())
		}
	}
	return seen.Within(site.Box).Volume(), nil
}

func errOverlap(other game.RoomID) error {
	return game.T("This table would overlap <0>. Put it further away.", other.Name)
}

// askToReplace asks the sender to confirm the loss of anything but wild plants, unless they have.
func askToReplace(req confirm.Request, site game.Region, ground *voxel.Volume) (asked bool, err error) {
	var built []voxel.Pos
	for p, state := range ground.All() {
		if !state.IsWild() {
			built = append(built, p)
		}
	}
	q := confirm.Question{Site: site}
	if len(built) == 0 || req.HasAgreed(q) {
		return false, nil
	}
	block, at := terrain.Describe(ground.At(built[0])), site.Box.Min.Add(built[0])
	warning := game.TN(len(built), "<yellow>This table would replace <0> block, the <1> at <2>. It comes back when the table is removed.",
		"<yellow>This table would replace <0> blocks, such as the <1> at <2>. They come back when it is removed.", len(built), block, at)
	if len(built) == 1 {
		warning = game.T("<yellow>This table would replace the <0> at <1>. It comes back when the table is removed.", block, at)
	}
	return true, confirm.Ask(req, q, warning)
}
