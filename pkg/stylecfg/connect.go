package stylecfg

import (
	"slices"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/material"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Connect returns v with its fences, panes, bars and walls joined to their
// neighbours. The models of a [Set] are joined already.
func Connect(v *voxel.Volume) *voxel.Volume {
	if !slices.ContainsFunc(v.Palette(), material.Reaches) {
		return v
	}
	return material.Shared().Join(v, func(_ voxel.Pos, state voxel.State) bool { return material.Reaches(state) })
}
