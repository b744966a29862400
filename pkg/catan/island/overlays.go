package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// model names an overlay that looks the same wherever it stands.
type model struct {
	name  string
	team  rules.Colour
	block voxel.State
}

type road struct {
	edge rules.Edge
	team rules.Colour
}

// model returns an overlay with its sketch's origin at a position, and draws it only once.
func (i *Island) model(key model, at voxel.Pos, draw func() sketch) Drawing {
	drawing, ok := i.models[key]
	if !ok {
		drawing = draw().drawing()
		i.models[key] = drawing
	}
	drawing.Origin = drawing.Origin.Add(at)
	return drawing
}

// Road returns a team's road. It is flush with the lane, covers the edge's marker
// and stops short of the corners' markers. Draw buildings above it.
//
// Like every overlay it is cached: the same arguments give the same *Volume.
func (i *Island) Road(e rules.Edge, team rules.Colour) Drawing {
	key := road{e, team}
	if drawing, ok := i.roads[key]; ok {
		return drawing
	}
	s, ends, wool := sketch{}, e.Ends(), dyed(team, "wool")
	kerb := masonry
	if i.plan.Look.trims(team) {
		kerb = trimOf(team)
	}
	a, b := i.plan.Scale.Corner(ends[0]), i.plan.Scale.Corner(ends[1])
	for pos, p := range i.land.around(i.Edge(e), int(a.Distance(b)/2)+1) {
		if p.use != lane || min(apart(pos, i.Corner(ends[0])), apart(pos, i.Corner(ends[1]))) <= junction {
			continue
		}
		switch aside := fromLine(pointOf(pos), a, b); {
		case aside <= 1.5:
			s[pos] = wool
		case aside <= rules.Gap/2.0:
			s[pos] = kerb
		}
	}
	for pos := range marker(i.Edge(e), 1) {
		s[pos] = wool
	}
	i.roads[key] = s.drawing()
	return i.roads[key]
}

// Unmarked returns plain paving over the diamond of a corner where nobody may build.
func (i *Island) Unmarked(c rules.Corner) Drawing {
	return i.model(model{name: "unmarked"}, i.Corner(c), func() sketch {
		s := sketch{}
		for pos := range marker(voxel.Pos{}, i.size.diamond) {
			s[pos] = paving
		}
		return s
	})
}
