package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

type landing struct {
	feet, chest voxel.Pos
	facing      voxel.Direction
}

// camp returns the protected ground around a landing.
func (l landing) camp() voxel.Box { return voxel.Span(l.feet, l.feet).Grow(xyz(2, 0, 2)) }

// Landing returns where a team arrives and respawns, looking toward the island.
func (i *Island) Landing(team rules.Colour) (feet voxel.Pos, facing voxel.Direction) {
	return i.landings[team].feet, i.landings[team].facing
}

// WreckChest returns a team's first chest, which is in view and within reach of its landing.
func (i *Island) WreckChest(team rules.Colour) voxel.Pos { return i.landings[team].chest }

func (d *generator) buildLandings() {
	for team := range rules.Colour(rules.Colours) {
		var l landing
		if d.plan.Template {
			l = d.landInTemplate(d.plan.Spawns[team])
		} else {
			l = d.placeWreck(team)
		}
		d.land.reserve(l.feet, 3, built)
		d.put(l.chest, chest(l.facing.Turn(2)))
		d.landings[team] = l
	}
}

// landInTemplate keeps to the owner's spawn, unless the island is drawn over it.
func (d *generator) landInTemplate(spawn voxel.Pos) landing {
	l := landing{feet: spawn, facing: heading(spawn.Scale(-1))}
	for blocked := true; blocked; {
		blocked = false
		for _, p := range d.land.around(l.feet, 2) {
			blocked = blocked || p.use != open
		}
		if blocked || d.land.at(l.feet.X, l.feet.Z).inHex() {
			l.feet.Y = Ground + 1
		}
		if blocked {
			// Inward is where there is ground, and the sidestep leaves a lane that runs that way.
			l.feet = l.feet.Add(l.facing.Step().Scale(2)).Add(l.facing.Turn(1).Step())
		}
	}
	l.chest = l.feet.Add(l.facing.Step())
	return l
}

// placeWreck puts a team's ship beside a sandbar that leads to the nearest corner.
func (d *generator) placeWreck(team rules.Colour) landing {
	scale := d.plan.Scale
	wreck, shore := scale.Wreck(team), rules.Point{}
	for c := range rules.Corner(rules.Corners) {
		if scale.Corner(c).Distance(wreck) < shore.Distance(wreck) {
			shore = scale.Corner(c)
		}
	}
	at := blockAt(wreck)
	facing, seaward := heading(xyz(-at.X, 0, 0)), heading(xyz(0, 0, at.Z))
	turn := voxel.North.To(facing)
	// In the sketches the island is to the north, and the ship is on this side of the landing.
	side := seaward.Step().Turn(-turn).X
	place := func(x, y, z int) voxel.Pos { return xyz(side*x, y, z).Turn(turn).Add(at) }

	d.raiseBank(wreck, shore, 4)
	d.dredge(place(13, 0, 7), 20)
	d.build(ship(team, -side), turn, place(10, 0, -3))
	d.build(camp(team, side), turn, at)
	return landing{feet: at.Up(1), chest: place(1, 1, -2), facing: facing}
}

// camp is what the crew has carried ashore.
func camp(team rules.Colour, side int) sketch {
	s := sketch{}
	s.fill(-2, 0, -2, 2, 0, 2, boards)
	s.fill(-1, 0, -1, 1, 0, 1, dyed(team, "wool"))
	s.lampPost(2*side, 1, -2)
	s.fill(-3*side, 1, 2, -3*side, 6, 2, fence)
	s.fill(-3*side, 5, 3, -3*side, 6, 4, dyed(team, "wool"))
	s.fill(side, 1, 3, 2*side, 1, 3, planks)
	s.set(2*side, 2, 3, hay)
	return s
}
