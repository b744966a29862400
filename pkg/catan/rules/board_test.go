package rules_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestEveryEdgeIsOneSideLongAndKnownToItsCorners(t *testing.T) {
	scale := rules.Scale(50)
	for e := range rules.Edge(rules.Edges) {
		a, b := e.Ends()[0], e.Ends()[1]
		if length := scale.Corner(a).Distance(scale.Corner(b)); math.Abs(length-scale.Pitch()/math.Sqrt(3)) > 1e-9 {
			t.Errorf("edge %d is %f long", e, length)
		}
		if !slices.Contains(a.Edges(), e) || !slices.Contains(b.Neighbours(), a) {
			t.Errorf("corners %d and %d don't know edge %d", a, b, e)
		}
	}
}

func TestDealtIslandsFollowTheBox(t *testing.T) {
	scale := rules.Scale(50)
	for seed := range uint64(200) {
		l := rules.Deal(rand.New(rand.NewPCG(seed, 0)))
		terrains, reds := map[rules.Terrain]int{}, []rules.Hex{}
		for h, tile := range l.Tiles {
			terrains[tile.Terrain]++
			if tile.Number == 6 || tile.Number == 8 {
				reds = append(reds, rules.Hex(h))
			}
		}
		if terrains[rules.Forest] != 4 || terrains[rules.Mountains] != 3 || terrains[rules.Desert] != 1 || len(reds) != 4 {
			t.Fatalf("seed %d dealt %v", seed, l.Tiles)
		}
		for i, a := range reds {
			for _, b := range reds[:i] {
				if scale.Hex(a).Distance(scale.Hex(b)) < scale.Pitch()+1 {
					t.Fatalf("seed %d has red numbers on hexes %d and %d", seed, a, b)
				}
			}
		}
		harbours := map[rules.Corner]bool{}
		for _, port := range l.Ports {
			for _, c := range port.Edge.Ends() {
				if harbours[c] || len(c.Hexes()) == 3 {
					t.Fatalf("seed %d has a port inland or on another, at corner %d", seed, c)
				}
				harbours[c] = true
			}
		}
	}
}
