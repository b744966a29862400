package voxel

// IsWild reports whether s is air, snow or a plant that grows by itself, so that nobody would miss it.
func (s State) IsWild() bool {
	switch s.Name() {
	case "short_grass", "tall_grass", "short_dry_grass", "tall_dry_grass", "fern", "large_fern", "bush",
		"dead_bush", "leaf_litter", "snow", "seagrass", "tall_seagrass", "dandelion", "poppy":
		return true
	}
	return s.IsAir()
}

// IsSoil reports whether s is what open ground is made of. Above the ground it
// may be a hill, but can't be told from a hut.
func (s State) IsSoil() bool {
	switch s.Name() {
	case "grass_block", "dirt", "coarse_dirt", "podzol", "mycelium", "mud", "sand", "red_sand", "gravel", "water":
		return true
	}
	return false
}

// IsSameBlock reports whether two states are of one block, whatever their
// properties, and whichever version of Minecraft named them.
func (s State) IsSameBlock(other State) bool { return s.latestName() == other.latestName() }

func (s State) latestName() string {
	if name := s.Name(); name != "chain" {
		return name
	}
	return "iron_chain"
}
