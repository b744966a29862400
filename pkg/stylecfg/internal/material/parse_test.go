package material

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/voxel"
)

func TestParse(t *testing.T) {
	catalog := Shared()
	for text, want := range map[string]string{
		"0":                      "air",
		"024":                    "sandstone",
		"5:2":                    "birch_planks",
		"35:0":                   "white_wool",
		"35:silver":              "light_gray_wool",
		"WOOL: Light Blue":       "light_blue_wool",
		"stained_clay:grey":      "gray_terracotta",
		"Iron Block":             "iron_block",
		"wood":                   "oak_planks",
		"grass":                  "grass_block[snowy=false]",
		"brick":                  "bricks",
		"pumpkin":                "carved_pumpkin[facing=south]",
		"minecraft:pumpkin":      "pumpkin",
		"melon":                  "melon",
		"long_grass:1":           "short_grass",
		"grass_path":             "dirt_path",
		"step":                   "smooth_stone_slab[type=bottom]",
		"stone_slab":             "stone_slab",
		"sign_post:4":            "oak_sign[rotation=4]",
		"cauldron":               "cauldron",
		"cauldron:2":             "water_cauldron[level=2]",
		"cobble_wall":            "cobblestone_wall[east=none,north=none,south=none,up=true,west=none]",
		"torch":                  "torch",
		"torch:2":                "wall_torch[facing=west]",
		"chest":                  "chest[facing=north,type=single]",
		"portal":                 "nether_portal[axis=x]",
		"wood_stairs:1":          "oak_stairs[facing=west,half=bottom,shape=straight]",
		"leaves":                 "oak_leaves[distance=1,persistent=true]",
		"cherry_log":             "cherry_log[axis=y]",
		"oak_stairs[half=top]":   "oak_stairs[facing=north,half=top]",
		"furnace[ facing = UP ]": "",
		"snow[ layers = 3 ]":     "snow[layers=3]",
	} {
		got, err := catalog.Parse(text)
		if strings.TrimPrefix(string(got), namespace) != want || (err == nil) != (want != "") {
			t.Errorf("Parse(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestParseSaysWhatToDo(t *testing.T) {
	catalog := Shared()
	for text, want := range map[string]string{
		"":                        "use a block's name or id",
		"sandston":                "did you mean sandstone?",
		"diamond":                 "did you mean diamond_block?",
		"minecraft:wood":          "did you mean oak_planks?",
		"minecraft:chain":         "is not a known block",
		"minecraft:iron_chain":    "is not a known block",
		"264":                     "is not the id of a block",
		"-1":                      "is not the id of a block",
		"5:9":                     "use one of 0, 1, 2, 3, 4, 5",
		"obsidian:1":              "remove the colon",
		"glass:red":               "glass takes no colour",
		"wool:yelow":              "did you mean yellow?",
		"wool:":                   "unknown colour",
		"oak_stairs:2":            "data value on a modern name",
		"oak_stairs[facng=east]":  "did you mean facing?",
		"oak_stairs[facing=up]":   "use one of north, south, west, east",
		"oak_stairs[facing=east":  "does not end in ]",
		"stone[axis=y]":           "remove the brackets",
		"oak_log[axis=x,axis=y]":  "sets axis twice",
		"wall_sign:2=Hello;World": "sign text",
	} {
		if _, err := catalog.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) failed with %v; want %q", text, err, want)
		}
	}
}

func TestEveryOldMaterialIsValidFacingAnyWay(t *testing.T) {
	catalog := Shared()
	for _, name := range catalog.bukkitNames {
		if _, err := catalog.Parse(name); err != nil {
			t.Errorf("%s %v", name, err)
		}
	}
	for old, state := range catalog.legacy {
		for turn := range voxel.Turn(4) {
			want := state.Turn(turn)
			if got, err := catalog.Parse(string(want)); got != want {
				t.Errorf("%s: %s reads back as %q, %v", old, want, got, err)
			}
		}
	}
}
