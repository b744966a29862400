package venue

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// farthest keeps the largest board within Minecraft's world border.
const farthest = 29_999_000

// ReadPos reads three coordinates, which may count from the sender's feet.
func ReadPos(sender game.Sender, words []string) (voxel.Pos, error) {
	feet := sender.Location.Block()
	x, errX := ReadCoordinate(words[0], feet.X)
	y, errY := ReadCoordinate(words[1], feet.Y)
	z, errZ := ReadCoordinate(words[2], feet.Z)
	return voxel.Pos{X: x, Y: y, Z: z}, cmp.Or(errX, errY, errZ)
}

// ReadCoordinate reads a whole number, or one after "~" that counts from own.
func ReadCoordinate(text string, own int) (int, error) {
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

// IsCoordinate reports whether a word is a coordinate.
func IsCoordinate(text string) bool {
	_, err := ReadCoordinate(text, 0)
	return err == nil
}

// FloorUnder returns the block that somebody stands on, which may be a slab around their feet.
func FloorUnder(at game.Location) voxel.Pos {
	floor := at.Block()
	floor.Y = int(math.Ceil(at.Y)) - 1
	return floor
}
