package island

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

const mc voxel.State = "minecraft:"

const (
	water      = mc + "water"
	sand       = mc + "sand"
	sandstone  = mc + "sandstone"
	grass      = mc + "grass_block"
	dirt       = mc + "dirt"
	stone      = mc + "stone"
	andesite   = mc + "andesite"
	cobbles    = mc + "cobblestone"
	masonry    = mc + "stone_bricks"
	paving     = mc + "polished_andesite"
	bricks     = mc + "bricks"
	snow       = mc + "snow_block"
	clay       = mc + "clay"
	ironOre    = mc + "iron_ore"
	ripeWheat  = mc + "wheat[age=7]"
	hay        = mc + "hay_block[axis=y]"
	planks     = mc + "oak_planks"
	boards     = mc + "spruce_planks"
	darkBoards = mc + "dark_oak_planks"
	post       = mc + "stripped_spruce_log[axis=y]"
	glass      = mc + "glass"
	canvas     = mc + "white_wool"
	lantern    = mc + "lantern[hanging=false]"
	hungLamp   = mc + "lantern[hanging=true]"
	// fence gets its sides when its sketch is finished.
	fence = mc + "spruce_fence"
)

// dyed returns a team's wool, concrete or the like.
func dyed(team rules.Colour, block string) voxel.State {
	return voxel.NewState(team.String()+"_"+block, nil)
}

// stairs returns straight stairs that rise toward a direction.
func stairs(material string, rising voxel.Direction) voxel.State {
	return voxel.NewState(material+"_stairs", map[string]string{"facing": rising.String(), "half": "bottom", "shape": "straight"})
}

// corbel returns upside-down stairs with their back toward a direction.
func corbel(material string, back voxel.Direction) voxel.State {
	return voxel.NewState(material+"_stairs", map[string]string{"facing": back.String(), "half": "top", "shape": "straight"})
}

func chest(facing voxel.Direction) voxel.State {
	return voxel.NewState("chest", map[string]string{"facing": facing.String(), "type": "single"})
}
