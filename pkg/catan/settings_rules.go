package catan

import (
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

func (s *Settings) islandKeys() []game.Setting {
	return []game.Setting{
		number("hex_radius", &s.Rules.HexRadius, 16, 100, "Blocks from a hex's centre to its corners."),
		{Key: "generate_tile_numbers", Value: &s.Rules.TileNumbers, Doc: "Whether each hex shows its number. " +
			"Without numbers, every roll from 2 to 12 is equally likely."},
		{Key: "number_height", Value: &s.numberHeight, Doc: "Ignored, since nothing is put in the sky. Any whole number."},
		{Key: "blocks_breakable", Value: &s.BlocksBreakable, Check: s.checkBlocks,
			Doc: "What players may break in a match besides harvest targets, though never under a building, road or marker. " +
				"Old names work too: grass is the grass block, and leaves are those of any tree."},
	}
}

func (s *Settings) harvestKeys() []game.Setting {
	difficulty := &s.Rules.Difficulty
	return []game.Setting{
		number("tree_difficulty", &difficulty[rules.Lumber], 0, 100, "How hard logs are to harvest. The share of "+
			"attempts that succeed is that of the numbers from 0 to 99 which, times the tool's factor (1 for a bare hand, up to 1.6), exceed this."),
		number("clay_difficulty", &difficulty[rules.Brick], 0, 100, "How hard clay is to harvest. It is high because clay breaks so quickly."),
		number("ore_difficulty", &difficulty[rules.Ore], 0, 100,
			"How hard ore is to harvest. It is low because each attempt takes a wooden pickaxe 7.5 seconds."),
		number("wheat_difficulty", &difficulty[rules.Grain], 0, 100,
			"How hard wheat is to harvest. Hoes have small factors, so each step matters."),
		number("fleece_difficulty", &difficulty[rules.Wool], 0, 100, "How hard sheep are to shear."),
		number("refine_amount", &s.Rules.RefineAmount, 1, 24, "How many raw resources make a refined one."),
		number("regrow_time", &s.RegrowTime, 1, day, "Seconds before what was harvested grows back."),
		number("tool_drop_chance", &s.Rules.ToolDropChance, 0, 100,
			"The percentage of successful harvests that turn up a stone tool, for players with settlers.stone_tools."),
		number("rare_drop_chance", &s.Rules.RareDropChance, 0, 100,
			"The percentage of successful harvests that turn up a helmet, boots or a novelty weapon."),
	}
}

func (s *Settings) playKeys() []game.Setting {
	return []game.Setting{
		number("starting_resources", &s.Rules.StartingResources, 0, 1000,
			"How many of each refined resource a wreck's chest starts with. A few make a match much shorter."),
		number("resource_timer", &s.Rules.ResourceTimer, 1, day, "Seconds between rolls of the dice."),
		{Key: "balanced_dice", Value: &s.Rules.BalancedDice, Doc: "Whether rolls are dealt from a deck of the 36 throws, " +
			"so that each number comes close to its odds within one match."},
		number("rolls_without_seven", &s.Rules.RollsWithoutSeven, 0, 1000, "How many of a match's first rolls are never a 7."),
		number("max_resources_held", &s.Rules.MaxResourcesHeld, 0, rules.HandSize,
			"How many refined resources a player can carry without losing any to a 7."),
		number("seven_loss_share", &s.Rules.SevenLossShare, 0, 1,
			"The share of refined resources that a 7 takes from a team's chests as a whole, and from players who carry too many."),
		number("robber_mobs", &s.RobberMobs, 0, 32, "How many mobs haunt the robber's hex."),
		number("development_card_cooldown", &s.Rules.CardCooldown, 0, 3600,
			"Seconds that a team waits between cards. Victory points never wait."),
		{Key: "pvp", Value: &s.PvP, Doc: "Whether players can hurt each other."},
		number("death_drop_share", &s.Rules.DeathDropShare, 0, 1, "The share of their raw resources that a player drops on dying."),
		number("sprint_speed_1", &s.SprintSpeed1, NormalSpeed, 1,
			"The speed on their own roads of players with settlers.speed1. Normal speed is 0.2."),
		number("sprint_speed_2", &s.SprintSpeed2, NormalSpeed, 1, "The speed on their own roads of players with settlers.speed2."),
		number("raw_slowdown", &s.Rules.RawSlowdown, 0, 0.25,
			"The share of speed lost for each raw resource carried. A quarter of it is always left."),
	}
}
