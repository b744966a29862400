package island_test

import (
	"bytes"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
)

func TestTheMapShowsWhatIsExplored(t *testing.T) {
	const hex = 9
	p := plan(16, 1)
	isle, corner := p.Generate(), rules.Hex(hex).Corners()[0]
	var explored [rules.Hexes]bool
	explored[hex] = true
	seen := map[string]string{string(isle.Map(island.View{})): "nothing explored"}
	for name, view := range map[string]island.View{
		"the hex":     {},
		"the robber":  {Robber: hex},
		"a red road":  {Roads: map[rules.Edge]rules.Colour{corner.Edges()[1]: rules.Red, corner.Edges()[2]: rules.Red}},
		"a blue road": {Roads: map[rules.Edge]rules.Colour{corner.Edges()[1]: rules.Blue, corner.Edges()[2]: rules.Blue}},
		"a red hut":   {Settlements: map[rules.Corner]rules.Colour{corner: rules.Red}},
		"a brown hut": {Settlements: map[rules.Corner]rules.Colour{corner: rules.Brown}},
		"a red city":  {Cities: map[rules.Corner]rules.Colour{corner: rules.Red}},
	} {
		if !bytes.Equal(isle.Map(view), isle.Map(island.View{})) {
			t.Errorf("%s shows before it is explored", name)
		}
		view.Explored = explored
		pixels := isle.Map(view)
		if other, same := seen[string(pixels)]; same {
			t.Errorf("%s looks like %s", name, other)
		}
		seen[string(pixels)] = name
	}
}

func TestEveryInkOfTheMapHasAColour(t *testing.T) {
	for _, id := range plan(16, 1).Generate().Map(busyView()) {
		if island.MapColour(id).A == 0 {
			t.Fatalf("ink %d has none", id)
		}
	}
}

func busyView() island.View {
	view := island.View{Roads: map[rules.Edge]rules.Colour{}}
	for h := range view.Explored {
		view.Explored[h] = true
	}
	for e := range rules.Edge(60) {
		view.Roads[e] = rules.Colour(e % rules.Colours)
	}
	return view
}

func BenchmarkMap(b *testing.B) {
	isle, view := plan(50, 1).Generate(), busyView()
	for b.Loop() {
		isle.Map(view)
	}
}
