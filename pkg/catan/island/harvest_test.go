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

// Bots, and the harvest times in the docs, count on a walk to the first target and between
// targets. On an island of the default size those are a person's own.
func TestTargetsLieAsCloseAsTheRulesAssume(t *testing.T) {
	const targetsInARow = 8
	atScales(t, func(t *testing.T, p island.Plan, isle *island.Island) {
		var strides, offsets, corners [rules.Resources]float64
		for h := range rules.Hex(rules.Hexes) {
			terrain, found := p.Layout.Tiles[h].Terrain, targets(t, p, isle, h)
			resource, yields := terrain.Yields()
			if yields != (len(found) > 0) || yields && len(found) < targetsInARow {
				t.Fatalf("the %s of hex %d has %d targets", terrain, h, len(found))
			}
			if !yields {
				continue
			}
			for _, c := range h.Corners() {
				corner, nearest := p.Scale.Corner(c), math.Inf(1)
				for _, target := range found {
					nearest = min(nearest, corner.Distance(rules.Point{X: float64(target.X), Z: float64(target.Z)}))
				}
				offsets[resource] += nearest - corner.Distance(p.Scale.FirstTarget(h, c))
				strides[resource] += stride(isle.Corner(c), found, targetsInARow)
				corners[resource]++
			}
		}
		for resource := range rules.Resource(rules.Resources) {
			assumed := resource.SearchTime().Seconds() * rules.SprintSpeed
			apart, offset := strides[resource]/corners[resource], offsets[resource]/corners[resource]
			t.Logf("%s: %.1f blocks apart, against %.1f assumed; the first is %+.1f from where it is assumed", resource.Raw(), apart, assumed, offset)
			if slack := 1 + assumed/4; apart > assumed+slack || p.Scale == 50 && apart < assumed-slack || math.Abs(offset) > 6 {
				t.Errorf("%s doesn't lie as the rules assume", resource.Raw())
			}
		}
	}, 16, 50, 100)
}
