package island_test

import (
	"math"
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// targets returns what can be harvested in a hex from the ground, without digging.
func targets(t *testing.T, p island.Plan, isle *island.Island, h rules.Hex) []voxel.Pos {
	t.Helper()
	found := slices.Clone(isle.Sheep(h))
	wanted, _ := p.Layout.Tiles[h].Terrain.Yields()
	for column := range around(isle.Centre(h), int(p.Scale)).All() {
		if in, ok := isle.HexAt(column); !ok || in != h {
			continue
		}
		column.Y = isle.Height(column.X, column.Z)
		for pos := column; pos.Y <= column.Y+3; pos.Y++ {
			resource, ok := isle.Target(pos)
			if !ok {
				continue
			}
			if resource != wanted || isle.Protected(pos) || isle.Harvested(pos).At(pos) == isle.At(pos) {
				t.Fatalf("%s at %s yields resource %d in the %s", isle.At(pos), pos, resource, p.Layout.Tiles[h].Terrain)
			}
			found = append(found, pos)
		}
	}
	return found
}

// stride returns the mean distance between the first n targets, for somebody who always takes the nearest.
func stride(from voxel.Pos, targets []voxel.Pos, n int) float64 {
	targets = slices.Clone(targets)
	away := func(p voxel.Pos) float64 { return math.Hypot(float64(p.X-from.X), float64(p.Z-from.Z)) }
	total := 0.0
	for taken := range n {
		nearest := 0
		for i, p := range targets {
			if away(p) < away(targets[nearest]) {
				nearest = i
			}
		}
		if taken > 0 {
			total += away(targets[nearest])
		}
		from = targets[nearest]
		targets = slices.Delete(targets, nearest, nearest+1)
	}
	return total / float64(n-1)
}

// Bots, and the harvest times in the docs, count on a walk between targets. A person's must be no longer.
func TestTargetsLieAsCloseAsTheRulesAssume(t *testing.T) {
	const twoRefined = 8
	atScales(t, func(t *testing.T, p island.Plan, isle *island.Island) {
		var longest [rules.Resources]float64
		for h := range rules.Hex(rules.Hexes) {
			terrain, found := p.Layout.Tiles[h].Terrain, targets(t, p, isle, h)
			resource, yields := terrain.Yields()
			if yields != (len(found) > 0) || yields && len(found) < twoRefined {
				t.Fatalf("the %s of hex %d has %d targets", terrain, h, len(found))
			}
			for _, c := range h.Corners() {
				if yields {
					longest[resource] = max(longest[resource], stride(isle.Corner(c), found, twoRefined))
				}
			}
		}
		for resource := range rules.Resource(rules.Resources) {
			assumed := resource.SearchTime().Seconds() * rules.SprintSpeed
			t.Logf("%s: %.1f blocks apart from the worst corner, against %.0f assumed", resource.Raw(), longest[resource], assumed)
			if longest[resource] > assumed {
				t.Errorf("%s is too sparse", resource.Raw())
			}
		}
	}, 16, 50, 100)
}
