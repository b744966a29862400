package boards

import (
	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

const defaultStyle = "standard"

// Create builds a board.
func (c *Commands) Create(req confirm.Request) error {
	p, err := venue.ReadPlan(req.Sender(), req.Args(), defaultStyle, venue.FloorUnder(req.Sender().Location))
	if err != nil {
		return err
	}
	if err := venue.CheckName(req, p.Name); err != nil {
		return err
	}
	style, err := c.config.Styles.Load(p.Style)
	if err != nil {
		return err
	}
	b := &board.Board{Style: style, Origin: p.Origin, Facing: p.Facing}
	site := game.Region{World: p.World, Box: b.Bounds()}
	ground, err := surveySite(req, site, nil)
	if err != nil {
		return err
	}
	tellProblems(req, style.Warnings)
	if asked, err := askToReplace(req, site, ground); asked {
		return err
	}
	err = c.boards.Create(req, p.Name, func(r *room, tx game.Tx) error {
		r.World, r.Board, r.Terrain = p.World, game.Keep(tx, b), game.Keep(tx, ground)
		return claimSite(tx, site)
	})
	if err != nil {
		return err
	}
	req.Reply(game.T("<green>Created the board <0>, with a1 at <1> and White advancing <2>. Take a seat with /chess play <0>.",
		p.Name, p.Origin, p.Facing))
	return nil
}

// CompleteCreate offers the styles, and then the sender's own position.
func (c *Commands) CompleteCreate(call game.Call) []string {
	return venue.CompletePlan(call, c.config.Styles.Boards, venue.FloorUnder(call.Sender().Location))
}
