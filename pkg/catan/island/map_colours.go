package island

import (
	"image/color"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// A map colour id is four times one of Minecraft's base colours, plus a shade.
const (
	dim    byte = 1
	bright byte = 2

	inkParchment byte = 2 * 4
	inkRed            = 4*4 + bright
	inkWhite          = 8*4 + bright
	inkShallows       = 17*4 + bright
	inkSea            = 17*4 + dim
	inkPurple         = 24*4 + bright
	inkPier           = 26*4 + bright
	inkBlack          = 29*4 + bright
)

// terrainInk returns a terrain's colour, without a shade.
func terrainInk(t rules.Terrain) byte {
	return 4 * [...]byte{rules.Forest: 7, rules.ClayPits: 15, rules.Mountains: 11, rules.Fields: 18, rules.Pasture: 19, rules.Desert: 36}[t]
}

func teamInk(team rules.Colour) byte {
	return 4*[...]byte{rules.Blue: 12, rules.Red: 4, rules.Brown: 10, rules.White: 8}[team] + bright
}

// MapColour returns what a client shows for an id that [Island.Map] uses. Any other is transparent.
func MapColour(id byte) color.RGBA {
	bases := [64]uint32{
		2: 0xF7E9A3, 4: 0xFF0000, 7: 0x007C00, 8: 0xFFFFFF, 10: 0x976D4D, 11: 0x707070, 12: 0x4040FF, 15: 0xD87F33,
		17: 0x6699D8, 18: 0xE5E533, 19: 0x7FCC19, 24: 0x7F3FB2, 26: 0x664C33, 29: 0x191919, 36: 0xD1B1A1,
	}
	base, shade := bases[id/4], [4]uint32{180, 220, 255, 135}[id%4]
	if base == 0 {
		return color.RGBA{}
	}
	channel := func(shift int) uint8 { return uint8(base >> shift & 0xFF * shade / 255) }
	return color.RGBA{R: channel(16), G: channel(8), B: channel(0), A: 0xFF}
}
