package match

import (
	"cmp"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// The tokens that stand for nothing in the rules.
const (
	bookToken = "book"
	mapToken  = "map"
)

// itemOf returns the item that a token stands for, or [rules.NoItem].
func itemOf(token string) rules.Item {
	var item rules.Item
	if item.UnmarshalText([]byte(token)) != nil {
		return rules.NoItem
	}
	return item
}

// minecraftItems has the Minecraft item for each item whose own key is not a Minecraft item's.
var minecraftItems = [rules.ItemKinds]string{
	rules.Log: "oak_log", rules.RawOre: "raw_iron", rules.Fleece: "white_carpet",
	rules.Plank: "oak_planks", rules.Ingot: "iron_ingot", rules.SpunWool: "white_wool",
	rules.Rupee: "emerald", rules.Road: "bricks", rules.Settlement: "furnace", rules.City: "end_portal_frame",
	rules.Knight: "skeleton_skull", rules.RoadBuilding: "brick_stairs", rules.YearOfPlenty: "melon",
	rules.Monopoly: "cake", rules.VictoryPoint: "sponge",
	rules.DullShears: "shears", rules.SharpShears: "shears", rules.IronShears: "shears",
	rules.WetFish: "cod", rules.SoupBone: "bone", rules.ShepherdsCrook: "stick",
}

func minecraftItem(item rules.Item) string {
	return "minecraft:" + cmp.Or(minecraftItems[item], item.Key())
}

func itemName(item rules.Item) game.Text { return game.T("<!italic><white><0>", game.Capital(item)) }

func lore(text game.Text) game.Text { return game.T("<!italic><gray><0>", text) }

// purpose says what an item is for, where its name doesn't.
func purpose(item rules.Item) []game.Text {
	var text game.Text
	switch {
	case item.IsRaw():
		text = game.T("Refine it at a workbench")
	case item == rules.Rupee:
		text = game.T("Two buy any refined resource")
	case item == rules.Road:
		text = game.T("Right-click an emerald block")
	case item == rules.Settlement:
		text = game.T("Right-click a diamond block")
	case item == rules.City:
		text = game.T("Right-click your workbench")
	case item == rules.Knight:
		text = game.T("Right-click a gold block to send the robber there")
	case item == rules.WetFish:
		text = game.T("Right-click on the robber's hex to slap two rupees out of him")
	case item == rules.SoupBone:
		text = game.T("Right-click on the robber's hex to lure his husks away")
	case item == rules.ShepherdsCrook:
		text = game.T("Right-click on the robber's hex to haul him to the desert")
	case item == rules.RoadBuilding:
		text = game.T("Right-click for two roads")
	case item == rules.YearOfPlenty:
		text = game.T("Right-click for four rupees")
	case item == rules.Monopoly:
		text = game.T("Right-click to take all of one resource from your rivals")
	case item == rules.VictoryPoint:
		text = game.T("Right-click for a point")
	default:
		return nil
	}
	return []game.Text{lore(text)}
}

func tokenOf(item rules.Item, count int) game.Token {
	return game.Token{Key: item.Key(), Count: count, Item: minecraftItem(item), Name: itemName(item), Lore: purpose(item)}
}

// hands shows what a settler carries. The first helmet and boots among it are worn.
func hands(p *person, s *rules.Settler) game.Hands {
	h := game.Hands{
		Player: p.ID,
		Chest:  uniform("chestplate", s.Team, game.T("<!italic><0> tunic", teamName(s.Team))),
		Legs:   uniform("leggings", s.Team, game.T("<!italic><0> leggings", teamName(s.Team))),
	}
	h.Tokens = append(h.Tokens, game.Token{
		Key: bookToken, Count: 1, Item: "minecraft:book",
		Name: game.T("<!italic><gold>Crafting"), Lore: []game.Text{lore(game.T("Right-click to open"))},
	})
	if !p.NoMap {
		h.Tokens = append(h.Tokens, game.Token{Key: mapToken, Count: 1, Item: "minecraft:filled_map", Name: game.T("<!italic><gold>Island map")})
	}
	for item, count := range s.Hands.All() {
		if item.IsHelmet() && h.Head == nil {
			h.Head, count = new(tokenOf(item, 1)), count-1
		} else if item.IsBoots() && h.Feet == nil {
			h.Feet, count = new(tokenOf(item, 1)), count-1
		}
		if count > 0 {
			h.Tokens = append(h.Tokens, tokenOf(item, count))
		}
	}
	return h
}

func uniform(piece string, team rules.Colour, name game.Text) *game.Token {
	dyes := [rules.Colours]int{rules.Blue: 0x3C44AA, rules.Red: 0xB02E26, rules.Brown: 0x835432, rules.White: 0xF9FFFE}
	return &game.Token{Key: team.String() + "_" + piece, Count: 1, Item: "minecraft:leather_" + piece, Dye: dyes[team], Name: name}
}
