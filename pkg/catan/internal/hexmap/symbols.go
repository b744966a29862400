package hexmap

import (
	"slices"
	"strconv"
	"sync"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// The map has its own sea, so it looks the same on a light page and a dark one.
const (
	sea      colour = 0x17465fff
	shallows colour = 0x245f7cff
	sand     colour = 0xecdfbcff
	timber   colour = 0xc9a36bff
	paper    colour = 0xfffaeeff
	ink      colour = 0x1d1a16ff
	redInk   colour = 0xb3191bff
	gold     colour = 0xffd21fff
)

const (
	// portOffshore is how far a port's disc lies from the coast.
	portOffshore = 42
	// tokenY is how far a number lies below the middle of its hex, to leave room for the terrain's picture.
	tokenY = 12
)

// livery is how a team's pieces look. Red and brown differ in lightness and in their edge, and each team has
// a badge, so that nobody needs to tell hues apart. The style sheet has the same colours.
type livery struct {
	fill, edge, badgeInk colour
	badge                shape
}

func liveryOf(team rules.Colour) livery {
	return [...]livery{
		rules.Blue:  {0x2374f0ff, ink, paper, disc(0, 0, 0, 4.6)},
		rules.Red:   {0xf5452cff, ink, paper, polygon(0, 0, -5.5, 5.8, 4.3, -5.8, 4.3)},
		rules.Brown: {0x4d2a0eff, 0xffe9c2ff, 0xffe9c2ff, box(0, -4.2, -4.2, 8.4, 8.4)},
		rules.White: {0xffffffff, ink, ink, polygon(0, 0, -5.8, 5.4, 0, 0, 5.8, -5.4, 0)},
	}[team]
}

// symbols has every symbol by its name. The first shape of each is its silhouette.
var symbols = sync.OnceValue(func() map[string][]shape {
	all := map[string][]shape{
		"shallows":   {hexagon(shallows, 62).edged(shallows, 46)},
		"shore":      {hexagon(sand, 60).edged(sand, 18)},
		"unexplored": {hexagon(0xcfc4a6ff, 49).edged(0xcfc4a6ff, 4), digits(0x9a8f72ff, 0, 13, 36, "?")},
		"piers":      {line(timber, 6, 0, -27, portOffshore, 0, 0, 27)},
		"port":       {disc(paper, 0, 0, 19).edged(timber, 2.5), digits(ink, 0, 6, 17, "3:1")},
		"rolled":     {disc(0, 0, tokenY, 23).edged(ink, 8), disc(0, 0, tokenY, 23).edged(gold, 5)},
		"halo":       {disc(0, 0, 0, 27).edged(ink, 7), disc(0, 0, 0, 27).edged(gold, 4)},
		"robber": slices.Concat([]shape{hexagon(0x14101c66, 51)}, placed(0, -23, 0.88,
			polygon(ink, -12, 19, -10, 2, -6, -4, -9, -11, -6, -18, 0, -23, 6, -18, 9, -11, 6, -4, 10, 2, 12, 19).edged(paper, 2),
			disc(gold, -3, -11, 1.7), disc(gold, 3, -11, 1.7))),
	}
	for t := range rules.Desert + 1 {
		fill, picture := terrain(t)
		all[terrainSymbol(t)] = append([]shape{hexagon(fill, 49).edged(fill, 4)}, placed(0, -25, 1, picture...)...)
		if r, yields := t.Yields(); yields {
			all[portSymbol(rules.Port{Resource: r})] = slices.Concat(
				[]shape{disc(fill, 0, 0, 23).edged(paper, 2.5)}, placed(0, -9, 0.72, picture...), []shape{digits(ink, 0, 16, 16, "2:1")})
		}
	}
	for number := 2; number <= 12; number++ {
		all["number-"+strconv.Itoa(number)] = token(number)
	}
	for team := range rules.Colour(rules.Colours) {
		l := liveryOf(team)
		l.badge.fill = l.badgeInk
		piece := func(badgeX, badgeY, zoom float64, outline ...float64) []shape {
			return append([]shape{polygon(l.fill, outline...).edged(l.edge, 2.2)}, placed(badgeX, badgeY, zoom, l.badge)...)
		}
		all["road-"+team.String()] = piece(0, 0, 0.6, -25, 0, -21, -5.5, 21, -5.5, 25, 0, 21, 5.5, -21, 5.5)
		all["settlement-"+team.String()] = piece(0, 2, 1, 0, -16, 13, -4, 13, 12, -13, 12, -13, -4)
		all["city-"+team.String()] = piece(0, 5, 1.15,
			-19, 16, -19, -13, -9, -24, 1, -13, 1, -5, 7, -5, 7, -10, 12, -10, 12, -5, 15, -5, 15, -10, 20, -10, 20, 16)
	}
	return all
})

// token is a number, with a pip for each way to roll it.
func token(number int) []shape {
	ways, colour := 6-max(number-7, 7-number), ink
	if ways == 5 {
		colour = redInk
	}
	shapes := []shape{disc(paper, 0, tokenY, 19.5).edged(0x00000038, 1), digits(colour, 0, tokenY+5, 23, strconv.Itoa(number))}
	for pip := range ways {
		shapes = append(shapes, disc(colour, 4.4*(float64(pip)-float64(ways-1)/2), tokenY+11, 1.5))
	}
	return shapes
}

// terrain returns a terrain's colour, and a picture of about 40 by 26 units that says the same.
func terrain(t rules.Terrain) (colour, []shape) {
	switch t {
	case rules.Forest:
		const dark = 0x17452bff
		pine := []shape{polygon(dark, 0, -14, 7, -3, 3.5, -3, 9.5, 8, -9.5, 8, -3.5, -3, -7, -3), box(dark, -1.5, 7, 3, 6)}
		return 0x559a63ff, slices.Concat(pine, placed(-16, 4, 0.68, pine...), placed(16, 4, 0.68, pine...))
	case rules.ClayPits:
		const dark = 0x8a3f22ff
		return 0xdd9a72ff, []shape{
			box(dark, -6, -11, 12, 6), box(dark, -13, -3, 12, 6), box(dark, 1, -3, 12, 6),
			box(dark, -20, 5, 12, 6), box(dark, -6, 5, 12, 6), box(dark, 8, 5, 12, 6),
		}
	case rules.Mountains:
		return 0xa6adb8ff, []shape{
			polygon(0x4b5362ff, -21, 11, -4, -14, 6, 1, 11, -5, 22, 11), polygon(paper, -4, -14, 2, -5, -1.5, -6.5, -4, -3, -6.5, -6.5, -10, -5),
		}
	case rules.Fields:
		const dark = 0x8f6410ff
		ear := []shape{line(dark, 2, 0, 12, 0, -13)}
		for y := -9.0; y < 4; y += 5 {
			ear = append(ear, line(dark, 2.6, -4, y, 0, y+4, 4, y))
		}
		return 0xf0cb58ff, slices.Concat(ear, placed(-14, 2.5, 0.8, ear...), placed(14, 2.5, 0.8, ear...))
	case rules.Pasture:
		const dark = 0x39452aff
		return 0xb2d67eff, []shape{
			line(dark, 2.4, -7, 4, -7, 12), line(dark, 2.4, 5, 4, 5, 12),
			line(paper, 13, -8, 1, 6, 1), disc(paper, -5, -4, 6), disc(paper, 3, -4, 6), line(dark, 7, 11, -5, 15, -2),
		}
	default:
		const dark = 0x7d8a4aff
		return 0xd9bf8cff, placed(4, 24, 1.5, line(dark, 5, 0, 12, 0, -12), line(dark, 3.6, -8, -6, -8, 2, 0, 3), line(dark, 3.6, 8, -9, 8, -2, 0, -1))
	}
}
