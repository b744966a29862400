package rules

import "time"

// Config is what an owner may change about the rules. A match keeps the one that it began with.
type Config struct {
	// Revision is that of the rules which no setting changes. It is 0 in a match that Parlor 0.1.0
	// began: there each attempt to harvest is a gamble, a 7 rounds up in every chest, knights and
	// novelty weapons take nothing, and opening pieces can be parted with.
	Revision int `json:"revision,omitempty"`

	PointsToWin int `json:"points_to_win"`
	HexRadius   int `json:"hex_radius"`
	// TileNumbers is whether the numbers are shown. Without them every total is equally likely.
	TileNumbers bool `json:"tile_numbers"`
	// Difficulty is, for each resource, what a draw from 0 to 99 times the tool's factor must exceed.
	Difficulty [Resources]int `json:"difficulty"`
	// ToolDropChance and RareDropChance are percentages of successful harvests.
	ToolDropChance float64 `json:"tool_drop_chance"`
	RareDropChance float64 `json:"rare_drop_chance"`
	// MaxResourcesHeld is how many refined resources a settler can carry safely through a 7.
	MaxResourcesHeld int `json:"max_resources_held"`
	// RefineAmount is how many raw resources make a refined one.
	RefineAmount int `json:"refine_amount"`
	// ResourceTimer is the seconds between rolls.
	ResourceTimer int `json:"resource_timer"`
	// BalancedDice deals the rolls from a deck, so that each total comes close to its odds within a match.
	BalancedDice bool `json:"balanced_dice,omitempty"`
	// RollsWithoutSeven is how many of the first rolls are never a 7.
	RollsWithoutSeven int `json:"rolls_without_seven,omitempty"`
	// CardCooldown is the seconds that a team waits between cards.
	CardCooldown int `json:"card_cooldown"`
	// StartingResources is how many of each refined resource a wreck's chest begins with.
	StartingResources int `json:"starting_resources"`
	// DeathDropShare, SevenLossShare and RawSlowdown are shares, from 0 to 1.
	DeathDropShare float64 `json:"death_drop_share"`
	SevenLossShare float64 `json:"seven_loss_share"`
	RawSlowdown    float64 `json:"raw_slowdown"`
}

// DefaultConfig returns the rules as they are when an owner changes nothing.
func DefaultConfig() Config {
	return Config{
		Revision:         1,
		PointsToWin:      10,
		HexRadius:        50,
		TileNumbers:      true,
		Difficulty:       [Resources]int{Lumber: 62, Brick: 97, Ore: 0, Grain: 94, Wool: 90},
		ToolDropChance:   3,
		RareDropChance:   1,
		MaxResourcesHeld: 7,
		RefineAmount:     6,
		ResourceTimer:    40,
		CardCooldown:     30,
		DeathDropShare:   0.5,
		SevenLossShare:   0.5,
		RawSlowdown:      0.01,
	}
}

func (c *Config) revised() bool { return c.Revision > 0 }

// Scale returns the size of the island.
func (c *Config) Scale() Scale { return Scale(c.HexRadius) }

// Pace returns the share of full speed that is left to someone who carries these
// items. It is never below a quarter, so that nobody is pinned down.
func (c *Config) Pace(hands *Items) float64 {
	return max(0.25, 1-c.RawSlowdown*float64(hands.Raw()))
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }
