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
		l := wreckLanding(d.plan.Scale, team)
		switch {
		case !d.plan.Template:
			d.placeWreck(team)
		case d.plan.TemplatePorts && d.plan.Spawns[team] == l.feet:
			// Whatever was built or dug in the camp, there is somewhere to stand.
			d.put(l.feet.Up(-1), dyed(team, "wool"))
			d.put(l.feet, voxel.Air)
			d.put(l.feet.Up(1), voxel.Air)
		default:
			l = d.landInTemplate(d.plan.Spawns[team])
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

// wreckSite is where a team's ship lies. In its sketches the island is to the north.
type wreckSite struct {
	at     voxel.Pos
	facing voxel.Direction
	turn   voxel.Turn
	// side is 1 if the ship is east of the landing in the sketches, and -1 if west.
	side int
}

func wreckSiteOf(scale rules.Scale, team rules.Colour) wreckSite {
	at := blockAt(scale.Wreck(team))
	facing, seaward := heading(xyz(-at.X, 0, 0)), heading(xyz(0, 0, at.Z))
	turn := voxel.North.To(facing)
	return wreckSite{at: at, facing: facing, turn: turn, side: seaward.Step().Turn(-turn).X}
}

// place returns the block at an offset from the camp, in which x runs toward the ship.
func (w wreckSite) place(x, y, z int) voxel.Pos { return xyz(w.side*x, y, z).Turn(w.turn).Add(w.at) }

func wreckLanding(scale rules.Scale, team rules.Colour) landing {
	w := wreckSiteOf(scale, team)
	return landing{feet: w.at.Up(1), chest: w.place(1, 1, -2), facing: w.facing}
}

// placeWreck puts a team's ship beside a sandbar that leads to the nearest corner.
func (d *generator) placeWreck(team rules.Colour) {
	scale := d.plan.Scale
	wreck, shore := scale.Wreck(team), rules.Point{}
	for c := range rules.Corner(rules.Corners) {
		if scale.Corner(c).Distance(wreck) < shore.Distance(wreck) {
			shore = scale.Corner(c)
		}
	}
	w := wreckSiteOf(scale, team)
	d.raiseBank(wreck, shore, 4)
	ashore := camp(team, w.side)
	if d.plan.Look == FirstLook {
		d.dredge(w.place(13, 0, 7), 20)
		d.build(ship(team, -w.side), w.turn, w.place(10, 0, -3))
	} else {
		// It lies in the water, and far enough off to be seen whole from the camp.
		d.dredge(w.place(17, 0, 2), 24)
		d.dredge(w.place(17, 0, -12), 16)
		d.build(galleon(team, -w.side), w.turn, w.place(18, 0, -4))
		ashore.fill(-3*w.side, 5, 3, -3*w.side, 5, 4, trimOf(team))
		if d.plan.Look.trims(team) {
			ashore.fill(-2, 0, -2, 2, 0, 2, trimOf(team))
			ashore.fill(-1, 0, -1, 1, 0, 1, dyed(team, "wool"))
		}
	}
	d.build(ashore, w.turn, w.at)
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
