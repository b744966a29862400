package material

import (
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

// Cube returns the whole block that stairs or a slab are cut from, or a whole block itself.
func (c *Catalog) Cube(state voxel.State) (voxel.State, bool) {
	name := state.Name()
	stuff := strings.TrimSuffix(strings.TrimSuffix(name, "_stairs"), "_slab")
	if stuff == name {
		return state, c.cubes[name]
	}
	for _, whole := range []string{stuff, stuff + "s", stuff + "_planks", stuff + "_block"} {
		if c.cubes[whole] {
			return c.blocks[whole].base, true
		}
	}
	return voxel.NewState(stuff+"_slab", map[string]string{"type": "double"}), true
}
