package island_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// column has a bit for each height from the bottom of the world.
type column struct{ solid, water, fence uint64 }

// ground is a world as a player's body meets it. Slabs and stairs count as whole blocks.
type ground struct {
	box     voxel.Box
	columns []column
}

func newGround(isle *island.Island, overlays ...island.Drawing) *ground {
	bottom, sea := island.Sea()
	g := &ground{box: isle.Bounds().Layers(bottom, bottom+60)}
	g.columns = make([]column, g.box.Size().X*g.box.Size().Z)
	for n, state := range sea {
		g.draw(island.Drawing{Origin: g.box.Min.Up(n), Volume: voxel.Solid(g.box.Layers(0, 0).Size(), state)})
	}
	for _, d := range slices.Concat(isle.Blueprint(), overlays) {
		g.draw(d)
	}
	return g
}

func (g *ground) index(p voxel.Pos) int { return (p.Z-g.box.Min.Z)*g.box.Size().X + p.X - g.box.Min.X }

func (g *ground) bit(p voxel.Pos) uint64 { return 1 << (p.Y - g.box.Min.Y) }

func (g *ground) draw(d island.Drawing) {
	plants := strings.Fields("air short_grass fern wheat dead_bush poppy dandelion cornflower allium oxeye_daisy lily_of_the_valley")
	last, kind := voxel.None, column{}
	for p, state := range d.Volume.All() {
		if state == voxel.None {
			continue
		}
		if state != last {
			switch last, kind = state, (column{}); {
			case state.Name() == "water", state.Name() == "seagrass":
				kind.water = 1
			case strings.HasSuffix(state.Name(), "_fence"):
				kind.solid, kind.fence = 1, 1
			case !slices.Contains(plants, state.Name()):
				kind.solid = 1
			}
		}
		p = p.Add(d.Origin)
		c, bit := &g.columns[g.index(p)], g.bit(p)
		*c = column{c.solid&^bit | kind.solid*bit, c.water&^bit | kind.water*bit, c.fence&^bit | kind.fence*bit}
	}
}

// step returns where feet come to rest after a step or a jump one way, if there is room for it.
func (g *ground) step(from voxel.Pos, way voxel.Direction) (voxel.Pos, bool) {
	to := from.Add(way.Step())
	if !g.box.Contains(to) {
		return to, false
	}
	here, there := g.columns[g.index(from)], g.columns[g.index(to)]
	// A fence is too high to jump.
	blocked := there.solid | there.fence<<1
	if blocked&g.bit(to) != 0 && here.solid&g.bit(from.Up(2)) == 0 {
		to.Y++
	}
	if blocked&(g.bit(to)|g.bit(to.Up(1))) != 0 {
		return to, false
	}
	for there.water&g.bit(to) == 0 && blocked&g.bit(to.Up(-1)) == 0 {
		to.Y--
	}
	return to, true
}

// explore returns whether feet can get from start to a place, and a place that there is no way back from, if any.
func (g *ground) explore(start voxel.Pos) (reaches func(voxel.Pos) bool, trap *voxel.Pos) {
	flood := func(neighbours func(voxel.Pos, func(voxel.Pos))) ([]uint64, []voxel.Pos) {
		seen, queue := make([]uint64, len(g.columns)), []voxel.Pos{start}
		seen[g.index(start)] = g.bit(start)
		visit := func(p voxel.Pos) {
			if seen[g.index(p)]&g.bit(p) == 0 {
				seen[g.index(p)] |= g.bit(p)
				queue = append(queue, p)
			}
		}
		for n := 0; n < len(queue); n++ {
			neighbours(queue[n], visit)
		}
		return seen, queue
	}
	reached, places := flood(func(p voxel.Pos, visit func(voxel.Pos)) {
		for way := range voxel.Direction(4) {
			if to, ok := g.step(p, way); ok {
				visit(to)
			}
		}
	})
	reaches = func(p voxel.Pos) bool { return g.box.Contains(p) && reached[g.index(p)]&g.bit(p) != 0 }
	returns, _ := flood(func(p voxel.Pos, visit func(voxel.Pos)) {
		for way := range voxel.Direction(4) {
			for from := p.Sub(way.Step()).Up(-1); g.box.Contains(from) && reached[g.index(from)] >= g.bit(from); from.Y++ {
				if to, ok := g.step(from, way); ok && to == p && reaches(from) {
					visit(from)
				}
			}
		}
	})
	if n := slices.IndexFunc(places, func(p voxel.Pos) bool { return returns[g.index(p)]&g.bit(p) == 0 }); n >= 0 {
		trap = &places[n]
	}
	return reaches, trap
}

func TestEverythingCanBeWalkedToAndBackFrom(t *testing.T) {
	atScales(t, func(t *testing.T, p island.Plan, isle *island.Island) {
		var overlays []island.Drawing
		var goals []voxel.Pos
		built := map[rules.Corner]bool{}
		for c := range rules.Corner(rules.Corners) {
			if slices.ContainsFunc(c.Neighbours(), func(next rules.Corner) bool { return built[next] }) {
				goals = append(goals, isle.Corner(c).Up(1))
				continue
			}
			building := isle.City(c, rules.Red)
			if built[c] = true; len(built)%2 == 0 {
				building = isle.Settlement(c, rules.Red)
			}
			overlays, goals = append(overlays, building.Drawing), append(goals, building.Outside)
		}
		for e := range rules.Edge(rules.Edges) {
			goals = append(goals, isle.Edge(e).Up(1))
		}
		for h := range rules.Hex(rules.Hexes) {
			overlays = append(overlays, isle.Robber(h))
			goals = slices.Concat(goals, isle.Sheep(h), isle.Lairs(h), []voxel.Pos{isle.Centre(h).Up(1)})
		}
		for port := range p.Layout.Ports {
			sign := isle.PortSign(port)
			goals = append(goals, sign.Up(island.Ground+1-sign.Y))
		}
		var feet voxel.Pos
		for team := range rules.Colour(rules.Colours) {
			feet, _ = isle.Landing(team)
			goals = append(goals, feet)
		}
		reaches, trap := newGround(isle, overlays...).explore(feet)
		if trap != nil {
			t.Errorf("there is no way back from %s, on %s", trap, isle.At(trap.Up(-1)))
		}
		for _, goal := range goals {
			if !reaches(goal) {
				t.Errorf("there is no way to %s, on %s", goal, isle.At(goal.Up(-1)))
			}
		}
	}, 16, 26, 50)
}

func TestTheWalkerIsTrappedByAPitTwoDeep(t *testing.T) {
	isle := plan(16, 1).Generate()
	feet, _ := isle.Landing(rules.Blue)
	for depth, want := range map[int]bool{1: false, 2: true} {
		pit := island.Drawing{Origin: isle.Corner(20).Up(1 - depth), Volume: voxel.Solid(voxel.Pos{X: 1, Y: depth, Z: 1}, voxel.Air)}
		if _, trap := newGround(isle, pit).explore(feet); (trap != nil) != want {
			t.Errorf("with a pit %d deep, the trap is %v", depth, trap)
		}
	}
}
