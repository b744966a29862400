package material

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
	"github.com/parlormc/parlor/pkg/voxel"
)

const namespace = "minecraft:"

// Parse reads a block in any letter case. An error is worded to follow the
// quoted material in a sentence, and ends in a remedy.
func (c *Catalog) Parse(text string) (voxel.State, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if strings.HasPrefix(text, namespace) || strings.Contains(text, "[") {
		return c.modern(strings.TrimPrefix(text, namespace))
	}
	name, data, hasData := strings.Cut(text, ":")
	name = word(name)
	if !hasData {
		data = "0"
	}
	if id, err := strconv.Atoi(name); err == nil {
		return c.old(strconv.Itoa(id), word(data))
	}
	if id, ok := c.ids[squeeze(name)]; ok {
		return c.old(id, word(data))
	}
	b, ok := c.blocks[name]
	switch {
	case !ok:
		return voxel.None, unknownBlock(name, slices.Concat(c.bukkitNames, c.modernNames),
			"use a block's name or id, such as sandstone, 24 or wool:red")
	case hasData:
		return voxel.None, fmt.Errorf("puts a data value on a modern name: write %s alone, or with [property=value]", name)
	}
	return b.base, nil
}

func unknownBlock(name string, known []string, otherwise string) error {
	// "coal" and "lapis" are far from their blocks' names by edit distance.
	if slices.Contains(known, name+"_block") {
		name += "_block"
	}
	return fmt.Errorf("is not a known block: %s", spelling.Remedy(name, known, otherwise))
}

// squeeze makes "iron_bars" and "ironbars" one name, as WorldEdit did.
func squeeze(name string) string { return strings.ReplaceAll(name, "_", "") }

// word joins "iron block" with an underscore, as Bukkit did.
func word(text string) string { return strings.Join(strings.Fields(text), "_") }
