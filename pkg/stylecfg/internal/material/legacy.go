package material

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
	"github.com/parlormc/parlor/pkg/voxel"
)

// colours returns the dyes in the order of their data values.
func colours() []string {
	return []string{
		"white", "orange", "magenta", "light_blue", "yellow", "lime", "pink", "gray",
		"light_gray", "cyan", "purple", "blue", "brown", "green", "red", "black",
	}
}

// colourValue takes Bukkit's and WorldEdit's names too, and returns -1 for any other.
func colourValue(name string) int {
	name = strings.ReplaceAll(squeeze(name), "grey", "gray")
	name = cmp.Or(map[string]string{
		"silver": "lightgray", "lightgreen": "lime", "lightred": "pink", "turquoise": "cyan", "violet": "purple",
		"cocoa": "brown", "coffee": "brown", "darkgreen": "green", "cactusgreen": "green", "cactigreen": "green",
	}[name], name)
	return slices.IndexFunc(colours(), func(colour string) bool { return squeeze(colour) == name })
}

// old returns what a block id and a data value or colour meant before 1.13.
func (c *Catalog) old(id, data string) (voxel.State, error) {
	plain, ok := c.legacy[id+":0"]
	if !ok {
		return voxel.None, errors.New("is not the id of a block: use an id from 0 to 252, or the block's name")
	}
	value, err := strconv.Atoi(data)
	if err != nil && c.dyed(id) {
		if value = colourValue(data); value < 0 {
			return voxel.None, fmt.Errorf("has an unknown colour: %s",
				spelling.Remedy(data, colours(), "use one of "+strings.Join(colours(), ", ")))
		}
	} else if err != nil {
		return voxel.None, fmt.Errorf("needs a number after the colon, since %s takes no colour: %s", plain.Name(), c.dataRemedy(id))
	}
	state, ok := c.legacy[id+":"+strconv.Itoa(value)]
	if !ok {
		return voxel.None, fmt.Errorf("has a data value that this block never had: %s", c.dataRemedy(id))
	}
	return state, nil
}

func (c *Catalog) dyed(id string) bool { return strings.HasPrefix(c.legacy[id+":15"].Name(), "black_") }

func (c *Catalog) dataRemedy(id string) string {
	var valid []string
	for value := range 16 {
		if data := strconv.Itoa(value); c.legacy[id+":"+data] != voxel.None {
			valid = append(valid, data)
		}
	}
	if len(valid) == 1 {
		return "remove the colon and what follows it"
	}
	return "use one of " + strings.Join(valid, ", ")
}
