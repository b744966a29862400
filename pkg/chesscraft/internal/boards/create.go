package boards

import (
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const defaultStyle = "standard"

// Create builds a board.
func (c *Commands) Create(req confirm.Request) error {
	p, err := readPlan(req.Sender(), req.Args())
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

// plan is a board that somebody has asked for.
type plan struct {
	Name   string
	Style  string
	World  string
	Origin voxel.Pos
	Facing voxel.Direction
}

// readPlan reads "<name> [style] [<x> <y> <z> <direction>]". Only the number of words tells a style from a
// coordinate, so this command has no typed arguments.
func readPlan(sender game.Sender, args []string) (p plan, err error) {
	at := sender.Location
	p = plan{strings.ToLower(args[0]), defaultStyle, at.World, venue.FloorUnder(at), voxel.DirectionOfYaw(at.Yaw)}
	args = args[1:]
	if len(args) == 1 || len(args) == 5 {
		p.Style, args = args[0], args[1:]
	}
	switch {
	case len(args) == 0 && sender.IsPlayer():
		return p, nil
	case len(args) == 0:
		return p, game.T("Only a player has a place of their own. Add \\<x> \\<y> \\<z> \\<north|east|south|west>.")
	case len(args) != 4 || venue.IsCoordinate(args[3]):
		return p, game.ErrUsage
	}
	if p.Origin, err = venue.ReadPos(sender, args[:3]); err != nil {
		return p, err
	}
	p.Facing, err = voxel.ParseDirection(args[3])
	return p, err
}

// CompleteCreate offers the styles, and then the sender's own position.
func (c *Commands) CompleteCreate(call game.Call) []string {
	rest := call.Args()[1:]
	if len(rest) == 1 {
		return c.config.Styles.Boards()
	}
	if len(rest) > 0 && !venue.IsCoordinate(rest[0]) {
		rest = rest[1:]
	}
	floor := venue.FloorUnder(call.Sender().Location)
	switch len(rest) {
	case 1, 2, 3:
		return []string{strconv.Itoa([]int{floor.X, floor.Y, floor.Z}[len(rest)-1])}
	case 4:
		return voxel.DirectionNames()
	}
	return nil
}
