package rules

import (
	"math/rand/v2"
	"slices"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Resource is one of the five things that the land gives.
type Resource int

// The resources.
const (
	Lumber Resource = iota
	Brick
	Ore
	Grain
	Wool
	// Resources is how many there are.
	Resources = 5
)

// Terrain is what a hex is like.
type Terrain int

// The terrains, in the order of the resources that they give.
const (
	Forest Terrain = iota
	ClayPits
	Mountains
	Fields
	Pasture
	Desert
)

// Yields returns the resource of a terrain, of which the desert has none.
func (t Terrain) Yields() (Resource, bool) { return Resource(t), t != Desert }

func (t Terrain) String() string { return t.Phrase().String() }

// Phrase implements [phrase.Phraser].
func (t Terrain) Phrase() *phrase.Phrase {
	return phrase.New([...]phrase.Word{"forest", "clay pits", "mountains", "fields", "pasture", "desert"}[t])
}

// Tile is a hex's terrain and its number, which is 0 in the desert.
type Tile struct {
	Terrain Terrain `json:"terrain"`
	Number  int     `json:"number"`
}

// Port gives a better rate to a team that builds at either end of its edge.
type Port struct {
	Edge Edge `json:"edge"`
	// General ports take any resource at 3:1. The others take their Resource at 2:1.
	General  bool     `json:"general"`
	Resource Resource `json:"resource"`
}

// Layout is everything about an island that is dealt before play.
type Layout struct {
	Tiles [Hexes]Tile `json:"tiles"`
	Ports [10]Port    `json:"ports"`
}

// Deal shuffles the terrain, the numbers and the ports. No 6 or 8 touches another.
func Deal(random *rand.Rand) Layout {
	var l Layout
	terrains := slices.Concat(
		slices.Repeat([]Terrain{Forest, Fields, Pasture}, 4), slices.Repeat([]Terrain{ClayPits, Mountains}, 3), []Terrain{Desert})
	shuffle(random, terrains)
	for dealt := false; !dealt; dealt = !l.hasTouchingReds() {
		numbers := []int{2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12}
		shuffle(random, numbers)
		for h, terrain := range terrains {
			l.Tiles[h] = Tile{Terrain: terrain}
			if terrain != Desert {
				l.Tiles[h].Number, numbers = numbers[0], numbers[1:]
			}
		}
	}
	wares := []Resource{Lumber, Brick, Ore, Grain, Wool}
	shuffle(random, wares)
	// Starting anywhere along the coast keeps the general ports from favouring one wreck.
	start := random.IntN(len(board.coast))
	for i := range l.Ports {
		l.Ports[i] = Port{Edge: board.coast[(start+3*i)%len(board.coast)], General: i%2 == 0}
		if i%2 == 1 {
			l.Ports[i].Resource = wares[i/2]
		}
	}
	return l
}

// Desert returns the hex where the robber starts.
func (l *Layout) Desert() Hex {
	return Hex(slices.IndexFunc(l.Tiles[:], func(t Tile) bool { return t.Terrain == Desert }))
}

func (l *Layout) hasTouchingReds() bool {
	red := func(h Hex) bool { return l.Tiles[h].Number == 6 || l.Tiles[h].Number == 8 }
	for a := range Hex(Hexes) {
		for b := range a {
			if red(a) && red(b) && a.Touches(b) {
				return true
			}
		}
	}
	return false
}

func shuffle[T any](random *rand.Rand, things []T) {
	random.Shuffle(len(things), func(i, j int) { things[i], things[j] = things[j], things[i] })
}
