package chesscraft

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
)

func (c *chess) create(o order) error {
	p, err := readPlan(o.Sender(), o.Args())
	if err != nil {
		return err
	}
	if err := c.checkName(o, p.Name); err != nil {
		return err
	}
	style, err := c.styles.Load(p.Style)
	if err != nil {
		return err
	}
	b := &board.Board{Style: style, Origin: p.Origin, Facing: p.Facing}
	site := game.Region{World: p.World, Box: b.Bounds()}
	terrain, err := surveySite(o, site, nil)
	if err != nil {
		return err
	}
	tellProblems(o, style.Warnings)
	if asked, err := c.askToReplace(o, site, terrain); asked {
		return err
	}
	err = c.boards.Create(o, p.Name, func(r *boardRoom, tx game.Tx) error {
		r.World, r.Board, r.Terrain = p.World, game.Keep(tx, b), game.Keep(tx, terrain)
		return claimSite(tx, site)
	})
	if err != nil {
		return err
	}
	o.Reply(game.T("<green>Created the board <0>, with a1 at <1> and White advancing <2>. Take a seat with /chess play <0>.",
		p.Name, p.Origin, p.Facing))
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
