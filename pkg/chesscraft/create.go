package chesscraft

import (
	"errors"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

func (c *chess) create(call game.Call) error {
	p, err := readPlan(call.Sender(), call.Args())
	if err != nil {
		return err
	}
	return c.build(call, p, game.Region{})
}

// build makes a board, unless a player must first agree to lose what is there
// and has not done so for exactly that region.
func (c *chess) build(call game.Call, p plan, agreed game.Region) error {
	if err := c.checkName(call, p.Name); err != nil {
		return err
	}
	style, err := c.styles.Load(p.Style)
	if err != nil {
		return err
	}
	b := &board.Board{Style: style, Origin: p.Origin, Facing: p.Facing}
	site := game.Region{World: p.World, Box: b.Bounds()}
	terrain, err := surveySite(call, site)
	if err != nil {
		return err
	}
	if count, first := countBuilt(terrain); count > 0 && call.Sender().IsPlayer() && site != agreed {
		return c.propose(call, p, site, game.T("<yellow>This board would replace <0> built or raised block(s), such as the <1> at <2>.",
			count, describeBlock(terrain.At(first)), site.Box.Min.Add(first)))
	}
	err = c.boards.Create(call, p.Name, func(r *boardRoom, tx game.Tx) error {
		r.World, r.Board, r.Terrain = p.World, game.Keep(tx, b), game.Keep(tx, terrain)
		return tx.ClaimRegion(site)
	})
	if taken, ok := errors.AsType[*game.TakenError](err); ok {
		return errOverlap(taken.By)
	}
	if err != nil {
		return err
	}
	call.Reply(game.T("<green>Created the board <0>, with a1 at <1> and White advancing <2>. Take a seat with /chess play <0>.",
		p.Name, p.Origin, p.Facing))
	c.dropDraft(call)
	return nil
}

func (c *chess) checkName(call game.Call, name string) error {
	if !game.IsRoomName(name) {
		return game.T("<0> can't be a board's name. Use 1 to 40 letters, digits, '-' or '_'.", name)
	}
	if slices.Contains(call.Rooms(c.boards.Name), name) {
		return game.T("There is already a board named <0>. Choose another name.", name)
	}
	return nil
}

// surveySite returns the blocks that a board would replace, or why it can't stand there.
func surveySite(call game.Call, site game.Region) (*voxel.Volume, error) {
	if others := call.RoomsIn(site); len(others) > 0 {
		return nil, errOverlap(others[0])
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
	if len(survey.BlockEntities) > 0 {
		p := survey.BlockEntities[0]
		return nil, game.T("This board would bury the <0> at <1>, and what it holds. Remove that first, or build elsewhere.",
			describeBlock(survey.Blocks.At(p.Sub(dug.Box.Min))), p)
	}
	terrain := voxel.NewBuilder(site.Box)
	terrain.Paste(dug.Box.Min, survey.Blocks)
	return terrain.Volume(), nil
}

func errOverlap(other game.RoomID) error {
	return game.T("This board would overlap <0>. Build it further away.", other.Name)
}
