package tables

import (
	"math"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Label says which piece a block model on a pending table is.
func (c *Commands) Label(call game.Call) error {
	name, piece := NameArg().Get(call), rules.Piece{Colour: venue.SideArg().Get(call), Kind: PieceArg().Get(call)}
	c.config.Building.Lock()
	defer c.config.Building.Unlock()
	var old room
	if err := c.readTable(call, name, &old); err != nil {
		return err
	}
	if old.isReady() {
		return game.T("The table <0> is ready, so all its pieces are known. To change them, remove it and adopt it again.", name)
	}
	site, pos, err := blockMeant(call, old.Plan)
	if err != nil {
		return err
	}
	shape, copies, found := site.ShapeAt(pos)
	if !found {
		return game.T("The block at <0> is not part of a model that stands on the plate. Look at one of the piece's own blocks.", pos)
	}
	return c.update(call, name, func(r *room, _ game.Tx) error {
		if r.Labels == nil {
			r.Labels = map[table.Shape]rules.Piece{}
		}
		r.Labels[shape] = piece
		call.Reply(game.T("<green>That model is a <0>, with <1> of it on the plate. When all are named: <2>",
			table.Name(piece), copies, chat.Button(game.T("Check the table"), "table check", name)))
		return nil
	})
}

// SetChair makes a block one of a table's two chairs.
func (c *Commands) SetChair(call game.Call) error {
	name, number := NameArg().Get(call), ChairArg().Get(call)
	c.config.Building.Lock()
	defer c.config.Building.Unlock()
	var old room
	if err := c.readTable(call, name, &old); err != nil {
		return err
	}
	if old.Created {
		return game.T("The table <0> came with its chairs. To change them, use /chess table keep <0>, and adopt it again.", name)
	}
	site, pos, err := blockMeant(call, old.Plan)
	if err != nil {
		return err
	}
	chair, found := site.ChairAt(pos)
	if !found {
		return game.T("There is nothing to sit on at <0>. Choose a block beside the plate.", pos)
	}
	return c.update(call, name, func(r *room, tx game.Tx) error {
		if other := r.Plan.Chairs[1-number]; other != nil && *other == pos {
			return game.T("That block is the other chair. Choose one of its own for each.")
		}
		r.Plan.Chairs[number] = &pos
		if !r.isReady() {
			call.Reply(game.T("<green>Chair<0> is at <1>. <2>", number+1, pos, chat.Button(game.T("Check the table"), "table check", name)))
			return nil
		}
		if !r.Match.IsEmpty() {
			return errTableInUse(name)
		}
		changed := *r.Table.Get(tx)
		if changed.Chairs[1-number].Body == chair.Body {
			changed.Chairs[1-number] = changed.Chairs[number]
		}
		changed.Chairs[number] = chair
		r.Table = game.Keep(tx, &changed)
		call.Reply(game.T("<green>Chair<0> is at <1>.", number+1, pos))
		c.warnOfChairs(call, name, &changed)
		return nil
	})
}

// blockMeant returns a table's site, and the block that a command gives or else that its sender looks at.
func blockMeant(call game.Call, plan table.Plan) (*table.Site, voxel.Pos, error) {
	sender := call.Sender()
	pos, given := BlockArg().Lookup(call)
	if !given && !sender.IsPlayer() {
		return nil, pos, game.T("Only a player can look at a block. Add \\<x> \\<y> \\<z>.")
	}
	site, err := table.Look(call, plan)
	if err != nil || given {
		return site, pos, err
	}
	pos, seen := site.BlockSeen(sightOf(sender.Location))
	if !seen || sender.Location.World != plan.World {
		return nil, pos, game.T("You are not looking at a block of that table. Look at one, or add \\<x> \\<y> \\<z>.")
	}
	return site, pos, nil
}

// sightOf returns the line of sight of somebody who stands upright.
func sightOf(at game.Location) voxel.Ray {
	const eyes, radians = 1.62, math.Pi / 180
	level := math.Cos(at.Pitch * radians)
	return voxel.Ray{
		From:  at.Point().Add(voxel.Point{Y: eyes}),
		Along: voxel.Point{X: -math.Sin(at.Yaw*radians) * level, Y: -math.Sin(at.Pitch * radians), Z: math.Cos(at.Yaw*radians) * level},
	}
}
