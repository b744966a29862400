package match

import (
	"math/rand/v2"
	"reflect"

	"github.com/parlormc/parlor/pkg/catan/island"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// site is the plan of a match's island. Only the plan is saved: the blocks are
// made from it again after a restart, and kept here with what is drawn from them.
type site struct {
	Plan island.Plan `json:"plan"`

	generated *island.Island
	hole      *voxel.Volume
	teamMaps  [rules.Colours]teamMap
}

// newPlan deals the island for a match. On a generated template, it has that template's ports.
func newPlan(random *rand.Rand, start Start) island.Plan {
	plan := island.Plan{
		Layout:   rules.Deal(random),
		Scale:    start.Rules.Scale(),
		Seed:     random.Uint64(),
		Look:     island.LatestLook,
		Numbers:  start.Rules.TileNumbers,
		Template: start.Template != "",
		Spawns:   start.Spawns,
	}
	if start.Shore != nil {
		return plan.On(*start.Shore)
	}
	return plan
}

type teamMap struct {
	view   island.View
	pixels []byte
}

func (s *site) island() *island.Island {
	if s.generated == nil {
		s.generated = s.Plan.Generate()
	}
	return s.generated
}

// minedBlock returns the blocks that are shown in place of one that was mined.
func (s *site) minedBlock(of minedBlock) island.Drawing {
	if _, target := s.island().Target(of.Pos); target {
		return s.island().Harvested(of.Pos)
	}
	if s.hole == nil {
		s.hole = voxel.Solid(voxel.Pos{X: 1, Y: 1, Z: 1}, voxel.Air)
	}
	return island.Drawing{Origin: of.Pos, Volume: s.hole}
}

// teamMap returns a team's map, drawing it only when what it shows has changed.
func (s *site) teamMap(team rules.Colour, view island.View) []byte {
	if last := &s.teamMaps[team]; last.pixels == nil || !reflect.DeepEqual(last.view, view) {
		*last = teamMap{view, s.island().Map(view)}
	}
	return s.teamMaps[team].pixels
}
