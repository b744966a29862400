package island

import (
	"strings"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Look is a version of the island's drawing. A match saves only its plan, so a
// look that has been released must give the same blocks for ever.
type Look int

const (
	// FirstLook is that of a plan that was saved without one.
	FirstLook Look = iota
	// secondLook has low pastures and dunes, whole ships, furniture and Brown's trim.
	secondLook

	// LatestLook is for new islands.
	LatestLook = secondLook
)

// trims reports whether what a team builds is set off with yellow edges and pale walls,
// since brown alone passes for timber or for the clay pits.
func (l Look) trims(team rules.Colour) bool { return l != FirstLook && team == rules.Brown }

// trimmed gives a building the trim that its team needs, if any. It changes s, and returns it.
func (l Look) trimmed(team rules.Colour, s sketch) sketch {
	if !l.trims(team) {
		return s
	}
	for p, state := range s {
		switch name := state.Name(); {
		case state == masonry && p.Y == 0:
			s[p] = trimOf(team)
		case state == planks:
			s[p] = mc + "calcite"
		case strings.HasPrefix(name, "dark_oak_"):
			s[p] = voxel.NewState("bamboo_"+strings.TrimPrefix(name, "dark_oak_"), state.Properties())
		}
	}
	return s
}

// trimOf returns the wool that shows best beside a team's own.
func trimOf(team rules.Colour) voxel.State {
	switch team {
	case rules.Brown:
		return mc + "yellow_wool"
	case rules.White:
		return mc + "black_wool"
	default:
		return canvas
	}
}
