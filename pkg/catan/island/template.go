package island

import (
	"math/rand/v2"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Shore is all that a generated template follows from: the beaches, the ports and the wrecks
// of an island, around level ground where each match draws its hexes.
type Shore struct {
	Scale rules.Scale    `json:"scale"`
	Seed  uint64         `json:"seed"`
	Look  Look           `json:"look"`
	Ports [10]rules.Port `json:"ports"`
}

// NewShore deals a shore for hexes of a size.
func NewShore(scale rules.Scale, random *rand.Rand) Shore {
	return Shore{Scale: scale, Seed: random.Uint64(), Look: LatestLook, Ports: rules.Deal(random).Ports}
}

// Blueprint returns the template's blocks, in the form of [Island.Blueprint].
func (s Shore) Blueprint() []Drawing {
	d := newGenerator(Plan{Layout: rules.Layout{Ports: s.Ports}, Scale: s.Scale, Seed: s.Seed, Look: s.Look})
	d.bare = true
	d.survey()
	d.buildPorts()
	d.buildLandings()
	d.land.measureClearance()
	d.shapeShore()
	d.drawTiles()
	return d.tiles
}

// Spawns returns the feet of each team in the camp by its wreck.
func (s Shore) Spawns() (feet [rules.Colours]voxel.Pos) {
	for team := range rules.Colour(rules.Colours) {
		feet[team] = wreckLanding(s.Scale, team).feet
	}
	return feet
}

// On returns p for a copy of the template that was made from a shore of p's scale. The
// template has the ports, so they are where it has them, and stay as its builders left them.
func (p Plan) On(shore Shore) Plan {
	p.Template, p.TemplatePorts, p.Layout.Ports = true, true, shore.Ports
	return p
}
