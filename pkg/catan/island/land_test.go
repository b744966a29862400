package island

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestCompactLandAnswersAsItDidBefore(t *testing.T) {
	d := newGenerator(Plan{Layout: rules.Deal(rand.New(rand.NewPCG(1, 0))), Scale: 16, Look: LatestLook})
	d.survey()
	d.land.measureClearance()
	d.shapeHexes()
	d.shapeShore()
	answers := func() (all [][8]any) {
		for pos, p := range d.land.around(voxel.Pos{}, d.land.reach) {
			hex, inside := d.HexAt(pos)
			all = append(all, [...]any{hex, inside, p.hex, p.inHex(), p.offshore() > 0, p.use, d.Height(pos.X, pos.Z), d.Protected(pos)})
		}
		return all
	}
	before, columns := answers(), len(d.land.plots)

	d.land.compact()

	if !slices.Equal(answers(), before) || len(d.land.plots) > columns/10 {
		t.Errorf("the answers differ, or %d plots are left of %d", len(d.land.plots), columns)
	}
}
