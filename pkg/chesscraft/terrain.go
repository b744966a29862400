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
		if state.IsAir() || isWild(state) || p.Y == 0 && isSoil(state) {
			continue
		}
		if count++; count == 1 {
			first = p
		}
	}
	return count, first
}

func isSoil(state voxel.State) bool {
	switch state.Name() {
	case "grass_block", "dirt", "coarse_dirt", "podzol", "mycelium", "mud", "sand", "red_sand", "gravel", "water":
		return true
	}
	return false
}

func isWild(state voxel.State) bool {
	switch state.Name() {
	case "short_grass", "tall_grass", "short_dry_grass", "tall_dry_grass", "fern", "large_fern", "bush",
		"dead_bush", "leaf_litter", "snow", "seagrass", "tall_seagrass", "dandelion", "poppy":
		return true
	}
	return false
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
