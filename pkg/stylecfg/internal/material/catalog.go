// Package material turns a material, as a style file writes it, into a block
// state that every supported version of Minecraft accepts.
//
// It owns the block tables. blocks.txt, cubes.txt and legacy.txt are written by
// gentables from PrismarineJS's minecraft-data (MIT). It knows nothing of YAML
// or chess.
package material

import (
	_ "embed"
	"iter"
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
)

// Catalog knows every block by its old and new names. It never changes, so it
// can be shared freely.
type Catalog struct {
	blocks map[string]block
	// legacy is keyed by "id:data", and ids by an old name without its underscores.
	legacy map[string]voxel.State
	ids    map[string]string
	cubes  map[string]bool

	modernNames, bukkitNames []string
}

type block struct {
	// base spells out the properties that must be present for the block to turn.
	base   voxel.State
	values map[string][]string
}

// Shared returns the catalog. The first call reads the embedded tables, which
// takes a few milliseconds.
func Shared() *Catalog { return shared() }

var shared = sync.OnceValue(newCatalog)

func newCatalog() *Catalog {
	c := &Catalog{blocks: map[string]block{}, legacy: map[string]voxel.State{}, ids: map[string]string{}, cubes: map[string]bool{}}
	for fields := range rows(blocksTable) {
		b := block{base: voxel.State(namespace + fields[0]), values: map[string][]string{}}
		for _, field := range fields[1:] {
			property, values, _ := strings.Cut(field, "=")
			b.values[property] = strings.Split(values, ",")
		}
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
