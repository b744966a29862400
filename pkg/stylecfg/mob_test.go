package stylecfg_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/stylecfg"
)

// readKing reads a set of sheep whose king is on line 8.
func readKing(t *testing.T, king string) (stylecfg.Mob, stylecfg.Problems) {
	path := filepath.Join(t.TempDir(), "farm.yml")
	text := "type: Entity\npieces:\n  P: sheep\n  N: sheep\n  B: sheep\n  R: sheep\n  Q: sheep\n  King: " + king
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	style, problems := stylecfg.ReadFile(path, true)
	return style.Set.BlackMobs["K"], problems
}

func TestAMobIsReadWithItsLooks(t *testing.T) {
	for king, want := range map[string]string{
		"Iron Golem":                                    "{minecraft:iron_golem 1.4 2.7 []}",
		"{entity: 'minecraft:cave_spider'}":             "{minecraft:cave_spider 0.7 0.5 []}",
		"{entity: SHEEP, baby: yes, color: light blue}": "{minecraft:sheep 0.45 0.65 [Age:-2000000000 Color:3b]}",
		"{entity: zombie, baby: true}":                  "{minecraft:zombie 0.3 0.975 [IsBaby:1b]}",
		"{entity: zombie, baby: false}":                 "{minecraft:zombie 0.6 1.95 []}",
		"{entity: slime, size: 2}":                      "{minecraft:slime 1.04 1.04 [Size:1]}",
		"{entity: horse, color: black, style: white}":   "[Variant:260]",
		"{entity: horse, variant: undead_horse}":        "minecraft:zombie_horse",
		"{entity: skeleton, variant: wither}":           "{minecraft:wither_skeleton 0.7 2.4 []}",
		"{entity: zombie, villager: true}":              "minecraft:zombie_villager",
		"{entity: ocelot, variant: red_cat}":            `minecraft:cat 0.6 0.7 [variant:"minecraft:red"`,
		"{entity: wolf, tame: true, color: blue}":       "[CollarColor:11b Owner:[I;0,0,0,1]]",
		"{entity: villager, profession: priest}":        `profession:"minecraft:cleric"`,
		"{entity: creeper, powered: true}":              "[powered:1b]",
		"{entity: witch, held: wood_spade}":             `[HandItems:[{id:"minecraft:wooden_shovel",count:1},{}]]`,
		"{entity: husk, helmet: gold_block}":            `[ArmorItems:[{},{},{},{id:"minecraft:gold_block",count:1}]]`,
	} {
		if mob, problems := readKing(t, king); len(problems) > 0 || !strings.Contains(fmt.Sprint(mob), want) {
			t.Errorf("%s is %v, want %s: %v", king, mob, want, problems)
		}
	}
}

func TestAMistakeInAMobNamesItsFileAndLine(t *testing.T) {
	for king, want := range map[string]string{
		"{entity: creper}":                   `pieces.K.entity: "creper" is not a known mob: did you mean creeper?`,
		"boat":                               `pieces.K: "boat" is not a known mob`,
		"{entity: player}":                   `pieces.K.entity: "player" is not a known mob`,
		"{entity: ender_dragon}":             `pieces.K.entity: "ender_dragon" can't be a piece`,
		"{entity: pig_zombie}":               `warning: pieces.K.entity: "pig_zombie" is now called zombified_piglin`,
		"{baby: true}":                       `pieces.K.entity is missing`,
		"[[X]]":                              `pieces.K: found a list`,
		"{entity: cow, color: red}":          `warning: pieces.K.color means nothing for the mob cow`,
		"{entity: sheep, colour: red}":       `warning: "pieces.K.colour" is not a known key, and is ignored: did you mean color?`,
		"{entity: sheep, color: mauve}":      `pieces.K.color: "mauve" is not a colour`,
		"{entity: slime, size: 99}":          `pieces.K.size: "99" is not allowed`,
		"{entity: horse, variant: donky}":    `pieces.K.variant: "donky" is not allowed: did you mean donkey?`,
		`{entity: husk, held: 'stick",a:1'}`: `pieces.K.held: "stick\",a:1" is not a known item`,
	} {
		if _, problems := readKing(t, king); len(problems) != 1 || !strings.Contains(problems.Error(), "farm.yml:8: "+want) {
			t.Errorf("%s gave %v, want %s", king, problems, want)
		}
	}
}
