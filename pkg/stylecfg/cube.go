package stylecfg

import (
	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Cube returns the whole block that stairs or a slab are cut from, or a whole block itself.
// It fails for any other shape, such as a torch.
func Cube(state voxel.State) (voxel.State, bool) { return material.Shared().Cube(state) }
