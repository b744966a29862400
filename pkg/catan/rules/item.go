package rules

import (
	"fmt"
	"slices"
)

// Item is a kind of thing that can be carried.
type Item int

// The items. Raw resources, refined ones and tools each follow the order of the terrains.
const (
	// NoItem is a bare hand.
	NoItem Item = iota

	Log
	ClayBall
	RawOre
	Wheat
	Fleece

	Plank
	FiredBrick
	Ingot
	Bread
	SpunWool

	Rupee
	Road
	Settlement
	City

	Knight
	RoadBuilding
	YearOfPlenty
	Monopoly
	VictoryPoint

	WoodenAxe
	WoodenShovel
	WoodenPickaxe
	WoodenHoe
	DullShears
	WoodenSword

	StoneAxe
	StoneShovel
	StonePickaxe
	StoneHoe
	SharpShears
	StoneSword

	IronAxe
	IronShovel
	IronPickaxe
	IronHoe
	IronShears
	IronSword

	IronHelmet
	GoldenHelmet
	IronBoots
	GoldenBoots
	WetFish
	SoupBone
	ShepherdsCrook

	// ItemKinds is how many there are, with NoItem.
	ItemKinds = iota
)

// itemKeys are part of saved matches, so they must not change.
var itemKeys = [ItemKinds]string{
	"nothing",
	"log", "clay_ball", "ore", "wheat", "fleece",
	"plank", "brick", "ingot", "bread", "wool",
	"rupee", "road", "settlement", "city",
	"knight", "road_building", "year_of_plenty", "monopoly", "victory_point",
	"wooden_axe", "wooden_shovel", "wooden_pickaxe", "wooden_hoe", "dull_shears", "wooden_sword",
	"stone_axe", "stone_shovel", "stone_pickaxe", "stone_hoe", "sharp_shears", "stone_sword",
	"iron_axe", "iron_shovel", "iron_pickaxe", "iron_hoe", "iron_shears", "iron_sword",
	"iron_helmet", "golden_helmet", "iron_boots", "golden_boots", "wet_fish", "soup_bone", "shepherds_crook",
}

// Key returns the item's name as one word: "clay_ball".
func (i Item) Key() string { return itemKeys[i] }

// MarshalText writes the item's [Item.Key].
func (i Item) MarshalText() ([]byte, error) { return []byte(i.Key()), nil }

// UnmarshalText reads an [Item.Key].
func (i *Item) UnmarshalText(text []byte) error {
	n := slices.Index(itemKeys[:], string(text))
	if n < 0 {
		return fmt.Errorf("%q is not an item of Settlers", text)
	}
	*i = Item(n)
	return nil
}

// IsRaw reports whether the item is a resource as it is harvested.
func (i Item) IsRaw() bool { return i >= Log && i <= Fleece }

// IsRefined reports whether the item is a resource that can be spent.
func (i Item) IsRefined() bool { return i >= Plank && i <= SpunWool }

// IsCard reports whether the item is a development card.
func (i Item) IsCard() bool { return i >= Knight && i <= VictoryPoint }

// IsNovelty reports whether the item is a novelty weapon, for [Match.Wield].
func (i Item) IsNovelty() bool { return i >= WetFish && i <= ShepherdsCrook }

// IsHelmet reports whether the item is worn on the head.
func (i Item) IsHelmet() bool { return i == IronHelmet || i == GoldenHelmet }

// IsBoots reports whether the item is worn on the feet.
func (i Item) IsBoots() bool { return i == IronBoots || i == GoldenBoots }

// Tool returns the terrain that a tool is for, and its tier. Swords are the
// desert's tools. For any other item the tier is [Bare].
func (i Item) Tool() (Terrain, Tier) {
	if i < WoodenAxe || i > IronSword {
		return Desert, Bare
	}
	return Terrain((i - WoodenAxe) % terrainKinds), Wooden + Tier((i-WoodenAxe)/terrainKinds)
}

// Tier is how good a tool is.
type Tier int

// The tiers.
const (
	Bare Tier = iota
	Wooden
	Stone
	Iron
)

const terrainKinds = Resources + 1

// Tool returns the tool for a terrain, which in the desert is a sword. The [Bare] one is [NoItem].
func (t Terrain) Tool(tier Tier) Item {
	if tier == Bare {
		return NoItem
	}
	return WoodenAxe + Item(tier-Wooden)*terrainKinds + Item(t)
}

// Terrain returns where the resource is found.
func (r Resource) Terrain() Terrain { return Terrain(r) }

// Raw returns the resource as it is harvested.
func (r Resource) Raw() Item { return Log + Item(r) }

// Refined returns the resource as it is spent.
func (r Resource) Refined() Item { return Plank + Item(r) }

func within[T ~int](value T, count int) bool { return value >= 0 && int(value) < count }
