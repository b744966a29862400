package chesscraft

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	defaultStyle = "standard"
	// farthest keeps the largest board within Minecraft's world border.
	farthest = 29_999_000
)

// plan is a board that somebody has asked for.
type plan struct {
	Name   string
	Style  string
	World  string
	Origin voxel.Pos
	Facing voxel.Direction
}

// readPlan reads "<name> [style] [<x> <y> <z> <direction>]".
func readPlan(sender game.Sender, args []string) (p plan, err error) {
	at := sender.Location
	p = plan{strings.ToLower(args[0]), defaultStyle, at.World, floorUnder(at), voxel.DirectionOfYaw(at.Yaw)}
	args = args[1:]
	if len(args) == 1 || len(args) == 5 {
		p.Style, args = args[0], args[1:]
	}
	switch {
	case len(args) == 0 && sender.IsPlayer():
		return p, nil
	case len(args) == 0:
		return p, game.T("Only a player has a place of their own. Add \\<x> \\<y> \\<z> \\<north|east|south|west>.")
	case len(args) != 4 || isCoordinate(args[3]):
		return p, game.ErrUsage
	}
	if p.Origin, err = readPos(sender, args[:3]); err != nil {
		return p, err
	}
	p.Facing, err = voxel.ParseDirection(args[3])
	return p, err
}

// readPos reads three coordinates.
func readPos(sender game.Sender, words []string) (voxel.Pos, error) {
	feet := sender.Location.Block()
	x, errX := readCoordinate(words[0], feet.X)
	y, errY := readCoordinate(words[1], feet.Y)
	z, errZ := readCoordinate(words[2], feet.Z)
	return voxel.Pos{X: x, Y: y, Z: z}, cmp.Or(errX, errY, errZ)
}

// readCoordinate reads a whole number, or one after "~" that counts from own.
func readCoordinate(text string, own int) (int, error) {
	digits, relative := strings.CutPrefix(text, "~")
	if relative && digits == "" {
		return own, nil
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n < -farthest || n > farthest {
		return 0, game.T("<0> is not a block coordinate. Write a whole number within the world's border, or ~ for your own.", text)
	}
	if relative {
		n += own
	}
	return n, nil
}

func isCoordinate(text string) bool {
	_, err := readCoordinate(text, 0)
	return err == nil
}

// floorUnder returns the block that somebody stands on, which may be a slab around their feet.
func floorUnder(at game.Location) voxel.Pos {
	floor := at.Block()
	floor.Y = int(math.Ceil(at.Y)) - 1
	return floor
}
