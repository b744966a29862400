package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Building is a settlement or a city on its plaza. A corner's city has the same
// door, chest, workbench, room and places to stand as its settlement.
type Building struct {
	Drawing
	// Box holds all of it. Whoever is in it when it is drawn may be walled in, and
	// should be moved Inside or Outside.
	Box voxel.Box
	// Door is the lower half of an iron door in the south wall.
	Door             voxel.Pos
	Chest, Workbench voxel.Pos
	// Inside and Outside are feet on either side of the door.
	Inside, Outside voxel.Pos
	// Room is the closed interior.
	Room voxel.Box
}

// Settlement returns a team's hut at a corner.
func (i *Island) Settlement(c rules.Corner, team rules.Colour) Building {
	return i.building(c, model{name: "settlement", team: team}, i.size.settlement)
}

// City returns a team's walled town at a corner. It is whole, and replaces the settlement.
func (i *Island) City(c rules.Corner, team rules.Colour) Building {
	return i.building(c, model{name: "city", team: team}, i.size.city)
}

const roomHeight = 3

func (i *Island) building(c rules.Corner, key model, draw func(rules.Colour) sketch) Building {
	at, in := i.Corner(c), i.size.hut-1
	b := Building{
		Door: at.Add(xyz(0, 1, in+1)), Chest: at.Add(xyz(-1, 1, -in)), Workbench: at.Add(xyz(1, 1, -in)),
		Inside: at.Add(xyz(0, 1, in-1)), Outside: at.Add(xyz(0, 1, in+2)),
		Room: voxel.Span(xyz(-in, 1, -in), xyz(in, roomHeight, in)).Move(at),
	}
	b.Drawing = i.model(key, at, func() sketch {
		s := i.plan.Look.trimmed(key.team, draw(key.team))
		s.fill(-in, 0, -in, in, 0, in, boards)
		s.fill(1-in, 0, 1-in, in-1, 0, in-1, dyed(key.team, "wool"))
		s.fill(-in, 1, -in, in, roomHeight, in, voxel.Air)
		s.set(0, roomHeight, -in, hungLamp)
		if i.plan.Look != FirstLook {
			s.add(furniture(key.team, in), 0, voxel.Pos{})
		}
		s[b.Chest.Sub(at)], s[b.Workbench.Sub(at)] = chest(voxel.South), mc+"crafting_table"
		s[b.Door.Sub(at)] = mc + "iron_door[facing=north,half=lower,hinge=left,open=false]"
		s[b.Door.Sub(at).Up(1)] = mc + "iron_door[facing=north,half=upper,hinge=left,open=false]"
		return s
	})
	b.Box = b.Bounds()
	return b
}

// pavedPlaza is a team's colour inside a stone kerb, around a yard of another block.
func (m dimensions) pavedPlaza(team rules.Colour, yard voxel.State, yardReach int) sketch {
	s := sketch{}
	for p := range voxel.Span(xyz(-m.plaza, 0, -m.plaza), xyz(m.plaza, 0, m.plaza)).All() {
		x, z := abs(p.X), abs(p.Z)
		switch {
		case !m.onPlaza(x, z):
		case !m.onPlaza(x+1, z) || !m.onPlaza(x, z+1):
			s[p] = masonry
		case max(x, z) <= yardReach, m.plaza > 5 && min(x, z) <= 1:
			s[p] = yard
		default:
			s[p] = dyed(team, "wool")
		}
	}
	return s
}

func (m dimensions) settlement(team rules.Colour) sketch {
	w := m.hut
	s := m.pavedPlaza(team, paving, m.street-1+m.plaza/12*2)
	s.add(cottage(w, 4, planks, dyed(team, "concrete")), 0, voxel.Pos{})
	s.fill(w-1, 5, 1-w, w-1, 6+w, 1-w, bricks)
	s.set(w-1, 7+w, 1-w, mc+"brick_slab[type=bottom]")
	s.fill(-1, 3, w+1, 1, 3, w+1, mc+"dark_oak_slab[type=top]")

	quarter := sketch{}
	lamp := m.plaza * 2 / 3
	if m.plaza == 5 {
		lamp = 4
	}
	quarter.set(lamp, 1, lamp, mc+"chiseled_stone_bricks")
	quarter.lampPost(lamp, 2, lamp)
	if m.roomy() {
		for n, flower := range []voxel.State{"poppy", "oxeye_daisy", "cornflower"} {
			for _, bed := range []voxel.Pos{xyz(3+n, 0, 6), xyz(6, 0, 3+n)} {
				quarter[bed], quarter[bed.Up(1)] = grass, mc+flower
			}
		}
		quarter.set(6, 1, 6, mc+"flowering_azalea_leaves[persistent=true]")
		s.fill(-w-1, 1, -2, -w-1, 1, -1, hay)
		s.set(w+1, 1, -2, mc+"composter")
	}
	s.allRound(quarter)
	return s
}

// cottage is a solid, timber-framed house with its gables to the north and south.
func cottage(w, height int, walls, roof voxel.State) sketch {
	s := sketch{}
	s.fill(-w, 1, -w, w, height, w, walls)
	side := sketch{}
	side.fill(1-w, 1, w, w-1, 1, w, cobbles)
	side.fill(w, 1, w, w, height, w, post)
	side.fill(1-w, height, w, w-1, height, w, mc+"stripped_spruce_log[axis=x]")
	for y := 2; y < height; y += 3 {
		side.set(1-w, y, w, glass)
		side.set(w-1, y, w, glass)
	}
	s.allRound(side)
	for x := w + 1; x >= 0; x-- {
		y := height + w + 1 - x
		if x <= w {
			s.fill(-x, y, -w, x, y, w, walls)
		}
		for _, slope := range []voxel.Direction{voxel.East, voxel.West} {
			at := -x * slope.Step().X
			s.fill(at, y, -w, at, y, w, roof)
			for _, z := range []int{-w - 1, w + 1} {
				s.set(at, y, z, stairs("dark_oak", slope))
				if x <= w {
					s.set(at, y-1, z, corbel("dark_oak", slope.Turn(2)))
				}
			}
		}
	}
	ridge := height + w + 1
	for _, z := range []int{-w - 1, w + 1} {
		s.fill(0, ridge-1, z, 0, ridge, z, darkBoards)
		s.set(0, ridge-2, z, hungLamp)
	}
	s.fill(0, ridge+1, -w-1, 0, ridge+1, w+1, mc+"dark_oak_slab[type=bottom]")
	return s
}
