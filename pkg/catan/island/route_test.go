package island_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Routes lead a bot from its wreck to sites and targets all over the island, with every corner built on.
func TestRoutesCanBeWalkedAndTakeAsLongAsTheSimulatorAssumes(t *testing.T) {
	atScales(t, func(t *testing.T, p island.Plan, isle *island.Island) {
		var built []island.Drawing
		for c := range rules.Corner(rules.Corners) {
			if built = append(built, isle.City(c, rules.Red).Drawing); c%2 == 0 {
				built[c] = isle.Settlement(c, rules.Red).Drawing
			}
		}
		for h := range rules.Hex(rules.Hexes) {
			built = append(built, isle.Robber(h))
		}
		g, random := newGround(isle, built...), rand.New(rand.NewPCG(1, 2))
		feet, _ := isle.Landing(rules.Blue)
		wreck := rules.Point{X: float64(feet.X) + 0.5, Z: float64(feet.Z) + 0.5}
		at, taken, assumed, stretches := wreck, 0.0, 0.0, 0
		for errand := range 50 {
			h := rules.Hex(random.IntN(rules.Hexes))
			c := h.Corners()[random.IntN(6)]
			goal := [...]rules.Point{p.Scale.Corner(c), p.Scale.FirstTarget(h, c), p.Scale.Edge(c.Edges()[0]), p.Scale.Hex(h), wreck}[errand%5]
			assumed += rules.Detour * at.Distance(goal)
			for _, stretch := range isle.Route(at, goal) {
				feet = g.follow(t, feet, at, stretch.To)
				at, taken, stretches = stretch.To, taken+stretch.Paces(at), stretches+1
			}
			if at.Distance(goal) > 7 {
				t.Errorf("the route to %v ends at %v", goal, at)
			}
		}
		if out := isle.Route(p.Scale.Corner(23), wreck); out[len(out)-1].To.Distance(wreck) > 3 {
			t.Error("there is no route out of a hut")
		}
		t.Logf("%.0f paces in %d stretches, against %.0f assumed", taken, stretches, assumed)
		if math.Abs(taken/assumed-1) > 0.12 {
			t.Error("rules.Detour is not the island's")
		}
	}, 16, 50)
}

// follow walks a straight line as the server moves an entity, and fails at any step of more than a block.
func (g *ground) follow(t *testing.T, feet voxel.Pos, from, to rules.Point) voxel.Pos {
	t.Helper()
	standable := func(p voxel.Pos) bool {
		c := g.columns[g.index(p)]
		return (c.solid|c.water)&(g.bit(p)|g.bit(p.Up(1))) == 0 && c.solid&g.bit(p.Up(-1)) != 0
	}
	for gone := 0.0; gone <= 1; gone += 0.13 / from.Distance(to) {
		feet.X, feet.Z = int(math.Floor(from.X+(to.X-from.X)*gone)), int(math.Floor(from.Z+(to.Z-from.Z)*gone))
		switch {
		case standable(feet):
		case standable(feet.Up(1)):
			feet.Y++
		case standable(feet.Up(-1)):
			feet.Y--
		default:
			t.Fatalf("between %v and %v there is no footing near %v", from, to, feet)
		}
	}
	return feet
}

func BenchmarkRoute(b *testing.B) {
	p := plan(50, 1)
	isle := p.Generate()
	for n := 0; b.Loop(); n++ {
		from := rules.Hex(n % rules.Hexes)
		isle.Route(p.Scale.Hex(from), p.Scale.Corner(((from + 1) % rules.Hexes).Corners()[n%6]))
	}
}
