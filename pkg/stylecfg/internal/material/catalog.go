// Package material turns a material, as a style file writes it, into a block
// state that every supported version of Minecraft accepts.
//
// It owns the tables of blocks, items and mobs. All but aliases.txt and bukkit.txt
// are written by gentables from PrismarineJS's minecraft-data (MIT). It knows nothing of YAML
// or chess.
package material

import (
	_ "embed"
	"iter"
	"strconv"
	"strings"
	"sync"

	"github.com/parlormc/parlor/pkg/voxel"
)

var (
	//go:embed tables/blocks.txt
	blocksTable string
	//go:embed tables/legacy.txt
	legacyTable string
	//go:embed tables/bukkit.txt
	bukkitTable string
	//go:embed tables/aliases.txt
	aliasesTable string
	//go:embed tables/cubes.txt
	cubesTable string
	//go:embed tables/mobs.txt
	mobsTable string
	//go:embed tables/items.txt
	itemsTable string
)

// Catalog knows every block by its old and new names. It never changes, so it
// can be shared freely.
type Catalog struct {
	blocks map[string]block
	// legacy is keyed by "id:data", and ids by an old name without its underscores.
	legacy map[string]voxel.State
	ids    map[string]string
	cubes  map[string]bool
	// species is keyed by a name without its underscores, and items is sorted.
	species map[string]Species
	items   []string

	modernNames, bukkitNames []string
}

type block struct {
	// base spells out the properties that must be present for the block to turn.
	base voxel.State
	// properties are as the table has them, such as "axis=x,y,z". A map for each block would take half a megabyte.
	properties []string
}

// values returns what each property can be.
func (b block) values() map[string][]string {
	all := map[string][]string{}
	for _, field := range b.properties {
		property, values, _ := strings.Cut(field, "=")
		all[property] = strings.Split(values, ",")
	}
	return all
}

// Shared returns the catalog. The first call reads the embedded tables, which
// takes a few milliseconds.
func Shared() *Catalog { return shared() }

var shared = sync.OnceValue(newCatalog)

func newCatalog() *Catalog {
	c := &Catalog{blocks: map[string]block{}, legacy: map[string]voxel.State{}, ids: map[string]string{}, cubes: map[string]bool{}}
	for fields := range rows(blocksTable) {
		b := block{base: voxel.State(namespace + fields[0]), properties: fields[1:]}
		c.blocks[b.base.Name()] = b
		c.modernNames = append(c.modernNames, b.base.Name())
	}
	for fields := range rows(legacyTable) {
		c.legacy[fields[0]] = voxel.State(namespace + fields[1])
	}
	for fields := range rows(bukkitTable) {
		c.ids[squeeze(fields[1])] = fields[0]
		c.bukkitNames = append(c.bukkitNames, fields[1])
	}
	for fields := range rows(aliasesTable) {
		for _, alias := range fields[1:] {
			c.ids[alias] = fields[0]
		}
	}
	for fields := range rows(cubesTable) {
		c.cubes[fields[0]] = true
	}
	c.species = map[string]Species{}
	for fields := range rows(mobsTable) {
		// The generator wrote these numbers.
		width, _ := strconv.ParseFloat(fields[2], 64)
		height, _ := strconv.ParseFloat(fields[3], 64)
		c.species[squeeze(fields[0])] = Species{Name: fields[0], Width: width, Height: height, IsAnimal: fields[1] == "animal"}
	}
	for fields := range rows(itemsTable) {
		c.items = append(c.items, fields[0])
	}
	return c
}

func rows(table string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(table) {
			if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" && !yield(fields) {
				return
			}
		}
	}
}
