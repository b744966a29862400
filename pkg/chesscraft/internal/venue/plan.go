package venue

import (
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Plan is a board or a table that somebody has asked to have built.
type Plan struct {
	Name string
	// Style is a board's style, or a table's set.
	Style  string
	World  string
	Origin voxel.Pos
	Facing voxel.Direction
}

// ReadPlan reads "<name> [style] [<x> <y> <z> <direction>]", given the usual style and a player's usual place.
// Only the number of words tells a style from a coordinate, so these commands have no typed arguments.
func ReadPlan(sender game.Sender, args []string, style string, origin voxel.Pos) (p Plan, err error) {
	at := sender.Location
	p = Plan{strings.ToLower(args[0]), style, at.World, origin, voxel.DirectionOfYaw(at.Yaw)}
	args = args[1:]
	if len(args) == 1 || len(args) == 5 {
		p.Style, args = args[0], args[1:]
	}
	switch {
	case len(args) == 0 && sender.IsPlayer():
		return p, nil
	case len(args) == 0:
		return p, game.T("Only a player has a place of their own. Add \\<x> \\<y> \\<z> \\<north|east|south|west>.")
	case len(args) != 4 || IsCoordinate(args[3]):
		return p, game.ErrUsage
	}
	if p.Origin, err = ReadPos(sender, args[:3]); err != nil {
		return p, err
	}
	p.Facing, err = voxel.ParseDirection(args[3])
	return p, err
}

// CompletePlan offers the words of [ReadPlan]: the styles, and then the usual place.
func CompletePlan(call game.Call, styles func() []string, origin voxel.Pos) []string {
	rest := call.Args()[1:]
	if len(rest) == 1 {
		return styles()
	}
	if len(rest) > 0 && !IsCoordinate(rest[0]) {
		rest = rest[1:]
	}
	switch len(rest) {
	case 1, 2, 3:
		return []string{strconv.Itoa([]int{origin.X, origin.Y, origin.Z}[len(rest)-1])}
	case 4:
		return voxel.DirectionNames()
	}
	return nil
}
