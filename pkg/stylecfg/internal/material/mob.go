package material

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

// Species is a type of mob, with the size of an adult's hitbox in blocks.
type Species struct {
	Name          string
	Width, Height float64
	IsAnimal      bool
}

// Species reads a mob's type in any letter case. If that is a name which Bukkit has since changed, renamed is true.
func (c *Catalog) Species(text string) (species Species, renamed bool, err error) {
	name := word(strings.TrimPrefix(strings.ToLower(text), namespace))
	modern := map[string]string{
		"mushroomcow": "mooshroom", "pigzombie": "zombified_piglin", "zombiepigman": "zombified_piglin", "snowman": "snow_golem",
		"villagergolem": "iron_golem", "lavaslime": "magma_cube", "ozelot": "ocelot", "entityhorse": "horse", "witherboss": "wither",
	}[squeeze(name)]
	species, known := c.species[squeeze(cmp.Or(modern, name))]
	if !known {
		var names []string
		for _, key := range slices.Sorted(maps.Keys(c.species)) {
			names = append(names, c.species[key].Name)
		}
		return species, false, fmt.Errorf("is not a known mob: %s", spelling.Remedy(name, names, "use a name that /summon takes, such as sheep or iron_golem"))
	}
	if slices.Contains([]string{"ender_dragon", "wither", "shulker"}, species.Name) {
		return species, false, errors.New("can't be a piece, since it is a boss or won't stand where it is put: choose another mob")
	}
	return species, modern != "", nil
}

// Item reads the name of an item, of a tool or armour as it was before 1.13, or of any block that can be held.
func (c *Catalog) Item(text string) (string, error) {
	name := word(strings.TrimPrefix(strings.ToLower(text), namespace))
	block, _ := c.Parse(text)
	for _, each := range []string{name, strings.NewReplacer("gold_", "golden_", "wood_", "wooden_", "spade", "shovel").Replace(name), block.Name()} {
		if _, known := slices.BinarySearch(c.items, each); known {
			return each, nil
		}
	}
	return "", fmt.Errorf("is not a known item: %s", spelling.Remedy(name, c.items, "use a name that /give takes, such as iron_sword"))
}

// Dye reads a colour, and returns its data value.
func Dye(text string) (int, error) {
	name := word(strings.ToLower(text))
	if value := colourValue(name); value >= 0 {
		return value, nil
	}
	return 0, fmt.Errorf("is not a colour: %s", spelling.Remedy(name, colours(), "use one of "+strings.Join(colours(), ", ")))
}
