package material

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
	"github.com/parlormc/parlor/pkg/voxel"
)

// modern reads "name" or "name[property=value,...]".
func (c *Catalog) modern(text string) (voxel.State, error) {
	name, list, hasList := strings.Cut(text, "[")
	name = word(name)
	b, ok := c.blocks[name]
	if !ok {
		if id, ok := c.ids[squeeze(name)]; ok {
			return voxel.None, fmt.Errorf("uses an old name in the modern form: did you mean %s?", c.legacy[id+":0"].Name())
		}
		return voxel.None, unknownBlock(name, c.modernNames, "use a block that both Minecraft 1.21.4 and 26.1 have")
	}
	list, closed := strings.CutSuffix(list, "]")
	if hasList && !closed {
		return voxel.None, errors.New("does not end in ]: write it as name[property=value,property=value]")
	}
	given := map[string]string{}
	for pair := range strings.SplitSeq(list, ",") {
		if word(pair) == "" {
			continue
		}
		property, value, _ := strings.Cut(pair, "=")
		property, value = word(property), word(value)
		if err := b.check(property, value); err != nil {
			return voxel.None, err
		}
		if _, twice := given[property]; twice {
			return voxel.None, fmt.Errorf("sets %s twice: remove one", property)
		}
		given[property] = value
	}
	properties := b.base.Properties()
	maps.Copy(properties, given)
	return voxel.NewState(name, properties), nil
}

func (b block) check(property, value string) error {
	all := b.values()
	values, ok := all[property]
	switch {
	case len(all) == 0:
		return fmt.Errorf("has properties, but %s takes none: remove the brackets", b.base.Name())
	case !ok:
		known := slices.Sorted(maps.Keys(all))
		return fmt.Errorf("has the unknown property %s: %s", spelling.Quote(property),
			spelling.Remedy(property, known, "use one of "+strings.Join(known, ", ")))
	case !slices.Contains(values, value):
		return fmt.Errorf("can't have %s set to %s: use one of %s", property, spelling.Quote(value), strings.Join(values, ", "))
	}
	return nil
}
