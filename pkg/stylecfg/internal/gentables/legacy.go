package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

func legacyTable(source map[string]string, blocks map[string]block) ([]string, error) {
	var lines []string
	var errs []error
	for id := range 256 {
		for data := range 16 {
			old, ok := lookUp(source, id, data)
			if !ok {
				continue
			}
			name, properties := modernise(old)
			correct(id, data, properties)
			b, ok := blocks[name]
			if !ok {
				errs = append(errs, fmt.Errorf("%d:%d: %s is not in every version: add its new name to modernise", id, data, name))
				continue
			}
			state := b.state(name, properties)
			errs = append(errs, b.check(state))
			lines = append(lines, fmt.Sprintf("%d:%d %s", id, data, short(state)))
		}
	}
	return lines, errors.Join(errs...)
}

// lookUp also answers for data 0 where the data set starts higher, as it does
// for torches and chests, because a material without data means 0.
func lookUp(source map[string]string, id, data int) (voxel.State, bool) {
	at := func(data int) voxel.State { return voxel.State(source[fmt.Sprintf("%d:%d", id, data)]) }
	const standingTorch, portalAlongX, facingNorth = 5, 1, 2
	state := at(data)
	if state == voxel.None && data == 0 {
		state = cmp.Or(at(portalAlongX), at(facingNorth))
		if strings.HasSuffix(state.Name(), "torch") {
			state = at(standingTorch)
		}
	}
	return state, state != voxel.None
}

// correct mends what the data set has wrong or has made up.
func correct(id, data int, properties map[string]string) {
	const lever, skull, comparatorOff, comparatorOn = 69, 144, 149, 150
	switch id {
	case lever:
		// On a ceiling 0 lies along x and 7 along z; on a floor 5 lies along z and 6 along x.
		if facing, ok := map[int]string{0: "west", 5: "north", 6: "west", 7: "north"}[data%8]; ok {
			properties["facing"] = facing
		}
	case skull:
		// The data value never held the turn of a skull on the floor.
		if properties["rotation"] != "" {
			properties["rotation"] = "0"
		}
	case comparatorOff, comparatorOn:
		properties["powered"] = strconv.FormatBool(id == comparatorOn || data >= 8)
	}
}

// modernise carries a state of 1.13, which is what legacy.json holds, to today.
func modernise(old voxel.State) (string, map[string]string) {
	name, properties := old.Name(), old.Properties()
	switch name {
	case "grass":
		name = "short_grass"
	case "grass_path":
		name = "dirt_path"
	case "sign", "wall_sign":
		name = "oak_" + name
	case "stone_slab":
		// The old name is still valid, but has meant another block since 1.14.
		name = "smooth_stone_slab"
	case "cauldron":
		if properties["level"] == "0" {
			delete(properties, "level")
		} else {
			name = "water_cauldron"
		}
	case "cobblestone_wall", "mossy_cobblestone_wall":
		// The data set's wall has neither sides nor a post, and can't be seen.
		properties = map[string]string{"up": "true"}
	case "oak_stairs":
		// The data set has these as corners, unlike all its other stairs.
		properties["shape"] = "straight"
	}
	// Dropped so that the block table's value, which stops decay, applies.
	delete(properties, "persistent")
	return name, properties
}
