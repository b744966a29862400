package chesscraft

import (
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

// countBuilt counts the blocks of a site that somebody may have put there, and
// returns the first. A hill or a tree counts too, since it can't be told from a
// hut of dirt or logs: only soil at floor level and wild plants don't.
func countBuilt(site *voxel.Volume) (count int, first voxel.Pos) {
	for p, state := range site.All() {
		if state.IsWild() || p.Y == 0 && state.IsSoil() {
			continue
		}
		if count++; count == 1 {
			first = p
		}
	}
	return count, first
}

func isHarmful(state voxel.State) bool {
	switch state.Name() {
	case "lava", "magma_block", "cactus", "powder_snow", "sweet_berry_bush", "pointed_dripstone":
		return true
	}
	return strings.HasSuffix(state.Name(), "fire")
}

// describeBlock names a block for a player: "oak planks".
func describeBlock(state voxel.State) string { return strings.ReplaceAll(state.Name(), "_", " ") }
