package island_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

func plan(scale rules.Scale, seed uint64) island.Plan {
	return island.Plan{Layout: rules.Deal(rand.New(rand.NewPCG(seed, 0))), Scale: scale, Seed: seed, Numbers: true, Look: island.LatestLook}
}

// atScales runs a test on an island of each scale. Buildings change size at 26 and 42.
func atScales(t *testing.T, test func(*testing.T, island.Plan, *island.Island), scales ...rules.Scale) {
	t.Helper()
	t.Parallel()
	for _, scale := range scales {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			p := plan(scale, uint64(scale))
			test(t, p, p.Generate())
		})
	}
}

func around(p voxel.Pos, reach int) voxel.Box {
	return voxel.Span(p, p).Grow(voxel.Pos{X: reach, Z: reach})
}

func count(isle *island.Island, box voxel.Box, name string) (n int) {
	for p := range box.All() {
		if isle.At(p).Name() == name {
			n++
		}
	}
	return n
}

func encodedSize(tb testing.TB, isle *island.Island) (bytes int) {
	tb.Helper()
	for _, tile := range isle.Blueprint() {
		data, err := json.Marshal(tile.Volume)
		if err != nil {
			tb.Fatal(err)
		}
		bytes += len(data)
	}
	return bytes
}

// A match saves only the plan, so after a restart the same blocks must come of it.
func TestAPlanDecidesItsIsland(t *testing.T) {
	for _, scale := range []rules.Scale{16, 42} {
		p := plan(scale, 1)
		first, again := p.Generate(), p.Generate()
		if !reflect.DeepEqual(first.Blueprint(), again.Blueprint()) {
			t.Errorf("at %d, one plan gave two islands", scale)
		}
		if !reflect.DeepEqual(first.City(0, rules.Red), again.City(0, rules.Red)) {
			t.Errorf("at %d, one plan gave two cities", scale)
		}
		if p.Seed++; reflect.DeepEqual(first.Blueprint(), p.Generate().Blueprint()) {
			t.Errorf("at %d, the seed changes nothing", scale)
		}
	}
}

func TestADefaultIslandEncodesInAMegabyte(t *testing.T) {
	if size := encodedSize(t, plan(50, 1).Generate()); size > 1_000_000 {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestMarkersAreInTheOpenAndProtected(t *testing.T) {
	atScales(t, func(t *testing.T, _ island.Plan, isle *island.Island) {
		check := func(p voxel.Pos, block string, recognised bool) {
			t.Helper()
			open := count(isle, voxel.Span(p.Up(1), p.Up(20)), "air") == 20
			if isle.At(p).Name() != block || !recognised || !open || !isle.Protected(p) || !isle.Protected(p.Up(-1)) {
				t.Errorf("the %s at %s is %s; recognised: %v, in the open: %v", block, p, isle.At(p), recognised, open)
			}
		}
		for c := range rules.Corner(rules.Corners) {
			found, ok := isle.CornerAt(isle.Corner(c))
			check(isle.Corner(c), "diamond_block", ok && found == c)
		}
		for e := range rules.Edge(rules.Edges) {
			found, ok := isle.EdgeAt(isle.Edge(e))
			check(isle.Edge(e), "emerald_block", ok && found == e)
		}
		for h := range rules.Hex(rules.Hexes) {
			found, ok := isle.CentreAt(isle.Centre(h))
			check(isle.Centre(h), "gold_block", ok && found == h)
		}
	}, 16, 26, 42, 100)
}

func TestNumbersAreSnowOnTheGround(t *testing.T) {
	atScales(t, func(t *testing.T, p island.Plan, isle *island.Island) {
		p.Numbers = false
		plain, numberOf := p.Generate(), map[string]int{}
		for h, tile := range p.Layout.Tiles {
			var snow []voxel.Pos
			centre := isle.Centre(rules.Hex(h))
			for pos := range around(centre, int(p.Scale)/2).All() {
				if isle.At(pos).Name() == "snow_block" && isle.At(pos.Up(1)).IsAir() {
					snow = append(snow, pos.Sub(centre))
				}
			}
			if other, seen := numberOf[fmt.Sprint(snow)]; seen && other != tile.Number || (len(snow) == 0) != (tile.Number == 0) {
				t.Errorf("the %d is drawn as %v", tile.Number, snow)
			}
			numberOf[fmt.Sprint(snow)] = tile.Number
			if count(plain, around(centre, int(p.Scale)/2), "snow_block") > 0 {
				t.Errorf("hex %d shows a number when they are off", h)
			}
		}
		if len(numberOf) != 11 {
			t.Errorf("ten numbers and the desert are drawn in %d ways", len(numberOf))
		}
	}, 16, 50)
}

// Taking an overlay away must uncover the blueprint, and nobody may dig from under one.
func TestOverlaysStandOnProtectedGround(t *testing.T) {
	atScales(t, func(t *testing.T, _ island.Plan, isle *island.Island) {
		var overlays []island.Drawing
		for c := range rules.Corner(rules.Corners) {
			overlays = append(overlays, isle.Settlement(c, rules.Red).Drawing, isle.City(c, rules.Red).Drawing, isle.Unmarked(c))
		}
		for e := range rules.Edge(rules.Edges) {
			overlays = append(overlays, isle.Road(e, rules.Red))
		}
		for h := range rules.Hex(rules.Hexes) {
			overlays = append(overlays, isle.Robber(h))
		}
		for _, overlay := range overlays {
			for p, state := range overlay.Volume.All() {
				if p = p.Add(overlay.Origin); state == voxel.None {
					continue
				}
				if !isle.Protected(p) || !slices.ContainsFunc(isle.Blueprint(), func(d island.Drawing) bool { return d.At(p) != voxel.None }) {
					t.Fatalf("%s at %s is over ground that is unprotected or not in the blueprint", state, p)
				}
				if p.Y > island.Ground && !isle.At(p).IsAir() {
					t.Fatalf("%s at %s runs into %s", state, p, isle.At(p))
				}
			}
		}
	}, 16, 26, 42)
}

// Where the ports start along the coast is dealt, so any of them can come next to a wreck.
func TestTenPortsAndFourWrecksKeepClearOfEachOther(t *testing.T) {
	t.Parallel()
	for _, scale := range []rules.Scale{16, 26, 42} {
		starts := map[rules.Edge]bool{}
		for seed := uint64(0); len(starts) < 3; seed++ {
			p := plan(scale, seed)
			first := slices.MinFunc(p.Layout.Ports[:], func(a, b rules.Port) int { return int(a.Edge - b.Edge) }).Edge
			if starts[first] {
				continue
			}
			starts[first] = true
			isle := p.Generate()
			p.Template, p.Spawns = true, [rules.Colours]voxel.Pos{{X: 900}, {X: 910}, {X: 920}, {X: 930}}
			alone := p.Generate()
			for port := range p.Layout.Ports {
				sign := isle.PortSign(port)
				stall := around(sign, 8).Layers(island.Ground, sign.Y)
				if count(isle, stall, "white_wool") == 0 || !isle.At(sign).IsAir() {
					t.Errorf("at %d, seed %d, port %d has no stall under its sign", scale, seed, port)
				}
				for pos := range stall.All() {
					if want := alone.At(pos); want != voxel.None && !want.IsAir() && alone.Protected(pos) && pos.Y > island.Ground && isle.At(pos) != want {
						t.Fatalf("at %d, seed %d, port %d has %s at %s in place of %s", scale, seed, port, isle.At(pos), pos, want)
					}
				}
			}
			for team := range rules.Colour(rules.Colours) {
				feet, _ := isle.Landing(team)
				if n := count(isle, around(feet, 20).Layers(feet.Y+6, feet.Y+22), team.String()+"_wool"); n < 50 {
					t.Errorf("at %d, seed %d, %s's wreck flies %d blocks of its colour", scale, seed, team, n)
				}
				if isle.At(isle.WreckChest(team)).Name() != "chest" || !isle.At(feet).IsAir() || !isle.At(feet.Up(1)).IsAir() {
					t.Errorf("at %d, seed %d, %s has no chest or no room to land", scale, seed, team)
				}
			}
		}
	}
}

func TestATemplateKeepsItsShoreAndItsSpawns(t *testing.T) {
	p := plan(16, 1)
	p.Template = true
	p.Spawns = [rules.Colours]voxel.Pos{{X: -278, Y: 70, Z: 46}, {X: -112, Y: 63, Z: -239}, {X: 271, Y: 63, Z: -39}, {Y: 40}}
	isle := p.Generate()
	for team := range rules.Colour(rules.Colours) {
		feet, _ := isle.Landing(team)
		if buried := team == rules.White; (feet == p.Spawns[team]) == buried || buried && feet.Y != isle.Height(feet.X, feet.Z)+1 {
			t.Errorf("%s lands at %s, with a spawn at %s", team, feet, p.Spawns[team])
		}
		if chest := isle.WreckChest(team); isle.At(chest).Name() != "chest" || !isle.Protected(chest) {
			t.Errorf("%s's chest is %s", team, isle.At(chest))
		}
	}
	if beach := isle.Corner(0).Add(voxel.Pos{Z: -9}); isle.At(beach) != voxel.None {
		t.Errorf("the owner's shore is covered with %s", isle.At(beach))
	}
}

func BenchmarkGenerateAndEncode(b *testing.B) {
	p, size := plan(50, 1), 0
	for b.Loop() {
		size = encodedSize(b, p.Generate())
	}
	b.ReportMetric(float64(size)/1000, "kB")
}
