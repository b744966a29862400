package island_test

import (
	"math/rand/v2"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestAMatchOnAGeneratedShoreMakesAWholeIslandAndLeavesTheShoreAlone(t *testing.T) {
	t.Parallel()
	shore := island.NewShore(16, rand.New(rand.NewPCG(3, 0)))
	p := plan(16, shore.Seed).On(shore)
	p.Spawns = shore.Spawns()
	match := p.Generate()
	p.Template, p.TemplatePorts = false, false
	whole := p.Generate()

	bottom, sea := island.Sea()
	both := voxel.NewBuilder(whole.Bounds())
	both.Fill(whole.Bounds(), voxel.Air)
	for n, state := range sea {
		both.Fill(whole.Bounds().Layers(bottom+n, bottom+n), state)
	}
	for _, tile := range append(shore.Blueprint(), match.Blueprint()...) {
		both.Paste(tile.Origin, tile.Volume)
	}
	copied := island.Drawing{Origin: whole.Bounds().Min, Volume: both.Volume()}
	same := func(box voxel.Box) {
		t.Helper()
		for pos := range box.All() {
			if got, want := copied.At(pos), whole.At(pos); got != want && got != voxel.None {
				t.Fatalf("%s is %s, and would be %s with no template", pos, got, want)
			}
		}
	}
	same(around(whole.Centre(9), 50).Layers(island.Ground-2, island.Ground+2))
	for port := range shore.Ports {
		sign := match.PortSign(port)
		same(around(sign, 9).Layers(island.Ground, sign.Y))
		if stall := around(sign, 1).Layers(island.Ground+1, sign.Y); count(match, stall, "") != stall.Count() || !match.Protected(sign) {
			t.Errorf("the match draws over port %d, or does not protect it", port)
		}
	}
	for team := range rules.Colour(rules.Colours) {
		feet, facing := match.Landing(team)
		if wantFeet, wantFacing := whole.Landing(team); feet != wantFeet || facing != wantFacing || match.WreckChest(team) != whole.WreckChest(team) {
			t.Errorf("%s lands at %s, and not at %s", team, feet, wantFeet)
		}
		same(around(feet, 24).Layers(island.Ground, island.Ground+8))
		if !match.At(feet).IsAir() || !match.At(feet.Up(1)).IsAir() || match.At(feet.Up(-1)).Name() != team.String()+"_wool" {
			t.Errorf("a builder could wall %s in, or have it fall", team)
		}
	}
}
