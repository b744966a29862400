package island_test

import (
	"math/rand/v2"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
)

func plan(scale rules.Scale, seed uint64) island.Plan {
	return island.Plan{Layout: rules.Deal(rand.New(rand.NewPCG(seed, 0))), Scale: scale, Seed: seed, Numbers: true}
}

func BenchmarkGenerate(b *testing.B) {
	p := plan(50, 1)
	for b.Loop() {
		p.Generate()
	}
}

func BenchmarkMap(b *testing.B) {
	isle, view := plan(50, 1).Generate(), island.View{Roads: map[rules.Edge]rules.Colour{}}
	for h := range view.Explored {
		view.Explored[h] = true
	}
	for e := range rules.Edge(60) {
		view.Roads[e] = rules.Colour(e % rules.Colours)
	}
	for b.Loop() {
		isle.Map(view)
	}
}
