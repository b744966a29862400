package catan_test

import (
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/game"
)

func TestEverySettingIsExplainedAndItsDefaultAllowed(t *testing.T) {
	keys, values := map[string]bool{}, map[any]bool{}
	for _, s := range catan.DefaultSettings().Declare() {
		if s.Doc == "" || keys[s.Key] || values[s.Value] {
			t.Errorf("%s has no comment, or shares its name or its value", s.Key)
		}
		keys[s.Key], values[s.Value] = true, true
		number, isNumber := 0.0, true
		switch value := s.Value.(type) {
		case *int:
			number = float64(*value)
		case *float64:
			number = *value
		default:
			isNumber = false
		}
		if isNumber && s.Key != "number_height" && (s.Min >= s.Max || number < s.Min || number > s.Max) {
			t.Errorf("%s is %v, and may be from %v to %v", s.Key, number, s.Min, s.Max)
		}
		if s.Check != nil && s.Check() != nil {
			t.Errorf("%s: %v", s.Key, s.Check())
		}
	}
	for key := range strings.FieldsSeq(`points_to_win players_to_start max_worlds hex_radius generate_tile_numbers number_height
		wheat_difficulty clay_difficulty tree_difficulty ore_difficulty fleece_difficulty tool_drop_chance max_resources_held
		refine_amount resource_timer game_start_countdown development_card_cooldown sprint_speed_1 sprint_speed_2
		blocks_breakable blueX blueY blueZ redX redY redZ brownX brownY brownZ whiteX whiteY whiteZ`) {
		if !keys[key] {
			t.Errorf("the original's %s is missing", key)
		}
	}
}

func TestBreakableBlocksGoByOldNamesAndNew(t *testing.T) {
	s := catan.DefaultSettings()
	s.BlocksBreakable = []string{"GRASS", "leaves", "Mossy Cobblestone", "minecraft:sand", "torch"}
	for block, want := range map[string]bool{
		"grass_block": true, "oak_leaves": true, "cherry_leaves": true, "mossy_cobblestone": true, "sand": true, "wall_torch": true,
		"cobblestone": false, "sandstone": false, "red_sand": false, "oak_planks": false, "redstone_torch": false,
	} {
		if s.Breakable(block) != want {
			t.Errorf("%s breakable: got %v", block, !want)
		}
	}
}

func TestBadWordsInSettingsAreRefused(t *testing.T) {
	for key, spoil := range map[string]func(*catan.Settings){
		"bot_strength":     func(s *catan.Settings) { s.BotStrength = "brutal" },
		"blocks_breakable": func(s *catan.Settings) { s.BlocksBreakable = []string{"dirt", "35:4"} },
		"victory_commands": func(s *catan.Settings) { s.VictoryCommands = []string{"say one\nsay two"} },
	} {
		s := catan.DefaultSettings()
		spoil(s)
		var setting game.Setting
		for _, each := range s.Declare() {
			if each.Key == key {
				setting = each
			}
		}
		if err := setting.Check(); err == nil || !strings.Contains(err.Error(), "write ") {
			t.Errorf("%s: got %v", key, err)
		}
	}
}
