package material

import (
	"reflect"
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
		"stone_slab":             "smooth_stone_slab[type=bottom]",
		"minecraft:stone_slab":   "stone_slab",
		"planks":                 "oak_planks",
		"Rock":                   "stone",
		"ironbars":               "iron_bars[east=false,north=false,south=false,west=false]",
		"birch":                  "oak_log[axis=y]",
		"GoldBlock":              "gold_block",
		"light":                  "torch",
		"minecraft:mud":          "mud",
		"dark_oak_leaves":        "dark_oak_leaves[persistent=true]",
		"cloth:lightgreen":       "lime_wool",
		"carpet:light grey":      "light_gray_carpet",
		"stainedglass:lightred":  "pink_stained_glass",
		"wool:cactigreen":        "green_wool",
		"lever:5":                "lever[face=floor,facing=north,powered=false]",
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
		"":                       "use a block's name or id",
		"sandston":               "did you mean sandstone?",
		"lapis":                  "did you mean lapis_block?",
		"minecraft:wood":         "did you mean oak_planks?",
		"minecraft:chain":        "is not a known block",
		"minecraft:iron_chain":   "is not a known block",
		"264":                    "is not the id of a block",
		"-1":                     "is not the id of a block",
		"5:9":                    "use one of 0, 1, 2, 3, 4, 5",
		"obsidian:1":             "remove the colon",
		"glass:red":              "glass takes no colour",
		"wool:yelow":             "did you mean yellow?",
		"wool:":                  "unknown colour",
		"oak_stairs:2":           "data value on a modern name",
		"oak_stairs[facng=east]": "did you mean facing?",
		"oak_stairs[facing=up]":  "use one of north, south, west, east",
		"oak_stairs[facing=east": "does not end in ]",
		"stone[axis=y]":          "remove the brackets",
		"oak_log[axis=x,axis=y]": "sets axis twice",
		"sign=1;2;3;4;5":         "has 5 lines of text",
		"skull=*creper":          "did you mean creeper?",
		"skull=two words":        "write a player's name",
	} {
		if _, err := catalog.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) failed with %v; want %q", text, err, want)
		}
	}
}

func TestTextAfterAMaterial(t *testing.T) {
	for text, want := range map[string]Material{
		"wall_sign:4=Hello;<red>[A=b];": {State: "minecraft:oak_wall_sign[facing=west]", Lines: []string{"Hello", "<red>[A=b]"}},
		"cherry_sign[rotation=4]=;Hi":   {State: "minecraft:cherry_sign[rotation=4]", Lines: []string{"", "Hi"}},
		"63=":                           {State: "minecraft:oak_sign[rotation=0]"},
		"skull:1=Some_One":              {State: "minecraft:player_head[rotation=0]", Lines: []string{"Some_One"}},
		"144:4=*WITHER":                 {State: "minecraft:wither_skeleton_wall_skull[facing=west]"},
		"head=*creeper":                 {State: "minecraft:creeper_head[rotation=0]"},
		"stone=Hello":                   {State: "minecraft:stone", IdleText: true},
	} {
		if got, err := Shared().Read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("Read(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestEveryOldMaterialIsValidFacingAnyWay(t *testing.T) {
	catalog := Shared()
	for name := range catalog.ids {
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
