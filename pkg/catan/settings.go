// Package catan is Settlers as it is played in Minecraft. It must not import the
// sidecar, NATS or another game.
package catan

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/bots"
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/rewards"
	"github.com/parlormc/parlor/pkg/voxel"
)

// NormalSpeed is a player's walking speed, in the unit of [Settings.SprintSpeed1].
const NormalSpeed = 0.2

// Settings is the settlers section of config.yml. Every time is in seconds.
type Settings struct {
	Rules      rules.Config
	Teams      match.TeamOptions
	Protection match.ProtectionOptions

	Dedicated          bool
	PlayersToStart     int
	MaxWorlds          int
	GameStartCountdown int
	QueueWait          int
	AbandonAfter       int
	Bots               bool
	// BotStrength is a name, which [Settings.Strength] reads.
	BotStrength string
	// VictoryCommands hold {player} and {team}, still to be filled in.
	VictoryCommands []string

	PvP        bool
	RobberMobs int
	RegrowTime int
	// SprintSpeed1 and SprintSpeed2 are the speeds on a team's own roads, with each of the two perks.
	SprintSpeed1, SprintSpeed2 float64
	// BlocksBreakable is as the owner wrote it. Ask [Settings.Breakable].
	BlocksBreakable []string
	// Spawns are by colour, and apply only to a template world.
	Spawns [rules.Colours]voxel.Pos

	// Modes override the other settings, by their keys.
	Modes []game.Preset

	// numberHeight lets a config of the original plugin load.
	numberHeight int
}

// DefaultSettings returns the settings as they are when an owner changes nothing.
func DefaultSettings() *Settings {
	return &Settings{
		Rules:              rules.DefaultConfig(),
		Teams:              match.DefaultTeamOptions(),
		Protection:         match.DefaultProtectionOptions(),
		PlayersToStart:     8,
		MaxWorlds:          3,
		GameStartCountdown: 10,
		QueueWait:          60,
		AbandonAfter:       600,
		Bots:               true,
		BotStrength:        bots.Normal.String(),
		VictoryCommands:    []string{},
		RobberMobs:         bots.DefaultMobs,
		RegrowTime:         60,
		SprintSpeed1:       0.32,
		SprintSpeed2:       0.39,
		BlocksBreakable: []string{
			"cobblestone", "mossy_cobblestone", "dirt", "grass_block", "short_grass", "sand", "leaves", "torch", "ladder", "glass",
		},
		Spawns: [rules.Colours]voxel.Pos{
			rules.Blue:  {X: -278, Y: 63, Z: 46},
			rules.Red:   {X: -112, Y: 63, Z: -239},
			rules.Brown: {X: 271, Y: 63, Z: -39},
			rules.White: {X: 115, Y: 63, Z: 231},
		},
		Modes:        defaultModes(),
		numberHeight: 60,
	}
}

// Strength returns how well bots play.
func (s *Settings) Strength() bots.Strength {
	strength := bots.Normal
	// A name that can't be read was refused with the rest of the file.
	_ = strength.UnmarshalText([]byte(s.BotStrength))
	return strength
}

// Breakable reports whether blocks_breakable names a block, given as [voxel.State.Name] gives it.
func (s *Settings) Breakable(blockName string) bool {
	block := plainBlockName(blockName)
	return slices.ContainsFunc(s.BlocksBreakable, func(entry string) bool {
		entry = plainBlockName(entry)
		return entry == block || oldNameCovers(entry, block)
	})
}

func plainBlockName(name string) string {
	return strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(name), "minecraft:"), " ", "_")
}

// oldNameCovers knows the names, from before Minecraft 1.13, of blocks that have since been renamed or split.
func oldNameCovers(old, block string) bool {
	switch old {
	case "grass":
		return block == "grass_block"
	case "long_grass":
		return block == "short_grass" || block == "fern"
	case "yellow_flower":
		return block == "dandelion"
	case "red_rose":
		return block == "poppy"
	case "thin_glass":
		return block == "glass_pane"
	case "web":
		return block == "cobweb"
	case "torch":
		return block == "wall_torch"
	case "leaves_2":
		return block == "acacia_leaves" || block == "dark_oak_leaves"
	case "wood":
		return strings.HasSuffix(block, "_planks")
	case "leaves", "log", "sapling", "wool", "carpet", "fence", "stained_glass":
		return strings.HasSuffix(block, "_"+old)
	}
	return false
}

var blockNamePattern = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func (s *Settings) checkBlocks() error {
	for _, entry := range s.BlocksBreakable {
		if !blockNamePattern.MatchString(plainBlockName(entry)) {
			return fmt.Errorf("%q is not a block's name: write names such as dirt or oak_leaves", entry)
		}
	}
	return nil
}

func (s *Settings) checkStrength() error {
	if new(bots.Strength).UnmarshalText([]byte(s.BotStrength)) != nil {
		return errors.New("write easy, normal or hard")
	}
	return nil
}

// Declare returns the keys of the section, which point into s.
func (s *Settings) Declare() []game.Setting {
	return slices.Concat(s.singleKeys(), s.spawnKeys(), []game.Setting{s.modesKey()})
}

func (s *Settings) singleKeys() []game.Setting {
	return slices.Concat(s.matchKeys(), s.islandKeys(), s.harvestKeys(), s.playKeys(), s.teamKeys(), s.mapKeys())
}

// The keys that a lone player's choice of bots overrides.
const (
	botStrengthKey     = "bot_strength"
	victoryCommandsKey = "victory_commands"
)

const day = 24 * 60 * 60

// number declares a bounded key, and ends its comment with the range.
func number[T int | float64](key string, value *T, least, most T, doc string) game.Setting {
	return game.Setting{
		Key: key, Value: value, Min: float64(least), Max: float64(most),
		Doc: fmt.Sprintf("%s From %v to %v.", doc, least, most),
	}
}

func (s *Settings) matchKeys() []game.Setting {
	return []game.Setting{
		{Key: "dedicated", Value: &s.Dedicated, Doc: "Whether players arrive in the Settlers lobby and return to it, " +
			"as they do anyway when the server's main world is settlers_lobby."},
		number("points_to_win", &s.Rules.PointsToWin, 1, rules.MaxPoints,
			"The points that win a match. When no team can still reach them, the leader wins."),
		number("players_to_start", &s.PlayersToStart, 1, 1000, "How many players fill the queue and start a match."),
		number("max_worlds", &s.MaxWorlds, 1, 100, "How many matches may run at once."),
		number("game_start_countdown", &s.GameStartCountdown, 0, 3600, "Seconds from a full queue to the start."),
		{Key: "bots", Value: &s.Bots, Doc: "Whether bots take the teams that have no player."},
		{Key: botStrengthKey, Value: &s.BotStrength, Check: s.checkStrength, Doc: "How well bots play: easy, normal or hard."},
		number("queue_wait", &s.QueueWait, 0, day, "Seconds before a queue that has not filled starts with bots."),
		number("abandon_after", &s.AbandonAfter, 1, 30*day, "Seconds with no person online before a match is abandoned."),
		rewards.Setting(victoryCommandsKey, "Console commands that run once for each winning person, with {player} and {team} filled in: "+
			`["give {player} diamond"].`, &s.VictoryCommands, "{team}"),
	}
}

func (s *Settings) spawnKeys() []game.Setting {
	const far = 10000
	var keys []game.Setting
	for team := range rules.Colour(rules.Colours) {
		name, spawn := team.String(), &s.Spawns[team]
		keys = append(keys,
			number(name+"X", &spawn.X, -far, far, "The x of "+name+"'s spawn, used only with a settlers_template world."),
			number(name+"Y", &spawn.Y, -64, 319, "The y of "+name+"'s spawn."),
			number(name+"Z", &spawn.Z, -far, far, "The z of "+name+"'s spawn."))
	}
	return keys
}
